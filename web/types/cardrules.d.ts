// Generated from cardrules.schema by "make types". Do not edit.

export type CardRulesDocument =
  CardRulesRecord | CardRulesSnapshot | CardRulesEdition | CardRulesUpdate | CardRulesError;
/**
 * A match as its moves.
 */
export type CardRulesRecord = ComboRecord | Sk8ComboRecord;
/**
 * A state, a view or a list of events.
 */
export type CardRulesSnapshot =
  | ComboSnapshot
  | Sk8ComboSnapshot
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: null;
      /**
       * An empty list.
       *
       * @maxItems 0
       */
      events: [];
    };
export type ComboSnapshot =
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "combo";
      /**
       * A position, with every secret.
       */
      state: ComboState;
    }
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "combo";
      /**
       * What one seat knows.
       */
      view: ComboView;
    }
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "combo";
      /**
       * What one seat saw happen, in order.
       */
      events: ComboEventInSnapshot[];
    };
/**
 * A card, one way up. It is a string, its own notation: `Card.HC == "HC"`.
 */
export type ComboCard =
  | "H"
  | "HC"
  | "HS"
  | "HT"
  | "HD"
  | "C"
  | "CH"
  | "CS"
  | "CT"
  | "CD"
  | "S"
  | "SH"
  | "SC"
  | "ST"
  | "SD"
  | "T"
  | "TH"
  | "TC"
  | "TS"
  | "TD"
  | "D"
  | "DH"
  | "DC"
  | "DS"
  | "DT"
  | "W";
/**
 * Something that a seat saw happen.
 */
export type ComboEventInSnapshot =
  | ComboDealtInSnapshot
  | ComboPlayedInSnapshot
  | ComboRotatedInSnapshot
  | ComboSwitchedInSnapshot
  | ComboRoundEndedInSnapshot
  | ComboMatchEndedInSnapshot;
export type Sk8ComboSnapshot =
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "sk8combo";
      /**
       * A position, with every secret.
       */
      state: Sk8ComboState;
    }
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "sk8combo";
      /**
       * What one seat knows.
       */
      view: Sk8ComboView;
    }
  | {
      /**
       * The version of the format.
       */
      format: 1 | 2;
      /**
       * The game's name.
       */
      game: "sk8combo";
      /**
       * What one seat saw happen, in order.
       */
      events: Sk8ComboEventInSnapshot[];
    };
/**
 * Something that a seat saw happen.
 */
export type Sk8ComboEventInSnapshot =
  | Sk8ComboDealtInSnapshot
  | Sk8ComboAnchoredInSnapshot
  | Sk8ComboBlindDealtInSnapshot
  | Sk8ComboDrewInSnapshot
  | Sk8ComboSwappedInSnapshot
  | Sk8ComboDiscardedInSnapshot
  | Sk8ComboTookInSnapshot
  | Sk8ComboFiredInSnapshot
  | Sk8ComboPeekedInSnapshot
  | Sk8ComboSwitchedInSnapshot
  | Sk8ComboSkippedInSnapshot
  | Sk8ComboDroppedInSnapshot
  | Sk8ComboReshuffledInSnapshot
  | Sk8ComboRevealedInSnapshot
  | Sk8ComboRoundEndedInSnapshot
  | Sk8ComboMatchEndedInSnapshot;
/**
 * What a table sends to a client.
 */
export type CardRulesUpdate = ComboUpdate | Sk8ComboUpdate;
/**
 * Something that the viewer saw happen.
 */
export type ComboEvent =
  ComboDealt | ComboPlayed | ComboRotated | ComboSwitched | ComboRoundEnded | ComboMatchEnded | TakenBack | Resigned;
/**
 * A move that the viewer may make. Send back its `id` or its `text`.
 */
export type ComboAction = ComboPlay | ComboRotate | ComboSwitch;
/**
 * Something that the viewer saw happen.
 */
export type Sk8ComboEvent =
  | Sk8ComboDealt
  | Sk8ComboAnchored
  | Sk8ComboBlindDealt
  | Sk8ComboDrew
  | Sk8ComboSwapped
  | Sk8ComboDiscarded
  | Sk8ComboTook
  | Sk8ComboFired
  | Sk8ComboPeeked
  | Sk8ComboSwitched
  | Sk8ComboSkipped
  | Sk8ComboDropped
  | Sk8ComboReshuffled
  | Sk8ComboRevealed
  | Sk8ComboRoundEnded
  | Sk8ComboMatchEnded
  | TakenBack
  | Resigned
  | Adjusted;
/**
 * A move that the viewer may make. Send back its `id` or its `text`.
 */
export type Sk8ComboAction =
  | Sk8ComboAnchor
  | Sk8ComboDraw
  | Sk8ComboSwap
  | Sk8ComboDiscard
  | Sk8ComboTake
  | Sk8ComboPeek
  | Sk8ComboSwitch
  | Sk8ComboSkip
  | Sk8ComboDrop;

/**
 * A match, or the start of one. It shows every secret.
 */
export interface ComboRecord {
  /**
   * The version of the format.
   */
  format: 1 | 2 | 3;
  /**
   * The game's name.
   */
  game: "combo";
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * The seat that starts or deals the first round. Left out, it is `p1`.
   */
  first?: string;
  /**
   * The players' names by seat, as plain text.
   */
  names?: string[] | null;
  /**
   * How a match is played. The defaults are the printed game.
   */
  options?: {
    /**
     * Whether a chain may change lane (C7.5).
     */
    chains_cross_lanes?: boolean;
    /**
     * How many rounds a player must win to win the match (C9.3).
     */
    rounds_to_win?: number;
    /**
     * Who starts the next round: the next seat, the round's winner or the same seat (C8.4, C8.5, C8.8).
     */
    next_starter?: "clockwise" | "winner" | "same";
    /**
     * If set, a round is void after this many turns in a row with no card played (C8.7).
     */
    stall_limit?: number | null;
  };
  /**
   * The moves in notation, with the shuffles among them.
   */
  moves: string[];
  /**
   * What the moves should give. Replaying checks it.
   */
  result?: {
    /**
     * The scores after the last move, by seat.
     */
    scores: number[];
    /**
     * The winning seats, such as `p1`: none if the match is not over.
     */
    winners: string[];
    /**
     * The seat that resigned after the last move.
     */
    resigned?: string | null;
  } | null;
}
/**
 * A match, or the start of one. It shows every secret.
 */
