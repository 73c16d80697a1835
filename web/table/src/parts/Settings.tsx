/** The forms that choose a game, its options and its edition. */

import { useState } from "preact/hooks";
import type { Field, Game, Options, Setting, Setup, Sk8ComboEdition } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { readText } from "../files";
import { useStored } from "../stored";
import { Card } from "./Card";
import { Cast, capital, TITLES } from "./cast";
import { Button, Check, FilePicker, Problem, Select } from "./controls";

const BOXES: Record<Game, { cards: string[]; pitch: string }> = {
  combo: { cards: ["HC", "W", "TS"], pitch: "Link five symbols before anyone else does." },
  sk8combo: { cards: ["kickflip", "goat", "ollie"], pitch: "Build the best hidden row, then drop in." },
};

function Box({ game, chosen, onChoose }: { game: Game; chosen: boolean; onChoose: () => void }) {
  const kit = useAnswer("describe", { setup: { game } }).value?.kit;
  return (
    <label class={`box ${game}`}>
      <input type="radio" name="game" aria-label={TITLES[game]} checked={chosen} onChange={onChoose} />
      <span class="fan" aria-hidden="true">
        {kit && (
          <Cast game={game} kit={kit}>
            {BOXES[game].cards.map((card) => (
              <Card key={card} card={card} />
            ))}
          </Cast>
        )}
      </span>
      <b>{TITLES[game]}</b>
      <small>{BOXES[game].pitch}</small>
    </label>
  );
}

export function GamePicker({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  return (
    <fieldset class="boxes" aria-label="Game">
      {(["combo", "sk8combo"] as const).map((each) => (
        <Box key={each} game={each} chosen={each === game} onChoose={() => onChange(each)} />
      ))}
    </fieldset>
  );
}

/** What the game offers in the setup's edition, whatever its other options are. */
export function useDescription({ game, options }: Setup) {
  const edition = options?.edition;
  return useAnswer("describe", { setup: { game, options: edition ? { edition } : {} } });
}

type OptionProps = { field: Field; value: Options[string] | undefined; onChange: (value?: Setting) => void };

function Option({ field: { name, help, choices, usual }, value, onChange }: OptionProps) {
  const label = capital(name.replaceAll("_", " "));
  const typed = (text: string) => onChange(text === "" ? undefined : Number(text));
  return (
    <div class="option">
      {typeof usual === "boolean" ? (
        <Check on={Boolean(value ?? usual)} onChange={onChange}>
          {label}
        </Check>
      ) : choices ? (
        <Select
          label={label}
          value={String(value ?? usual)}
          choices={choices.map((choice) => [choice, choice.replaceAll("_", " ")])}
          onChange={onChange}
        />
      ) : (
        <label class="field">
          <span>{label}</span>
          <input
            type="number"
            value={typeof value === "number" ? value : ""}
            placeholder={String(usual ?? "none")}
            onInput={(event) => typed(event.currentTarget.value)}
          />
        </label>
      )}
      <small>{help.replaceAll("`", "")}</small>
    </div>
  );
}

function EditionPicker({ label, onChange }: { label: string; onChange: (edition?: Sk8ComboEdition) => void }) {
  const [text, setText] = useStored("edition", "");
  const [isOpen, setOpen] = useState(false);
  const { refusal, attempt } = useAttempt();
  const adopt = async (source: string) => {
    onChange(await call("readEdition", { text: source }));
    setText(source);
    setOpen(false);
  };
  const edit = async () => {
    if (!text) setText(await call("houseEdition", {}));
    setOpen(true);
  };
  return (
    <div class="stack">
      <p role="status">{`In use: the ${label}.`}</p>
      <div class="buttons">
        <FilePicker label="Open an edition file" onFile={(file) => attempt(async () => adopt(await readText(file)))} />
        <Button onClick={() => attempt(edit)}>{text ? "Show my edition" : "Type in my own"}</Button>
        <Button onClick={() => attempt(async () => onChange())}>Use the House edition</Button>
      </div>
      {isOpen && (
        <>
          <textarea
            aria-label="Edition"
            rows={14}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="buttons">
            <Button kind="main" onClick={() => attempt(() => adopt(text))}>
              Use this edition
            </Button>
            <a href="../docs/editions.html">How to write one</a>
          </div>
        </>
      )}
      <Problem refusal={refusal} />
    </div>
  );
}

export function Settings({ setup, onChange }: { setup: Setup; onChange: (options: Options) => void }) {
  const { value: about, refusal } = useDescription(setup);
  const options = setup.options ?? {};
  const set = (name: string) => (value?: Options[string]) => {
    const { [name]: _, ...others } = options;
    onChange(value === undefined ? others : { ...others, [name]: value });
  };
  const label = about?.kit.aid?.label ?? "edition";
  return (
    <>
      {setup.game === "sk8combo" && (
        <details class="panel">
          <summary>{label}</summary>
          <EditionPicker label={label} onChange={set("edition")} />
        </details>
      )}
      <details class="panel">
        <summary>House rules</summary>
        {about?.fields.map((field) => (
          <Option key={field.name} field={field} value={options[field.name]} onChange={set(field.name)} />
        ))}
      </details>
      <Problem refusal={refusal} />
    </>
  );
}
