import { useRef } from "preact/hooks";

/**
 * `change` writes a value, and `undo` puts back the one before it, and returns that.
 *
 * A value that comes from elsewhere, such as another tab, cannot be undone, and neither can those before it.
 */
export function useUndo<Value>(value: Value, write: (value: Value) => void) {
  const history = useRef({ earlier: [] as Value[], now: "" }).current;
  if (history.now !== JSON.stringify(value)) history.earlier = [];
  const put = (next: Value) => {
    history.now = JSON.stringify(next);
    write(next);
    return next;
  };
  const change = (part: Partial<Value>) => {
    history.earlier.push(value);
    put({ ...value, ...part });
  };
  const undo = history.earlier.length > 0 ? () => put(history.earlier.pop() ?? value) : undefined;
  return { change, undo };
}
