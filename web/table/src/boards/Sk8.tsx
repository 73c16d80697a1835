import type { Sk8ComboAction, Sk8ComboView, Sk8Scene } from "../engine/calls";
import { Card } from "../parts/Card";
import { Name, useCast, Words } from "../parts/cast";
import { Button } from "../parts/controls";
import { Plate } from "./Plate";
import { type BoardProps, eitherWay, rivalsOf, usePicker, type Way } from "./picker";
import { slotAt } from "./travel";

function waysOf(move: Sk8ComboAction, { seat, hand }: Sk8ComboView): Way[] {
  switch (move.type) {
    case "anchor":
      return hand.flatMap((card, at) =>
        card === move.card ? eitherWay(move, `hand ${at}`, slotAt(seat, move.slot), true) : [],
      );
    case "take":
      return eitherWay(move, "pile", slotAt(seat, move.slot), true);
    case "swap":
      return [{ move, presses: [slotAt(seat, move.slot)] }];
    case "peek":
      return [{ move, presses: [slotAt(move.seat, move.slot)] }];
    case "switch":
      return eitherWay(move, slotAt(move.seat, move.slot), slotAt(move.other_seat, move.other_slot));
    default:
      return [{ move, presses: [move.type] }];
  }
}

/** What to say before any press, after a card, and after a slot. The first kind of action that is on offer decides. */
const PROMPTS: [Sk8ComboAction["type"], string, string?, string?][] = [
  ["anchor", "Choose one card to keep as your anchor.", "Choose a slot for it.", "Choose a card for that slot."],
  ["swap", "Swap it into a slot, or discard it."],
  ["peek", "Spy Drone! Choose any card to look at."],
  ["switch", "Switch Up! Choose a card to switch.", "", "Choose a card in another row."],
  [
    "take",
    "Draw a card, or take from the pile.",
    "Choose one of your slots for it.",
    "Press the pile to take its card.",
  ],
  ["draw", "Draw from the deck."],
];
const BUTTONS = { discard: "Discard", skip: "Skip", drop: "Drop in!" };

type Part = BoardProps<Sk8Scene> & ReturnType<typeof usePicker>;

function Row({ scene, ending, near, press, seat }: Part & { seat: number }) {
  const { view } = scene.update;
  const { seatName, cardName } = useCast();
  const result = ending && view.last_round;
  const reading = result?.readings[seat];
  const isDealt = view.phase !== "deal" && view.phase !== "anchor";
  const drop = result ? (result.landed ? "landed" : "failed") : "dropped in";
  const tag = seat === (result ?? view).caller ? drop : !result && seat === view.dealer && "dealer";

  function look(known: string | null, slot: number) {
    const scored = reading?.slots[slot];
    if (scored) {
      const winning = reading.combos.some((combo) => combo.slots.includes(slot));
      const standing = Boolean(scored.stands_for);
      const corner = scored.dead ? "dead" : scored.stands_for ? `as ${cardName(scored.stands_for)}` : slot + 1;
      return { card: scored.card, corner, marks: { revealed: true, idle: scored.dead, winning, standing } };
    }
    const card = known ?? scene.secrets?.[seat]?.[slot] ?? null;
    return {
      card: isDealt || view.anchor_slots[seat] === slot ? card : undefined,
      corner: card === known ? slot + 1 : "unseen",
      marks: { secret: card !== known },
    };
  }

  return (
    <section
      class={seat === near ? "seat own" : "seat"}
      aria-label={`${result ? "Result" : "Row"} of ${seatName(seat)}`}
    >
      <Plate scene={scene} ending={ending} seat={seat} tag={tag} gain={result?.points[seat]} />
      <div class="row">
        {view.rows[seat]?.map((known, slot) => (
          <Card
            key={slot}
            place={`${seatName(seat)}, slot ${slot + 1}`}
            spot={slotAt(seat, slot)}
            changed={(ending ?? scene).marks.find((mark) => mark.row === seat && mark.at === slot)}
            {...look(known, slot)}
            {...press(slotAt(seat, slot))}
          />
        ))}
      </div>
      {reading && (
        <p class="worth">
          {reading.combos.map((combo, index) => (
            <b key={index}>
              <bdi>{combo.name}</bdi>
              {"! "}
            </b>
          ))}
          {`Worth ${reading.total}`}
        </p>
      )}
    </section>
  );
}

function Middle({ scene, ending, press }: Part) {
  const { hand, deck_size, pile, pile_size, phase, drawn } = scene.update.view;
  if (hand.length > 0 && !ending) {
    return (
      <section class="middle dealt" aria-label="The middle of the table">
        {hand.map((card, at) => (
          <Card key={at} card={card} place="In hand" note="" {...press(`hand ${at}`)} />
        ))}
      </section>
    );
  }
  return (
    <section class="middle stacks" aria-label="The middle of the table">
      <Card
        card={ending || deck_size ? null : undefined}
        place="Deck"
        spot="deck"
        note={ending ? "deck" : `deck, ${deck_size}`}
        marks={{ stacked: deck_size > 1 }}
        {...press("draw")}
      />
      <Card
        card={(ending?.pile ?? pile).at(-1)}
        place="Pile"
        spot="pile"
        note={ending ? "pile" : `pile, ${pile_size}`}
        marks={{ stacked: pile_size > 1 }}
        {...press("pile")}
      />
      {phase === "drawn" && <Card card={drawn} place="Drawn" spot="drawn" note="drawn" />}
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
  );
}

function Prompt({ scene, ending, onMove, chosen, request }: Part) {
  const { view, actions } = scene.update;
  const { faces } = useCast();
  const result = ending && view.last_round;
  const prompts = onMove && PROMPTS.find(([type]) => actions.some((action) => action.type === type));
  const [from, at] = chosen?.split(" ") ?? [];
  const held = from === "hand" ? view.hand[Number(at)] : from === "pile" ? view.pile.at(-1) : view.drawn;

  function words() {
    if (request) return <Words text={request} />;
    if (result?.caller === null) return "Nobody called the drop.";
    if (result)
      return [<Name key="who" seat={result.caller} />, result.landed ? " lands the drop!" : " fails the drop!"];
    if (!prompts) return view.to_act !== null && [<Name key="who" seat={view.to_act} />, " to play"];
    const last = view.caller !== null && view.phase === "turn" && !from ? "Last turn! " : "";
    return last + prompts[from === "slot" ? 3 : from ? 2 : 1];
  }
  return (
    <p class="prompt">
      {words()}
      {prompts && !result && held && <small>{faces.get(held)?.does}</small>}
    </p>
  );
}

export function Sk8Board(props: BoardProps<Sk8Scene>) {
  const { scene, near, ending, news } = props;
  const { view, actions } = scene.update;
  const ways = ending ? [] : actions.flatMap((move) => waysOf(move, view));
  const part = { ...props, ...usePicker(ways, props) };
  const rivals = rivalsOf(near, view.players);
  return (
    <>
      <div class={rivals.length > 1 ? "seats several" : "seats"} style={{ "--rivals": rivals.length }}>
        {rivals.map((seat) => (
          <Row key={seat} {...part} seat={seat} />
        ))}
      </div>
      {news}
      <Middle {...part} />
      <Prompt {...part} />
      {near !== null && <Row key={near} {...part} seat={near} />}
    </>
  );
}