export interface Sk8ComboRecord {
  /**
   * The version of the format.
   */
  format: 1 | 2 | 3;
  /**
   * The game's name.
   */
  game: "sk8combo";
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * The seat that starts or deals the first round. Left out, it is `p1`.
   */
  first?: string;
  /**
   * The players' names by seat, as plain text.
   */
  names?: string[] | null;
  /**
   * How a match is played. The defaults are the printed game, with the House edition's tables.
   */
  options?: {
    /**
     * The deck and the combo table (S1.1).
     */
    edition?: Sk8ComboEdition | ("House" | "house");
    /**
     * The score that ends the match. Left out, it is the edition's (S10.1).
     */
    target?: number | null;
    /**
     * Whether the deal passes to the next seat after each round (S3.8).
     */
    dealer_rotates?: boolean;
    /**
     * Whether a caller who fails still scores the row's bonus (S9.5).
     */
    failed_drop_keeps_bonus?: boolean;
    /**
     * If set, a round with no caller ends after this many turns (S6.6).
     */
    turn_limit?: number | null;
    /**
     * If set, the match ends after this many rounds at most (S10.4).
     */
    round_limit?: number | null;
    /**
     * Whether the drop is decided by each row's `total`, or by its `cards` without the bonus (S9.6).
     */
    drop_compares?: "total" | "cards";
    /**
     * Whether a caller with no bonus fails, however high the row (S9.7).
     */
    drop_needs_combo?: boolean;
    /**
     * Whether all who have reached the target count as tied (S10.5).
     */
    all_past_target_tie?: boolean;
    /**
     * Whether a combo counts in a tie as its `bonus`, or as its `bonus_and_cards` (S10.6).
     */
    tie_break?: "bonus" | "bonus_and_cards";
  };
  /**
   * The moves in notation, with the shuffles among them.
   */
  moves: string[];
  /**
   * What the moves should give. Replaying checks it.
   */
  result?: {
    /**
     * The scores after the last move, by seat.
     */
    scores: number[];
    /**
     * The winning seats, such as `p1`: none if the match is not over.
     */
    winners: string[];
    /**
     * The seat that resigned after the last move.
     */
    resigned?: string | null;
  } | null;
}
/**
 * An edition of SK8COMBO: its deck and its combo table.
 */
export interface Sk8ComboEdition {
  /**
   * The version of the format.
   */
  format?: 1 | 2;
  /**
   * The edition's name.
   */
  name: string;
  /**
   * The fewest players that it allows.
   */
  min_players: number;
  /**
   * The most players that it allows.
   */
  max_players: number;
  /**
   * The score that ends the match, unless the options set another.
   */
  target: number;
  /**
   * Which of a row's combos pay: the `best` one, the best `disjoint` set, or `all` of them.
   */
  stacking?: "best" | "disjoint" | "all";
  /**
   * The ladder, from the bottom up.
   */
  tricks: Sk8ComboTrick[];
  /**
   * How many copies of each special card the deck holds.
   */
  specials?: Sk8ComboSpecials;
  /**
   * What a live Spy Drone or Switch Up is worth in a row.
   */
  values?: Sk8ComboValues;
  /**
   * The combo table.
   */
  combos?: Sk8ComboCombo[];
  /**
   * Worked examples, which are scored when the file is read. A wrong one is refused.
   */
  examples?: Sk8ComboExample[];
}
/**
 * A trick of the ladder (S1.3, S1.5).
 */
export interface Sk8ComboTrick {
  /**
   * The name to print. The card's id is this in lower case, with hyphens.
   */
  name: string;
  /**
   * How many the deck holds.
   */
  copies: number;
  /**
   * Its points. Left out, it is worth its rung.
   */
  value?: number | null;
  /**
   * Words that combos can ask for, such as `flip`.
   */
  tags?: string[];
  /**
   * Its height on the ladder. Left out, it is one above the trick before it.
   */
  rung?: number | null;
}
/**
 * The copies of each special card.
 */
export interface Sk8ComboSpecials {
  /**
   * How many Spy Drones the deck holds.
   */
  spy_drone?: number;
  /**
   * How many Switch Ups the deck holds.
   */
  switch_up?: number;
  /**
   * How many Wipeouts the deck holds.
   */
  wipeout?: number;
  /**
   * How many G.O.A.T.s the deck holds.
   */
  goat?: number;
}
/**
 * What a live Spy Drone or Switch Up is worth in a row (S7.6).
 */
export interface Sk8ComboValues {
  /**
   * The points of a live Spy Drone.
   */
  spy_drone?: number;
  /**
   * The points of a live Switch Up.
   */
  switch_up?: number;
}
/**
 * A line of the combo table: exactly one pattern (S8.1, S8.7), a placement (S8.2), and perhaps a `tag` (S8.8).
 */
export interface Sk8ComboCombo {
  /**
   * The name to print.
   */
  name: string;
  /**
   * A pattern: the sizes of groups of equal tricks, such as 3 and 2 for a full house.
   */
  groups?: number[] | null;
  /**
   * A pattern: one trick from each of this many neighbouring rungs.
   */
  run?: number | null;
  /**
   * A pattern: these very tricks, by name.
   */
  cards?: string[] | null;
  /**
   * A pattern: this many tricks that share a tag.
   */
  same_tag?: number | null;
  /**
   * A pattern: a term for each card, such as a name, `#flip`, `$a`, `$a+1`, `*` or `_`.
   */
  shape?: string[] | null;
  /**
   * A tag that all of its cards must have, or several of which they must share one.
   */
  tag?: string | string[] | null;
  /**
   * Whether its cards may lie `anywhere`, must be `adjacent`, or must also be `ordered`.
   */
  placement?: "anywhere" | "adjacent" | "ordered";
  /**
   * The points that it adds to the row.
   */
  bonus: number;
}
/**
 * A worked example, which is scored when the file is read and then dropped.
 */
