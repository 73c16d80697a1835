/** A line of Combo, with a bar for each link. Where it wraps, each row shows an edge of the next card along. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ComboRoundResult, Links, Mark } from "../engine/calls";
import { Card, type Press } from "./Card";
import { useCast } from "./cast";

const NARROWEST = 44; // pixels for a card and its gap, so that a finger can press it

type Props = {
  cards: string[];
  links: Links;
  chain?: ComboRoundResult["chain"];
  label?: string;
  press?: (at: number) => Press;
  marks?: (at: number) => Record<string, boolean | undefined>;
  changed?: Mark[];
};

function useWidth() {
  const box = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(box.current?.clientWidth ?? 0);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return { box, width };
}

export function Line({ cards, links, chain, label = "The line", press, marks, changed = [] }: Props) {
  const { faces } = useCast();
  const { box, width } = useWidth();
  const fit = Math.max(Math.floor(width / NARROWEST), 4);
  const rows = cards.length > fit ? Math.ceil(cards.length / (fit - 1)) : 1; // the two edges take one card's room
  const across = Math.ceil(cards.length / rows);
  const inChain = (at: number) => !!chain && at >= chain.start && at <= chain.start + chain.lanes.length;

  const joint = (left: number) => (
    <span class="joint" data-joint={left}>
      {links[left]?.map((lane) => (
        <i key={lane} class={`link ${lane} ${chain?.lanes[left - chain.start] === lane ? "winning" : ""}`} />
      ))}
    </span>
  );
  const edge = (at: number, side: "before" | "after") => (
    <span class={`edge ${side}`} aria-hidden="true" data-next={cards[at] && at + 1}>
      {cards[at] && <img src={faces.get(cards[at])?.picture} alt="" />}
      {cards[at] && <small>{side === "after" ? `${at + 1}↓` : `↑${at + 1}`}</small>}
    </span>
  );
  const row = (start: number) => (
    <div key={start} class="stretch">
      {rows > 1 && [edge(start - 1, "before"), joint(start - 1)]}
      {cards.slice(start, start + across).flatMap((card, offset) => {
        const at = start + offset;
        return [
          <Card
            key={at}
            card={card}
            place={`Position ${at + 1}`}
            spot={`line ${at}`}
            note={at + 1}
            marks={{ winning: inChain(at), idle: !!chain && !inChain(at), ...marks?.(at) }}
            changed={changed.findLast((mark) => mark.at === at || mark.at === at - cards.length)}
            {...press?.(at)}
          />,
          at < cards.length - 1 && joint(at),
        ];
      })}
      {rows > 1 && edge(start + across, "after")}
    </div>
  );
  return (
    <section
      class={rows > 1 ? "line wrapped" : "line"}
      aria-label={label}
      ref={box}
      style={{ "--room": `${width / Math.max(rows > 1 ? fit : across, 1)}px` }}
    >
      {cards.length > 0 ? (
        Array.from({ length: rows }, (_, at) => row(at * across))
      ) : (
        <Card place="The line" note="The line starts here" />
      )}
    </section>
  );
}
