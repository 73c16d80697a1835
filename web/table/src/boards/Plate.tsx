import type { ComponentChildren } from "preact";
import { Name } from "../parts/cast";

type Props = { seat: number; active: boolean; score: ComponentChildren; tags?: (string | false)[] };

/** A player's name and score. It is gold for the player to move, or a winner. */
export function Plate({ seat, active, score, tags = [] }: Props) {
  return (
    <h3 class={active ? "plate active" : "plate"}>
      <Name seat={seat} />
      <span class="score">{score}</span>
      {tags.map((tag) => tag && <em key={tag}>{tag}</em>)}
    </h3>
  );
}