export interface Sk8ComboExample {
  /**
   * Five cards, left to right.
   */
  row: string[];
  /**
   * What the row should be worth, with its bonus.
   */
  total: number;
}
/**
 * The whole truth about a match: the public fields of a view, and every secret.
 */
export interface ComboState {
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * How the match is played.
   */
  options: ComboOptions;
  /**
   * The secret behind every shuffle: none with manual shuffles. JSON holds it as text.
   */
  seed: string | null;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that starts the round.
   */
  starter: number;
  /**
   * The rounds won, by seat.
   */
  scores: number[];
  /**
   * How the latest finished round ended, if there is one.
   */
  last_round: ComboLastRound | null;
  /**
   * The seat to move: none when a shuffle is due or the match is over.
   */
  to_act: number | null;
  /**
   * The turns in a row that played no card, counted only under a stall limit.
   */
  idle: number;
  /**
   * The cards of the line, left to right, each the way up that it lies.
   */
  line: ComboCard[];
  /**
   * The cards that each seat holds.
   */
  hands: ComboCard[][];
  /**
   * The cards that are set aside for this round.
   */
  aside: ComboCard[];
}
/**
 * How a match is played. The defaults are the printed game.
 */
export interface ComboOptions {
  /**
   * Whether a chain may change lane (C7.5).
   */
  chains_cross_lanes?: boolean;
  /**
   * How many rounds a player must win to win the match (C9.3).
   */
  rounds_to_win?: number;
  /**
   * Who starts the next round: the next seat, the round's winner or the same seat (C8.4, C8.5, C8.8).
   */
  next_starter?: "clockwise" | "winner" | "same";
  /**
   * If set, a round is void after this many turns in a row with no card played (C8.7).
   */
  stall_limit?: number | null;
}
/**
 * The fields of a round's result that are needed to judge it again.
 */
export interface ComboLastRound {
  /**
   * The seat that won the round: none if it was void.
   */
  winner: number | null;
  /**
   * The cards of the line, left to right, each the way up that it lies.
   */
  line: ComboCard[];
}
/**
 * All that a seat has been shown, and nothing more. It is safe to hand to that seat.
 */
export interface ComboView {
  /**
   * The viewer's seat: none for a spectator.
   */
  seat: number | null;
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * How the match is played.
   */
  options: ComboOptions;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that starts the round.
   */
  starter: number;
  /**
   * The rounds won, by seat.
   */
  scores: number[];
  /**
   * How the latest finished round ended, if there is one.
   */
  last_round: ComboRoundResult | null;
  /**
   * Whether the match is over.
   */
  is_over: boolean;
  /**
   * The winning seats: none until the match is over.
   */
  winners: number[];
  /**
   * The seat to move: none when a shuffle is due or the match is over.
   */
  to_act: number | null;
  /**
   * The turns in a row that played no card, counted only under a stall limit.
   */
  idle: number;
  /**
   * The cards of the line, left to right, each the way up that it lies.
   */
  line: ComboCard[];
  /**
   * The viewer's own cards: none for a spectator.
   */
  hand: ComboCard[];
  /**
   * How many cards each seat holds.
   */
  hand_sizes: number[];
  /**
   * What the viewer may do now: nothing, unless it is the seat to move. JSON holds them as notation.
   */
  legal_actions: string[];
}
/**
 * How a round ended. A void round has no winner and no chain.
 */
export interface ComboRoundResult {
  /**
   * The seat that won the round: none if it was void.
   */
  winner: number | null;
  /**
   * The cards of the line, left to right, each the way up that it lies.
   */
  line: ComboCard[];
  /**
   * The chain that won the round: none if it was void.
   */
  chain: ComboChain | null;
}
/**
 * Five cards from position `start`, linked by `symbol`. `lanes` has a lane that connects each of the joints.
 */
export interface ComboChain {
  /**
   * The position of the chain's leftmost card.
   */
  start: number;
  /**
   * The symbol that links the five cards.
   */
  symbol: "H" | "C" | "S" | "T" | "D";
  /**
   * For each of the four joints, a lane that connects it.
   *
   * @minItems 4
   * @maxItems 4
   */
  lanes: ["top" | "bottom", "top" | "bottom", "top" | "bottom", "top" | "bottom"];
}
/**
 * A round was dealt. `hand` is the viewer's own, and empty for a spectator.
 */
export interface ComboDealtInSnapshot {
  /**
   * Which kind it is.
   */
  type: "dealt";
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that starts the round.
   */
  starter: number;
  /**
   * How many cards each player got.
   */
  hand_size: number;
  /**
   * The viewer's own cards: none for a spectator.
   */
  hand: ComboCard[];
}
/**
 * A card was added to the line.
 */
export interface ComboPlayedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "played";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card, the way up that it lies.
   */
  card: ComboCard;
  /**
   * The end of the line at which the card goes.
   */
  end: "left" | "right";
}
/**
 * A double was turned round. `card` is the way up that it now lies.
 */
export interface ComboRotatedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "rotated";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The double's position in the line.
   */
  position: number;
  /**
   * The double, the way up that it now lies.
   */
  card: ComboCard;
}
/**
 * Two cards of the line changed places.
 */
export interface ComboSwitchedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "switched";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The lower of the two positions.
   */
  first: number;
  /**
   * The higher of the two positions.
   */
  second: number;
}
/**
 * A round was won, or is void. `scores` include it.
 */
