import { useState } from "preact/hooks";
import { Confirm } from "../parts/controls";
import { useStored } from "../stored";
import { type Match, NewMatch } from "./NewMatch";
import { Playing } from "./Playing";

export function Play() {
  const [match, setMatch, change] = useStored<Match | null>("match", null);
  const [left, setLeft] = useState<{ isOver: boolean } | null>(null);
  const [dealt, setDealt] = useState<Match | null>(null);
  const start = (next: Match) => {
    setMatch(next);
    setLeft(null);
  };
  // The key starts it afresh for each match, also one that another tab deals.
  if (match && !left)
    return <Playing key={match.id} match={match} change={change} onLeave={(isOver) => setLeft({ isOver })} />;
  return (
    <>
      <NewMatch onStart={match && !left?.isOver ? setDealt : start} onBack={match ? () => setLeft(null) : undefined} />
      {dealt && (
        <Confirm
          title="Give up the match that is under way?"
          yes="Give it up"
          onYes={() => start(dealt)}
          onClose={() => setDealt(null)}
        />
      )}
    </>
  );
}
