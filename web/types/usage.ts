// What a client can rely on. `make check-types` compiles this file.
import type { ComboEvent, Sk8ComboUpdate } from "./cardrules.js";

export function cardsDrawn(update: Sk8ComboUpdate): string[] {
  return update.events.flatMap((event) =>
    event.type === "drew" && event.card !== null ? [update.cards[event.card]?.name ?? event.card] : [],
  );
}

// @ts-expect-error: there is no such event
export const unknown: ComboEvent = { type: "cheated", text: "", move: 1 };

// @ts-expect-error: there is no such end
export const wrong: ComboEvent = { type: "played", text: "", move: 1, seat: 0, card: "HC", end: "middle" };
