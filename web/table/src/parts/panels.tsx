/** What stands beside the table. */

import type { Aid, Scene } from "../engine/calls";
import { Card } from "./Card";
import { TITLES, useCast, Words } from "./cast";
import { RuleLink } from "./Reasons";

export function Log({ scene }: { scene: Scene }) {
  if (scene.update.events.length === 0) return null;
  return (
    <details class="panel" open>
      <summary>The latest moves</summary>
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

export function Lessons({ aid }: { aid: Aid | null }) {
  const { game, faces, lessons } = useCast();
  return (
    <>
      {lessons.map(({ title, text, rule, card }) => (
        <p key={rule} class="lesson">
          {card && <img src={faces.get(card)?.picture} alt="" />}
          <span>
            <b>{title}</b> {text} <RuleLink rule={rule} />
          </span>
        </p>
      ))}
      {aid && (
        <>
          <h3>{`The ${aid.label}`}</h3>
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
      <p>
        Tap a card to learn what it does.{" "}
        <a href={`../specs/${game}.html`} target="_blank" rel="noopener">{`Read the rules of ${TITLES[game]}.`}</a>
      </p>
    </>
  );
}

export function HowToPlay({ aid }: { aid: Aid | null }) {
  return (
    <details class="panel">
      <summary>{aid ? "How to play, cards and combos" : "How to play"}</summary>
      <Lessons aid={aid} />
    </details>
  );
}
