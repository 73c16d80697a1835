/** The names of the seats and the cards, for all that is drawn or said below a `Cast`. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Face, Game, Kit, Lesson } from "../engine/calls";
import { Dialog } from "./Dialog";

export const TITLES: Record<Game, string> = { combo: "Combo", sk8combo: "SK8COMBO" };

const Context = createContext({
  game: "combo" as Game,
  names: [] as string[],
  faces: new Map<string, Face>(),
  lessons: [] as Lesson[],
  /** Says what a card does. */
  introduce: (_card: string) => {},
});

export function Cast(props: { game: Game; kit: Kit; names?: string[]; children: ComponentChildren }) {
  const faces = new Map(props.kit.cards.map((face) => [face.id, face]));
  const [asked, introduce] = useState("");
  const face = faces.get(asked);
  const cast = { game: props.game, names: props.names ?? [], faces, lessons: props.kit.lessons, introduce };
  return (
    <Context.Provider value={cast}>
      {props.children}
      {face && (
        <Dialog title={face.name} onClose={() => introduce("")}>
          <p class="lesson">
            <img class="large" src={face.picture} alt="" />
            {face.does}
          </p>
        </Dialog>
      )}
    </Context.Provider>
  );
}

export function useCast() {
  const cast = useContext(Context);
  const { names, faces } = cast;
  return {
    ...cast,
    seatName: (seat: number) => names[seat] ?? `p${seat + 1}`,
    cardName: (card: string | null) => (card === null ? "face down" : (faces.get(card)?.name ?? card)),
  };
}

/** A typed name, without the characters that would reorder the text round it. */
export const tidyName = (name: string, usual: string) => name.replace(/[\p{Bidi_Control}\p{Cc}]/gu, "").trim() || usual;

/** A letter for a seat with no name. A number would run into the score beside it. */
export const letterOf = (seat: number) => String.fromCharCode(65 + seat);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function Name({ seat }: { seat: number }) {
  return <bdi>{useCast().seatName(seat)}</bdi>;
}

export function Verdict({ winners }: { winners: number[] }) {
  const seats = new Intl.ListFormat("en-GB").format(winners.map((seat) => `p${seat + 1}`));
  return <Words text={`${seats} ${winners.length > 1 ? "share the win" : "wins the match"}!`} />;
}

const WORD = /(\bp\d+:\d\b|[\p{L}\p{N}\p{M}]+(?:-[\p{L}\p{N}\p{M}]+)*)/u;

/** A sentence of the library's, with names for `p1` and for the cards' ids. */
export function Words({ text }: { text: string }) {
  const { game, names, faces } = useCast();
  const parts = text.split(WORD).map((word, index) => {
    const [, seat, slot] = /^p(\d+)(?::(\d))?$/.exec(word) ?? [];
    const name = names[Number(seat) - 1];
    const face = faces.get(word);
    if (name) return [<bdi key={index}>{name}</bdi>, slot && `’s slot ${slot}`];
    if (!face) return word;
    if (game === "combo") return <img key={index} class="inline" src={face.picture} alt={face.name} />;
    return <bdi key={index}>{face.name}</bdi>;
  });
  return <span>{parts}</span>;
}
