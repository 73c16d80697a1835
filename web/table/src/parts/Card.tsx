import type { ComponentChildren } from "preact";
import type { Mark } from "../engine/calls";
import { useCast } from "./cast";

/** A `quiet` card can be pressed, but is not what the player is asked for. */
export type Press = { onClick?: () => void; chosen?: boolean; hinted?: boolean; quiet?: boolean };

type Props = Press & {
  /** The card's id, `null` if it is face down, and nothing for an empty place. */
  card?: string | null;
  /** Where it lies, for a screen reader. */
  place?: string;
  /** Where it lies, for the cards that travel to it and from it. */
  spot?: string;
  note?: ComponentChildren;
  /** What stands in its corner, such as the number of its slot. */
  corner?: ComponentChildren;
  marks?: Record<string, boolean | undefined>;
  changed?: Mark;
};

const CHANGES: Record<string, string> = {
  anchored: "anchor",
  swapped: "new",
  took: "taken",
  played: "new",
  rotated: "turned",
  switched: "moved",
  peeked: "seen",
};

/** A card, as the library draws it. It is a button if it can be pressed, and otherwise a tap says what it does. */
export function Card({ card, place, spot, note, corner, marks, changed, onClick, chosen, hinted, quiet }: Props) {
  const { faces, cardName, seatName, introduce } = useCast();
  const face = card ? faces.get(card) : undefined;
  const kind = card === undefined ? "empty" : card === null ? "back" : "face";
  const flags = Object.entries({ ...marks, chosen, hinted, quiet, changed }).flatMap(([mark, on]) =>
    on ? [mark] : [],
  );
  const shared = {
    class: ["card", kind, ...flags].join(" "),
    "aria-label": [place, card === undefined ? "empty" : cardName(card)].filter(Boolean).join(": "),
    "data-card": card ?? undefined,
    "data-by": changed?.by,
    title: [face?.does, changed && `${seatName(changed.by)} ${changed.how} it.`].filter(Boolean).join(" ") || undefined,
  };
  const inside = (
    <>
      {face && <img src={face.picture} alt="" draggable={false} />}
      {corner !== undefined && <i class="corner">{corner}</i>}
      {changed && <i class="change">{CHANGES[changed.how]}</i>}
    </>
  );
  return (
    <span class="place" data-spot={spot}>
      {onClick ? (
        <button type="button" {...shared} aria-pressed={chosen} onClick={onClick}>
          {inside}
        </button>
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: its title says the same, and so does How to play
        <span role="img" {...shared} onClick={face && (() => introduce(face.id))}>
          {inside}
        </span>
      )}
      {note !== undefined && <small>{note}</small>}
    </span>
  );
}

/** One of each card, to choose from. */
export function Palette({ onPick }: { onPick: (card: string) => void }) {
  return (
    <fieldset class={`palette ${useCast().game}`} aria-label="Cards to choose from">
      {[...useCast().faces.keys()].map((card) => (
        <Card key={card} card={card} onClick={() => onPick(card)} />
      ))}
    </fieldset>
  );
}
