/** Turns presses into moves. Only the actions that the library lists can be pressed, so no rule is needed here. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ending, Scene } from "../engine/calls";
import type { Press } from "../parts/Card";

export type Move = { id: number; text: string };
export type Offer<Shown extends Scene> = {
  scene: Shown;
  /** The seat whose cards lie nearest the reader, if any. */
  near: number | null;
  /** Without it, nothing can be pressed. */
  onMove?: (move: Move) => void;
  hinted?: string;
  /** What to ask of the reader in place of a move. */
  request?: string | false;
};
export type BoardProps<Shown extends Scene> = Offer<Shown> & {
  /** With it, the board shows the round that has just ended, in place of the new deal. */
  ending: Ending | null;
  news: ComponentChildren;
};

/** A way to make a move: one thing to press, or two in turn. A `quiet` way works, but is not suggested. */
export type Way = { move: Move; presses: [string] | [string, string]; quiet?: boolean };

export const eitherWay = (move: Move, one: string, other: string, quiet = false): Way[] => [
  { move, presses: [one, other] },
  { move, presses: [other, one], quiet },
];

export function usePicker(ways: Way[], { scene, onMove, hinted }: Offer<Scene>) {
  const offer = [scene.update.moves, ...ways.map((way) => way.move.id)].join(); // a choice lasts for one move
  const [held, hold] = useState<{ offer: string; target: string } | null>(null);
  const chosen = onMove && held?.offer === offer ? held.target : null;
  const hint = ways.find((way) => way.move.text === hinted)?.presses;

  function press(target: string): Press {
    if (!onMove) return {};
    const first = ways.find(({ presses }) => presses[0] === target);
    const second = ways.find(({ presses }) => presses[0] === chosen && presses[1] === target);
    const whole = second ?? (first?.presses.length === 1 ? first : undefined);
    if (!(first ?? second)) return {};
    const onClick = () => {
      hold(whole || chosen === target ? null : { offer, target });
      if (whole) onMove(whole.move);
    };
    const quiet = !second && (chosen !== null || first?.quiet);
    return { onClick, quiet, chosen: whole ? undefined : chosen === target, hinted: hint?.includes(target) };
  }

  return { chosen, press };
}

/** The seats but the reader's, in the order of play from there. */
export function rivalsOf(near: number | null, players: number): number[] {
  const seats = Array.from({ length: players }, (_, index) => ((near ?? -1) + 1 + index) % players);
  return seats.filter((seat) => seat !== near);
}
