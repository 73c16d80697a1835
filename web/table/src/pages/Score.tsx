/** The score of a match of SK8COMBO that is played with real cards. */

import { useState } from "preact/hooks";
import type { Entry, Options, Setup, Written } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { readText, saveText } from "../files";
import { Cast } from "../parts/cast";
import { Button, Confirm, FilePicker, Problem } from "../parts/controls";
import { InForce } from "../parts/InForce";
import { HowToPlay } from "../parts/panels";
import { blankRow } from "../parts/Rows";
import { jumpTo } from "../settling";
import { useStored } from "../stored";
import "../styles/sheet.css";
import { useUndo } from "../undo";
import { type Heading, HeadingForm } from "./sheet/Heading";
import { RoundForm, RoundResult } from "./sheet/Round";
import { RoundList, Totals } from "./sheet/Totals";

type SavedSheet = Written & {
  /** The next round, as far as it has been entered. */
  draft: Entry;
  correction: { round: number; entry: Entry } | null;
};

const blankEntry = (names: string[]): Entry => ({ rows: names.map(blankRow), caller: null });

/** A sheet that is about to be started, with what the reader must agree to first. */
type Start = { sheet: SavedSheet; notes: string[] };

const startOf = (written: Written, notes: string[] = []): Start => ({
  sheet: { ...written, draft: blankEntry(written.names), correction: null },
  notes,
});

function NewSheet({ onStart, onBack }: { onStart: (start: Start) => void; onBack?: () => void }) {
  const [heading, , change] = useStored<Heading>("newSheet", { players: [{ name: "" }, { name: "" }], options: {} });
  const { refusal, attempt, forget } = useAttempt();
  const open = async (file: File) => {
    const setup: Setup = { game: "sk8combo", options: heading.options };
    const { notes, ...read } = await call("readSheet", { text: await readText(file, 1), setup });
    onStart(
      startOf(
        read,
        notes.map((note) => `In ${file.name}, ${note}.`),
      ),
    );
  };
  const edit = (part: Partial<Heading>) => {
    change(part);
    forget();
  };
  return (
    <div class="form">
      <h1>Keep the score of SK8COMBO</h1>
      <p>Play with your own cards. After each round, tap in the rows, and the combos and points are worked out.</p>
      <div class="buttons">
        <FilePicker label="Open a saved sheet" onFile={(file) => attempt(() => open(file))} />
        {onBack && <Button onClick={onBack}>Back to the sheet</Button>}
      </div>
      <Problem refusal={refusal} />
      <HeadingForm
        heading={heading}
        onChange={edit}
        done="Start the sheet"
        onDone={(setup, names) => onStart(startOf({ setup, names, rounds: [] }))}
      />
    </div>
  );
}

function ChangeHeading({ saved, onDone }: { saved: SavedSheet; onDone: (part?: Partial<SavedSheet>) => void }) {
  const [heading, setHeading] = useState<Heading>({
    players: saved.names.map((name, seat) => ({ name, seat })),
    options: { edition: "house", ...saved.setup.options },
  });
  const keep = (setup: Setup, names: string[]) => {
    const seats = heading.players.map(({ seat }) => seat ?? -1);
    const caller = seats.indexOf(saved.draft.caller ?? Number.NaN);
    const rows = seats.map((seat) => saved.draft.rows[seat] ?? blankRow());
    onDone({ setup, names, draft: { rows, caller: caller < 0 ? null : caller } });
  };
  return (
    <div class="form">
      <h1>Names and rules</h1>
      <p>Every round is kept, and scored again.</p>
      <HeadingForm
        heading={heading}
        onChange={(part) => setHeading({ ...heading, ...part })}
        isSeated={saved.rounds.length > 0}
        done="Keep the changes"
        onDone={keep}
      >
        <Button onClick={() => onDone()}>Leave it as it was</Button>
      </HeadingForm>
    </div>
  );
}

type Props = { saved: SavedSheet; onChange: (saved: SavedSheet) => void; onLeave: () => void };

