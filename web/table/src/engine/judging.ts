/** The calls of bridge/judging.py, and what they answer. */

import type { CardRulesSnapshot, Sk8ComboEdition, Sk8ComboRoundResult } from "../../../types/cardrules";
import type { Kit, Options, Scene, Setting, Setup } from "./calls";

export type Field = { name: string; help: string; choices: string[] | null; usual: Setting };
export type Link = Setup & { position?: string; snapshot?: CardRulesSnapshot; moves: string[]; at: number };
export type Entry = { rows: (string | null)[][]; caller: number | null };
export type Sheet = { results: Sk8ComboRoundResult[]; scores: number[]; winners: number[]; kit: Kit };

export type Rules = { edition: string | null; changes: { name: string; text: string; rule: string }[] };
export type Reason = { rule: string; title: string; text: string; change: Options | null };

export interface JudgingCalls {
  describe(_: { setup: Setup }): { players: number[]; bots: string[]; fields: Field[]; kit: Kit };
  readEdition(_: { text: string }): Sk8ComboEdition;
  houseEdition(_: object): string;
  readLink(_: { text: string }): Link;
  explore(_: { link: Link; seat: number | "mover" | null; reveal: boolean }): { scene: Scene; examples: string[] };
  tryMove(_: { link: Link; move: string }): string;
  sheet(_: { setup: Setup; players: number; rounds: Entry[] }): Sheet;
}
