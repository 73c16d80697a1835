import { type ComponentChildren, render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Loading } from "./engine/calls";
import { useLoading } from "./engine/client";
import { saveText } from "./files";
import "./styles/page.css";
import "./styles/felt.css";
import "./styles/board.css";
import { Play } from "./pages/Play";
import { Position } from "./pages/Position";
import { Replay } from "./pages/Replay";
import { Score } from "./pages/Score";
import { Button, Confirm, Problem } from "./parts/controls";
import { guardPresses } from "./settling";
import { type Key, store, storedText, useIsSaved } from "./stored";

const PAGES = [
  { id: "play", title: "Play", Page: Play, keys: ["match", "newMatch", "quickBots", "edition"] },
  { id: "position", title: "Position", Page: Position, keys: ["position", "positionMove", "typed", "edition"] },
  { id: "score", title: "Score", Page: Score, keys: ["sheet", "newSheet", "edition"] },
  { id: "record", title: "Record", Page: Replay, keys: ["record", "step"] },
] as const;

function Loader({ loading }: { loading: Loading }) {
  if (loading.stage === "failed") {
    return (
      <div class="form">
        <Problem refusal={{ text: `The table could not be loaded. Anything you saved is safe. ${loading.why}` }} />
        <Button kind="main" onClick={() => location.reload()}>
          Try again
        </Button>
      </div>
    );
  }
  const isCounted = loading.stage === "downloading" && loading.total > 0 && loading.bytes <= loading.total;
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  return (
    <div class="felt combo loader">
      <div class="fan" aria-hidden="true">
        <span class="card back" />
        <span class="card back" />
        <span class="card back" />
      </div>
      <h1>{loading.stage === "downloading" ? "Fetching the rules" : "Starting the rules"}</h1>
      {isCounted ? (
        <progress key="counted" aria-label="Loading" max={loading.total} value={loading.bytes} />
      ) : (
        <progress aria-label="Loading" />
      )}
      <p>{isCounted ? `${megabytes(loading.bytes)} of ${megabytes(loading.total)} MB` : "This takes a few seconds."}</p>
    </div>
  );
}

/** If a page cannot be drawn from what was saved, the reader can take that away before it is cleared. */
function Guard({ keys, children }: { keys: readonly Key[]; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary();
  const [isAsking, setAsking] = useState(false);
  if (!error) return children;
  const save = () => saveText("saved.json", JSON.stringify(Object.fromEntries(keys.map((k) => [k, storedText(k)]))));
  const clear = () => {
    for (const key of keys) store(key, null);
    retry();
  };
  return (
    <div class="form">
      <Problem refusal={{ text: `This page cannot be shown. What it saved may be damaged. ${error}` }} />
      <div class="buttons">
        <Button onClick={save}>Save it as a file</Button>
        <Button onClick={() => setAsking(true)}>Start afresh</Button>
      </div>
      {isAsking && (
        <Confirm
          title="Clear what this page has saved?"
          yes="Clear it"
          onYes={clear}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function App() {
  const loading = useLoading();
  const isSaved = useIsSaved();
  const [visit, setVisit] = useState({ fragment: location.hash });
  useEffect(() => addEventListener("hashchange", () => setVisit({ fragment: location.hash })), []);
  const page = PAGES.find(({ id }) => visit.fragment.startsWith(`#${id}`)) ?? PAGES[0];
  return (
    <>
      <nav aria-label="The live table">
        <a class="home" href="../index.html">
          cardrules
        </a>
        {PAGES.map(({ id, title }) => (
          <a key={id} href={`#${id}`} aria-current={id === page.id ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <main>
        {!isSaved && (
          <p class="problem" role="alert">
            This browser is not saving your changes, so a reload would lose them. Its storage is full or switched off.
          </p>
        )}
        {loading.stage === "ready" ? (
          <Guard key={page.id} keys={page.keys}>
            <page.Page visit={visit} />
          </Guard>
        ) : (
          <Loader loading={loading} />
        )}
      </main>
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
guardPresses(root);
render(<App />, root);
