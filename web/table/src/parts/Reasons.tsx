import type { Options, Reason } from "../engine/calls";
import "../styles/judge.css";
import { Words } from "./cast";
import { Button, ruleAddress } from "./controls";

/** It opens beside the table, whose Python would take seconds to start again. */
export function RuleLink({ rule, title }: { rule: string; title?: string }) {
  return (
    <a class="rule" href={ruleAddress(rule)} title={title} target="_blank" rel="noopener">
      {rule}
    </a>
  );
}

function Sentence({ reason: { text, rule, title } }: { reason: Reason }) {
  return (
    <p>
      <Words text={text} /> <RuleLink rule={rule} title={title} />
    </p>
  );
}

/** The reasons for a verdict, each with its rule. With `onReading`, one press applies another reading. */
export function Reasons({ reasons, onReading }: { reasons: Reason[]; onReading?: (change: Options) => void }) {
  if (reasons.length === 0) return null;
  const own = reasons.filter((reason) => !reason.change);
  const others = reasons.flatMap((reason, index) => {
    const { change } = reason;
    if (!change) return [];
    return (
      <li key={index}>
        <Sentence reason={reason} />
        {onReading && <Button onClick={() => onReading(change)}>Read it that way</Button>}
      </li>
    );
  });
  const heading = `${others.length > 1 ? "Other readings" : "Another reading"} would change this`;
  return (
    <div class="reasons">
      {own.length > 0 && (
        <ol aria-label="Reasons">
          {own.map((reason, index) => (
            <li key={index}>
              <Sentence reason={reason} />
            </li>
          ))}
        </ol>
      )}
      {others.length > 0 && (
        <details class="readings" open={Boolean(onReading)}>
          <summary>{heading}</summary>
          <ul aria-label="Other readings">{others}</ul>
        </details>
      )}
    </div>
  );
}

/** What is wrong with some cards themselves, such as more copies than the deck has. */
export function Doubts({ doubts = [] }: { doubts?: Reason[] }) {
  if (doubts.length === 0) return null;
  return (
    <div class="doubts" role="alert">
      {doubts.map((doubt, index) => (
        <Sentence key={index} reason={doubt} />
      ))}
    </div>
  );
}
