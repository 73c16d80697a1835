/** Cards that are tapped out, with the verdict on them. */

import { useState } from "preact/hooks";
import { onArrows } from "../../boards/Felt";
import type { Case, Judgement, LineCase, Options, RowsCase } from "../../engine/calls";
import { useAnswer } from "../../engine/client";
import { Palette } from "../../parts/Card";
import { Cast, letterOf, Words } from "../../parts/cast";
import { Button, Check, Problem } from "../../parts/controls";
import { InForce, without } from "../../parts/InForce";
import { Line } from "../../parts/Line";
import { HowToPlay } from "../../parts/panels";
import { Doubts, Reasons } from "../../parts/Reasons";
import { blankRow, RowsEditor, Workings } from "../../parts/Rows";
import { Settings, useDescription } from "../../parts/Settings";
import { jumpTo } from "../../settling";
import { useUndo } from "../../undo";
import { goTo, Share } from "./links";

const LONGEST_LINE = 18; // the bridge reads no longer one

type EditorProps<Subject> = {
  subject: Subject;
  /** The latest verdict, which is of these very cards only if it `isFresh`. */
  verdict: Judgement | undefined;
  isFresh: boolean;
  change: (part: Partial<Subject>) => void;
  undo?: () => Case;
};

/** On a phone the other readings lie below the screen, so the verdict itself says when there are any. */
function Headline({ verdict, isFresh, waiting }: { verdict?: Judgement; isFresh: boolean; waiting: string }) {
  const isDisputed = verdict?.reasons.some((reason) => reason.change);
  const showReadings = () => jumpTo(document.querySelector(".readings"), "center");
  return (
    <div class={isFresh ? "judged" : "judged stale"}>
      <p role="status" class={verdict?.headline ? "headline" : "headline unsaid"}>
        <Words text={verdict?.headline ?? waiting} />
      </p>
      {isDisputed && (
        <button type="button" class="disputed" onClick={showReadings}>
          It depends on the reading: see how
        </button>
      )}
    </div>
  );
}

function LineEditor({ subject: { line }, verdict, isFresh, change, undo }: EditorProps<LineCase>) {
  const [marked, mark] = useState<number | null>(null);
  const [isLeft, setLeft] = useState(false);
  const set = (next: string[]) => {
    change({ line: next });
    mark(null);
  };
  const pick = (card: string) => {
    if (marked !== null) set(line.with(marked, card));
    else if (line.length < LONGEST_LINE) set(isLeft ? [card, ...line] : [...line, card]);
  };
  const back = () => {
    undo?.();
    mark(null);
  };
  const turned = marked === null ? "" : [...(line[marked] ?? "")].reverse().join("");
  return (
    <>
      <Line
        cards={line}
        links={(isFresh && verdict?.links) || []}
        chain={isFresh ? verdict?.chain : null}
        press={(at) => ({ chosen: at === marked, onClick: () => mark(at === marked ? null : at) })}
      />
      <Headline verdict={verdict} isFresh={isFresh} waiting="Tap the cards of the line, from left to right." />
      <div class="picking">
        <div class="tools">
          <Button off={!undo} onClick={back}>
            Undo
          </Button>
          {marked === null ? (
            <>
              <Button off={line.length === 0} onClick={() => set([])}>
                Clear
              </Button>
              <Check on={isLeft} onChange={setLeft}>
                Add on the left
              </Check>
            </>
          ) : (
            <>
              <Button onClick={() => set(line.toSpliced(marked, 1))}>Remove it</Button>
              {turned !== line[marked] && <Button onClick={() => pick(turned)}>Turn it round</Button>}
            </>
          )}
        </div>
        <Palette onPick={pick} />
      </div>
      <Doubts doubts={isFresh ? verdict?.doubts : []} />
    </>
  );
}

