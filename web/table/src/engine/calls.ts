/** The calls of bridge/, and what they answer. The game's own data has the types that are made from the schemas. */

import type { CardRulesError, ComboUpdate, Sk8ComboEdition, Sk8ComboUpdate } from "../../../types/cardrules";
import type { JudgingCalls, Link } from "./judging";

export type * from "../../../types/cardrules";
export type * from "./judging";

export type Game = "combo" | "sk8combo";
export type Setting = boolean | number | string | null;
export type Options = Record<string, Setting | Sk8ComboEdition>;
export type Setup = { game: Game; options?: Options };

export type Face = { id: string; name: string; picture: string };
export type Aid = {
  label: string;
  target: number;
  stacking: string;
  combos: { name: string; bonus: number; needs: string }[];
};
export type Kit = { cards: Face[]; aid: Aid | null };

type SceneOf<Name, Update> = { game: Name; update: Update; kit: Kit; secrets: (string | null)[][] | null };
export type ComboScene = SceneOf<"combo", ComboUpdate>;
export type Sk8Scene = SceneOf<"sk8combo", Sk8ComboUpdate>;
export type Scene = ComboScene | Sk8Scene;

export type Hint = { move: string; reason: string };
export type Refusal = Pick<CardRulesError, "text" | "rule"> & { title?: string; statement?: string };

export interface Calls extends JudgingCalls {
  start(_: { setup: Setup; players: number; seed: number | null }): string;
  look(_: { table: string; seat: number | null; recall: boolean }): Scene;
  move(_: { table: string; seat: number; move: number; at: number }): string;
  botMove(_: { table: string; bot: string }): string;
  hint(_: { table: string; recall: boolean }): Hint;
  record(_: { table: string }): string;
  replay(_: { record: string; step: number; seat: number | null; reveal: boolean }): { scene: Scene; steps: number };
  sample(_: { game: Game }): string;
  branch(_: { record: string; step: number }): Link;
}

export type Loading =
  | { stage: "downloading"; bytes: number; total: number }
  | { stage: "starting" | "ready" }
  | { stage: "failed"; why: string };
export type Question = { id: number; name: keyof Calls; json: string };
export type Report = Loading | { id: number; json: string };
