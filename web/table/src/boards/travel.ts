/** After a move, each card that it moved glides from where it lay. Every place has a `data-spot` to find it by. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ComboScene, Scene, Sk8Scene } from "../engine/calls";

/** `shown` is a card that everyone saw on its way, though it now lies face down. A card that `covers` lands on another. */
type Trip = { from: string; to: string; turns?: boolean; shown?: string; covers?: boolean; delay?: number };

const TIME = 450; // milliseconds
const LIFTED = "0 6px 12px #0008";

export const slotAt = (seat: number | null, slot: number) => `slot ${seat} ${slot}`;
const exchange = (one: string, other: string) => [
  { from: one, to: other },
  { from: other, to: one },
];

function comboTrips({ update: { events, moves, view }, ending }: ComboScene): Trip[] {
  const line = (ending && view.last_round ? view.last_round : view).line;
  return events.flatMap((event): Trip[] => {
    if (event.move !== moves) return [];
    if (event.type === "rotated")
      return [{ from: `line ${event.position}`, to: `line ${event.position}`, turns: true }];
    if (event.type === "switched") return exchange(`line ${event.first}`, `line ${event.second}`);
    if (event.type !== "played") return [];
    const [landing, shift] = event.end === "left" ? [0, 1] : [line.length - 1, 0];
    return line.map((_, at) => ({
      from: at === landing ? `hand ${event.seat}` : `line ${at - shift}`,
      to: `line ${at}`,
    }));
  });
}

function sk8Trips({ update: { events, moves, view } }: Sk8Scene): Trip[] {
  return events.flatMap((event): Trip[] => {
    if (event.move !== moves) return [];
    switch (event.type) {
      case "anchored":
        return [{ from: `seat ${event.seat}`, to: slotAt(event.seat, event.slot) }];
      case "blind_dealt":
        return view.rows.flatMap((row, seat) =>
          row.map((_, slot) => ({ from: "deck", to: slotAt(seat, slot), delay: 60 * slot + 15 * seat })),
        );
      case "drew":
        return [{ from: "deck", to: "drawn" }];
      case "discarded":
        return [{ from: "drawn", to: "pile", covers: true }];
      case "swapped":
      case "took": {
        const slot = slotAt(event.seat, event.slot);
        const arrival = event.type === "took" ? { from: "pile", shown: event.card } : { from: "drawn" };
        return [
          { ...arrival, to: slot },
          { from: slot, to: "pile", covers: event.type === "swapped" },
        ];
      }
      case "peeked":
        return [{ from: slotAt(event.owner, event.slot), to: slotAt(event.owner, event.slot), turns: true }];
      case "switched":
        return exchange(slotAt(...event.first), slotAt(...event.second));
      default:
        return [];
    }
  });
}

const boxOf = (spot: Element) => (spot.querySelector(":scope > .card") ?? spot).getBoundingClientRect();

function spotsOf(cloth: HTMLElement | null): Map<string | undefined, DOMRect> {
  const spots = [...(cloth?.querySelectorAll<HTMLElement>("[data-spot]") ?? [])];
  return new Map(spots.map((spot) => [spot.dataset.spot, boxOf(spot)]));
}

function glide(card: Element, from: DOMRect, { turns, delay }: Trip, scene: Scene) {
  const to = card.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y + from.height / 2 - to.y - to.height / 2];
  const turn = scene.game === "combo" ? "rotate(-180deg)" : "rotateY(180deg)";
  const start = turns ? turn : `translate(${x}px, ${y}px)`;
  const frames = { transform: [start, "none"], zIndex: [3, 3], boxShadow: [LIFTED, LIFTED] };
  card.animate(frames, { duration: TIME, delay, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" });
}

function showInPassing(holder: Element, picture: string) {
  const face = Object.assign(new Image(), { src: picture, className: "passing", alt: "" });
  holder.append(face);
  face.animate({ opacity: [1, 1, 1, 0] }, 2 * TIME).onfinish = () => face.remove();
}

export function useTravel(cloth: RefObject<HTMLElement | null>, scene: Scene) {
  const { moves } = scene.update;
  const before = useMemo(() => spotsOf(cloth.current), [moves]); // the page still shows the move before
  const pile = useMemo(
    () => cloth.current?.querySelector<HTMLImageElement>("[data-spot=pile] .card img")?.src,
    [moves],
  );
  const shown = useRef(moves);
  useLayoutEffect(() => {
    const isNext = moves === shown.current + 1;
    shown.current = moves;
    if (!isNext || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const spots = new Map([...spotsOf(cloth.current), ...before]);
    for (const trip of scene.game === "combo" ? comboTrips(scene) : sk8Trips(scene)) {
      const [card, from] = [cloth.current?.querySelector(`[data-spot="${trip.to}"] .card`), spots.get(trip.from)];
      const picture = scene.kit.cards.find((face) => face.id === trip.shown)?.picture;
      if (card && from) glide(card, from, trip, scene);
      if (card && picture) showInPassing(card, picture);
      if (card?.parentElement && trip.covers && pile) showInPassing(card.parentElement, pile);
    }
  }, [moves]);
}
