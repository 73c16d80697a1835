/** The cloth that either game is played on. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/calls";
import { TITLES, Verdict, Words } from "../parts/cast";
import { ComboBoard, ComboResult } from "./Combo";
import type { BoardProps } from "./picker";
import { Sk8Board, Sk8Result } from "./Sk8";

/** The end of a round, if the last move brought one. */
export const roundEnd = ({ update: { events, moves } }: Scene) =>
  events.find((event) => event.type === "round_ended" && event.move === moves);

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys go from one thing that can be pressed to the next, and Escape puts a chosen card back. */
export function onArrows(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const [at, step] = [buttons.indexOf(event.target as HTMLButtonElement), STEPS[event.key]];
  if (event.key === "Escape") event.currentTarget.querySelector<HTMLElement>("[aria-pressed=true]")?.click();
  if (at < 0 || !step || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at((at + step) % buttons.length)?.focus();
}

type Props = BoardProps<Scene> & {
  /** Whether to show how the last round ended, in place of the new deal. */
  showResult: boolean;
  children?: ComponentChildren;
};

function Board({ scene, showResult, ...rest }: Props) {
  if (scene.game === "combo") {
    const result = scene.update.view.last_round;
    return showResult && result ? <ComboResult result={result} /> : <ComboBoard scene={scene} {...rest} />;
  }
  const result = scene.update.view.last_round;
  return showResult && result ? <Sk8Result result={result} /> : <Sk8Board scene={scene} {...rest} />;
}

export function Felt(props: Props) {
  const { scene, showResult, children } = props;
  const { view, events, moves } = scene.update;
  const cloth = useRef<HTMLElement>(null);
  useEffect(() => {
    // A move takes away the button that made it. The keyboard then goes to the next thing to press.
    const next = ["button.main", ".own .hand button", ".middle button", ".seat button"]
      .map((kind) => cloth.current?.querySelector<HTMLElement>(kind))
      .find(Boolean);
    if (!next || document.activeElement !== document.body) return;
    next.focus({ preventScroll: true });
    if (next.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
  });

  const end = showResult ? roundEnd(scene) : undefined;
  const latest = events.filter((event) => event.move === moves);
  const news = end ? [end] : latest.slice(roundEnd(scene) ? -1 : -2);
  const round = end && "round" in end ? end.round : view.round;
  return (
    <section class={`felt ${scene.game}`} aria-label="The table" data-moves={moves} ref={cloth} onKeyDown={onArrows}>
      <header>
        <h2>{`${TITLES[scene.game]}, round ${round}`}</h2>
        {scene.kit.aid && <small>{`To ${scene.kit.aid.target} points. ${scene.kit.aid.label}.`}</small>}
      </header>
      {view.is_over && (
        <p class="verdict">
          <Verdict winners={view.winners} />
        </p>
      )}
      <p class="news" role="status">
        <Words text={news.map((event) => event.text).join(" ")} />
      </p>
      <Board {...props} />
      <footer class="buttons">{children}</footer>
    </section>
  );
}
