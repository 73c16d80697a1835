// A port of Combo, written from specs/combo.md. Check it with: cardrules conform combo -- node examples/port.mjs
import { createInterface } from "node:readline";

const SYMBOLS = [..."HCSTD"];
const DOUBLES = SYMBOLS.flatMap((top, at) => SYMBOLS.slice(at + 1).map((bottom) => top + bottom));
const DECK = [...SYMBOLS, ...DOUBLES, "W", "W", "W"].sort(); // C1.1
const HAND_SIZES = { 2: 9, 3: 6, 4: 4, 5: 3 }; // C2.1
const DEFAULTS = { chains_cross_lanes: true, rounds_to_win: 3, next_starter: "clockwise", stall_limit: null };

const rotated = (card) => [...card].reverse().join("");
const upright = (card) => (DECK.includes(card) ? card : rotated(card)); // C1.2

// The lanes in which a card shows a symbol, as bits: 1 is the top and 2 the bottom (C7.2, C7.3).
const lanes = (card, symbol) => (card === "W" ? 3 : (card[0] === symbol ? 1 : 0) | (card.at(-1) === symbol ? 2 : 0));

function findChain(line, crossLanes) {
  for (let start = 0; start + 5 <= line.length; start++) {
    for (const symbol of SYMBOLS) {
      const five = line.slice(start, start + 5).map((card) => lanes(card, symbol)); // C7.1
      const joints = five.slice(1).map((right, at) => five[at] & right);
      if (crossLanes ? joints.every(Boolean) : joints.reduce((a, b) => a & b)) return { start, symbol }; // C7.4, C7.5
    }
  }
  return null;
}

let players, options, state;

function start(setup) {
  players = setup.players;
  options = { ...DEFAULTS, ...setup.options };
  state = { round: 1, starter: setup.first, scores: Array(players).fill(0), winners: [], last_round: null };
  gather();
}

function gather() {
  const hands = Array.from({ length: players }, () => []);
  Object.assign(state, { phase: "shuffle", to_act: null, to_shuffle: DECK, line: [], hands, aside: [], idle: 0 });
}

function deal(cards) {
  const aside = cards.splice(players * HAND_SIZES[players]).sort();
  cards.forEach((card, at) => state.hands[(state.starter + at) % players].push(card)); // C2.3
  state.hands.forEach((hand) => hand.sort());
  Object.assign(state, { phase: "turn", to_act: state.starter, to_shuffle: [], aside });
}

function refusal(verb, words) {
  const { phase, line, hands, to_act } = state;
  if (phase === "over") return "C3.1";
  if ((verb === "shuffle") !== (phase === "shuffle")) return "C3.2";
  if (verb === "shuffle") return words.map(upright).sort().join() === DECK.join() ? null : "C3.3";
  if (verb === "play") return hands[to_act].includes(upright(words[0])) ? null : "C4.1";
  if (line.length < players) return "C3.5";
  const [one, other] = words.map((position) => line[position - 1]);
  if (verb === "rotate") return !one ? "C5.1" : one.length === 2 ? null : "C5.2";
  return one && other && words[0] !== words[1] ? null : "C6.1";
}

function legal() {
  const positions = state.line.map((_, at) => at + 1);
  const faces = new Set([...DECK, ...DECK.map(rotated)]);
  const moves = [
    ...[...faces].flatMap((card) => [`play ${card} left`, `play ${card} right`]),
    ...positions.map((at) => `rotate ${at}`),
    ...positions.flatMap((at) => positions.slice(at).map((other) => `switch ${at} ${other}`)),
  ];
  return moves.filter((move) => !refusal(move.split(" ")[0], move.split(" ").slice(1)));
}

function move(verb, [first, second]) {
  const { line, hands, to_act: mover } = state;
  if (verb === "play") {
    hands[mover].splice(hands[mover].indexOf(upright(first)), 1);
    line.splice(second === "left" ? 0 : line.length, 0, first); // C4.2
  } else if (verb === "rotate") {
    line[first - 1] = rotated(line[first - 1]); // C5.1
  } else {
    [line[first - 1], line[second - 1]] = [line[second - 1], line[first - 1]]; // C6.1
  }
  state.idle = verb === "play" || options.stall_limit === null ? 0 : state.idle + 1;
  state.to_act = (mover + 1) % players; // C3.4
  const chain = findChain(line, options.chains_cross_lanes);
  if (chain || state.idle === options.stall_limit) endRound(chain && mover, chain); // C8.1, C8.7
}

function endRound(winner, chain) {
  state.last_round = { line: state.line, winner, chain };
  if (chain && ++state.scores[winner] === options.rounds_to_win) {
    Object.assign(state, { phase: "over", to_act: null, winners: [winner], idle: 0 }); // C9.1, C9.3
    return;
  }
  if (options.next_starter === "winner" && chain) state.starter = winner; // C8.5
  else if (options.next_starter !== "same") state.starter = (state.starter + 1) % players; // C8.4, C8.8
  state.round++;
  gather(); // C8.3
}

function answer(request) {
  if (typeof request === "string") {
    const [verb, ...words] = request.split(" ");
    const refused = refusal(verb, words);
    if (refused) return { refused };
    if (verb === "shuffle") deal(words.map(upright));
    else move(verb, words);
  } else if (request.game === "combo") {
    start(request);
  } else {
    return { unsupported: "this port plays Combo, and keeps no views" };
  }
  return { state, legal: legal() };
}

for await (const line of createInterface({ input: process.stdin })) console.log(JSON.stringify(answer(JSON.parse(line))));
