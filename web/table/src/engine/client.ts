/** The page's end of the line to the worker. */

import { useEffect, useState } from "preact/hooks";
import type { Calls, Loading, Question, Refusal, Report } from "./calls";

type Ask<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]>;

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.text);
  }
}

const refusalOf = (error: unknown): Refusal =>
  error instanceof Refused ? error.refusal : { text: error instanceof Error ? error.message : String(error) };

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const waiting = new Map<number, (json: string) => void>();
let asked = 0;
let loading: Loading = { stage: "downloading", bytes: 0, total: 0 };
let showLoading = (_: Loading) => {};

function setLoading(next: Loading) {
  if (loading.stage !== "failed") loading = next;
  showLoading(loading);
}

worker.onerror = (event) => setLoading({ stage: "failed", why: event.message || "Its script did not load." });
worker.onmessage = ({ data }: MessageEvent<Report>) => {
  if ("stage" in data) return setLoading(data);
  waiting.get(data.id)?.(data.json);
  waiting.delete(data.id);
};

export function useLoading(): Loading {
  const [shown, show] = useState(loading);
  useEffect(() => {
    showLoading = show;
    show(loading);
  }, []);
  return shown;
}

export async function call<Name extends keyof Calls>(name: Name, ask: Ask<Name>): Promise<Answer<Name>> {
  const question: Question = { id: asked++, name, json: JSON.stringify(ask) };
  worker.postMessage(question);
  const { value, refusal } = JSON.parse(await new Promise<string>((resolve) => waiting.set(question.id, resolve)));
  if (refusal) throw new Refused(refusal);
  return value;
}

/** The answer to a call, asked again whenever `ask` changes. Until the new one comes, the old one is not `fresh`. */
export function useAnswer<Name extends keyof Calls>(name: Name, ask: Ask<Name> | null) {
  const json = JSON.stringify(ask);
  const [last, setLast] = useState<{ json?: string; value?: Answer<Name>; refusal?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    if (json !== "null") {
      call(name, JSON.parse(json)).then(
        (value) => wanted && setLast({ json, value }),
        (error) => wanted && setLast({ json, refusal: refusalOf(error) }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [name, json]);
  const fresh = last.json === json;
  return { value: last.value, refusal: fresh ? last.refusal : undefined, fresh };
}

/** Runs what the reader asked for, and keeps the reason if it fails. */
export function useAttempt() {
  const [refusal, setRefusal] = useState<Refusal>();
  const attempt = (work: () => Promise<unknown>) => {
    setRefusal(undefined);
    work().catch((error) => setRefusal(refusalOf(error)));
  };
  return { refusal, attempt, forget: () => setRefusal(undefined) };
}
