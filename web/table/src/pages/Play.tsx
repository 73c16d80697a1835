import { useEffect, useState } from "preact/hooks";
import { Felt, roundEnd } from "../boards/Felt";
import type { Move } from "../boards/picker";
import type { Scene } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { saveText } from "../files";
import { Cast, Name, Words } from "../parts/cast";
import { Button, Check, Problem } from "../parts/controls";
import { HowToPlay, Log } from "../parts/panels";
import { useStored } from "../stored";
import { type Match, NewMatch } from "./NewMatch";
import { openRecord } from "./Replay";

const PAUSE = 900; // milliseconds, so that a bot's move can be followed

const hasJustPeeked = ({ update: { events, moves } }: Scene) =>
  events.some((event) => event.type === "peeked" && event.move === moves && event.card !== null);

type Props = { match: Match; change: (part: Partial<Match>) => void; onLeave: (isOver: boolean) => void };

function Playing({ match: { table, players, recall, read }, change, onLeave }: Props) {
  const people = players.flatMap((player, seat) => (player.bot ? [] : [seat]));
  const isShared = people.length > 1;
  // On a shared device, a person's cards show only from when they say who they are until their turn ends.
  const [claim, setClaim] = useState<number | null>(null);
  const seat = isShared ? claim : (people[0] ?? null);
  const { value: scene, refusal, fresh } = useAnswer("look", { table, seat, recall });
  const { refusal: failure, attempt } = useAttempt();
  const [quick, setQuick] = useStored("quickBots", false);

  const view = scene?.update.view;
  const mover = view?.to_act ?? null;
  const isUnread = scene !== undefined && read !== scene.update.moves;
  const showResult = scene !== undefined && roundEnd(scene) !== undefined && (isUnread || Boolean(view?.is_over));
  const showPeek = isUnread && !showResult && hasJustPeeked(scene) && (isShared || !recall);
  const isRunning = fresh && !showResult && !showPeek && mover !== null;
  const bot = isRunning ? players[mover]?.bot : null;
  const isMine = isRunning && mover === seat;
  const mustHide = isShared && fresh && claim !== null && !isMine && !showPeek;

  const [hintFor, askHint] = useState<string | null>(null);
  const wantsHint = isMine && hintFor === table;
  const advice = useAnswer("hint", wantsHint ? { table, recall } : null);
  const hint = advice.fresh ? advice.value : undefined;
  const thought = useAnswer("botMove", bot ? { table, bot } : null);
  const reply = thought.fresh ? thought.value : undefined;

  useEffect(() => {
    if (mustHide) setClaim(null);
  }, [mustHide]);
  useEffect(() => {
    const timer = reply ? setTimeout(() => change({ table: reply }), quick ? 0 : PAUSE) : undefined;
    return () => clearTimeout(timer);
  }, [reply, quick]);

  if (refusal) {
    return (
      <div class="form">
        <h1>The saved match cannot be opened</h1>
        <Problem refusal={refusal} />
        <div class="buttons">
          <Button onClick={() => saveText("table.json", table)}>Save it as a file</Button>
          <Button onClick={() => onLeave(false)}>New match</Button>
        </div>
      </div>
    );
  }
  if (!(scene && view)) return <p class="waiting">Laying out the cards…</p>;

  const { moves, actions } = scene.update;
  const play = ({ id }: Move) =>
    attempt(async () => change({ table: await call("move", { table, seat: mover ?? 0, move: id, at: moves }) }));
  const hinted = actions.find((action) => action.text === hint?.move);
  const withRecord = (use: (text: string) => unknown) => () =>
    attempt(async () => use(await call("record", { table })));

  return (
    <Cast game={scene.game} kit={scene.kit} names={players.map((player) => player.name)}>
      <div class="layout">
        <Felt
          scene={scene}
          near={view.seat}
          showResult={showResult}
          onMove={isMine ? play : undefined}
          hinted={hint?.move}
        >
          {(showPeek || showResult) && !view.is_over && (
            <Button kind="main" onClick={() => change({ read: moves })}>
              {showPeek ? "I have seen it" : "Next round"}
            </Button>
          )}
          {isRunning && !bot && seat === null && (
            <Button kind="main large" onClick={() => setClaim(mover)}>
              Pass to <Name seat={mover} />, then tap here
            </Button>
          )}
          {bot && mover !== null && (
            <p class="waiting">
              <Name seat={mover} /> is thinking…
            </p>
          )}
          {isMine && !hint && (
            <Button off={wantsHint} onClick={() => askHint(table)}>
              {wantsHint ? "Thinking…" : "Hint"}
            </Button>
          )}
          {hint && hinted && (
            <>
              <p class="hint" role="status">
                <b>
                  <Words text={`Hint: ${hint.move}.`} />
                </b>{" "}
                <Words text={hint.reason} />
              </p>
              <Button kind="main" onClick={() => play(hinted)}>
                Play the hint
              </Button>
            </>
          )}
          {view.is_over && (
            <>
              <Button kind="main" onClick={() => onLeave(true)}>
                Play again
              </Button>
              <Button onClick={withRecord(openRecord)}>Step through this match</Button>
            </>
          )}
          <Problem refusal={failure ?? advice.refusal ?? thought.refusal} />
        </Felt>
        <aside>
          <HowToPlay aid={scene.kit.aid} />
          <Log scene={scene} />
          <div class="buttons">
            <Button onClick={() => onLeave(view.is_over)}>New match</Button>
            <Button onClick={withRecord((text) => saveText(`${scene.game}.json`, text))}>Save the record</Button>
            {people.length < players.length && (
              <Check on={quick} onChange={setQuick}>
                Bots move at once
              </Check>
            )}
          </div>
        </aside>
      </div>
    </Cast>
  );
}

export function Play() {
  const [match, setMatch, change] = useStored<Match | null>("match", null);
  const [left, setLeft] = useState<{ isOver: boolean } | null>(null);
  const leave = (isOver: boolean) => setLeft({ isOver });
  // The key starts it afresh if another tab deals to other players.
  if (match && !left)
    return <Playing key={JSON.stringify(match.players)} match={match} change={change} onLeave={leave} />;
  const start = (next: Match) => {
    if (match && !left?.isOver && !confirm("Give up the match that is under way?")) return;
    setMatch(next);
    setLeft(null);
    scrollTo(0, 0);
  };
  return <NewMatch onStart={start} onBack={match ? () => setLeft(null) : undefined} />;
}
