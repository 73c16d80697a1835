const MEGABYTE = 2 ** 20;

/** A file's text. The limit only spares the browser: the library has the last word on size. */
export async function readText(file: File, megabytes = 16): Promise<string> {
  if (file.size > megabytes * MEGABYTE) throw new Error(`${file.name} is too large: the limit is ${megabytes} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not a text file in UTF-8. Save it as UTF-8, and open it again.`);
  }
}

export function saveText(name: string, text: string) {
  const link = document.createElement("a");
  // Given a type of text, some browsers would add their own ending to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
