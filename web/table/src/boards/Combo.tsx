import type { ComboScene } from "../engine/calls";
import { Card } from "../parts/Card";
import { Name, useCast, Words } from "../parts/cast";
import { Line } from "../parts/Line";
import { Plate } from "./Plate";
import { type BoardProps, eitherWay, rivalsOf, usePicker, type Way } from "./picker";

function waysOf({ update: { actions, view, cards } }: ComboScene): Way[] {
  return actions.flatMap((move): Way[] => {
    if (move.type === "rotate") return [{ move, presses: [`line ${move.position}`, move.text] }];
    if (move.type === "switch") return eitherWay(move, `line ${move.first}`, `line ${move.second}`);
    const fits = (card: string) => card === move.card || cards[card]?.rotated === move.card;
    return view.hand.flatMap((card, at): Way[] => (fits(card) ? [{ move, presses: [`hand ${at}`, move.text] }] : []));
  });
}

export function ComboBoard(props: BoardProps<ComboScene>) {
  const { scene, onMove, ending, news, request } = props;
  const { view, actions, cards } = scene.update;
  const result = ending && view.last_round;
  const near = result ? null : props.near; // a result has no hands, so all the names stand together
  const { seatName, faces } = useCast();
  const { chosen, press } = usePicker(result ? [] : waysOf(scene), props);
  const offered = actions.filter((action) => press(action.text).onClick);
  const turn = offered.find((action) => action.type === "rotate");

  const hand = (seat: number) => {
    const own = seat === view.seat;
    const held = own ? view.hand : (scene.secrets?.[seat] ?? Array<null>(view.hand_sizes[seat] ?? 0).fill(null));
    return (
      <section key={seat} class={seat === near ? "seat own" : "seat"} aria-label={`Hand of ${seatName(seat)}`}>
        <Plate scene={scene} ending={ending} seat={seat} gain={result?.winner === seat ? 1 : undefined} />
        {!result && (
          <div class="hand" data-spot={`hand ${seat}`} style={{ "--cards": held.length }}>
            {held.map((card, at) => (
              <Card key={at} card={card} {...(own ? press(`hand ${at}`) : {})} />
            ))}
          </div>
        )}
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

  function prompt() {
    if (request) return <Words text={request} />;
    if (result)
      return result.winner === null
        ? "The round is void."
        : [<Name key="who" seat={result.winner} />, " makes a chain!"];
    if (!(onMove && actions.length > 0))
      return view.to_act !== null && [<Name key="who" seat={view.to_act} />, " to play"];
    const [from, at] = chosen?.split(" ") ?? [];
    const does = (
      <small key="does">{faces.get((from === "hand" ? view.hand : view.line)[Number(at)] ?? "")?.does}</small>
    );
    if (from === "hand") return ["Choose where it goes.", does];
    if (from === "line") return [`Choose a card to switch it with${turn ? ", or turn it round" : ""}.`, does];
    if (actions.every((action) => action.type === "play")) return "Choose a card from your hand.";
    return `Choose a card ${view.hand.length > 0 ? "from your hand, or one " : ""}in the line.`;
  }

  return (
    <>
      <div class="seats">{rivalsOf(near, view.players).map(hand)}</div>
      {news}
      <div class="middle">
        <Line
          cards={(result ?? view).line}
          links={(ending ?? scene).links}
          chain={result?.chain}
          changed={(ending ?? scene).marks}
          press={(at) => press(`line ${at}`)}
        />
      </div>
      <div class="tray">
        <div>{plays("left")}</div>
        <p class="prompt">{prompt()}</p>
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
      {near !== null && hand(near)}
    </>
  );
}
