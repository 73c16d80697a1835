/** Small controls that several pages share. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../engine/calls";
import { jumpTo } from "../settling";
import { Words } from "./cast";
import { Dialog } from "./Dialog";

export function Button(props: { onClick: () => void; kind?: string; off?: boolean; children: ComponentChildren }) {
  const { onClick, kind = "", off, children } = props;
  // It stays focusable when it is off, so that the keyboard does not lose its place.
  return (
    <button type="button" class={`button ${kind}`} aria-disabled={off} onClick={() => off || onClick()}>
      {children}
    </button>
  );
}

export function Check(props: { on: boolean; onChange: (on: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.on} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      <span>{props.children}</span>
    </label>
  );
}

type Choice<Value> = { label: string; value: Value; choices: [Value, string][]; onChange: (value: Value) => void };

export function Select<Value>({ label, value, choices, onChange }: Choice<Value>) {
  const pick = (index: number) => choices[index] && onChange(choices[index][0]);
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, words], index) => (
          <option key={index} selected={choice === value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function FilePicker({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

export function Stepper({ at, last, onStep }: { at: number; last: number; onStep: (at: number) => void }) {
  return (
    <div class="stepper">
      <Button off={at === 0} onClick={() => onStep(at - 1)}>
        Back
      </Button>
      <label>
        <input type="range" max={last} value={at} onInput={(event) => onStep(event.currentTarget.valueAsNumber)} />
        <small>{`Move ${at} of ${last}`}</small>
      </label>
      <Button kind="main" off={at === last} onClick={() => onStep(at + 1)}>
        Next
      </Button>
    </div>
  );
}

/** Asks before something that cannot be undone. `yes` is the name of the button that does it. */
export function Confirm(props: {
  title: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const agree = () => {
    props.onClose();
    props.onYes();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.children}
      <div class="buttons">
        <Button kind="grave" onClick={agree}>
          {props.yes}
        </Button>
        <Button onClick={props.onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

export const ruleAddress = (rule: string) => `../specs/${rule.startsWith("C") ? "combo" : "sk8combo"}.html#${rule}`;

/** Why something was refused, with the rule if there is one. */
export function Problem({ refusal }: { refusal: Refusal | undefined }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (refusal) jumpTo(box.current, "nearest");
  }, [refusal]);
  if (!refusal) return null;
  const { text, rule, title, statement } = refusal;
  const [sentence = "", ...quoted] = text.split("\n"); // a slip in a file comes with its line, and a mark under it
  return (
    <div class="problem" role="alert" ref={box}>
      <p>{rule ? <Words text={sentence} /> : sentence}</p>
      {quoted.length > 0 && <pre>{quoted.join("\n")}</pre>}
      {rule && (
        <blockquote>
          <a href={ruleAddress(rule)}>{`${rule} ${title}`}</a> {statement}
        </blockquote>
      )}
    </div>
  );
}
