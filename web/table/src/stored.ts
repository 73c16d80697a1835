/** State that outlasts a reload. It stays in this browser. */

import { useEffect, useState } from "preact/hooks";

const PREFIX = "cardrules.1.";
const unsaved = new Map<string, string>(); // what the browser refused to keep
const changed = new EventTarget();
addEventListener("storage", () => changed.dispatchEvent(new Event("change")));

export type Key = string;

/** Each tab has a position of its own, so that two links can be open at once. */
const storageOf = (key: Key) => (key.startsWith("position") ? sessionStorage : localStorage);

export function storedText(key: Key): string | null {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function store(key: Key, value: unknown) {
  const text = JSON.stringify(value);
  try {
    storageOf(key).setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  changed.dispatchEvent(new Event("change"));
}

function useChanges() {
  const [, count] = useState(0);
  useEffect(() => {
    const again = () => count((n) => n + 1);
    changed.addEventListener("change", again);
    again();
    return () => changed.removeEventListener("change", again);
  }, []);
}

/** The value under the key, and a function that changes it. Other tabs see the change at once. */
export function useStored<Value>(key: Key, usual: Value) {
  useChanges();
  const read = (): Value => JSON.parse(storedText(key) ?? "null") ?? usual;
  const write = (value: Value) => store(key, value);
  const patch = (part: Partial<Value>) => write({ ...read(), ...part });
  return [read(), write, patch] as const;
}

export function useIsSaved(): boolean {
  useChanges();
  return unsaved.size === 0;
}
