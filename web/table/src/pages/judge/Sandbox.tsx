/** A position in which every seat is the reader's. */

import { useState } from "preact/hooks";
import { Felt, roundEnd } from "../../boards/Felt";
import type { Case, Eyes, Link, Options } from "../../engine/calls";
import { call, useAnswer } from "../../engine/client";
import { Cast, Words } from "../../parts/cast";
import { Button, Problem, Stepper } from "../../parts/controls";
import { VERBATIM } from "../../parts/Edition";
import { InForce } from "../../parts/InForce";
import { HowToPlay, Log } from "../../parts/panels";
import { Reasons } from "../../parts/Reasons";
import { Viewpoint } from "../../parts/Viewpoint";
import { useStored } from "../../stored";
import { fragmentOf, goTo, Share, TYPING } from "./links";

const EYES: Eyes = { seat: "mover", reveal: true, recall: true };

/** The verdict on the cards as they lie. The table itself explains a round that has ended. */
function Standing({ cards, hasEnded }: { cards: Case; hasEnded: boolean }) {
  const { value: verdict, fresh } = useAnswer("judge", { case: cards });
  if (!verdict?.headline) return null;
  const isLine = "line" in cards;
  const worth = verdict.readings.map((reading, seat) => `p${seat + 1} ${reading?.total}`).join(", ");
  const reasons = verdict.reasons.filter((reason) => reason.change || (isLine && !hasEnded));
  const title = hasEnded ? "The round" : isLine ? "The line as it lies" : "If the round ended now";
  return (
    <section class={fresh ? "panel stack" : "panel stack stale"} aria-label={title}>
      <h2>{title}</h2>
      <p>
        <Words text={isLine ? verdict.headline : `The rows are worth: ${worth}.`} />{" "}
        {!isLine && cards.caller !== null && <Words text={verdict.headline} />}
      </p>
      <Reasons reasons={reasons} onReading={(change) => goTo({ ...cards, options: { ...cards.options, ...change } })} />
      <Button onClick={() => goTo(cards)}>{isLine ? "Judge this line" : "Judge these rows"}</Button>
    </section>
  );
}

type Props = { link: Link; onChange: (link: Link) => void; onEdit: (link: Link) => void };

export function Sandbox({ link, onChange, onEdit }: Props) {
  const { tried, ...untried } = link;
  const { value, refusal: broken, fresh } = useAnswer("explore", { link: untried });
  const { refusal } = useAnswer("tryMove", tried === undefined ? null : { link: untried, move: tried });
  const [read, setRead] = useState<string>();

  // A move that is being typed outlasts a step and a reload, but is not shown beside another position.
  const [draft, setDraft] = useStored("positionMove", { for: "", text: "" });
  const keyOf = (at: Link) => JSON.stringify([at.position ?? at.snapshot, at.tried]);
  const typed = draft.for === keyOf(link) ? draft.text : (tried ?? "");
  const type = (text: string) => setDraft({ for: keyOf(link), text });
  const show = (next: Link, text = typed) => {
    setDraft({ for: keyOf(next), text });
    onChange(next);
  };

  const another = <a href={TYPING}>Type another position</a>;
  if (!value) return broken ? [<Problem key="why" refusal={broken} />, another] : <p class="waiting">Setting it up…</p>;
  const { scene, examples, rules, reasons } = value;
  const { view } = scene.update;
  const eyes = { ...EYES, ...link.eyes };
  const step = fragmentOf({ ...untried, eyes: undefined });
  const showResult = roundEnd(scene) !== undefined && read !== step;

  const make = (move: string, text = typed) => {
    const moves = link.moves[link.at] === move ? link.moves : [...link.moves.slice(0, link.at), move];
    show({ ...untried, moves, at: link.at + 1 }, text);
  };
  const explained = view.is_over ? "The match" : "The last move";
  const reread = (change: Options) => goTo({ ...untried, options: { ...link.options, ...change } });
  const submit = (event: Event) => {
    event.preventDefault();
    call("tryMove", { link: untried, move: typed }).then(
      (move) => make(move, ""),
      () => show({ ...untried, tried: typed }), // so that the refusal can be shared too
    );
  };

  return (
    <Cast game={scene.game} kit={scene.kit}>
      <InForce rules={rules}>
        {link.position !== undefined && (
          <Button kind="chip" onClick={() => onEdit(link)}>
            Change the position
          </Button>
        )}
      </InForce>
      <div class="layout">
        <div class="stack">
          {link.moves.length > 0 && (
            <Stepper at={link.at} last={link.moves.length} onStep={(at) => show({ ...untried, at })} />
          )}
          <Felt scene={scene} near={null} showResult={showResult} onMove={fresh ? ({ text }) => make(text) : undefined}>
            {showResult && !view.is_over && (
              <Button kind="main" onClick={() => setRead(step)}>
                Next round
              </Button>
            )}
          </Felt>
        </div>
        <aside>
          <form class="panel stack" onSubmit={submit}>
            <label for="move">{`Try any move${view.to_act === null ? "" : ` for p${view.to_act + 1}`}`}</label>
            <div class="player">
              <input id="move" {...VERBATIM} value={typed} onInput={(event) => type(event.currentTarget.value)} />
              <button type="submit" class="button main">
                Try it
              </button>
            </div>
            <Problem refusal={typed === tried ? refusal : undefined} />
            <small>{`For example: ${examples.join(", ")}`}</small>
          </form>
          {fresh && reasons.length > 0 && (
            <section class="panel stack" aria-label={explained}>
              <h2>{explained}</h2>
              <Reasons reasons={reasons} onReading={link.position === undefined ? undefined : reread} />
            </section>
          )}
          {fresh && value.case && (showResult || !roundEnd(scene)) && (
            <Standing cards={value.case} hasEnded={showResult} />
          )}
          <Viewpoint<"mover">
            players={view.players}
            seat={eyes.seat}
            reveal={eyes.reveal}
            others={[["mover", "the player to move"]]}
            onChange={(part) => show({ ...link, eyes: { ...eyes, recall: true, ...part } })}
          />
          <Share link={link} />
          {another}
          <Log scene={scene} />
          <HowToPlay aid={scene.kit.aid} />
        </aside>
      </div>
    </Cast>
  );
}
