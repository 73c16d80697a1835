/** The form in which a whole position is typed. */

import type { Game, Link, Options } from "../../engine/calls";
import { call, useAnswer, useAttempt } from "../../engine/client";
import { TITLES } from "../../parts/cast";
import { Button, Problem, Select } from "../../parts/controls";
import { VERBATIM } from "../../parts/Edition";
import { InForce, without } from "../../parts/InForce";
import { Settings } from "../../parts/Settings";
import { useStored } from "../../stored";
import { goTo, TYPING } from "./links";

type Text = { position: string; options: Options };
type Typed = Text & { game: Game };
/** `earlier` has what was typed before a linked position took its place. */
export type Draft = { game: Game; earlier?: Typed[] } & Record<Game, Text>;

const DRAFT: Draft = {
  game: "combo",
  combo: { position: "line: HC H SH W\np1: HT", options: {} },
  sk8combo: { position: "p1: ollie ollie goat spy-drone ?\np1 knows: p1:1 p1:2\npile: ollie", options: {} },
};

/** What has been typed. It outlasts the tab, and a position that replaces it does not destroy it. */
export function useDraft(usual = DRAFT) {
  const [draft, , change] = useStored("typed", usual);
  const replace = ({ game, position, options }: Typed) => {
    const kept = [{ game, ...draft[game] }, ...(draft.earlier ?? [])];
    const earlier = kept.filter((each) => ![position, DRAFT[game].position, ""].includes(each.position));
    change({ game, [game]: { position, options }, earlier });
  };
  const adopt = ({ game, position = "", options = {} }: Link) => {
    replace({ game, position, options });
    location.hash = TYPING;
  };
  return { draft, change, replace, adopt };
}

const LINES: Record<Game, [string, string][]> = {
  combo: [
    ["line: H HC W", "The line, left to right. HC is “hexagon over circle”, and you may write that too."],
    ["p1: HS D", "Cards in a hand. Write “only” first to give the whole hand."],
    ["players: 3", "How many play."],
    ["to act: p2", "Whose turn it is."],
    ["scores: 2 1", "The rounds won."],
  ],
  sk8combo: [
    ["p1: ollie ? ? goat ?", "A row. Each ? is any card, and so is each card that you leave off the end."],
    ["p1 knows: p1:1 p2:3", "The slots that a player has seen."],
    ["pile: manual", "The top of the pile. Use “deck” for the top of the deck."],
    ["drawn: wipeout", "A card in hand. Use “fired” for a special card that has just landed."],
    ["caller: p2", "Who has called the drop."],
    ["to act: p2", "Whose turn it is."],
    ["scores: 120 80", "The points so far."],
  ],
};

export function Typing({ typed: { draft, change, replace } }: { typed: ReturnType<typeof useDraft> }) {
  const { game, earlier = [] } = draft;
  const { position, options } = draft[game];
  const { refusal, attempt, forget } = useAttempt();
  const rules = useAnswer("inForce", { setup: { game, options } });
  const edit = (part: Partial<Draft>) => {
    change(part);
    forget();
  };
  const write = (part: Partial<Text>) => edit({ [game]: { position, options, ...part } });
  const done = async () => goTo(await call("readLink", { text: JSON.stringify({ game, position, options }) }));
  const bringBack = (each: Typed) => {
    replace(each);
    forget();
  };

  return (
    <div class="form">
      <div class="panel stack">
        <Select<Game>
          label="Game"
          value={game}
          choices={Object.entries(TITLES) as [Game, string][]}
          onChange={(chosen) => edit({ game: chosen })}
        />
        <label for="position">
          Write what matters, and the rest is dealt for you. To tap cards instead, use the tabs above.
        </label>
        <textarea
          id="position"
          rows={5}
          {...VERBATIM}
          value={position}
          onInput={(event) => write({ position: event.currentTarget.value })}
        />
        <InForce rules={rules.value} onDrop={(name) => write({ options: without(options, name) })} />
        <Problem refusal={refusal} />
        <Button kind="main large" onClick={() => attempt(done)}>
          Set it up
        </Button>
      </div>
      {earlier.length > 0 && (
        <details class="panel earlier">
          <summary>What you typed before</summary>
          {earlier.map((each, index) => (
            <div key={index} class="spread">
              <pre>{each.position}</pre>
              <Button onClick={() => bringBack(each)}>Bring it back</Button>
            </div>
          ))}
        </details>
      )}
      <details class="panel">
        <summary>What you can write</summary>
        <dl class="combos">
          {LINES[game].map(([line, meaning]) => (
            <div key={line}>
              <dt>
                <code>{line}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <Settings setup={{ game, options }} onChange={(chosen) => write({ options: chosen })} refusal={refusal} />
    </div>
  );
}
