// The file that saves verifying the replay folder again. Each line is sealed by itself, so that it
// can be read and written a line at a time while keys are answered.

import type { SavedFile } from "../../game/scores/score_book.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { hex } from "../../replay/words.ts";
import { writeAtomically } from "../files/write_file.ts";
import { VERSION } from "../version.ts";

/** `stamp` changes whenever the file does. */
export type Entry = SavedFile & { readonly stamp: string };

/** Raise it when an entry changes, so that older indexes are made again. */
const INDEX_LAYOUT = 7;
const ENTRIES_PER_LINE = 1000;
const NEWLINE = 0x0a;

/** A line that another version wrote, or that has been changed since, is not believed. */
function sealOf(body: Uint8Array): string {
  return `blocky ${VERSION} ${INDEX_LAYOUT} ${hex(checksum(body))} `;
}

/** Lets keys and timers be answered. */
function giveWay(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export async function readIndex(path: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const decoder = new TextDecoder();
  const sealLength = sealOf(new Uint8Array()).length;
  try {
    let rest = await Deno.readFile(path);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      const body = rest.subarray(sealLength, end);
      if (decoder.decode(rest.subarray(0, sealLength)) !== sealOf(body)) break;
      for (const entry of JSON.parse(decoder.decode(body))) entries.set(entry.file, entry);
      rest = rest.subarray(end + 1);
      await giveWay();
    }
  } catch {
    // What could not be read is verified again.
  }
  return entries;
}

export async function writeIndex(path: string, entries: ReadonlyMap<string, Entry>): Promise<void> {
  const encoder = new TextEncoder();
  const all = [...entries.values()];
  const parts: BlobPart[] = [];
  for (let start = 0; start < all.length; start += ENTRIES_PER_LINE) {
    const body = encoder.encode(JSON.stringify(all.slice(start, start + ENTRIES_PER_LINE)));
    parts.push(sealOf(body), body, "\n");
    await giveWay();
  }
  try {
    writeAtomically(path, await new Blob(parts).bytes());
  } catch {
    // Without an index the next refresh is slower, and no less right.
  }
}
