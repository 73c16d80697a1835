/** Cards to judge, or a position to try moves in. Whatever is on show is written whole into the page's address. */

import { useEffect, useState } from "preact/hooks";
import type { Case, Link, Refusal } from "../engine/calls";
import { call, useAttempt } from "../engine/client";
import { Problem } from "../parts/controls";
import { blankRow } from "../parts/Rows";
import { jumpTo } from "../settling";
import { useStored } from "../stored";
import { Judge } from "./judge/Judge";
import { fragmentOf, OPENING, TYPING, textOf } from "./judge/links";
import { Sandbox } from "./judge/Sandbox";
import { type Draft, Typing, useDraft } from "./judge/Typing";

export { fragmentOf };

const TABS = { line: "Combo line", rows: "SK8COMBO rows", moves: "Try moves" };
type Tab = keyof typeof TABS;
const tabOf = (link: Link | Case): Tab => ("line" in link ? "line" : "rows" in link ? "rows" : "moves");

/** What is on show as `link`, and what each tab last showed. */
type Kept = { link?: Link | Case | null; draft?: Draft } & Partial<Record<Tab, Link | Case>>;
const BLANK = {
  line: { game: "combo", options: {}, line: [] },
  rows: { game: "sk8combo", options: {}, rows: [blankRow()], caller: null },
} satisfies Kept;

function Unopened({ refusal }: { refusal: Refusal }) {
  return (
    <div class="form">
      <Problem refusal={{ ...refusal, text: `This link cannot be opened. ${refusal.text}` }} />
      <a href="#position">Go back to what you had</a>
    </div>
  );
}

/** `visit` is new each time that the reader comes to an address. */
export function Position({ visit }: { visit: { fragment: string } }) {
  const [stored, , keep] = useStored<Kept>("position", {});
  const kept: Kept = { ...BLANK, ...stored };
  const link = kept.link ?? BLANK.line;
  const typed = useDraft(kept.draft);
  const [opened, setOpened] = useState<object>();
  const { refusal, attempt } = useAttempt();

  const show = (next: Link | Case) => {
    keep({ link: next, [tabOf(next)]: next });
    history.replaceState(null, "", fragmentOf(next));
  };
  const isTyping = visit.fragment === TYPING;
  useEffect(() => {
    let wanted = true;
    attempt(async () => {
      if (isTyping) return;
      // Our own are not read again, so that one whose edition is half typed can still be mended.
      const own = [link, kept.line, kept.rows, kept.moves].find((each) => each && fragmentOf(each) === visit.fragment);
      const isLink = visit.fragment.startsWith(OPENING);
      const next = own ?? (isLink ? await call("readLink", { text: textOf(visit.fragment) }) : link);
      if (!wanted) return;
      show(next);
      setOpened(visit);
      jumpTo();
    });
    return () => {
      wanted = false;
    };
  }, [visit]);

  const isOpen = opened === visit;
  const tab = isTyping ? "moves" : isOpen && tabOf(link);
  let body = refusal ? <Unopened refusal={refusal} /> : <p class="waiting">Opening it…</p>;
  if (isTyping) body = <Typing typed={typed} />;
  else if (isOpen && "moves" in link) body = <Sandbox link={link} onChange={show} onEdit={typed.adopt} />;
  else if (isOpen && !("moves" in link)) body = <Judge subject={link} onChange={show} />;
  return (
    <div class="stack judging">
      <div class="tabs">
        {(Object.keys(TABS) as Tab[]).map((each) => {
          const last = kept[each];
          return (
            <a key={each} href={last ? fragmentOf(last) : TYPING} aria-current={each === tab ? "true" : undefined}>
              {TABS[each]}
            </a>
          );
        })}
      </div>
      {body}
    </div>
  );
}
