import type { ComponentChildren } from "preact";
import { useCast } from "./cast";

export type Press = { onClick?: () => void; chosen?: boolean; hinted?: boolean };

type Props = Press & {
  /** The card's id, `null` if it is face down, and nothing for an empty place. */
  card?: string | null;
  /** Where it lies, for a screen reader. */
  place?: string;
  note?: ComponentChildren;
  marks?: Record<string, boolean | undefined>;
};

/** A card, as the library draws it. It is a button if it can be pressed. */
export function Card({ card, place, note, marks, onClick, chosen, hinted }: Props) {
  const { faces, cardName } = useCast();
  const kind = card === undefined ? "empty" : card === null ? "back" : "face";
  const flags = Object.entries({ ...marks, chosen, hinted }).flatMap(([mark, on]) => (on ? [mark] : []));
  const label = [place, card === undefined ? "empty" : cardName(card)].filter(Boolean).join(": ");
  const shared = { class: ["card", kind, ...flags].join(" "), "aria-label": label, "data-card": card ?? undefined };
  const picture = card && <img src={faces.get(card)?.picture} alt="" draggable={false} />;
  return (
    <span class="place">
      {onClick ? (
        <button type="button" {...shared} aria-pressed={chosen} onClick={onClick}>
          {picture}
        </button>
      ) : (
        <span role="img" {...shared}>
          {picture}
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
