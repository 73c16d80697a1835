import type { ComboRoundResult, ComboScene } from "../engine/calls";
import { Card } from "../parts/Card";
import { useCast } from "../parts/cast";
import { Plate } from "./Plate";
import { type BoardProps, seatsFrom, usePicker, type Way } from "./picker";

function waysOf({ update: { actions, view, cards } }: ComboScene): Way[] {
  return actions.flatMap((move): Way[] => {
    if (move.type === "rotate") return [{ move, presses: [`line ${move.position}`, move.text] }];
    if (move.type === "switch") {
      const [one, other] = [`line ${move.first}`, `line ${move.second}`];
      return [
        { move, presses: [one, other] },
        { move, presses: [other, one] },
      ];
    }
    const fits = (card: string) => card === move.card || cards[card]?.rotated === move.card;
    return view.hand.flatMap((card, at): Way[] => (fits(card) ? [{ move, presses: [`hand ${at}`, move.text] }] : []));
  });
}

/** The positions that the last move changed. */
function touched({ update: { events, view } }: ComboScene): number[] {
  const last = events.at(-1);
  if (last?.type === "played") return [last.end === "left" ? 0 : view.line.length - 1];
  if (last?.type === "rotated") return [last.position];
  return last?.type === "switched" ? [last.first, last.second] : [];
}

export function ComboBoard(props: BoardProps<ComboScene>) {
  const { scene, near, onMove } = props;
  const { view, actions, cards } = scene.update;
  const { seatName } = useCast();
  const { chosen, press } = usePicker(waysOf(scene), props);
  const offered = actions.filter((action) => press(action.text).onClick);
  const turn = offered.find((action) => action.type === "rotate");

  const hand = (seat: number) => {
    const own = seat === view.seat;
    const held = own ? view.hand : (scene.secrets?.[seat] ?? Array<null>(view.hand_sizes[seat] ?? 0).fill(null));
    const won = `${view.scores[seat]} of ${view.options.rounds_to_win}`;
    return (
      <section key={seat} class={own ? "seat own" : "seat"} aria-label={`Hand of ${seatName(seat)}`}>
        <Plate seat={seat} active={seat === view.to_act || view.winners.includes(seat)} score={won} />
        <div class="hand">
          {held.map((card, at) => (
            <Card key={at} card={card} {...(own ? press(`hand ${at}`) : {})} />
          ))}
        </div>
      </section>
    );
  };
  const plays = (end: "left" | "right") =>
    offered.map(
      (move) =>
        move.type === "play" &&
        move.end === end && (
          <Card key={move.id} card={move.card} place={`Play ${end}`} note={end} {...press(move.text)} />
        ),
    );

  let prompt = "Choose a card from your hand.";
  if (actions.some((action) => action.type !== "play")) prompt = "Choose a card from your hand, or one in the line.";
  if (chosen?.startsWith("hand")) prompt = "Choose its end, and which way up.";
  if (chosen?.startsWith("line")) prompt = `Choose a card to switch it with${turn ? ", or turn it round" : ""}.`;

  const seats = seatsFrom(near, view.players);
  return (
    <>
      <div class="seats">{seats.filter((seat) => seat !== near).map(hand)}</div>
      <section class="middle line" aria-label="The line" style={{ "--cards": view.line.length }}>
        {view.line.map((card, at) => (
          <Card
            key={`${at} ${card}`}
            card={card}
            place={`Position ${at + 1}`}
            note={at + 1}
            marks={{ touched: touched(scene).includes(at) }}
            {...press(`line ${at}`)}
          />
        ))}
        {view.line.length === 0 && <Card place="The line" note="The line starts here" />}
      </section>
      {(near !== null || actions.length > 0) && (
        <div class="tray">
          <div>{plays("left")}</div>
          <p class="prompt">{onMove && actions.length > 0 && prompt}</p>
          <div>
            {plays("right")}
            {turn && (
              <Card
                card={cards[view.line[turn.position] ?? ""]?.rotated}
                place="Turn it round"
                note="turn"
                {...press(turn.text)}
              />
            )}
          </div>
        </div>
      )}
      {near !== null && hand(near)}
    </>
  );
}

export function ComboResult({ result: { line, chain } }: { result: ComboRoundResult }) {
  const inChain = (at: number) => chain !== null && at >= chain.start && at <= chain.start + chain.lanes.length;
  return (
    <section class="middle line" aria-label="The last line" style={{ "--cards": line.length }}>
      {line.map((card, at) => (
        <Card key={at} card={card} note={at + 1} marks={{ winning: inChain(at), idle: !inChain(at) }} />
      ))}
    </section>
  );
}
