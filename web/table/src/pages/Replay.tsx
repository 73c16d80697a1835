import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Felt } from "../boards/Felt";
import type { Game } from "../engine/calls";
import { call, Refused, useAnswer, useAttempt } from "../engine/client";
import { readText } from "../files";
import { Cast, letterOf, TITLES, tidyName } from "../parts/cast";
import { Button, Confirm, FilePicker, Problem, Stepper } from "../parts/controls";
import { HowToPlay, Log } from "../parts/panels";
import { Viewpoint } from "../parts/Viewpoint";
import { store, useStored } from "../stored";
import { fragmentOf } from "./Position";

/** A record opens as a spectator saw it, so that nobody's cards show until a seat is chosen. */
const START = { step: 1, seat: null as number | null, reveal: false };

/** Opens the record on its page. A bad one is refused, and the one that is open stays. */
export async function openRecord(record: string) {
  await call("replay", { record, ...START });
  store("step", START);
  store("record", record);
  location.hash = "record";
}

async function openFile(file: File) {
  await openRecord(await readText(file)).catch((error) => {
    throw error instanceof Refused ? new Error(`${file.name} cannot be opened. ${error.message}`) : error;
  });
}

export function Replay() {
  const [record] = useStored<string | null>("record", null);
  const [place] = useStored("step", START);
  const { refusal, attempt, forget } = useAttempt();
  useEffect(forget, [record, JSON.stringify(place)]);

  const sample = (game: Game) => attempt(async () => openRecord(await call("sample", { game })));
  const opener = (
    <>
      <div class="buttons">
        <FilePicker label="Open a record" onFile={(file) => attempt(() => openFile(file))} />
        {(["combo", "sk8combo"] as const).map((game) => (
          <Button key={game} onClick={() => sample(game)}>{`A sample of ${TITLES[game]}`}</Button>
        ))}
      </div>
      <Problem refusal={refusal} />
    </>
  );
  // The key throws away all that was on show of another record.
  return record ? <Steps key={record} record={record} opener={opener} /> : <Welcome>{opener}</Welcome>;
}

function Welcome({ children }: { children: ComponentChildren }) {
  return (
    <div class="form">
      <h1>Step through a record</h1>
      <p>
        A record is a file with every move of a match, saved here or by the <code>cardrules</code> command. You can see
        each move as any seat saw it. The file stays on this device.
      </p>
      {children}
    </div>
  );
}

function Steps({ record, opener }: { record: string; opener: ComponentChildren }) {
  const [place, , change] = useStored("step", START);
  const { value, refusal: broken } = useAnswer("replay", { record, ...place });
  const { refusal, attempt } = useAttempt();
  const [isWarning, setWarning] = useState(false);
  if (broken) return <Welcome>{[opener, <Problem key="why" refusal={broken} />]}</Welcome>;
  if (!value) return <p class="waiting">Checking each move…</p>;

  const { scene, steps, rounds } = value;
  const { view } = scene.update;
  const names = view.scores.map((_, seat) => tidyName(scene.update.names?.[seat] ?? "", `Player ${letterOf(seat)}`));
  const isStale = view.seat !== place.seat || (scene.secrets !== null) !== place.reveal;
  const branch = () =>
    attempt(async () => {
      location.hash = fragmentOf(await call("branch", { record, step: place.step }));
    });
  return (
    <Cast game={scene.game} kit={scene.kit} names={names}>
      <div class={isStale ? "layout record outdated" : "layout record"}>
        <div class="stack">
          <Stepper at={Math.min(place.step, steps)} last={steps} onStep={(step) => change({ step })} />
          <Viewpoint players={view.players} seat={place.seat} reveal={place.reveal} onChange={change} />
          <Felt scene={scene} near={view.seat} rounds={rounds} showResult />
        </div>
        <aside>
          <Log scene={scene} />
          <HowToPlay aid={scene.kit.aid} />
          <Button off={view.is_over} onClick={place.reveal ? branch : () => setWarning(true)}>
            Try other moves from here
          </Button>
          <Problem refusal={refusal} />
          {opener}
        </aside>
      </div>
      {isWarning && (
        <Confirm title="Turn every card up?" yes="Turn them up" onYes={branch} onClose={() => setWarning(false)}>
          <p>You try other moves on the Position page, which shows every player’s hidden cards.</p>
        </Confirm>
      )}
    </Cast>
  );
}
