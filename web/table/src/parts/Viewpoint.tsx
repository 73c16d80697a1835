import { useCast } from "./cast";
import { Check, Select } from "./controls";

type Props<Other> = {
  players: number;
  seat: number | null | Other;
  reveal: boolean;
  others?: [Other, string][];
  onChange: (part: { seat?: number | null | Other; reveal?: boolean }) => void;
};

/** Whose eyes the reader looks through. */
export function Viewpoint<Other = never>({ players, seat, reveal, others = [], onChange }: Props<NoInfer<Other>>) {
  const { seatName } = useCast();
  const seats = Array.from({ length: players }, (_, each): [number, string] => [each, seatName(each)]);
  return (
    <div class="panel viewpoint">
      <Select<number | null | Other>
        label="Seen by"
        value={seat}
        choices={[...others, ...seats, [null, "a spectator"]]}
        onChange={(chosen) => onChange({ seat: chosen })}
      />
      <Check on={reveal} onChange={(on) => onChange({ reveal: on })}>
        Show the hidden cards too
      </Check>
    </div>
  );
}
