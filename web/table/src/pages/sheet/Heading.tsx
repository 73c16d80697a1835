/** The head of a sheet: who plays, with which edition and options. */

import type { ComponentChildren } from "preact";
import type { Options, Setup } from "../../engine/calls";
import { call, useAttempt } from "../../engine/client";
import { letterOf, tidyName } from "../../parts/cast";
import { Button, Problem } from "../../parts/controls";
import { PlayerList } from "../../parts/PlayerList";
import { Settings, useDescription } from "../../parts/Settings";

/** A player of a sheet that is being corrected has the `seat` that they had. */
export type Heading = { players: { name: string; seat?: number }[]; options: Options };

const usualName = (_: unknown, seat: number) => `Player ${letterOf(seat)}`;

type Props = {
  heading: Heading;
  onChange: (part: Partial<Heading>) => void;
  /** Once rounds are on the sheet, nobody can join or leave. */
  isSeated?: boolean;
  done: string;
  onDone: (setup: Setup, names: string[]) => void;
  children?: ComponentChildren;
};

export function HeadingForm({ heading: { players, options }, onChange, isSeated, done, onDone, children }: Props) {
  const { refusal, attempt, forget } = useAttempt();
  const setup: Setup = { game: "sk8combo", options };
  const counts = useDescription(setup).value?.players;
  const change = (part: Partial<Heading>) => {
    onChange(part);
    forget();
  };
  const finish = async () => {
    if (!options.edition) throw new Error("Say whose tables you play with. The score depends on them.");
    const names = players.map((player, seat) => tidyName(player.name, usualName(player, seat)));
    await call("sheet", { setup, names, rounds: [] });
    onDone(setup, names);
  };
  return (
    <>
      <PlayerList
        players={players}
        counts={isSeated ? [] : counts}
        newcomer={{ name: "" }}
        usualName={usualName}
        onChange={(next) => change({ players: next })}
      />
      <Settings setup={setup} onChange={(next) => change({ options: next })} refusal={refusal} asks />
      <div class="buttons deal">
        <Problem refusal={refusal} />
        <Button kind="main large" onClick={() => attempt(finish)}>
          {done}
        </Button>
        {children}
      </div>
    </>
  );
}
