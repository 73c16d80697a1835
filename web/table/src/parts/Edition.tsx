/** Choosing the tables of SK8COMBO. A typed edition goes into the options as its text, so no edit is ever ignored. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Options, Refusal } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { readText, saveText } from "../files";
import { jumpTo } from "../settling";
import { useStored } from "../stored";
import { Button, Confirm, FilePicker, Problem } from "./controls";

export type Edition = Options[string] | undefined;

/** For text in which a phone's corrections would be slips. Spelt `autocorrect`, "off" would mean true. */
export const VERBATIM = { spellcheck: false, autocapitalize: "off", autocomplete: "off", autoCorrect: "off" } as const;

const NAME = /^[ \t]*name[ \t]*=[ \t]*(["'])(.+?)\1/m;
const nameIn = (text: string) => NAME.exec(text)?.[2] ?? "Unnamed";
const textOf = (edition: Edition) =>
  edition && typeof edition === "object" && "text" in edition ? edition.text : null;

/** How many pixels down the box's text this place is. Lines wrap, so a copy that ends there is measured. */
function depthOf(at: number, box: HTMLTextAreaElement) {
  const copy = box.cloneNode() as HTMLTextAreaElement;
  copy.style.cssText = "height: 0; min-height: 0";
  copy.value = box.value.slice(0, at);
  box.after(copy);
  const depth = copy.scrollHeight;
  copy.remove();
  return depth;
}

/** It goes to the slip's column, or else selects the word that the message quotes, or else goes to the line's start. */
function putCursorOn(slip: Refusal, box: HTMLTextAreaElement) {
  const [, line = 1, column] = /\bline (\d+)(?:, column (\d+))?/.exec(slip.text) ?? [];
  const lines = box.value.split("\n");
  const word = (!column && /'(.+?)'/.exec(slip.text)?.[1]) || "";
  const found = lines[Number(line) - 1]?.indexOf(word) ?? -1;
  const inLine = column ? Number(column) - 1 : Math.max(found, 0);
  const at = lines.slice(0, Number(line) - 1).reduce((sum, each) => sum + each.length + 1, inLine);
  box.closest("details")?.setAttribute("open", "");
  box.setSelectionRange(at, found < 0 ? at : at + word.length);
  box.focus({ preventScroll: true });
  box.scrollTop = depthOf(at, box) - box.clientHeight / 2; // a browser does not scroll to a selection by itself
  jumpTo(box, "center");
}

type Props = {
  edition: Edition;
  onChange: (edition: Edition) => void;
  /** Each new one sends the cursor to the edition's slip, if it has one. */
  refusal?: Refusal;
};

export function EditionPicker({ edition, onChange, refusal }: Props) {
  const [stored, save] = useStored<string | string[]>("edition", []);
  const text = textOf(edition);
  const mine = [stored].flat().filter((each) => each !== "");
  if (text !== null && !mine.includes(text)) mine.push(text);
  const chosen = text === null ? -1 : mine.indexOf(text);
  // One that came whole, in a link for example, stays on offer.
  const given = useRef<Edition>(undefined);
  if (edition && typeof edition === "object" && text === null) given.current = edition;

  const about = useAnswer("describe", edition ? { setup: { game: "sk8combo", options: { edition } } } : null);
  const { refusal: unopened, attempt, forget } = useAttempt();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isDeleting, setDeleting] = useState(false);
  const [seeksSlip, seekSlip] = useState(false);
  useEffect(() => seekSlip(Boolean(refusal)), [refusal]);
  useEffect(() => {
    if (!seeksSlip || !about.fresh) return;
    if (about.refusal && box.current) putCursorOn(about.refusal, box.current);
    seekSlip(false);
  });

  const choose = (next: Edition, texts = mine) => {
    save(texts);
    onChange(next);
    forget();
  };
  const add = (source: string) => {
    const next = source.replace(/\r\n?/g, "\n");
    choose({ text: next }, mine.includes(next) ? mine : [...mine, next]);
    seekSlip(true);
  };
  const isWhole = edition !== undefined && edition === given.current;
  const begin = async () => {
    const source = await call("editionText", { edition: isWhole || edition === "park" ? edition : "house" });
    add(isWhole ? source : source.replace(NAME, 'name = "My own"'));
  };
  const offer = (name: string, note: string, value: Edition, isChosen: boolean, key: string | number = name) => (
    <label key={key} class="check">
      <input type="radio" name="edition" checked={isChosen} onChange={() => choose(value)} />
      <span>
        <bdi>{name}</bdi> <small>{note}</small>
      </span>
    </label>
  );

  const whole = given.current;
  return (
    <div class="stack edition">
      <div>
        {offer("House", "made up by us, not the publisher", "house", edition === "house")}
        {offer("Park", "also made up, with more kinds of combo", "park", edition === "park")}
        {whole &&
          typeof whole === "object" &&
          "name" in whole &&
          offer(whole.name, "as it came here", whole, isWhole, "whole")}
        {mine.map((each, index) => offer(nameIn(each), "your own", { text: each }, index === chosen, index))}
      </div>
      <div class="buttons">
        <Button onClick={() => attempt(begin)}>{isWhole ? "Edit these tables" : "Type in my own"}</Button>
        <FilePicker label="Open an edition file" onFile={(file) => attempt(async () => add(await readText(file, 1)))} />
      </div>
      <Problem refusal={unopened} />
      {text !== null && (
        <textarea
          aria-label="Edition"
          aria-invalid={Boolean(about.refusal)}
          ref={box}
          rows={12}
          {...VERBATIM}
          value={text}
          onInput={({ currentTarget: { value } }) => choose({ text: value }, mine.with(chosen, value))}
        />
      )}
      {edition && (
        <p role="status" class={about.refusal ? "slip" : undefined}>
          {about.refusal?.text ?? (about.fresh ? `In use: the ${about.value?.kit.aid?.label}.` : "Reading it…")}
        </p>
      )}
      {text !== null && (
        <div class="buttons">
          <Button off={!about.refusal} onClick={() => seekSlip(true)}>
            Go to the slip
          </Button>
          <Button onClick={() => saveText(`${nameIn(text)}.toml`, text)}>Save as a file</Button>
          <Button onClick={() => setDeleting(true)}>Delete</Button>
          <a href="../docs/editions.html" target="_blank" rel="noopener">
            How to write one
          </a>
        </div>
      )}
      {isDeleting && (
        <Confirm
          title="Delete this edition from the browser?"
          yes="Delete it"
          onYes={() => choose(undefined, mine.toSpliced(chosen, 1))}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
