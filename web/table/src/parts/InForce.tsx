import type { ComponentChildren } from "preact";
import type { Options, Rules } from "../engine/calls";
import { RuleLink } from "./Reasons";

export function without(options: Options | undefined, name: string): Options {
  const { [name]: _, ...others } = options ?? {};
  return others;
}

type Props = { rules: Rules | undefined; onDrop?: (name: string) => void; children?: ComponentChildren };

/** The edition and the options that a verdict rests on. With `onDrop`, each option can be switched off here. */
export function InForce({ rules, onDrop, children }: Props) {
  return (
    <section class="in-force" aria-label="Rules in force">
      <ul>
        <li>
          {rules?.edition && <bdi>{`${rules.edition}. `}</bdi>}
          {rules?.changes.length === 0 && "No house rules."}
        </li>
        {rules?.changes.map(({ name, text, rule }) => (
          <li key={name} class="changed">
            <span>
              {text} <RuleLink rule={rule} />
            </span>
            {onDrop && (
              <button type="button" aria-label={`Switch off: ${text}`} onClick={() => onDrop(name)}>
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
