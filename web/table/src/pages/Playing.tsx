/** A match that is under way. The bridge's `look` decides whose cards may show, and whom the match waits for. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Felt, MatchStandings } from "../boards/Felt";
import type { Move } from "../boards/picker";
import type { Hint, Look } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { saveText } from "../files";
import { Cast, Name, useCast, Words } from "../parts/cast";
import { Button, Check, Confirm, Problem, Select } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { Lessons, Log } from "../parts/panels";
import { RoundsTable } from "../parts/Standings";
import { useStored } from "../stored";
import type { Match } from "./NewMatch";
import { openRecord } from "./Replay";

const PAUSE = 1100; // milliseconds, so that a bot's move can be followed

type Props = { match: Match; change: (part: Partial<Match>) => void; onLeave: (isOver: boolean) => void };

export function Playing(props: Props) {
  const { table, players, recall, read } = props.match;
  const people = players.flatMap((player, seat) => (player.bot ? [] : [seat]));
  // On a shared device, a person's cards show only from when they say who they are until their turn ends.
  const [claim, setClaim] = useState<number | null>(null);
  const { value: look, refusal, fresh } = useAnswer("look", { table, people, claim, recall, read });
  const hasLapsed = fresh && claim !== null && look?.scene.update.view.seat !== claim;
  useLayoutEffect(() => {
    if (hasLapsed) setClaim(null);
  }, [hasLapsed]);

  if (refusal) {
    return (
      <div class="form">
        <h1>The saved match cannot be opened</h1>
        <Problem refusal={refusal} />
        <div class="buttons">
          <Button onClick={() => saveText("table.json", table)}>Save it as a file</Button>
          <Button onClick={() => props.onLeave(false)}>New match</Button>
        </div>
      </div>
    );
  }
  if (!look) return <p class="waiting">Laying out the cards…</p>;
  return (
    <Cast game={look.scene.game} kit={look.scene.kit} names={players.map((player) => player.name)}>
      <Table {...props} {...{ look, people, fresh }} onClaim={setClaim} />
    </Cast>
  );
}

/** Lets the bot move, once its last move has had time to be seen. */
function useBot(table: string, bot: string | null | undefined, pause: number, onMoved: (table: string) => void) {
  const { value, fresh, refusal } = useAnswer("botMove", bot ? { table, bot } : null);
  const reply = fresh ? value : undefined;
  useLayoutEffect(() => {
    const timer = reply ? setTimeout(() => onMoved(reply), pause) : undefined;
    return () => clearTimeout(timer);
  }, [reply, pause]);
  return refusal;
}

function Advice({ hint }: { hint: Hint }) {
  const { game } = useCast();
  return (
    <span class="hint">
      <b>
        <Words text={`Hint: ${hint.text}.`} />
      </b>{" "}
      <Words text={hint.reason} /> {game === "sk8combo" && <small>It uses all that you have been shown.</small>}
    </span>
  );
}

function Resigning(props: { people: number[]; usual: number; onResign: (seat: number) => void; onClose: () => void }) {
  const { seatName } = useCast();
  const [seat, setSeat] = useState(props.usual);
  const choices = props.people.map((each): [number, string] => [each, seatName(each)]);
  return (
    <Confirm title="Resign the match?" yes="Resign now" onYes={() => props.onResign(seat)} onClose={props.onClose}>
      <p>This ends the match for everyone, and cannot be taken back.</p>
      {choices.length > 1 && <Select label="Who resigns" value={seat} choices={choices} onChange={setSeat} />}
    </Confirm>
  );
}

type TableProps = Props & { look: Look; people: number[]; fresh: boolean; onClaim: (seat: number) => void };