export interface ComboRoundEndedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "round_ended";
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * How it ended.
   */
  result: ComboRoundResult;
  /**
   * The rounds won, by seat.
   */
  scores: number[];
}
/**
 * The match is over.
 */
export interface ComboMatchEndedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "match_ended";
  /**
   * The seat that won the match.
   */
  winners: number[];
  /**
   * The rounds won, by seat.
   */
  scores: number[];
}
/**
 * The whole truth about a match: the public fields of a view, and every secret.
 */
export interface Sk8ComboState {
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * How the match is played.
   */
  options: Sk8ComboOptions;
  /**
   * The secret behind every shuffle: none with manual shuffles. JSON holds it as text.
   */
  seed: string | null;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that deals the round, and moves first in it.
   */
  dealer: number;
  /**
   * The points so far, by seat.
   */
  scores: number[];
  /**
   * How the latest finished round ended, if there is one.
   */
  last_round: Sk8ComboLastRound | null;
  /**
   * How many shuffles the earlier rounds made.
   */
  earlier_shuffles: number;
  /**
   * How often the pile has become the deck in this round.
   */
  reshuffles: number;
  /**
   * Where the round stands.
   */
  phase: "deal" | "anchor" | "turn" | "drawn" | "effect" | "reshuffle" | "over";
  /**
   * The seat to move: none when a shuffle is due or the match is over.
   */
  to_act: number | null;
  /**
   * How many turns of this round have ended.
   */
  turns: number;
  /**
   * The seat that called the drop, if one did.
   */
  caller: number | null;
  /**
   * Each seat's five slots: none for an empty one.
   */
  rows: (string | null)[][];
  /**
   * The cards from which each seat has yet to choose an anchor.
   */
  hands: string[][];
  /**
   * The card that the mover has drawn, if there is one.
   */
  drawn: string | null;
  /**
   * The discard pile, top last.
   */
  pile: string[];
  /**
   * The deck, top first.
   */
  deck: string[];
  /**
   * The seat and slot that the last move peeked at, if it was a peek.
   */
  peeked: [number, number] | null;
  /**
   * Who knows each card of the rows.
   */
  row_traces: (Sk8ComboTrace | null)[][];
  /**
   * Who knows the drawn card.
   */
  drawn_trace: Sk8ComboTrace | null;
  /**
   * For each card still under the deck, bottom last, the seat that put it there.
   */
  under_deck: number[];
}
/**
 * How a match is played. The defaults are the printed game, with the House edition's tables.
 */
export interface Sk8ComboOptions {
  /**
   * The deck and the combo table (S1.1).
   */
  edition?: Sk8ComboEdition;
  /**
   * The score that ends the match. Left out, it is the edition's (S10.1).
   */
  target?: number | null;
  /**
   * Whether the deal passes to the next seat after each round (S3.8).
   */
  dealer_rotates?: boolean;
  /**
   * Whether a caller who fails still scores the row's bonus (S9.5).
   */
  failed_drop_keeps_bonus?: boolean;
  /**
   * If set, a round with no caller ends after this many turns (S6.6).
   */
  turn_limit?: number | null;
  /**
   * If set, the match ends after this many rounds at most (S10.4).
   */
  round_limit?: number | null;
  /**
   * Whether the drop is decided by each row's `total`, or by its `cards` without the bonus (S9.6).
   */
  drop_compares?: "total" | "cards";
  /**
   * Whether a caller with no bonus fails, however high the row (S9.7).
   */
  drop_needs_combo?: boolean;
  /**
   * Whether all who have reached the target count as tied (S10.5).
   */
  all_past_target_tie?: boolean;
  /**
   * Whether a combo counts in a tie as its `bonus`, or as its `bonus_and_cards` (S10.6).
   */
  tie_break?: "bonus" | "bonus_and_cards";
}
/**
 * The fields of a round's result that are needed to judge it again.
 */
export interface Sk8ComboLastRound {
  /**
   * Each seat's row, turned up.
   */
  rows: string[][];
  /**
   * The seat that called the drop, if one did.
   */
  caller: number | null;
}
/**
 * What everyone knows about a face-down card, whatever it is.
 */
export interface Sk8ComboTrace {
  /**
   * 0 for a card from the deal, and n for one from the round's nth reshuffle.
   */
  origin?: number;
  /**
   * The seats that have been shown it.
   */
  seen_by?: number[];
  /**
   * Whether it has been face up. It then needs no origin and no list of seats.
   */
  public?: boolean;
}
/**
 * All that a seat has been shown and could still use, and nothing more. It is safe to hand to that seat.
 */
export interface Sk8ComboView {
  /**
   * The viewer's seat: none for a spectator.
   */
  seat: number | null;
  /**
   * How many players the match has.
   */
  players: number;
  /**
   * How the match is played.
   */
  options: Sk8ComboOptions;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that deals the round, and moves first in it.
   */
  dealer: number;
  /**
   * The points so far, by seat.
   */
  scores: number[];
  /**
   * How the latest finished round ended, if there is one.
   */
  last_round: Sk8ComboRoundResult | null;
  /**
   * Whether the match is over.
   */
  is_over: boolean;
  /**
   * The winning seats: none until the match is over.
   */
  winners: number[];
  /**
   * Where the round stands.
   */
  phase: "deal" | "anchor" | "turn" | "drawn" | "effect" | "reshuffle" | "over";
  /**
   * The seat to move: none when a shuffle is due or the match is over.
   */
  to_act: number | null;
  /**
   * How many turns of this round have ended.
   */
  turns: number;
  /**
   * The seat that called the drop, if one did.
   */
  caller: number | null;
  /**
   * While anchors are being chosen, the slot of each seat's anchor that is down.
   */
  anchor_slots: (number | null)[];
  /**
   * The seat and slot that the last move peeked at, if it was a peek.
   */
  peeked: [number, number] | null;
  /**
   * How many cards the deck holds.
   */
  deck_size: number;
  /**
   * How many cards the discard pile holds.
   */
  pile_size: number;
  /**
   * The discard pile, top last. Without recall it has the top card alone.
   */
  pile: string[];
  /**
   * Each seat's five slots: the card if the viewer knows it, and otherwise none.
   */
  rows: (string | null)[][];
  /**
   * The cards from which the viewer has yet to choose an anchor.
   */
  hand: string[];
  /**
   * The card that the mover has drawn, if the viewer knows it.
   */
  drawn: string | null;
  /**
   * What the viewer remembers of the face-down cards: none without recall.
   */
  memory: Sk8ComboMemory | null;
  /**
   * What the viewer may do now: nothing, unless it is the seat to move. JSON holds them as notation.
   */
  legal_actions: string[];
}
/**
 * The rows turned up, how each was read, and the points. With no caller, `landed` is `None`.
 */
