/** The page's addresses, and the panel that copies one. */

import { useState } from "preact/hooks";
import type { Case, Link } from "../../engine/calls";
import { useAttempt } from "../../engine/client";
import { Button, Problem } from "../../parts/controls";

export const OPENING = "#position=";
export const TYPING = "#position-typed";

export const fragmentOf = (link: Link | Case) =>
  // Chat programs end a link at a bracket or a quote, and encodeURIComponent leaves those.
  OPENING + encodeURIComponent(JSON.stringify(link)).replace(/[!'()*]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);

export function textOf(fragment: string): string {
  try {
    return decodeURIComponent(fragment.slice(OPENING.length));
  } catch {
    return ""; // which is refused like any other garbled link
  }
}

/** The browser's Back button leads here again. */
export function goTo(link: Link | Case) {
  location.hash = fragmentOf(link);
}

export function Share({ link }: { link: Link | Case }) {
  const address = new URL(fragmentOf(link), location.href).href;
  const [copied, setCopied] = useState<string>();
  const { refusal, attempt } = useAttempt();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      throw new Error("The browser would not copy it. Select the link, and copy it by hand.");
    }
    setCopied(address);
  };
  return (
    <div class="panel stack">
      <div class="player">
        <input aria-label="Link" readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        <Button onClick={() => attempt(copy)}>{copied === address ? "Copied" : "Copy the link"}</Button>
      </div>
      <Problem refusal={refusal} />
    </div>
  );
}
