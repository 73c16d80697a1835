/** The score of a match of SK8COMBO that is played with real cards. */

import { useState } from "preact/hooks";
import { Sk8Result } from "../boards/Sk8";
import type { Entry, Options, Setup, Sheet } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { Cast, letterOf, Name, tidyName, Verdict } from "../parts/cast";
import { Button, Problem } from "../parts/controls";
import { PlayerList } from "../parts/PlayerList";
import { HowToPlay } from "../parts/panels";
import { Settings, useDescription } from "../parts/Settings";
import { useStored } from "../stored";
import { blankEntry, RoundForm } from "./RoundForm";

type Evening = {
  setup: Setup;
  names: string[];
  rounds: Entry[];
  /** The next round, as far as it has been entered. */
  draft: Entry;
  correction: { round: number; entry: Entry } | null;
};

const usualName = (_: unknown, seat: number) => `Player ${letterOf(seat)}`;

function NewSheet({ onStart, onBack }: { onStart: (evening: Evening) => void; onBack?: () => void }) {
  const [form, , change] = useStored("newSheet", { players: [{ name: "" }, { name: "" }], options: {} as Options });
  const { refusal, attempt } = useAttempt();
  const setup: Setup = { game: "sk8combo", options: form.options };
  const start = async () => {
    const names = form.players.map((player, seat) => tidyName(player.name, usualName(player, seat)));
    await call("sheet", { setup, players: names.length, rounds: [] });
    onStart({ setup, names, rounds: [], draft: blankEntry(names.length), correction: null });
  };
  return (
    <div class="form">
      <h1>Keep the score of SK8COMBO</h1>
      <p>Play with your own cards. After each round, tap in the rows, and the combos and points are worked out.</p>
      <PlayerList
        players={form.players}
        counts={useDescription(setup).value?.players}
        newcomer={{ name: "" }}
        usualName={usualName}
        onChange={(players) => change({ players })}
      />
      <Settings setup={setup} onChange={(options) => change({ options })} />
      <Problem refusal={refusal} />
      <div class="buttons">
        <Button kind="main large" onClick={() => attempt(start)}>
          Start the sheet
        </Button>
        {onBack && <Button onClick={onBack}>Back to the sheet</Button>}
      </div>
    </div>
  );
}

function Totals({ sheet, onOpen }: { sheet: Sheet; onOpen: (round: number) => void }) {
  return (
    <div class="panel totals">
      <table aria-label="Scores">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {sheet.scores.map((_, seat) => (
              <th key={seat} scope="col">
                <Name seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.results.map(({ points, caller }, round) => (
            <tr key={round}>
              <th scope="row">
                <Button kind="chip" onClick={() => onOpen(round)}>{`Round ${round + 1}`}</Button>
              </th>
              {points.map((each, seat) => (
                <td key={seat}>{seat === caller ? <u title="dropped in">{each}</u> : each}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{`Total of ${sheet.kit.aid?.target}`}</th>
            {sheet.scores.map((score, seat) => (
              <td key={seat}>{score}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

type Props = { evening: Evening; change: (part: Partial<Evening>) => void; onLeave: () => void };

function Keeping({ evening: { setup, names, rounds, draft, correction }, change, onLeave }: Props) {
  const players = names.length;
  const { value: sheet, refusal } = useAnswer("sheet", { setup, players, rounds });
  const [opened, open] = useState<number | null>(null);
  const leave = <Button onClick={onLeave}>New sheet</Button>;
  if (!sheet) return refusal ? [<Problem key="why" refusal={refusal} />, leave] : <p class="waiting">Adding up…</p>;

  const keep = async (next: Entry[], shown: number, rest: Partial<Evening>) => {
    await call("sheet", { setup, players, rounds: next });
    change({ rounds: next, ...rest });
    open(shown);
    scrollTo(0, 0);
  };
  const remove = (round: number) => {
    if (!confirm(`Remove round ${round + 1} from the sheet?`)) return;
    change({ rounds: rounds.slice(0, round) });
    open(null);
  };
  const isOver = sheet.winners.length > 0;
  const round = opened ?? (isOver ? rounds.length - 1 : rounds.length);
  const [result, entry] = [sheet.results[round], rounds[round]];

  return (
    <Cast game="sk8combo" kit={sheet.kit} names={names}>
      <div class="layout sheet">
        <Totals sheet={sheet} onOpen={open} />
        {correction ? (
          <RoundForm
            key="correction"
            title={`Correct round ${correction.round + 1}`}
            entry={correction.entry}
            onChange={(changed) => change({ correction: { ...correction, entry: changed } })}
            onDone={() => keep(rounds.with(correction.round, correction.entry), correction.round, { correction: null })}
            onCancel={() => change({ correction: null })}
          />
        ) : entry ? (
          <section class="felt sk8combo" aria-label="Result">
            <header>
              <h2>{`Round ${round + 1}`}</h2>
            </header>
            <p class="verdict" role="status">
              {isOver && <Verdict winners={sheet.winners} />}
            </p>
            {result && <Sk8Result result={result} />}
            <footer class="buttons">
              {!isOver && <Button kind="main" onClick={() => open(null)}>{`Enter round ${rounds.length + 1}`}</Button>}
              <Button onClick={() => change({ correction: { round, entry } })}>Correct it</Button>
              {round === rounds.length - 1 && <Button onClick={() => remove(round)}>Remove it</Button>}
            </footer>
          </section>
        ) : (
          <RoundForm
            title={`Round ${rounds.length + 1}`}
            entry={draft}
            onChange={(changed) => change({ draft: changed })}
            onDone={() => keep([...rounds, draft], rounds.length, { draft: blankEntry(players) })}
          />
        )}
        <aside>
          <small>{sheet.kit.aid?.label}</small>
          <HowToPlay aid={sheet.kit.aid} />
          {leave}
        </aside>
      </div>
    </Cast>
  );
}

export function Score() {
  const [evening, setEvening, change] = useStored<Evening | null>("sheet", null);
  const [hasLeft, setLeft] = useState(false);
  if (evening && !hasLeft) return <Keeping evening={evening} change={change} onLeave={() => setLeft(true)} />;
  const start = (next: Evening) => {
    const isUsed = evening && [...evening.rounds, evening.draft].some((entry) => entry.rows.flat().some(Boolean));
    if (isUsed && !confirm("Throw away the sheet that you have?")) return;
    setEvening(next);
    setLeft(false);
  };
  return <NewSheet onStart={start} onBack={evening ? () => setLeft(false) : undefined} />;
}