export interface Sk8ComboRoundResult {
  /**
   * Each seat's row, turned up.
   */
  rows: string[][];
  /**
   * Each row's score, with its working.
   */
  readings: Sk8ComboRowScore[];
  /**
   * The seat that called the drop, if one did.
   */
  caller: number | null;
  /**
   * Whether the drop landed: none if nobody called it.
   */
  landed: boolean | null;
  /**
   * What each seat scored in the round.
   */
  points: number[];
}
/**
 * A row's `total`, which includes its `bonus`, and the working: each slot's value and the combos that count.
 */
export interface Sk8ComboRowScore {
  /**
   * The row's points, with its bonus.
   */
  total: number;
  /**
   * The sum of its combos' bonuses.
   */
  bonus: number;
  /**
   * What each slot is worth, left to right.
   */
  slots: Sk8ComboSlotScore[];
  /**
   * The combos that count.
   */
  combos: Sk8ComboComboScore[];
}
/**
 * What one card of a row is worth. `stands_for` is the trick that a G.O.A.T. stands in for.
 */
export interface Sk8ComboSlotScore {
  /**
   * The card in the slot.
   */
  card: string;
  /**
   * Its points in this row.
   */
  value: number;
  /**
   * Whether it is a Wipeout or lies next to one, and so is worth nothing.
   */
  dead: boolean;
  /**
   * The trick that a G.O.A.T. stands in for, if it does.
   */
  stands_for: string | null;
}
/**
 * A combo that counts, and the slots that make it.
 */
export interface Sk8ComboComboScore {
  /**
   * The combo's name in the edition.
   */
  name: string;
  /**
   * The points that it adds.
   */
  bonus: number;
  /**
   * The slots that make it.
   */
  slots: number[];
}
/**
 * The traces of the cards in the rows and of a drawn one, and what is known of the deck.
 */
export interface Sk8ComboMemory {
  /**
   * The trace of each card in the rows, by seat and slot: none for an empty slot.
   */
  rows: (Sk8ComboTrace | null)[][];
  /**
   * The trace of the card that the mover has drawn, if there is one.
   */
  drawn: Sk8ComboTrace | null;
  /**
   * The cards still under the deck, bottom last: the seat that put each there, and the card if it is known.
   */
  under_deck: [number | (string | null), number | (string | null)][];
  /**
   * How often the pile has become the deck in this round.
   */
  reshuffles: number;
  /**
   * The cards that the viewer cannot place, by origin.
   */
  pools: Sk8ComboPool[];
}
/**
 * The cards of one origin that the viewer cannot place, in the edition's order.
 */
export interface Sk8ComboPool {
  /**
   * 0 for the deal, and n for the round's nth reshuffle.
   */
  origin: number;
  /**
   * The cards, in the edition's order.
   */
  cards: string[];
}
/**
 * A round began. `hand` is the viewer's three cards in the order dealt, and empty for a spectator.
 */
export interface Sk8ComboDealtInSnapshot {
  /**
   * Which kind it is.
   */
  type: "dealt";
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that deals the round, and moves first in it.
   */
  dealer: number;
  /**
   * The viewer's three cards, in the order dealt: none for a spectator.
   */
  hand: string[];
}
/**
 * A seat chose its anchor, and put two cards under the deck: `under`, bottom last, which only that seat sees.
 */
export interface Sk8ComboAnchoredInSnapshot {
  /**
   * Which kind it is.
   */
  type: "anchored";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The anchor, which only that seat sees.
   */
  card: string | null;
  /**
   * The two cards that went under the deck, bottom last, which only that seat sees.
   */
  under: string[];
}
/**
 * The rows were filled from the top of the deck.
 */
export interface Sk8ComboBlindDealtInSnapshot {
  /**
   * Which kind it is.
   */
  type: "blind_dealt";
  /**
   * How many cards the deck holds.
   */
  deck_size: number;
}
/**
 * A seat drew from the deck.
 */
export interface Sk8ComboDrewInSnapshot {
  /**
   * Which kind it is.
   */
  type: "drew";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card, which only that seat sees.
   */
  card: string | null;
}
/**
 * The drawn card went into a slot, and `discarded` came out onto the pile.
 */
export interface Sk8ComboSwappedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "swapped";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The card that came out of the slot, onto the pile.
   */
  discarded: string;
}
/**
 * The drawn card went onto the pile.
 */
export interface Sk8ComboDiscardedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "discarded";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card that was drawn.
   */
  card: string;
}
/**
 * The top of the pile went into a slot, and `discarded` came out onto the pile.
 */
export interface Sk8ComboTookInSnapshot {
  /**
   * Which kind it is.
   */
  type: "took";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The card that was on top of the pile.
   */
  card: string;
  /**
   * The card that came out of the slot, onto the pile.
   */
  discarded: string;
}
/**
 * A Spy Drone or a Switch Up landed on the pile.
 */
export interface Sk8ComboFiredInSnapshot {
  /**
   * Which kind it is.
   */
  type: "fired";
  /**
   * The seat that may use it.
   */
  seat: number;
  /**
   * The card that fired.
   */
  card: string;
}
/**
 * A seat looked at a slot of `owner`'s row.
 */
