import { Name } from "./cast";

/** How far a score has come towards the target. */
export function Progress({ score, target }: { score: number; target: number }) {
  return <span class="progress" style={{ "--share": Math.min(Math.max(score / target, 0), 1) }} />;
}

type Props = { scores: number[]; target: number; winners: number[]; resigned?: number };

/** The winners first, then the others by their scores, and last whoever resigned. */
export function Standings({ scores, target, winners, resigned }: Props) {
  const rank = (seat: number) => (winners.includes(seat) ? 0 : seat === resigned ? 2 : 1);
  const order = [...scores.entries()].sort(([one, its], [other, theirs]) => rank(one) - rank(other) || theirs - its);
  return (
    <ol class="standings" aria-label="Standings">
      {order.map(([seat, score]) => (
        <li key={seat} class={winners.includes(seat) ? "winner" : undefined} data-by={seat}>
          <Name seat={seat} />
          <span>
            {seat === resigned && <small>resigned, </small>}
            <b>{score}</b> <small>{`of ${target}`}</small>
          </span>
          <Progress score={score} target={target} />
        </li>
      ))}
    </ol>
  );
}

/** Each round's points, with a row for each seat. */
export function RoundsTable({ points }: { points: number[][] }) {
  if (!points[0]) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="rounds" tabIndex={0}>
      <table aria-label="Rounds">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {points.map((_, round) => (
              <th key={round} scope="col">
                {round + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points[0].map((_, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Name seat={seat} />
              </th>
              {points.map((each, round) => (
                <td key={round}>{each[seat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
