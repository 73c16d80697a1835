/** One round of the sheet: being tapped in, or scored. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { onArrows } from "../../boards/Felt";
import type { Entry, Options, RowsCase } from "../../engine/calls";
import { useAnswer } from "../../engine/client";
import { Words } from "../../parts/cast";
import { Button, Confirm } from "../../parts/controls";
import { Doubts, Reasons } from "../../parts/Reasons";
import { Rows, RowsEditor, Workings } from "../../parts/Rows";

type Shared = { title: string; options: Options; entry: Entry };

function useVerdict({ options, entry }: Shared) {
  const cards: RowsCase = { game: "sk8combo", options, ...entry };
  return useAnswer("judge", { case: cards });
}

type FormProps = Shared & {
  onChange: (entry: Entry) => void;
  onUndo?: () => Entry | undefined;
  onDone: () => void;
  onCancel?: () => void;
};

export function RoundForm(props: FormProps) {
  const { title, entry, onChange, onUndo, onDone, onCancel } = props;
  const { value: verdict, fresh } = useVerdict(props);
  const isWhole = Boolean(verdict?.headline);
  const [isAsking, setAsking] = useState(false);
  const cloth = useRef<HTMLElement>(null);
  useEffect(() => {
    // The last card takes away the cards to choose from, and the keyboard's place with them.
    if (document.activeElement !== document.body) return;
    cloth.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
  }, [isWhole]);

  return (
    <section class="felt sk8combo tapping" aria-label={title} ref={cloth} onKeyDown={onArrows}>
      <header>
        <h2>{title}</h2>
        {onCancel ? (
          <Button kind="chip" onClick={onCancel}>
            Leave it as it was
          </Button>
        ) : (
          <small>Tap each row’s cards, from left to right.</small>
        )}
      </header>
      <RowsEditor entry={entry} readings={verdict?.readings} onChange={onChange} onUndo={onUndo}>
        <Doubts doubts={verdict?.doubts} />
        {isWhole && (
          <Button kind="main" off={!fresh} onClick={entry.caller === null ? () => setAsking(true) : onDone}>
            Score the round
          </Button>
        )}
      </RowsEditor>
      {isAsking && (
        <Confirm
          title="Did nobody drop in?"
          yes="Score it with no drop"
          onYes={onDone}
          onClose={() => setAsking(false)}
        >
          If someone did, go back and tick “dropped in” beside their name.
        </Confirm>
      )}
    </section>
  );
}

export function RoundResult(props: Shared & { onReading: (change: Options) => void; children: ComponentChildren }) {
  const { title, entry, onReading, children } = props;
  const { value, fresh } = useVerdict(props);
  const verdict = fresh ? value : undefined;
  return (
    <section class="felt sk8combo tapping" aria-label="Result">
      <header>
        <h2>{title}</h2>
      </header>
      <p class="headline" role="status">
        <Words text={verdict?.headline ?? ""} />
      </p>
      <div class="tools">{children}</div>
      <Doubts doubts={verdict?.doubts} />
      <Rows entry={entry} readings={verdict?.readings} points={verdict?.points} />
      <Reasons reasons={verdict?.reasons ?? []} onReading={onReading} />
      <Workings verdict={verdict} />
    </section>
  );
}