export interface Sk8ComboPeekedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "peeked";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The seat whose row was looked at.
   */
  owner: number;
  /**
   * The slot of that row.
   */
  slot: number;
  /**
   * The card, which only the seat that moved sees.
   */
  card: string | null;
}
/**
 * Two cards changed places unseen. `first` and `second` are each a seat and a slot.
 */
export interface Sk8ComboSwitchedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "switched";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The seat and slot of one card, the lower seat's.
   *
   * @minItems 2
   * @maxItems 2
   */
  first: [number, number];
  /**
   * The seat and slot of the other card.
   *
   * @minItems 2
   * @maxItems 2
   */
  second: [number, number];
}
/**
 * A seat declined to use the card that fired.
 */
export interface Sk8ComboSkippedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "skipped";
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card that had fired.
   */
  card: string;
}
/**
 * A seat called the drop.
 */
export interface Sk8ComboDroppedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "dropped";
  /**
   * The seat that moved.
   */
  seat: number;
}
/**
 * These cards of the pile, listed in the edition's order, became the deck. `number` is their origin.
 */
export interface Sk8ComboReshuffledInSnapshot {
  /**
   * Which kind it is.
   */
  type: "reshuffled";
  /**
   * Which reshuffle of the round this is, counted from 1.
   */
  number: number;
  /**
   * The cards of the new deck, in the edition's order and not in the deck's.
   */
  cards: string[];
}
/**
 * A row was turned up and read.
 */
export interface Sk8ComboRevealedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "revealed";
  /**
   * The seat whose row it is.
   */
  seat: number;
  /**
   * The row's score, with its working.
   */
  reading: Sk8ComboRowScore;
}
/**
 * A round was scored. `scores` include it.
 */
export interface Sk8ComboRoundEndedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "round_ended";
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * How it ended.
   */
  result: Sk8ComboRoundResult;
  /**
   * The points so far, by seat.
   */
  scores: number[];
}
/**
 * The match is over.
 */
export interface Sk8ComboMatchEndedInSnapshot {
  /**
   * Which kind it is.
   */
  type: "match_ended";
  /**
   * The seats that won the match. There are several if they share the win.
   */
  winners: number[];
  /**
   * The points so far, by seat.
   */
  scores: number[];
}
/**
 * An edition of SK8COMBO: its deck and its combo table.
 */
export interface CardRulesEdition {
  /**
   * The version of the format.
   */
  format: 1 | 2;
  /**
   * The edition's name.
   */
  name: string;
  /**
   * The fewest players that it allows.
   */
  min_players: number;
  /**
   * The most players that it allows.
   */
  max_players: number;
  /**
   * The score that ends the match, unless the options set another.
   */
  target: number;
  /**
   * Which of a row's combos pay: the `best` one, the best `disjoint` set, or `all` of them.
   */
  stacking?: "best" | "disjoint" | "all";
  /**
   * The ladder, from the bottom up.
   */
  tricks: Sk8ComboTrick[];
  /**
   * How many copies of each special card the deck holds.
   */
  specials?: Sk8ComboSpecials;
  /**
   * What a live Spy Drone or Switch Up is worth in a row.
   */
  values?: Sk8ComboValues;
  /**
   * The combo table.
   */
  combos?: Sk8ComboCombo[];
  /**
   * Worked examples, which are scored when the file is read. A wrong one is refused.
   */
  examples?: Sk8ComboExample[];
}
/**
 * All that one client needs. Its fields count seats, slots and positions from 0.
 */
export interface ComboUpdate {
  /**
   * The table's count of entries, which never falls. Send it back as `at` and `since`.
   */
  moves: number;
  /**
   * What the viewer knows now.
   */
  view: ComboView;
  /**
   * What the viewer saw of the moves after the first `since`, in order.
   */
  events: ComboEvent[];
  /**
   * The viewer's legal actions: none, unless it is the seat to move.
   */
  actions: ComboAction[];
  /**
   * Each kind of card in the game, under the name that views and events give it.
   */
  cards: {
    [k: string]: ComboCardFace;
  };
  /**
   * The players' names by seat, as plain text.
   */
  names: string[] | null;
  /**
   * The winning seats, by the rules or a resignation: none until the match is over.
   */
  winners: number[];
}
/**
 * A round was dealt. `hand` is the viewer's own, and empty for a spectator.
 */
export interface ComboDealt {
  /**
   * Which kind it is.
   */
  type: "dealt";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that starts the round.
   */
  starter: number;
  /**
   * How many cards each player got.
   */
  hand_size: number;
  /**
   * The viewer's own cards: none for a spectator.
   */
  hand: ComboCard[];
}
/**
 * A card was added to the line.
 */
export interface ComboPlayed {
  /**
   * Which kind it is.
   */
  type: "played";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card, the way up that it lies.
   */
  card: ComboCard;
  /**
   * The end of the line at which the card goes.
   */
  end: "left" | "right";
}
/**
 * A double was turned round. `card` is the way up that it now lies.
 */
export interface ComboRotated {
  /**
   * Which kind it is.
   */
  type: "rotated";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The double's position in the line.
   */
  position: number;
  /**
   * The double, the way up that it now lies.
   */
  card: ComboCard;
}
/**
 * Two cards of the line changed places.
 */
export interface ComboSwitched {
  /**
   * Which kind it is.
   */
  type: "switched";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The lower of the two positions.
   */
  first: number;
  /**
   * The higher of the two positions.
   */
  second: number;
}
/**
 * A round was won, or is void. `scores` include it.
 */
export interface ComboRoundEnded {
  /**
   * Which kind it is.
   */
  type: "round_ended";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * How it ended.
   */
  result: ComboRoundResult;
  /**
   * The rounds won, by seat.
   */
  scores: number[];
}
/**
 * The match is over.
 */
