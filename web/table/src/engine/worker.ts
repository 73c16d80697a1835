/** Python and cardrules run here, off the page's thread, so that the page stays alive while a bot thinks. */

import { info } from "pyodide/pyodide-lock.json";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import packagesUrl from "../../build/packages.zip?url";
import glueUrl from "../../build/pyodide.asm.js?url";
import loaderUrl from "../../build/pyodide.js?url";
import pythonUrl from "../../build/python.bin?url";
import type { Question, Report } from "./calls";

const report = (message: Report) => postMessage(message);

/** Fetches the files side by side, and reports how much has come. */
async function download(urls: string[]): Promise<Blob[]> {
  const responses = await Promise.all(urls.map((url) => fetch(url)));
  const failed = responses.find((response) => !response.ok);
  if (failed) throw new Error(`${failed.url} answered ${failed.status}`);
  const total = responses.reduce((sum, response) => sum + Number(response.headers.get("Content-Length")), 0);
  let bytes = 0;
  const counter = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out) {
        bytes += chunk.length;
        report({ stage: "downloading", bytes, total });
        out.enqueue(chunk);
      },
    });
  return Promise.all(responses.map((response) => new Response(response.body?.pipeThrough(counter())).blob()));
}

async function start(): Promise<(name: string, json: string) => string> {
  const [loader, glue, files] = await Promise.all([
    import(/* @vite-ignore */ loaderUrl) as Promise<typeof import("pyodide")>,
    import(/* @vite-ignore */ glueUrl),
    download([pythonUrl, libraryUrl, packagesUrl]),
  ]);
  const [python, library, packages] = files as [Blob, Blob, Blob];
  report({ stage: "starting" });
  const wasm = await new Response(python.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  await WebAssembly.compile(await wasm.arrayBuffer()); // Pyodide would wait for ever on a browser that cannot

  // Pyodide fetches its two large files by name. It gets those that are here already, and can fetch nothing else.
  const ready = new Map([
    ["pyodide.asm.wasm", new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    ["python_stdlib.zip", new Response(library)],
  ]);
  globalThis.fetch = async (url) => ready.get(String(url).split("/").at(-1) ?? "") ?? Response.error();
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  pyodide.unpackArchive(await packages.arrayBuffer(), "zip");
  return pyodide.pyimport("bridge").answer;
}

const started = start();
started.then(
  () => report({ stage: "ready" }),
  (error) => report({ stage: "failed", why: String(error) }),
);

addEventListener("message", async ({ data: { id, name, json } }: MessageEvent<Question>) => {
  const answer = await started;
  try {
    report({ id, json: answer(name, json) });
  } catch (error) {
    const text = `The table could not do that: ${String(error).trim().split("\n").at(-1)}`;
    report({ id, json: JSON.stringify({ refusal: { text } }) });
  }
});
