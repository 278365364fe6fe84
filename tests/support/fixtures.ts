// The files under fixtures/, and small helpers for replays typed in a test.

import { statsOf } from "../../game/review/pieces.ts";
import { loadTimeline } from "../../replay/verify.ts";

export const ROOT_URL = new URL("../../", import.meta.url);
export const FIXTURES = new URL("fixtures/", ROOT_URL);

/** The files below a folder whose names end in `suffix`, as sorted paths from that folder. */
export function filesBelow(folder: URL, suffix: string): string[] {
  return Array.from(Deno.readDirSync(folder)).flatMap(({ name, isDirectory }) => {
    if (!isDirectory) return name.endsWith(suffix) ? [name] : [];
    return filesBelow(new URL(`${name}/`, folder), suffix).map((path) => `${name}/${path}`);
  }).sort();
}

/** The replays in a folder of fixtures/, such as `replays/dig`, as paths from fixtures/. */
export function fixtureNames(folder: string): string[] {
  return filesBelow(new URL(`${folder}/`, FIXTURES), ".blocky").map((path) => `${folder}/${path}`);
}

export function fixtureBytes(name: string): Uint8Array {
  return Deno.readFileSync(new URL(name, FIXTURES));
}

export function fixtureText(name: string): string {
  return Deno.readTextFileSync(new URL(name, FIXTURES));
}

/** A replay's text from what follows `blocky 1`, a line an argument. */
export function typed(...lines: string[]): string {
  return ["blocky 1", ...lines, ""].join("\n");
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** With a byte-order mark. */
export function utf16(text: string, littleEndian: boolean): Uint8Array {
  const marked = `\ufeff${text}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let i = 0; i < marked.length; i++) view.setUint16(i * 2, marked.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export const statsIn = (bytes) => statsOf(loadTimeline(bytes));
