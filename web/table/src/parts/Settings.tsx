/** The forms that choose a game, its options and its edition. */

import type { ChoiceField, Game, NumberField, Options, Refusal, Setting, Setup } from "../engine/calls";
import { useAnswer } from "../engine/client";
import { Card } from "./Card";
import { Cast, TITLES } from "./cast";
import { Check } from "./controls";
import { EditionPicker } from "./Edition";
import { without } from "./InForce";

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

type OptionProps<Kind> = { field: Kind; value: Options[string] | undefined; onChange: (value?: Setting) => void };

function NumberOption({ field: { label, help, usual }, value, onChange }: OptionProps<NumberField>) {
  return (
    <div class="option">
      <label class="field">
        <span>{label}</span>
        <input
          type="number"
          inputMode="numeric"
          value={typeof value === "number" ? value : ""}
          placeholder={String(usual ?? "none")}
          onInput={({ currentTarget: box }) => onChange(box.value === "" ? undefined : Number(box.value))}
        />
      </label>
      {help && <small>{help}</small>}
    </div>
  );
}

/** A box to tick for each value but the usual one. */
function ChoiceOption({ field, value, onChange }: OptionProps<ChoiceField>) {
  return field.others.map(([other, words]) => (
    <Check key={words} on={value === other} onChange={(on) => onChange(on ? other : undefined)}>
      {words}
    </Check>
  ));
}

const TARGETS = ["target", "rounds_to_win"];

type Props = {
  setup: Setup;
  onChange: (options: Options) => void;
  /** The form's latest refusal. If the edition has a slip, the cursor goes there. */
  refusal?: Refusal;
  /** Whether to ask for the edition, with none chosen beforehand. */
  asks?: boolean;
  /** Whether the options are only for judging cards, so that all of them are on show and none is a number. */
  judges?: boolean;
};

export function Settings({ setup, onChange, refusal, asks, judges }: Props) {
  const { game, options = {} } = setup;
  const about = useDescription(setup);
  const usual = useDescription({ game }).value;
  const fields = (about.value ?? usual)?.fields ?? [];
  const set = (name: string) => (value?: Options[string]) =>
    onChange(value === undefined ? without(options, name) : { ...options, [name]: value });
  const controls = (wanted: typeof fields) =>
    wanted.map((field) => {
      const shared = { value: options[field.name], onChange: set(field.name) };
      if ("others" in field) return <ChoiceOption key={field.name} field={field} {...shared} />;
      return !judges && <NumberOption key={field.name} field={field} {...shared} />;
    });

  const rest = fields.filter(({ name }) => !TARGETS.includes(name));
  const changed = rest.filter((field) => (options[field.name] ?? field.usual) !== field.usual).length;
  const label = about.refusal ? "The edition has a slip" : (about.value?.kit.aid?.label ?? "Edition");
  return (
    <>
      {game === "sk8combo" && (
        <details class="panel" open={asks}>
          <summary>{asks ? "Whose tables do you play with?" : label}</summary>
          {asks && <p>Each box has its own tricks and bonuses, on its aid card. The score depends on them.</p>}
          <EditionPicker
            edition={options.edition ?? (asks ? undefined : "house")}
            onChange={set("edition")}
            refusal={refusal}
          />
        </details>
      )}
      {!judges && <div class="panel">{controls(fields.filter(({ name }) => TARGETS.includes(name)))}</div>}
      <details class="panel" open={judges}>
        <summary>{changed ? `House rules: ${changed} in force` : "House rules"}</summary>
        {controls(rest)}
      </details>
    </>
  );
}
