import type { Ending, Scene } from "../engine/calls";
import { Name } from "../parts/cast";
import { Progress } from "../parts/Standings";

export const targetOf = (scene: Scene) =>
  (scene.game === "combo" ? scene.update.view.options.rounds_to_win : scene.kit.aid?.target) ?? 0;

type Props = { scene: Scene; ending: Ending | null; seat: number; tag?: string | false; gain?: number };

/** A player's name, score and progress. It is lit for the player to move, and gold for a winner of the match. */
export function Plate({ scene, ending, seat, tag, gain }: Props) {
  const { to_act, winners, scores } = scene.update.view;
  const state = winners.includes(seat) ? "winner" : seat === to_act && !ending ? "moving" : "";
  return (
    <h3 class={`badge ${state}`} data-by={seat} data-spot={`seat ${seat}`}>
      <Name seat={seat} />
      <span class="score">
        {scores[seat]}
        {scene.game === "combo" && gain === undefined && <small>{`/${targetOf(scene)}`}</small>}
        {gain !== undefined && <b class={gain < 0 ? "loss" : "gain"}>{gain < 0 ? gain : `+${gain}`}</b>}
      </span>
      {tag && <em class={tag}>{tag}</em>}
      <Progress score={scores[seat] ?? 0} target={targetOf(scene)} />
    </h3>
  );
}