function RowsToJudge({ subject, verdict, isFresh, change, undo, most }: EditorProps<RowsCase> & { most: number }) {
  const { rows, caller } = subject;
  const [clearings, setClearings] = useState(0);
  const remove = (seat: number) =>
    change({
      rows: rows.toSpliced(seat, 1),
      caller: caller === null || caller === seat || rows.length === 2 ? null : caller - Number(caller > seat),
    });
  const clear = () => {
    change({ rows: rows.map(blankRow), caller: null });
    setClearings(clearings + 1); // which starts the editor again at the first slot
  };
  const isFull = rows.flat().every(Boolean);
  const waiting = isFull ? "Tap a card to replace it." : "Tap each row’s five cards, from left to right.";
  return (
    <>
      <RowsEditor
        key={clearings}
        entry={{ rows, caller }}
        readings={verdict?.readings}
        points={isFresh ? verdict?.points : undefined}
        onChange={change}
        onUndo={undo && (() => undo() as RowsCase)}
        onRemove={remove}
      >
        <div class={isFresh ? undefined : "stale"}>
          <Doubts doubts={verdict?.doubts} />
        </div>
        <Headline verdict={verdict} isFresh={isFresh} waiting={waiting} />
      </RowsEditor>
      <div class="tools">
        <Button off={rows.length >= most} onClick={() => change({ rows: [...rows, blankRow()] })}>
          Add a row
        </Button>
        <Button onClick={clear}>Clear</Button>
      </div>
    </>
  );
}

/** The cards as the text of a position, in which whatever is left out is dealt. */
function positionOf(subject: Case): string {
  if ("line" in subject) return `line: ${subject.line.join(" ")}`;
  const rows = subject.rows.map((row, seat) => `p${seat + 1}: ${row.map((card) => card ?? "?").join(" ")}`);
  return [...rows, ...(subject.caller === null ? [] : [`caller: p${subject.caller + 1}`])].join("\n");
}

export function Judge({ subject, onChange }: { subject: Case; onChange: (subject: Case) => void }) {
  const { game, options } = subject;
  const { change, undo } = useUndo(subject, onChange);
  const [isSetting, setSetting] = useState(false);
  const about = useDescription(subject);
  const { value: verdict, refusal, fresh } = useAnswer("judge", { case: subject });
  const shared = { verdict, isFresh: fresh, change, undo };
  const read = (reading: Options) => {
    change({ options: { ...options, ...reading } });
    jumpTo();
  };
  const toggleSettings = () => {
    setSetting(!isSetting);
    jumpTo(); // the button stays in sight down the page, but the form does not
  };
  const names = "rows" in subject ? subject.rows.map((_, seat) => `Player ${letterOf(seat)}`) : [];
  const canPlayOn = verdict && !verdict.chain && verdict.doubts.length === 0;

  return (
    <>
      <InForce rules={verdict?.rules} onDrop={(name) => change({ options: without(options, name) })}>
        <Button kind="chip" onClick={toggleSettings}>
          {isSetting ? "Close" : "Change"}
        </Button>
      </InForce>
      {isSetting && (
        <div class="form">
          <Settings setup={subject} onChange={(next) => change({ options: next })} judges />
        </div>
      )}
      {!(isSetting && about.refusal) && <Problem refusal={refusal} />}
      {about.value && (
        <Cast game={game} kit={about.value.kit} names={names}>
          <div class="layout">
            <section class={`felt ${game} tapping`} aria-label="The cards" onKeyDown={onArrows}>
              {"line" in subject ? (
                <LineEditor subject={subject} {...shared} />
              ) : (
                <RowsToJudge subject={subject} {...shared} most={about.value.players.at(-1) ?? 1} />
              )}
            </section>
            <aside>
              {verdict?.headline && (
                <section class={fresh ? "stack" : "stack stale"} aria-label="Why">
                  <div class="panel">
                    <Reasons reasons={verdict.reasons} onReading={read} />
                  </div>
                  <Workings verdict={verdict} isOpen />
                </section>
              )}
              <Share link={subject} />
              {canPlayOn && (
                <Button onClick={() => goTo({ game, options, position: positionOf(subject), moves: [], at: 0 })}>
                  Try moves from here
                </Button>
              )}
              <HowToPlay aid={about.value.kit.aid} />
            </aside>
          </div>
        </Cast>
      )}
    </>
  );
}