export interface ComboMatchEnded {
  /**
   * Which kind it is.
   */
  type: "match_ended";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that won the match.
   */
  winners: number[];
  /**
   * The rounds won, by seat.
   */
  scores: number[];
}
/**
 * A seat undid its last move, and all after it.
 */
export interface TakenBack {
  /**
   * Which kind it is.
   */
  type: "taken_back";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that took its move back.
   */
  seat: number;
  /**
   * The match is again as it was after this move, so the moves between that one and this no longer stand.
   */
  back_to: number;
}
/**
 * A seat gave up, which ends the match.
 */
export interface Resigned {
  /**
   * Which kind it is.
   */
  type: "resigned";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that resigned.
   */
  seat: number;
  /**
   * The highest scorers among the other seats.
   */
  winners: number[];
}
/**
 * Put a card from the hand, this way up, at one end of the line.
 */
export interface ComboPlay {
  /**
   * Which kind it is.
   */
  type: "play";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The card, the way up that it is to lie.
   */
  card: ComboCard;
  /**
   * The end of the line at which the card goes.
   */
  end: "left" | "right";
}
/**
 * Turn round the double at this position.
 */
export interface ComboRotate {
  /**
   * Which kind it is.
   */
  type: "rotate";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The double's position in the line.
   */
  position: number;
}
/**
 * Exchange the cards at two positions, the lower one first.
 */
export interface ComboSwitch {
  /**
   * Which kind it is.
   */
  type: "switch";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The lower of the two positions.
   */
  first: number;
  /**
   * The higher of the two positions.
   */
  second: number;
}
/**
 * What a card shows, one way up.
 */
export interface ComboCardFace {
  /**
   * The card in words, such as `Hexagon over circle`.
   */
  name: string;
  /**
   * The symbols that the top lane shows: one, or all five on a wild.
   */
  top: ("H" | "C" | "S" | "T" | "D")[];
  /**
   * The symbols that the bottom lane shows.
   */
  bottom: ("H" | "C" | "S" | "T" | "D")[];
  /**
   * The same card the other way up.
   */
  rotated: ComboCard;
  /**
   * How many the deck holds, whichever way up.
   */
  copies: number;
}
/**
 * All that one client needs. Its fields count seats, slots and positions from 0.
 */
export interface Sk8ComboUpdate {
  /**
   * The table's count of entries, which never falls. Send it back as `at` and `since`.
   */
  moves: number;
  /**
   * What the viewer knows now.
   */
  view: Sk8ComboView;
  /**
   * What the viewer saw of the moves after the first `since`, in order.
   */
  events: Sk8ComboEvent[];
  /**
   * The viewer's legal actions: none, unless it is the seat to move.
   */
  actions: Sk8ComboAction[];
  /**
   * Each kind of card in the game, under the name that views and events give it.
   */
  cards: {
    [k: string]: Sk8ComboCardFace;
  };
  /**
   * The players' names by seat, as plain text.
   */
  names: string[] | null;
  /**
   * The winning seats, by the rules or a resignation: none until the match is over.
   */
  winners: number[];
}
/**
 * A round began. `hand` is the viewer's three cards in the order dealt, and empty for a spectator.
 */
export interface Sk8ComboDealt {
  /**
   * Which kind it is.
   */
  type: "dealt";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * The seat that deals the round, and moves first in it.
   */
  dealer: number;
  /**
   * The viewer's three cards, in the order dealt: none for a spectator.
   */
  hand: string[];
}
/**
 * A seat chose its anchor, and put two cards under the deck: `under`, bottom last, which only that seat sees.
 */
export interface Sk8ComboAnchored {
  /**
   * Which kind it is.
   */
  type: "anchored";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The anchor, which only that seat sees.
   */
  card: string | null;
  /**
   * The two cards that went under the deck, bottom last, which only that seat sees.
   */
  under: string[];
}
/**
 * The rows were filled from the top of the deck.
 */
export interface Sk8ComboBlindDealt {
  /**
   * Which kind it is.
   */
  type: "blind_dealt";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * How many cards the deck holds.
   */
  deck_size: number;
}
/**
 * A seat drew from the deck.
 */
export interface Sk8ComboDrew {
  /**
   * Which kind it is.
   */
  type: "drew";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card, which only that seat sees.
   */
  card: string | null;
}
/**
 * The drawn card went into a slot, and `discarded` came out onto the pile.
 */
export interface Sk8ComboSwapped {
  /**
   * Which kind it is.
   */
  type: "swapped";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The card that came out of the slot, onto the pile.
   */
  discarded: string;
}
/**
 * The drawn card went onto the pile.
 */
export interface Sk8ComboDiscarded {
  /**
   * Which kind it is.
   */
  type: "discarded";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card that was drawn.
   */
  card: string;
}
/**
 * The top of the pile went into a slot, and `discarded` came out onto the pile.
 */
export interface Sk8ComboTook {
  /**
   * Which kind it is.
   */
  type: "took";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
  /**
   * The card that was on top of the pile.
   */
  card: string;
  /**
   * The card that came out of the slot, onto the pile.
   */
  discarded: string;
}
/**
 * A Spy Drone or a Switch Up landed on the pile.
 */
export interface Sk8ComboFired {
  /**
   * Which kind it is.
   */
  type: "fired";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that may use it.
   */
  seat: number;
  /**
   * The card that fired.
   */
  card: string;
}
/**
 * A seat looked at a slot of `owner`'s row.
 */
export interface Sk8ComboPeeked {
  /**
   * Which kind it is.
   */
  type: "peeked";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The seat whose row was looked at.
   */
  owner: number;
  /**
   * The slot of that row.
   */
  slot: number;
  /**
   * The card, which only the seat that moved sees.
   */
  card: string | null;
}
/**
 * Two cards changed places unseen. `first` and `second` are each a seat and a slot.
 */
