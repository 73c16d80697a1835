/** The totals and the rounds. They run down the page, so that any number of players fits a phone. */

import type { Entry, Options, Sheet } from "../../engine/calls";
import { Name, Verdict } from "../../parts/cast";
import { Reasons } from "../../parts/Reasons";

export function Totals({ sheet, onReading }: { sheet: Sheet; onReading: (change: Options) => void }) {
  const { scores, winners, reasons, kit } = sheet;
  const target = kit.aid?.target ?? 1;
  return (
    <section class="panel stack sheet-totals" aria-label="Totals">
      <h2>{winners.length > 0 ? <Verdict winners={winners} /> : `Totals, on the way to ${target}`}</h2>
      <ol>
        {scores.map((score, seat) => (
          <li key={seat} class={winners.includes(seat) ? "won" : undefined}>
            <Name seat={seat} />
            <b>{score}</b>
            <meter aria-hidden="true" max={target} value={score} />
          </li>
        ))}
      </ol>
      <Reasons reasons={reasons} onReading={onReading} />
    </section>
  );
}

type Props = { rounds: Entry[]; points: number[][]; shown: number; onOpen: (round: number) => void };

export function RoundList({ rounds, points, shown, onOpen }: Props) {
  if (rounds.length === 0) return null;
  return (
    <ol class="panel sheet-rounds" aria-label="Rounds">
      {rounds.map(({ caller }, round) => (
        <li key={round}>
          <button type="button" aria-current={round === shown ? "true" : undefined} onClick={() => onOpen(round)}>
            <strong>{`Round ${round + 1}`}</strong>
            {points[round]?.map((each, seat) => (
              <span key={seat}>
                <Name seat={seat} /> <b>{each}</b>
                {seat === caller && <em> dropped in</em>}
              </span>
            )) ?? <em>not counted</em>}
          </button>
        </li>
      ))}
    </ol>
  );
}
