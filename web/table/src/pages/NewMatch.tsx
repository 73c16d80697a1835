import type { Game, Options } from "../engine/calls";
import { call, useAttempt } from "../engine/client";
import { capital, letterOf, tidyName } from "../parts/cast";
import { Button, Check, Problem, Select } from "../parts/controls";
import { PlayerList } from "../parts/PlayerList";
import { GamePicker, Settings, useDescription } from "../parts/Settings";
import { useStored } from "../stored";

export type Player = { name: string; bot: string | null };
/** `read` is the count of moves at which the reader last said to go on. */
export type Match = { table: string; players: Player[]; recall: boolean; read: number };

type Form = { game: Game; options: Record<Game, Options>; players: Player[]; recall: boolean; seed: string };
const BOT: Player = { name: "", bot: "casual" };
const FORM: Form = {
  game: "combo",
  options: { combo: {}, sk8combo: {} },
  players: [{ name: "", bot: null }, BOT],
  recall: true,
  seed: "",
};

const usualName = ({ bot }: Player, seat: number) => `${bot ? "Bot" : "Player"} ${letterOf(seat)}`;

export function NewMatch({ onStart, onBack }: { onStart: (match: Match) => void; onBack?: () => void }) {
  const [form, , change] = useStored("newMatch", FORM);
  const { refusal, attempt } = useAttempt();
  const setup = { game: form.game, options: form.options[form.game] };
  const about = useDescription(setup).value;
  const kinds = (about?.bots ?? []).map((bot): [string, string] => [bot, `${capital(bot)} bot`]);

  const start = async () => {
    if (!/^\d{0,15}$/.test(form.seed.trim())) throw new Error("A deal number is a whole number of up to 15 digits.");
    const seed = form.seed.trim() ? Number(form.seed) : null;
    const table = await call("start", { setup, players: form.players.length, seed });
    const players = form.players.map((each, seat) => ({ ...each, name: tidyName(each.name, usualName(each, seat)) }));
    onStart({ table, players, recall: form.recall || form.game === "combo", read: -1 });
  };

  return (
    <div class="form">
      <h1>Play a match</h1>
      <GamePicker game={form.game} onChange={(game) => change({ game })} />
      <PlayerList
        players={form.players}
        counts={about?.players}
        newcomer={BOT}
        usualName={usualName}
        onChange={(players) => change({ players })}
        more={(player, seat, set) => (
          <Select<string | null>
            label={`Seat ${seat + 1} is`}
            value={player.bot}
            choices={[[null, "A person"], ...kinds]}
            onChange={(bot) => set({ ...player, bot })}
          />
        )}
      />
      {form.game === "sk8combo" && (
        <Check on={form.recall} onChange={(recall) => change({ recall })}>
          Remind me of the cards that I have seen. In the printed game, you must remember them.
        </Check>
      )}
      <Settings setup={setup} onChange={(options) => change({ options: { ...form.options, [form.game]: options } })} />
      <details class="panel">
        <summary>Play a deal again</summary>
        <label class="field">
          <span>Deal number</span>
          <input
            inputMode="numeric"
            placeholder="at random"
            value={form.seed}
            onInput={(event) => change({ seed: event.currentTarget.value })}
          />
        </label>
        <small>The same number always gives the same cards.</small>
      </details>
      <Problem refusal={refusal} />
      <div class="buttons">
        <Button kind="main large" onClick={() => attempt(start)}>
          Deal
        </Button>
        {onBack && <Button onClick={onBack}>Back to the match</Button>}
      </div>
    </div>
  );
}
