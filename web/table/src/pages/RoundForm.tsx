import { useEffect, useRef, useState } from "preact/hooks";
import { onArrows } from "../boards/Felt";
import type { Entry } from "../engine/calls";
import { useAttempt } from "../engine/client";
import { Card, Palette } from "../parts/Card";
import { Name, useCast } from "../parts/cast";
import { Button, Problem } from "../parts/controls";

const SLOTS = 5;

export const blankEntry = (players: number): Entry => ({
  rows: Array.from({ length: players }, () => Array<null>(SLOTS).fill(null)),
  caller: null,
});

type Props = {
  title: string;
  entry: Entry;
  onChange: (entry: Entry) => void;
  onDone: () => Promise<void>;
  onCancel?: () => void;
};

/** The cards of one round. Each card that is tapped goes into the marked slot, and the mark moves on. */
export function RoundForm({ title, entry, onChange, onDone, onCancel }: Props) {
  const { seatName } = useCast();
  const { refusal, attempt, forget } = useAttempt();
  const [marked, mark] = useState<number | null>(null);
  const cards = entry.rows.flat();
  const next = marked ?? cards.indexOf(null);
  const [nextSeat, nextSlot] = [Math.floor(next / SLOTS), next % SLOTS];

  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    if (next > 0) form.current?.querySelector(".seat:has(.chosen)")?.scrollIntoView({ block: "nearest" });
    if (next < 0 && document.activeElement === document.body)
      form.current?.querySelector<HTMLElement>(".main")?.focus();
  }, [next]);

  const pick = (card: string) => {
    const rows = entry.rows.map((row, seat) => (seat === nextSeat ? row.with(nextSlot, card) : row));
    onChange({ ...entry, rows });
    mark(null);
    forget();
  };
  const done = async () => {
    if (cards.includes(null)) throw new Error("Some slots are still empty.");
    if (entry.caller === null && !confirm("Nobody is marked as having dropped in. Score the round so?")) return;
    await onDone();
  };

  return (
    <section class="felt sk8combo entry" aria-label={title} ref={form} onKeyDown={onArrows}>
      <header>
        <h2>{title}</h2>
        <small>Tap each row’s cards, left to right. Tap a slot to change it.</small>
      </header>
      <div class="seats">
        {entry.rows.map((row, seat) => (
          <section key={seat} class="seat">
            <div class="spread">
              <h3 class={seat === nextSeat ? "plate active" : "plate"}>
                <Name seat={seat} />
              </h3>
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`${seatName(seat)} dropped in`}
                  checked={entry.caller === seat}
                  onChange={(event) => onChange({ ...entry, caller: event.currentTarget.checked ? seat : null })}
                />
                dropped in
              </label>
            </div>
            <div class="row">
              {row.map((card, slot) => (
                <Card
                  key={slot}
                  card={card ?? undefined}
                  place={`${seatName(seat)}, slot ${slot + 1}`}
                  chosen={next === seat * SLOTS + slot}
                  onClick={() => mark(seat * SLOTS + slot)}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
      {next >= 0 && (
        <div class="dock">
          <Palette onPick={pick} />
        </div>
      )}
      <Problem refusal={refusal} />
      <footer class="buttons">
        <Button kind="main" onClick={() => attempt(done)}>
          Score the round
        </Button>
        {onCancel && <Button onClick={onCancel}>Leave it as it was</Button>}
      </footer>
    </section>
  );
}
