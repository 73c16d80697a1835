/** Rows of SK8COMBO, face up, with what each is worth. They can be tapped in, card by card. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry, Judgement, Reading } from "../engine/calls";
import { Card, Palette, type Press } from "./Card";
import { Name, useCast } from "./cast";
import { Button } from "./controls";
import { Reasons } from "./Reasons";

const SLOTS = 5;

export const blankRow = () => Array<null>(SLOTS).fill(null);

type Shown = { entry: Entry; readings?: (Reading | null)[]; points?: number[] };
type RowProps = Shown & { seat: number; press?: (slot: number) => Press; children?: ComponentChildren };

function Row({ entry, readings, points, seat, press, children }: RowProps) {
  const { faces, seatName, cardName } = useCast();
  const row = entry.rows[seat] ?? [];
  const reading = readings?.[seat]?.slots.every(({ card }, slot) => card === row[slot]) ? readings[seat] : null;
  const bonuses = reading?.combos.map(({ name, bonus }) => `${name} +${bonus}`);
  return (
    <section class="tapped" aria-label={`Row of ${seatName(seat)}`}>
      <header>
        <h3>
          <Name seat={seat} />
        </h3>
        {children}
      </header>
      <div class="slots">
        {row.map((card, slot) => {
          const { dead, value, stands_for } = reading?.slots[slot] ?? {};
          return (
            <Card
              key={slot}
              card={card && faces.has(card) ? card : undefined}
              place={`${seatName(seat)}, slot ${slot + 1}`}
              note={dead ? "wiped out" : stands_for ? `${value}, as ${cardName(stands_for)}` : (value ?? "")}
              marks={{ dead, counted: reading?.combos.some((combo) => combo.slots.includes(slot)) }}
              {...press?.(slot)}
            />
          );
        })}
      </div>
      <p class="worth">
        <bdi>{bonuses?.join(", ")}</bdi>
        {reading && <span>{`Worth ${reading.total}`}</span>}
        {reading && points && <b>{`Scores ${points[seat]}`}</b>}
      </p>
    </section>
  );
}

export function Rows(props: Shown) {
  return (
    <div class="tapped-rows">
      {props.entry.rows.map((_, seat) => (
        <Row key={seat} seat={seat} {...props}>
          {props.entry.caller === seat && <em>dropped in</em>}
        </Row>
      ))}
    </div>
  );
}

/** Why each of several rows is worth what it is. */
export function Workings({ verdict, isOpen }: { verdict: Judgement | undefined; isOpen?: boolean }) {
  return verdict?.workings?.map((reasons, seat) => (
    <details key={seat} class="panel" open={isOpen}>
      <summary>
        <Name seat={seat} />
        {`’s row is worth ${verdict.readings[seat]?.total}`}
      </summary>
      <Reasons reasons={reasons} />
    </details>
  ));
}

type Props = Shown & {
  onChange: (entry: Entry) => void;
  /** Takes back the last change, and returns the rows as they then are. */
  onUndo?: () => Entry | undefined;
  onRemove?: (seat: number) => void;
  /** What stands above the cards to choose from, and so stays in sight. */
  children?: ComponentChildren;
};

/** Each card that is tapped goes into the marked slot. The mark moves along its row, and then to the next empty slot. */
export function RowsEditor({ onChange, onUndo, onRemove, children, ...shown }: Props) {
  const { entry } = shown;
  const { faces, seatName } = useCast();
  const cards = entry.rows.flat();
  const empty = cards.flatMap((card, place) => (card && faces.has(card) ? [] : [place]));
  const [mark, setMark] = useState<number | null>(null);
  const marked = mark !== null && mark < cards.length ? mark : (empty[0] ?? null);

  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    rows.current?.querySelector(".tapped:has(.chosen)")?.scrollIntoView({ block: "nearest" });
  }, [marked]);

  const put = (place: number, card: string | null) => {
    const seat = Math.floor(place / SLOTS);
    onChange({ ...entry, rows: entry.rows.map((row, each) => (each === seat ? row.with(place % SLOTS, card) : row)) });
    const next = (place + 1) % SLOTS ? place + 1 : (empty.find((each) => each > place) ?? null);
    setMark(card ? next : place);
  };
  const undo = () => {
    const earlier = onUndo?.()?.rows.flat() ?? cards;
    const place = cards.findIndex((card, at) => card !== earlier[at]);
    if (place >= 0) setMark(earlier.length === cards.length ? place : null);
  };

  return (
    <>
      <div class="tapped-rows" ref={rows}>
        {entry.rows.map((_, seat) => (
          <Row
            key={seat}
            seat={seat}
            {...shown}
            press={(slot) => ({ chosen: marked === seat * SLOTS + slot, onClick: () => setMark(seat * SLOTS + slot) })}
          >
            {entry.rows.length > 1 && (
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`${seatName(seat)} dropped in`}
                  checked={entry.caller === seat}
                  onChange={(event) => onChange({ ...entry, caller: event.currentTarget.checked ? seat : null })}
                />
                dropped in
              </label>
            )}
            {entry.rows.length > 1 && onRemove && (
              <button
                type="button"
                class="remove"
                aria-label={`Remove ${seatName(seat)}`}
                onClick={() => onRemove(seat)}
              >
                ×
              </button>
            )}
          </Row>
        ))}
      </div>
      <div class="picking">
        {children}
        <div class="tools">
          <Button off={!onUndo} onClick={undo}>
            Undo
          </Button>
          <Button off={marked === null || !cards[marked]} onClick={() => marked !== null && put(marked, null)}>
            Empty the slot
          </Button>
          {marked !== null && empty.length === 0 && <Button onClick={() => setMark(null)}>Done</Button>}
        </div>
        {marked !== null && <Palette onPick={(card) => put(marked, card)} />}
      </div>
    </>
  );
}