function Keeping({ saved, onChange, onLeave }: Props) {
  const { setup, names, rounds, draft, correction } = saved;
  const { change, undo } = useUndo(saved, onChange);
  const { value: sheet, refusal, fresh } = useAnswer("sheet", { setup, names, rounds });
  const [opened, setOpened] = useState<number | null>(null);
  const [isChanging, setChanging] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const saving = useAttempt();

  const turnTo = (round: number | null, part?: Partial<SavedSheet>) => {
    if (part) change(part);
    setOpened(round);
    setChanging(false);
    jumpTo();
  };
  if (isChanging) return <ChangeHeading saved={saved} onDone={(part) => turnTo(opened, part)} />;
  const rename = (
    <Button kind="chip" onClick={() => setChanging(true)}>
      Names and rules
    </Button>
  );
  const leave = <Button onClick={onLeave}>Another sheet</Button>;
  if (!sheet)
    return refusal ? [<Problem key="why" refusal={refusal} />, rename, leave] : <p class="waiting">Adding up…</p>;

  const options = setup.options ?? {};
  const counted = sheet.points.length;
  const isOver = sheet.winners.length > 0;
  const isStuck = fresh && !isOver && counted < rounds.length;
  const usual = isOver ? counted - 1 : isStuck ? counted : rounds.length;
  const round = correction?.round ?? (opened !== null && opened < rounds.length ? opened : usual);
  const entry = rounds[round];

  const read = (reading: Options) => turnTo(round, { setup: { ...setup, options: { ...options, ...reading } } });
  const save = async () => saveText("sk8combo-sheet.txt", await call("writeSheet", { setup, names, rounds }));
  const back =
    undo &&
    (() => {
      const earlier = undo();
      if (JSON.stringify(earlier.draft) !== JSON.stringify(draft)) setOpened(null); // so that the change is seen
      return earlier.correction?.entry ?? earlier.draft;
    });

  return (
    <Cast game="sk8combo" kit={sheet.kit} names={names}>
      <InForce rules={sheet.rules}>{rename}</InForce>
      {fresh && counted < rounds.length && (
        <p class="doubts" role="alert">
          {isOver
            ? `The match now ends with round ${counted}. Later rounds are kept, and count again if it goes on.`
            : `Round ${counted + 1} does not fit this edition. Correct it, and it and the later rounds count again.`}
        </p>
      )}
      <div class={entry && !correction ? "layout score-sheet reading" : "layout score-sheet"}>
        {correction ? (
          <RoundForm
            key={`correction ${round}`}
            title={`Correct round ${round + 1}`}
            options={options}
            entry={correction.entry}
            onChange={(next) => change({ correction: { round, entry: next } })}
            onUndo={back}
            onDone={() => turnTo(round, { rounds: rounds.with(round, correction.entry), correction: null })}
            onCancel={() => turnTo(round, { correction: null })}
          />
        ) : entry ? (
          <RoundResult
            title={`Round ${round + 1}${fresh && round >= counted ? ", not counted" : ""}`}
            options={options}
            entry={entry}
            onReading={read}
          >
            {fresh && !isOver && !isStuck && (
              <Button kind="main" onClick={() => turnTo(null)}>{`Enter round ${rounds.length + 1}`}</Button>
            )}
            <Button onClick={() => turnTo(round, { correction: { round, entry } })}>Correct it</Button>
            <Button onClick={() => setRemoving(true)}>Remove it</Button>
            {back && <Button onClick={back}>Undo</Button>}
          </RoundResult>
        ) : (
          <RoundForm
            key={`round ${round}`}
            title={`Round ${round + 1}`}
            options={options}
            entry={draft}
            onChange={(next) => change({ draft: next })}
            onUndo={back}
            onDone={() => turnTo(round, { rounds: [...rounds, draft], draft: blankEntry(names) })}
          />
        )}
        <Totals sheet={sheet} onReading={read} />
        <aside>
          <RoundList
            rounds={rounds}
            points={sheet.points}
            shown={round}
            onOpen={(each) => correction || turnTo(each)}
          />
          <div class="buttons">
            <Button onClick={() => saving.attempt(save)}>Save the sheet</Button>
            {leave}
          </div>
          <small>The file has the rounds that count, and the edition. The cardrules command can read it too.</small>
          <Problem refusal={saving.refusal} />
          <HowToPlay aid={sheet.kit.aid} />
        </aside>
      </div>
      {isRemoving && (
        <Confirm
          title={`Remove round ${round + 1} from the sheet?`}
          yes="Remove the round"
          onYes={() => turnTo(null, { rounds: rounds.toSpliced(round, 1) })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Cast>
  );
}

export function Score() {
  const [saved, save] = useStored<SavedSheet | null>("sheet", null);
  const [hasLeft, setLeft] = useState(false);
  const [asked, ask] = useState<Start | null>(null);
  if (saved && !hasLeft) return <Keeping saved={saved} onChange={save} onLeave={() => setLeft(true)} />;
  const begin = (sheet: SavedSheet) => {
    save(sheet);
    setLeft(false);
    jumpTo();
  };
  const isUsed = saved && [...saved.rounds, saved.draft].some((entry) => entry.rows.flat().some(Boolean));
  const start = (next: Start) => (isUsed || next.notes.length > 0 ? ask(next) : begin(next.sheet));
  return (
    <>
      <NewSheet onStart={start} onBack={saved ? () => setLeft(false) : undefined} />
      {asked && (
        <Confirm title="Go on with this sheet?" yes="Go on" onYes={() => begin(asked.sheet)} onClose={() => ask(null)}>
          {[...asked.notes, isUsed ? "It replaces the sheet that you have. To keep that, save it first." : ""].join(
            " ",
          )}
        </Confirm>
      )}
    </>
  );
}
