import { Felt, roundEnd } from "../boards/Felt";
import type { Game } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { readText } from "../files";
import { Cast, TITLES } from "../parts/cast";
import { Button, FilePicker, Problem, Stepper } from "../parts/controls";
import { HowToPlay, Log } from "../parts/panels";
import { Viewpoint } from "../parts/Viewpoint";
import { store, useStored } from "../stored";
import { fragmentOf } from "./Position";

const START = { step: 1, seat: 0 as number | null, reveal: false };

/** Opens the record on its page. A bad one is refused, and the one that is open stays. */
export async function openRecord(record: string) {
  await call("replay", { record, ...START });
  store("step", START);
  store("record", record);
  location.hash = "record";
}

export function Replay() {
  const [record] = useStored<string | null>("record", null);
  const [place, , change] = useStored("step", START);
  const { refusal, attempt } = useAttempt();
  const { value, refusal: broken } = useAnswer("replay", record ? { record, ...place } : null);

  const sample = (game: Game) => attempt(async () => openRecord(await call("sample", { game })));
  const opener = (
    <>
      <div class="buttons">
        <FilePicker label="Open a record" onFile={(file) => attempt(async () => openRecord(await readText(file)))} />
        {(["combo", "sk8combo"] as const).map((game) => (
          <Button key={game} onClick={() => sample(game)}>{`A sample of ${TITLES[game]}`}</Button>
        ))}
      </div>
      <Problem refusal={refusal ?? broken} />
    </>
  );
  if (record && !(value || broken)) return <p class="waiting">Checking each move…</p>;
  if (!(record && value)) {
    return (
      <div class="form">
        <h1>Step through a record</h1>
        <p>
          A record is a file with every move of a match, saved here or by the <code>cardrules</code> command. You can
          see each move as any seat saw it. The file stays on this device.
        </p>
        {opener}
      </div>
    );
  }

  const { scene, steps } = value;
  const branch = async () => {
    location.hash = fragmentOf(await call("branch", { record, step: place.step }));
  };
  return (
    <Cast game={scene.game} kit={scene.kit}>
      <div class="layout">
        <div class="stack">
          <Stepper at={Math.min(place.step, steps)} last={steps} onStep={(step) => change({ step })} />
          <Felt scene={scene} near={null} showResult={roundEnd(scene) !== undefined} />
        </div>
        <aside>
          <Viewpoint players={scene.update.view.players} seat={place.seat} reveal={place.reveal} onChange={change} />
          <Log scene={scene} />
          <HowToPlay aid={scene.kit.aid} />
          <Button off={scene.update.view.is_over} onClick={() => attempt(branch)}>
            Try other moves from here
          </Button>
          {opener}
        </aside>
      </div>
    </Cast>
  );
}
