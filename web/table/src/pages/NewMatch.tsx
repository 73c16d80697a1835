import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, Options } from "../engine/calls";
import { call, useAnswer, useAttempt } from "../engine/client";
import { capital, letterOf, tidyName } from "../parts/cast";
import { Button, Check, Problem, Select } from "../parts/controls";
import { PlayerList } from "../parts/PlayerList";
import { GamePicker, Settings, useDescription } from "../parts/Settings";
import { useStored } from "../stored";

export type Player = { name: string; bot: string | null };
/** `read` is the count of moves at which the reader last said to go on, and `id` tells one match from the next. */
export type Match = { table: string; players: Player[]; recall: boolean; read: number; id?: number };

type Form = {
  game: Game;
  options: Record<Game, Options>;
  players: Player[];
  first?: number | "random";
  memoryAid?: boolean;
};
const BOT: Player = { name: "", bot: "casual" };
const FORM: Form = { game: "combo", options: { combo: {}, sk8combo: {} }, players: [{ name: "", bot: null }, BOT] };

const usualName = ({ bot }: Player, seat: number) => `${bot ? "Bot" : "Player"} ${letterOf(seat)}`;

export function NewMatch({ onStart, onBack }: { onStart: (match: Match) => void; onBack?: () => void }) {
  const [form, , change] = useStored("newMatch", FORM);
  const [deal, setDeal] = useState(""); // not stored, or every later match would get the same cards
  const { refusal, attempt, forget } = useAttempt();
  useLayoutEffect(forget, [JSON.stringify(form), deal]);
  const { game, memoryAid = false } = form;
  const setup = { game, options: form.options[game] };
  const about = useDescription(setup).value;
  const kinds = (about?.bots ?? []).map((bot): [string, string] => [bot, `${capital(bot)} bot`]);
  const players = form.players.map((each, seat) => ({ ...each, name: tidyName(each.name, usualName(each, seat)) }));
  const names = players.map((player) => player.name);
  const starter = form.first === "random" || names[form.first ?? 0] ? (form.first ?? 0) : 0;
  const outlook = useAnswer("isEndless", { game, seats: players.map((player) => player.bot) });
  const isEndless = outlook.fresh && outlook.value;

  const start = async () => {
    if (!/^\d{0,15}$/.test(deal.trim())) throw new Error("A deal number is a whole number of up to 15 digits.");
    const first = starter === "random" ? Math.floor(Math.random() * names.length) : starter;
    const table = await call("start", { setup, names, first, seed: deal.trim() ? Number(deal) : null });
    onStart({ table, players, recall: memoryAid || game === "combo", read: -1, id: Date.now() });
  };

  return (
    <div class="form">
      <h1>Play a match</h1>
      <GamePicker game={game} onChange={(chosen) => change({ game: chosen })} />
      <PlayerList
        players={form.players}
        counts={about?.players}
        newcomer={BOT}
        usualName={usualName}
        onChange={(changed) => change({ players: changed })}
        more={(player, seat, set) => (
          <Select<string | null>
            label={`Seat ${seat + 1} is`}
            value={player.bot}
            choices={[[null, "A person"], ...kinds]}
            onChange={(bot) => set({ ...player, bot })}
          />
        )}
      />
      <div class="panel stack">
        <Select<number | "random">
          label="Who starts"
          value={starter}
          choices={[...names.entries(), ["random", "Draw lots"]]}
          onChange={(first) => change({ first })}
        />
        {game === "sk8combo" && (
          <Check on={memoryAid} onChange={(on) => change({ memoryAid: on })}>
            Remind me of the cards that I have seen. In the printed game, you must remember them.
          </Check>
        )}
      </div>
      <Settings
        setup={setup}
        refusal={refusal}
        onChange={(options) => change({ options: { ...form.options, [game]: options } })}
      />
      <details class="panel">
        <summary>Play a deal again</summary>
        <label class="field">
          <span>Deal number</span>
          <input
            inputMode="numeric"
            placeholder="at random"
            value={deal}
            onInput={(event) => setDeal(event.currentTarget.value)}
          />
        </label>
        <small>The same number always gives the same cards. It counts for this match only.</small>
      </details>
      <div class="buttons deal">
        <Problem refusal={refusal} />
        {isEndless && (
          <p class="problem" role="alert">
            Experts alone would play for ever, as none of them leaves a chain to make. Seat a person or another bot.
          </p>
        )}
        <Button kind="main large" onClick={() => attempt(start)}>
          {isEndless ? "Deal anyway" : "Deal"}
        </Button>
        {onBack && <Button onClick={onBack}>Back to the match</Button>}
      </div>
    </div>
  );
}
