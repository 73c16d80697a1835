/** What stands beside the table. */

import type { Aid, Scene } from "../engine/calls";
import { Card } from "./Card";
import { TITLES, useCast, Words } from "./cast";

export function Log({ scene }: { scene: Scene }) {
  if (scene.update.events.length === 0) return null;
  return (
    <details class="panel" open>
      <summary>What happened, latest first</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="log" tabIndex={0}>
        {scene.update.events.toReversed().map((event, index) => (
          <li key={index}>
            <Words text={event.text} />
          </li>
        ))}
      </ol>
    </details>
  );
}

const GISTS = {
  combo:
    "Make a chain: five cards in a row that share a symbol, joined along the top or the bottom. On your turn, " +
    "play a card at either end, turn a card round, or switch two cards of the line.",
  sk8combo:
    "Trade cards to build the row with the most points, and call “Drop in!” when you think you have it. " +
    "You score double if you are right, and lose points if you are not.",
};

export function HowToPlay({ aid }: { aid: Aid | null }) {
  const { game, faces } = useCast();
  return (
    <details class="panel">
      <summary>{aid ? "How to play, cards and combos" : "How to play"}</summary>
      <p>
        {GISTS[game]} <a href={`../specs/${game}.html`}>{`Read the rules of ${TITLES[game]}.`}</a>
      </p>
      {aid && (
        <>
          <div class="palette sk8combo">
            {[...faces.keys()].map((card) => (
              <Card key={card} card={card} />
            ))}
          </div>
          <p>{aid.stacking}</p>
          <dl class="combos">
            {aid.combos.map(({ name, bonus, needs }, index) => (
              <div key={index}>
                <dt>
                  <bdi>{name}</bdi> <b>+{bonus}</b>
                </dt>
                <dd>{needs}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </details>
  );
}
