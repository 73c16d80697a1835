/** The calls of bridge/, and what they answer. The game's own data has the types that are made from the schemas. */

import type { CardRulesError, ComboUpdate, Sk8ComboEdition, Sk8ComboUpdate } from "../../../types/cardrules";
import type { JudgingCalls, Link, Reason } from "./judging";

export type * from "../../../types/cardrules";
export type * from "./judging";

export type Game = "combo" | "sk8combo";
export type Setting = boolean | number | string | null;
export type Options = Record<string, Setting | Sk8ComboEdition | { text: string }>;
export type Setup = { game: Game; options?: Options };

export type Face = { id: string; name: string; does: string; picture: string };
export type Lesson = { title: string; text: string; rule: string; card?: string };
export type Aid = {
  label: string;
  target: number;
  stacking: string;
  combos: { name: string; bonus: number; needs: string }[];
};
export type Kit = { cards: Face[]; lessons: Lesson[]; aid: Aid | null };

/** A card that a move changed: a slot of a seat's row, or a position of the line, from its right end if negative. */
export type Mark = { row: number | null; at: number; by: number; how: string };
/** For each pair of neighbours in a line, the lanes that connect them. */
export type Links = ("top" | "bottom")[][];
export type Moment = { news: string; marks: Mark[]; links: Links };
export type Ending = Moment & { round: number; pile: string[]; reasons: Reason[] };

type SceneOf<Name, Update> = Moment & {
  game: Name;
  update: Update;
  kit: Kit;
  secrets: (string | null)[][] | null;
  ending: Ending | null;
};
export type ComboScene = SceneOf<"combo", ComboUpdate>;
export type Sk8Scene = SceneOf<"sk8combo", Sk8ComboUpdate>;
export type Scene = ComboScene | Sk8Scene;

export type Look = { scene: Scene; stage: "move" | "peek" | "result"; awaited: number | null; undoer: number | null };
export type Hint = { move: string; text: string; reason: string };
export type Rounds = { points: number[][]; reasons: Reason[] };
export type Step = { scene: Scene; steps: number; rounds: Rounds | null };
export type Refusal = Pick<CardRulesError, "text" | "rule"> & { title?: string; statement?: string };

export interface Calls extends JudgingCalls {
  start(_: { setup: Setup; names: string[]; first: number; seed: number | null }): string;
  rematch(_: { table: string; names: string[] }): string;
  isEndless(_: { game: Game; seats: (string | null)[] }): boolean;
  look(_: { table: string; people: number[]; claim: number | null; recall: boolean; read: number }): Look;
  move(_: { table: string; seat: number; move: number; at: number }): string;
  takeBack(_: { table: string; seat: number; at: number }): string;
  resign(_: { table: string; seat: number }): string;
  botMove(_: { table: string; bot: string }): string;
  hint(_: { table: string }): Hint;
  rounds(_: { table: string }): Rounds;
  record(_: { table: string; names: string[] }): string;
  replay(_: { record: string; step: number; seat: number | null; reveal: boolean }): Step;
  branch(_: { record: string; step: number }): Link;
  sample(_: { game: Game }): string;
}

export type Loading =
  | { stage: "downloading"; bytes: number; total: number }
  | { stage: "starting" | "ready" }
  | { stage: "failed"; why: string };
export type Question = { id: number; name: keyof Calls; json: string };
export type Report = Loading | { id: number; json: string };
