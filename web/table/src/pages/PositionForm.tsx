import { useRef } from "preact/hooks";
import type { Game, Link, Options } from "../engine/calls";
import { call, useAttempt } from "../engine/client";
import { Palette } from "../parts/Card";
import { Cast } from "../parts/cast";
import { Button, Problem } from "../parts/controls";
import { GamePicker, Settings, useDescription } from "../parts/Settings";

export type Draft = { game: Game } & Record<Game, { position: string; options: Options }>;

export const DRAFT: Draft = {
  game: "combo",
  combo: { position: "line: HC H SH W\np1: HT", options: {} },
  sk8combo: { position: "p1: ollie ollie goat spy-drone ?\np1 knows: p1:1 p1:2\npile: ollie", options: {} },
};

const LINES: Record<Game, [string, string][]> = {
  combo: [
    ["line: H HC W", "The line, left to right. HC has a hexagon over a circle."],
    ["p1: HS D", "Cards in a hand. Write “only” first to give the whole hand."],
    ["players: 3", "How many play."],
    ["to act: p2", "Whose turn it is."],
    ["scores: 2 1", "The rounds won."],
  ],
  sk8combo: [
    ["p1: ollie ? ? goat ?", "A row. Each ? is any card."],
    ["p1 knows: p1:1 p2:3", "The slots that a player has seen."],
    ["pile: manual", "The top of the pile. Use “deck” for the top of the deck."],
    ["drawn: wipeout", "A card in hand. Use “fired” for a special card that has just landed."],
    ["caller: p2", "Who has called the drop."],
    ["to act: p2", "Whose turn it is."],
    ["scores: 120 80", "The points so far."],
  ],
};

type Props = { draft: Draft; onChange: (draft: Draft) => void; onDone: (link: Link) => void; onBack?: () => void };

export function PositionForm({ draft, onChange, onDone, onBack }: Props) {
  const { game } = draft;
  const { position, options } = draft[game];
  const { value: about, fresh } = useDescription({ game, options });
  const { refusal, attempt } = useAttempt();
  const box = useRef<HTMLTextAreaElement>(null);
  const change = (part: Partial<Draft[Game]>) => onChange({ ...draft, [game]: { ...draft[game], ...part } });

  const insert = (card: string) => {
    if (!box.current) return;
    const { selectionStart: start, selectionEnd: end, value } = box.current;
    const spaced = `${/\S$/.test(value.slice(0, start)) ? " " : ""}${card}${/^\S/.test(value.slice(end)) ? " " : ""}`;
    box.current.setRangeText(spaced, start, end, "end");
    change({ position: box.current.value });
  };
  const done = async () => onDone(await call("readLink", { text: JSON.stringify({ game, position, options }) }));

  return (
    <div class="form">
      <h1>Set up a position</h1>
      <GamePicker game={game} onChange={(chosen) => onChange({ ...draft, game: chosen })} />
      <div class="panel stack">
        <label for="position">Write what matters, and the rest is dealt for you. Tap a card to type its name.</label>
        <textarea
          id="position"
          ref={box}
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={position}
          onInput={(event) => change({ position: event.currentTarget.value })}
        />
        <Problem refusal={refusal} />
        <div class="buttons">
          <Button kind="main large" onClick={() => attempt(done)}>
            Set it up
          </Button>
          {onBack && <Button onClick={onBack}>Back to the table</Button>}
        </div>
        {about && fresh && (
          <Cast game={game} kit={about.kit}>
            <Palette onPick={insert} />
          </Cast>
        )}
      </div>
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
      <Settings setup={{ game, options }} onChange={(chosen) => change({ options: chosen })} />
    </div>
  );
}
