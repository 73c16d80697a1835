import type { ComponentChildren } from "preact";
import { Button } from "./controls";

type Props<Player> = {
  players: Player[];
  /** The numbers of players that the game allows. */
  counts: number[] | undefined;
  newcomer: Player;
  usualName: (player: Player, seat: number) => string;
  onChange: (players: Player[]) => void;
  more?: (player: Player, seat: number, set: (player: Player) => void) => ComponentChildren;
};

export function PlayerList<Player extends { name: string }>(props: Props<Player>) {
  const { players, counts = [], newcomer, usualName, onChange, more } = props;
  return (
    <fieldset class="panel players" aria-label="Players, clockwise">
      {players.map((player, seat) => (
        <div key={seat} class="player">
          <input
            aria-label={`Name of seat ${seat + 1}`}
            maxLength={24}
            placeholder={usualName(player, seat)}
            value={player.name}
            onInput={(event) => onChange(players.with(seat, { ...player, name: event.currentTarget.value }))}
          />
          {more?.(player, seat, (changed) => onChange(players.with(seat, changed)))}
          <Button off={!counts.some((n) => n < players.length)} onClick={() => onChange(players.toSpliced(seat, 1))}>
            <span role="img" aria-label={`Remove seat ${seat + 1}`}>
              ×
            </span>
          </Button>
        </div>
      ))}
      <Button off={!counts.some((n) => n > players.length)} onClick={() => onChange([...players, newcomer])}>
        Add a player
      </Button>
    </fieldset>
  );
}
