/** The cloth that either game is played on. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rounds, Scene } from "../engine/calls";
import { TITLES, Verdict, Words } from "../parts/cast";
import { Reasons } from "../parts/Reasons";
import { RoundsTable, Standings } from "../parts/Standings";
import { ComboBoard } from "./Combo";
import { targetOf } from "./Plate";
import type { Offer } from "./picker";
import { Sk8Board } from "./Sk8";
import { useTravel } from "./travel";

/** The end of a round, if the last move brought one. */
export const roundEnd = (scene: Scene) => scene.ending ?? undefined;

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys go from one thing that can be pressed to the next, and Escape puts a chosen card back. */
export function onArrows(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const buttons = [...event.currentTarget.querySelectorAll("button")].filter((each) => each.checkVisibility());
  const [at, step] = [buttons.indexOf(event.target as HTMLButtonElement), STEPS[event.key]];
  if (event.key === "Escape") event.currentTarget.querySelector<HTMLElement>("[aria-pressed=true]")?.click();
  if (at < 0 || !step || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at((at + step) % buttons.length)?.focus();
}

export function MatchStandings({ scene }: { scene: Scene }) {
  const { view, events } = scene.update;
  const last = events.at(-1);
  const resigned = last?.type === "resigned" ? last.seat : undefined;
  return <Standings scores={view.scores} target={targetOf(scene)} winners={view.winners} resigned={resigned} />;
}

type Props = Offer<Scene> & {
  /** Whether to show how the last round ended, in place of the new deal. */
  showResult: boolean;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  /** What to say in place of the news and the prompt. */
  notice?: ComponentChildren;
  /** What follows the final standings. */
  rounds?: Rounds | null;
  children?: ComponentChildren;
};

export function Felt({ scene, showResult, tools, notice, rounds, children, ...offer }: Props) {
  const { view, moves } = scene.update;
  const cloth = useRef<HTMLElement>(null);
  useTravel(cloth, scene);
  useEffect(() => {
    // A move takes away the button that made it. The keyboard then goes to the next thing to press.
    const next = [
      "button.main",
      ".own .hand button",
      ".middle button.card",
      ".own button",
      ".seat button",
      ".line button",
    ]
      .map((kind) => cloth.current?.querySelector<HTMLElement>(kind))
      .find(Boolean);
    if (!next || document.activeElement !== document.body) return;
    next.focus({ preventScroll: true });
    if (next.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
  });

  const ending = showResult ? scene.ending : null;
  const news = (
    <p class={notice ? "news notice" : "news"} role="status">
      {notice || <Words text={(ending ?? scene).news} />}
    </p>
  );
  const board = { ...offer, ending, news };
  return (
    <section
      class={`felt board ${scene.game} ${ending ? "ended" : ""}`}
      aria-label="The table"
      data-moves={moves}
      ref={cloth}
      onKeyDown={onArrows}
    >
      <header>
        <h2>{`${TITLES[scene.game]}, round ${(ending ?? view).round}`}</h2>
        {tools}
        {scene.kit.aid && <small>{`First to ${targetOf(scene)}. ${scene.kit.aid.label}`}</small>}
      </header>
      {view.is_over && (
        <div class="payoff">
          <div class="stack">
            <p class="verdict" role="status">
              <Verdict winners={view.winners} />
            </p>
            <MatchStandings scene={scene} />
            <RoundsTable points={rounds?.points ?? []} />
            <Reasons reasons={rounds?.reasons ?? []} />
          </div>
        </div>
      )}
      {scene.game === "combo" ? <ComboBoard scene={scene} {...board} /> : <Sk8Board scene={scene} {...board} />}
      {ending && (
        <section class="working" aria-label="Why">
          <Reasons reasons={ending.reasons} />
        </section>
      )}
      <footer class="buttons">{children}</footer>
    </section>
  );
}
