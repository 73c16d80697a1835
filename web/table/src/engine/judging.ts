/** The calls of bridge/judging.py, and what they answer. */

import type { CardRulesSnapshot, ComboRoundResult, Sk8ComboRoundResult } from "../../../types/cardrules";
import type { Game, Kit, Options, Scene, Setting, Setup } from "./calls";

export type NumberField = { name: string; usual: number | null; label: string; help: string };
export type ChoiceField = { name: string; usual: Setting; others: [Setting, string][] };
export type Field = NumberField | ChoiceField;
export type Description = { players: number[]; bots: string[]; fields: Field[]; kit: Kit };
export type Rules = { edition: string | null; changes: { name: string; text: string; rule: string }[] };

/** Another reading of the rulebook has the `change` of options that applies it. */
export type Reason = { rule: string; title: string; text: string; change: Options | null };

export type Entry = { rows: (string | null)[][]; caller: number | null };
export type LineCase = { game: Game; options: Options; line: string[] };
export type RowsCase = { game: Game; options: Options } & Entry;
export type Case = LineCase | RowsCase;
export type Reading = Sk8ComboRoundResult["readings"][number];
export type Judgement = {
  headline: string | null;
  reasons: Reason[];
  doubts: Reason[];
  rules: Rules;
  readings: (Reading | null)[];
  points?: number[];
  /** The reasons for what each of several rows is worth. */
  workings?: Reason[][];
  links?: Scene["links"];
  chain?: ComboRoundResult["chain"];
};

export type Eyes = { seat: number | "mover" | null; reveal: boolean; recall: boolean };
export type Link = Setup & {
  position?: string;
  snapshot?: CardRulesSnapshot;
  moves: string[];
  at: number;
  tried?: string;
  eyes?: Partial<Eyes>;
};
export type Explored = { scene: Scene; examples: string[]; rules: Rules; reasons: Reason[]; case: Case | null };

/** What a score sheet is made from. */
export type Written = { setup: Setup; names: string[]; rounds: Entry[] };
/** `points` has the rounds that count: none after the end of the match, or from one that cannot be scored. */
export type Sheet = {
  points: number[][];
  scores: number[];
  winners: number[];
  reasons: Reason[];
  rules: Rules;
  kit: Kit;
};

export interface JudgingCalls {
  describe(_: { setup: Setup }): Description;
  inForce(_: { setup: Setup }): Rules;
  editionText(_: { edition: Options[string] }): string;
  readLink(_: { text: string }): Link | Case;
  judge(_: { case: Case }): Judgement;
  explore(_: { link: Link }): Explored;
  tryMove(_: { link: Link; move: string }): string;
  sheet(_: Written): Sheet;
  writeSheet(_: Written): string;
  readSheet(_: { text: string; setup: Setup }): Written & { notes: string[] };
}
