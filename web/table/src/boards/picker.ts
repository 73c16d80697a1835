/** Turns presses into moves. Only the actions that the library lists can be pressed, so no rule is needed here. */

import { useState } from "preact/hooks";
import type { Scene } from "../engine/calls";
import type { Press } from "../parts/Card";

export type Move = { id: number; text: string };
export type BoardProps<Shown extends Scene> = {
  scene: Shown;
  /** The seat whose cards lie nearest the reader, if any. */
  near: number | null;
  /** Without it, nothing can be pressed. */
  onMove?: (move: Move) => void;
  hinted?: string;
};

/** A way to make a move: one thing to press, or two in turn. */
export type Way = { move: Move; presses: [string] | [string, string] };

export function usePicker(ways: Way[], { scene, onMove, hinted }: BoardProps<Scene>) {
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
    return { onClick, chosen: whole ? undefined : chosen === target, hinted: hint?.includes(target) };
  }

  return { chosen, press };
}

/** The seats in the order of play, with the reader's last. */
export function seatsFrom(near: number | null, players: number): number[] {
  return Array.from({ length: players }, (_, index) => ((near ?? -1) + 1 + index) % players);
}
