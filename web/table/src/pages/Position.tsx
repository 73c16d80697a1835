/** A position in which every seat is the reader's. Each change is written into the page's address. */

import { useEffect, useState } from "preact/hooks";
import { Felt, roundEnd } from "../boards/Felt";
import type { Link } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { Cast } from "../parts/cast";
import { Button, Problem, Stepper } from "../parts/controls";
import { HowToPlay, Log } from "../parts/panels";
import { Viewpoint } from "../parts/Viewpoint";
import { useStored } from "../stored";
import { DRAFT, PositionForm } from "./PositionForm";

const OPENING = "#position=";

export const fragmentOf = (link: Link) =>
  // Chat programs end a link at a bracket or a quote, and encodeURIComponent leaves those.
  OPENING + encodeURIComponent(JSON.stringify(link)).replace(/[!'()*]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment.slice(OPENING.length));
  } catch {
    return ""; // which is refused like any other garbled link
  }
}

function Share({ link }: { link: Link }) {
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

function Sandbox({ link, onChange, onEdit }: { link: Link; onChange: (link: Link) => void; onEdit: () => void }) {
  const [eyes, setEyes] = useState({ seat: "mover" as number | "mover" | null, reveal: true });
  const [typed, setTyped] = useState("");
  const [read, setRead] = useState<string>();
  const { value, refusal: broken, fresh } = useAnswer("explore", { link, ...eyes });
  const { refusal, attempt, forget } = useAttempt();

  const edit = <Button onClick={onEdit}>Set up another position</Button>;
  if (!value) return broken ? [<Problem key="why" refusal={broken} />, edit] : <p class="waiting">Setting it up…</p>;
  const { scene, examples } = value;
  const { view } = scene.update;
  const showResult = roundEnd(scene) !== undefined && read !== fragmentOf(link);

  const make = (text: string) =>
    attempt(async () => {
      const move = await call("tryMove", { link, move: text });
      const moves = link.moves[link.at] === move ? link.moves : [...link.moves.slice(0, link.at), move];
      onChange({ ...link, moves, at: link.at + 1 });
      setTyped("");
    });
  const step = (at: number) => {
    forget();
    onChange({ ...link, at });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    make(typed);
  };

  return (
    <Cast game={scene.game} kit={scene.kit}>
      <div class="layout">
        <div class="stack">
          {link.moves.length > 0 && <Stepper at={link.at} last={link.moves.length} onStep={step} />}
          <Felt scene={scene} near={null} showResult={showResult} onMove={fresh ? ({ text }) => make(text) : undefined}>
            {showResult && !view.is_over && (
              <Button kind="main" onClick={() => setRead(fragmentOf(link))}>
                Next round
              </Button>
            )}
          </Felt>
        </div>
        <aside>
          <form class="panel stack" onSubmit={submit}>
            <label for="move">{`Try any move${view.to_act === null ? "" : ` for p${view.to_act + 1}`}`}</label>
            <div class="player">
              <input
                id="move"
                autocapitalize="off"
                autocomplete="off"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
              <button type="submit" class="button main">
                Try it
              </button>
            </div>
            <div class="buttons">
              {examples.map((example) => (
                <Button key={example} kind="chip" onClick={() => setTyped(example)}>
                  {example}
                </Button>
              ))}
            </div>
            <Problem refusal={refusal} />
          </form>
          <Viewpoint<"mover">
            players={view.players}
            {...eyes}
            others={[["mover", "the player to move"]]}
            onChange={(part) => setEyes({ ...eyes, ...part })}
          />
          <Share link={link} />
          {edit}
          <Log scene={scene} />
          <HowToPlay aid={scene.kit.aid} />
        </aside>
      </div>
    </Cast>
  );
}

/** `visit` is new each time that the reader comes to an address. */
export function Position({ visit }: { visit: { fragment: string } }) {
  const [{ link, draft }, , change] = useStored("position", { link: null as Link | null, draft: DRAFT });
  const [isEditing, setEditing] = useState(false);
  const isLinked = visit.fragment.startsWith(OPENING);
  const [opened, setOpened] = useState<object>();
  const { refusal, attempt, forget } = useAttempt();

  const show = (next: Link) => {
    change({ link: next });
    setEditing(false);
    forget();
    history.replaceState(null, "", fragmentOf(next));
  };
  useEffect(() => {
    let wanted = true;
    attempt(async () => {
      if (!isLinked) return;
      const next = await call("readLink", { text: decoded(visit.fragment) }).finally(() => setOpened(visit));
      if (wanted) show(next);
    });
    return () => {
      wanted = false;
    };
  }, [visit]);

  const edit = () => {
    if (link?.position !== undefined) {
      const { game, position, options = {} } = link;
      change({ draft: { ...draft, game, [game]: { position, options } } });
    }
    setEditing(true);
  };

  if (isLinked && opened !== visit) return <p class="waiting">Opening the link…</p>;
  return (
    <div class="stack">
      <Problem refusal={refusal && { ...refusal, text: `This link cannot be opened. ${refusal.text}` }} />
      {link && !isEditing ? (
        <Sandbox link={link} onChange={show} onEdit={edit} />
      ) : (
        <PositionForm
          draft={draft}
          onChange={(next) => change({ draft: next })}
          onDone={show}
          onBack={link ? () => setEditing(false) : undefined}
        />
      )}
    </div>
  );
}