function Table({ match: { table, players }, change, onLeave, look, people, fresh, onClaim }: TableProps) {
  const { scene, stage, awaited, undoer } = look;
  const { view, moves, actions } = scene.update;
  const { names } = useCast();
  const { refusal, attempt } = useAttempt();
  const [quick, setQuick] = useStored("quickBots", false);
  const [sheet, setSheet] = useState<"help" | "menu" | "resign" | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isReady = fresh && !isBusy;
  const isMine = isReady && stage === "move" && awaited === view.seat;
  const isPassing = awaited !== null && people.includes(awaited) && awaited !== view.seat;

  // The table turns to face a player once they take the device, and not before, so that a move ends where it began.
  const near = useRef(isPassing ? awaited : (people[0] ?? null));
  near.current = view.seat ?? near.current;
  useLayoutEffect(() => void scrollTo(0, 0), [stage === "result"]);

  const bot = isReady && awaited !== null && !sheet ? players[awaited]?.bot : null;
  const botRefusal = useBot(table, bot, quick ? 0 : PAUSE, (next) => change({ table: next }));
  const [hintFor, askHint] = useState<string | null>(null);
  const wantsHint = isMine && hintFor === table;
  const advice = useAnswer("hint", wantsHint ? { table } : null);
  const hint = advice.fresh ? advice.value : undefined;
  const hinted = actions.find((action) => action.text === hint?.move);
  const rounds = useAnswer("rounds", { table: useMemo(() => table, [view.round, view.is_over]) }).value;

  const act = (next: () => Promise<string>, rest?: Partial<Match>) => {
    if (isBusy) return;
    setBusy(true);
    attempt(async () => {
      try {
        change({ table: await next(), ...rest });
      } finally {
        setBusy(false);
      }
    });
  };
  const play = ({ id }: Move) => act(() => call("move", { table, seat: awaited ?? 0, move: id, at: moves }));
  const rematch = () => act(() => call("rematch", { table, names }), { read: -1, id: Date.now() });
  const withRecord = (use: (text: string) => unknown) => () =>
    attempt(async () => use(await call("record", { table, names })));
  const close = () => setSheet(null);

  const menu = (
    <>
      {!view.is_over && (
        <div class="panel stack">
          <MatchStandings scene={scene} />
          <RoundsTable points={rounds?.points ?? []} />
        </div>
      )}
      <div class="buttons">
        {people.length > 0 && !view.is_over && <Button onClick={() => setSheet("resign")}>Resign</Button>}
        <Button onClick={() => onLeave(view.is_over)}>New match</Button>
        <Button onClick={withRecord((text) => saveText(`${scene.game}.json`, text))}>Save the record</Button>
        {people.length < players.length && !view.is_over && (
          <Check on={quick} onChange={setQuick}>
            Bots move at once
          </Check>
        )}
      </div>
      <Log scene={scene} />
    </>
  );
  const isPeeking = stage === "peek" && !isPassing;
  return (
    <div class="layout match">
      <Felt
        scene={scene}
        near={near.current}
        showResult={stage === "result"}
        onMove={isMine ? play : undefined}
        hinted={hint?.move}
        notice={hint && <Advice hint={hint} />}
        request={isPassing ? `Pass the device to p${awaited + 1}.` : isPeeking && "Have a good look, and remember it."}
        tools={
          <>
            <Button kind="chip" onClick={() => setSheet("help")}>
              Help
            </Button>
            <Button kind="chip narrow" onClick={() => setSheet("menu")}>
              Menu
            </Button>
          </>
        }
        rounds={rounds}
      >
        <Problem refusal={refusal ?? advice.refusal ?? botRefusal} />
        {undoer !== null && stage === "move" && (
          <Button onClick={() => fresh && act(() => call("takeBack", { table, seat: undoer, at: moves }))}>
            {isMine && undoer !== view.seat ? <Words text={`Take back p${undoer + 1}’s move`} /> : "Take back"}
          </Button>
        )}
        {(isPeeking || (stage === "result" && !view.is_over)) && (
          <Button kind="main" onClick={() => change({ read: moves })}>
            {isPeeking ? "I have seen it" : "Next round"}
          </Button>
        )}
        {isPassing && (
          <Button kind="main" onClick={() => onClaim(awaited)}>
            I am <Name seat={awaited} />
          </Button>
        )}
        {isMine && !hint && (
          <Button off={wantsHint} onClick={() => askHint(table)}>
            {wantsHint ? "Thinking…" : "Hint"}
          </Button>
        )}
        {hinted && (
          <Button kind="main" onClick={() => play(hinted)}>
            Play the hint
          </Button>
        )}
        {view.is_over && (
          <>
            <Button kind="main" onClick={rematch}>
              Rematch
            </Button>
            <Button onClick={withRecord(openRecord)}>Step through it</Button>
          </>
        )}
      </Felt>
      <aside>{sheet !== "menu" && menu}</aside>
      {sheet === "menu" && (
        <Dialog title="This match" onClose={close}>
          {menu}
        </Dialog>
      )}
      {sheet === "help" && (
        <Dialog title="How to play" onClose={close}>
          <Lessons aid={scene.kit.aid} />
        </Dialog>
      )}
      {sheet === "resign" && (
        <Resigning
          people={people}
          usual={view.seat ?? people[0] ?? 0}
          onResign={(seat) => act(() => call("resign", { table, seat }))}
          onClose={close}
        />
      )}
    </div>
  );
}
