import type { Sk8ComboAction, Sk8ComboRoundResult, Sk8ComboView, Sk8Scene } from "../engine/calls";
import { Card } from "../parts/Card";
import { useCast } from "../parts/cast";
import { Button } from "../parts/controls";
import { Plate } from "./Plate";
import { type BoardProps, seatsFrom, usePicker, type Way } from "./picker";

const slotAt = (seat: number | null, slot: number) => `slot ${seat} ${slot}`;

function pressesOf(move: Sk8ComboAction, { seat, hand }: Sk8ComboView): Way["presses"][] {
  switch (move.type) {
    case "anchor":
      return hand.flatMap((card, at): Way["presses"][] =>
        card === move.card ? [[`hand ${at}`, slotAt(seat, move.slot)]] : [],
      );
    case "take":
      return [["pile", slotAt(seat, move.slot)]];
    case "swap":
      return [[slotAt(seat, move.slot)]];
    case "peek":
      return [[slotAt(move.seat, move.slot)]];
    case "switch": {
      const [one, other] = [slotAt(move.seat, move.slot), slotAt(move.other_seat, move.other_slot)];
      return [
        [one, other],
        [other, one],
      ];
    }
    default:
      return [[move.type]];
  }
}

/** The slots that the last move changed or looked at. */
function touched({ update: { events, moves } }: Sk8Scene): string[] {
  return events.flatMap((event) => {
    if (event.move !== moves) return [];
    if (event.type === "switched") return [slotAt(...event.first), slotAt(...event.second)];
    if (event.type === "peeked") return [slotAt(event.owner, event.slot)];
    return "slot" in event ? [slotAt(event.seat, event.slot)] : [];
  });
}

/** What to say first, and after a first press. The first kind of action that is on offer decides. */
const PROMPTS: [Sk8ComboAction["type"], string, string?][] = [
  ["anchor", "Choose one card to keep as your anchor.", "Choose a slot for it."],
  ["swap", "Choose a slot for it, or discard it."],
  ["peek", "Spy Drone! Choose any card to look at."],
  ["switch", "Switch Up! Choose a card to switch.", "Choose a card in another row."],
  ["take", "Draw a card, or take from the pile.", "Choose one of your slots for it."],
  ["draw", "Draw from the deck."],
];
const BUTTONS = { discard: "Discard", skip: "Skip", drop: "Drop in!" };

export function Sk8Board(props: BoardProps<Sk8Scene>) {
  const { scene, near, onMove } = props;
  const { view, actions } = scene.update;
  const { seatName } = useCast();
  const ways = actions.flatMap((move) => pressesOf(move, view).map((presses) => ({ move, presses })));
  const { chosen, press } = usePicker(ways, props);
  const prompts = onMove && PROMPTS.find(([type]) => actions.some((action) => action.type === type));
  const isDealt = view.phase !== "deal" && view.phase !== "anchor";

  const row = (seat: number) => (
    <section key={seat} class={seat === near ? "seat own" : "seat"} aria-label={`Row of ${seatName(seat)}`}>
      <Plate
        seat={seat}
        active={seat === view.to_act || view.winners.includes(seat)}
        score={view.scores[seat]}
        tags={[seat === view.dealer && "dealer", seat === view.caller && "dropped in"]}
      />
      <div class="row">
        {view.rows[seat]?.map((known, slot) => {
          const card = known ?? scene.secrets?.[seat]?.[slot] ?? null;
          return (
            <Card
              key={`${slot} ${card}`}
              card={isDealt || view.anchor_slots[seat] === slot ? card : undefined}
              place={`${seatName(seat)}, slot ${slot + 1}`}
              note={card === known ? slot + 1 : `${slot + 1}, unseen`}
              marks={{ touched: touched(scene).includes(slotAt(seat, slot)), secret: card !== known }}
              {...press(slotAt(seat, slot))}
            />
          );
        })}
      </div>
    </section>
  );

  return (
    <>
      <div class="seats">
        {seatsFrom(near, view.players)
          .filter((seat) => seat !== near)
          .map(row)}
      </div>
      <section class={view.hand.length > 0 ? "middle" : "middle stacks"} aria-label="The middle of the table">
        {view.hand.length > 0 ? (
          view.hand.map((card, at) => <Card key={at} card={card} place="In hand" note="" {...press(`hand ${at}`)} />)
        ) : (
          <>
            <Card
              card={view.deck_size ? null : undefined}
              place="Deck"
              note={`deck, ${view.deck_size}`}
              marks={{ stacked: view.deck_size > 1 }}
              {...press("draw")}
            />
            <Card
              card={view.pile.at(-1)}
              place="Pile"
              note={`pile, ${view.pile_size}`}
              marks={{ stacked: view.pile_size > 1 }}
              {...press("pile")}
            />
            {view.phase === "drawn" && <Card card={view.drawn} place="Drawn" note="drawn" marks={{ touched: true }} />}
          </>
        )}
        {Object.entries(BUTTONS).map(([type, words]) => {
          const { onClick, hinted } = press(type);
          return (
            onClick && (
              <Button key={type} kind={`${type} ${hinted ? "hinted" : ""}`} onClick={onClick}>
                {words}
              </Button>
            )
          );
        })}
      </section>
      <p class="prompt">{prompts?.[chosen ? 2 : 1]}</p>
      {near !== null && row(near)}
    </>
  );
}

/** The rows turned up, with their working. */
export function Sk8Result({ result }: { result: Sk8ComboRoundResult }) {
  const { seatName, cardName } = useCast();
  return (
    <div class="seats results">
      {result.readings.map(({ slots, combos, total, bonus }, seat) => (
        <section key={seat} class="seat" aria-label={`Result of ${seatName(seat)}`}>
          <Plate
            seat={seat}
            active={seat === result.caller}
            score={`scores ${result.points[seat]}`}
            tags={[seat === result.caller && (result.landed ? "landed the drop" : "failed the drop")]}
          />
          <div class="row">
            {slots.map(({ card, value, dead, stands_for }, slot) => (
              <Card
                key={slot}
                card={card}
                note={dead ? "dead" : stands_for ? `${value}, as ${cardName(stands_for)}` : value}
                marks={{ idle: dead, winning: combos.some((combo) => combo.slots.includes(slot)) }}
              />
            ))}
          </div>
          <p class="working">
            {`Cards ${total - bonus}`}
            {combos.map((combo, index) => (
              <b key={index}>
                {" + "}
                <bdi>{combo.name}</bdi> {combo.bonus}
              </b>
            ))}
            {combos.length > 0 && ` = ${total}`}
          </p>
        </section>
      ))}
    </div>
  );
}