export interface Sk8ComboSwitched {
  /**
   * Which kind it is.
   */
  type: "switched";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The seat and slot of one card, the lower seat's.
   *
   * @minItems 2
   * @maxItems 2
   */
  first: [number, number];
  /**
   * The seat and slot of the other card.
   *
   * @minItems 2
   * @maxItems 2
   */
  second: [number, number];
}
/**
 * A seat declined to use the card that fired.
 */
export interface Sk8ComboSkipped {
  /**
   * Which kind it is.
   */
  type: "skipped";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
  /**
   * The card that had fired.
   */
  card: string;
}
/**
 * A seat called the drop.
 */
export interface Sk8ComboDropped {
  /**
   * Which kind it is.
   */
  type: "dropped";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat that moved.
   */
  seat: number;
}
/**
 * These cards of the pile, listed in the edition's order, became the deck. `number` is their origin.
 */
export interface Sk8ComboReshuffled {
  /**
   * Which kind it is.
   */
  type: "reshuffled";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * Which reshuffle of the round this is, counted from 1.
   */
  number: number;
  /**
   * The cards of the new deck, in the edition's order and not in the deck's.
   */
  cards: string[];
}
/**
 * A row was turned up and read.
 */
export interface Sk8ComboRevealed {
  /**
   * Which kind it is.
   */
  type: "revealed";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seat whose row it is.
   */
  seat: number;
  /**
   * The row's score, with its working.
   */
  reading: Sk8ComboRowScore;
}
/**
 * A round was scored. `scores` include it.
 */
export interface Sk8ComboRoundEnded {
  /**
   * Which kind it is.
   */
  type: "round_ended";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The round, counted from 1.
   */
  round: number;
  /**
   * How it ended.
   */
  result: Sk8ComboRoundResult;
  /**
   * The points so far, by seat.
   */
  scores: number[];
}
/**
 * The match is over.
 */
export interface Sk8ComboMatchEnded {
  /**
   * Which kind it is.
   */
  type: "match_ended";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The seats that won the match. There are several if they share the win.
   */
  winners: number[];
  /**
   * The points so far, by seat.
   */
  scores: number[];
}
/**
 * A house rule changed the totals of the round that has just ended.
 */
export interface Adjusted {
  /**
   * Which kind it is.
   */
  type: "adjusted";
  /**
   * A sentence to show. It counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * The table's entry that caused it, counted from 1. The first deal is move 0.
   */
  move: number;
  /**
   * The variant's name.
   */
  game: string;
  /**
   * The house rule's id.
   */
  rule: string;
  /**
   * The totals that it was given, by seat.
   */
  before: number[];
  /**
   * The totals that it made of them.
   */
  scores: number[];
}
/**
 * Keep this card of the hand, face down in this slot.
 */
export interface Sk8ComboAnchor {
  /**
   * Which kind it is.
   */
  type: "anchor";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The card of the hand to keep.
   */
  card: string;
  /**
   * The slot of the mover's row.
   */
  slot: number;
}
/**
 * Lift the top card of the deck.
 */
export interface Sk8ComboDraw {
  /**
   * Which kind it is.
   */
  type: "draw";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
}
/**
 * Put the drawn card into this slot, and the slot's card on the pile.
 */
export interface Sk8ComboSwap {
  /**
   * Which kind it is.
   */
  type: "swap";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
}
/**
 * Put the drawn card on the pile.
 */
export interface Sk8ComboDiscard {
  /**
   * Which kind it is.
   */
  type: "discard";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
}
/**
 * Exchange the top card of the pile with the card in this slot.
 */
export interface Sk8ComboTake {
  /**
   * Which kind it is.
   */
  type: "take";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The slot of the mover's row.
   */
  slot: number;
}
/**
 * Use a Spy Drone on this slot of this seat's row.
 */
export interface Sk8ComboPeek {
  /**
   * Which kind it is.
   */
  type: "peek";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The seat whose row is looked at.
   */
  seat: number;
  /**
   * The slot of that row.
   */
  slot: number;
}
/**
 * Use a Switch Up on slots of two different rows, the lower seat first.
 */
export interface Sk8ComboSwitch {
  /**
   * Which kind it is.
   */
  type: "switch";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
  /**
   * The lower of the two seats.
   */
  seat: number;
  /**
   * The slot of that seat's row.
   */
  slot: number;
  /**
   * The higher of the two seats.
   */
  other_seat: number;
  /**
   * The slot of the higher seat's row.
   */
  other_slot: number;
}
/**
 * Decline to use the Spy Drone or Switch Up that has just fired.
 */
export interface Sk8ComboSkip {
  /**
   * Which kind it is.
   */
  type: "skip";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
}
/**
 * Call the drop.
 */
export interface Sk8ComboDrop {
  /**
   * Which kind it is.
   */
  type: "drop";
  /**
   * Its notation, which counts seats, slots and positions from 1.
   */
  text: string;
  /**
   * Its number, which stays the same through the match.
   */
  id: number;
}
/**
 * What a card shows.
 */
export interface Sk8ComboCardFace {
  /**
   * The name to print, such as `Smith Grind`.
   */
  name: string;
  /**
   * Whether it is a trick or one of the four special cards.
   */
  kind: "trick" | "special";
  /**
   * Its points when it is live and stands in for nothing.
   */
  value: number;
  /**
   * A trick's rung on the ladder. A special card has none.
   */
  rung: number | null;
  /**
   * A trick's tags.
   */
  tags: string[];
  /**
   * How many the deck holds.
   */
  copies: number;
}
/**
 * Why a table refused a message.
 */
export interface CardRulesError {
  /**
   * The error's class, in snake case.
   */
  type:
    | "stale_move"
    | "out_of_turn"
    | "no_take_back"
    | "card_rules_error"
    | "illegal_action"
    | "wrong_result"
    | "parse_error"
    | "invalid_argument";
  /**
   * What was wrong, to show to the sender.
   */
  text: string;
  /**
   * The id of the rule that forbids the move, if the type is `illegal_action`.
   */
  rule?: string;
}
