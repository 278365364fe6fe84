// Handling as players know it from other games: `100ms`, or a fraction such as `6.5`.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import { isInRange } from "../../engine/rules.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { counted } from "../../replay/words.ts";

export type HandlingName = keyof Handling;

/** What each one means, in a few words and in full. */
export const HANDLING_WORDS: Readonly<Record<HandlingName, { short: string; meaning: string }>> = {
  das: { short: "repeat delay", meaning: "the frames before a held move repeats" },
  arr: {
    short: "repeat rate",
    meaning: "the frames between its repeats, or 0 for straight to the wall",
  },
  sdf: { short: "soft drop", meaning: 'how many times faster a soft drop falls, or "instant"' },
  dcd: {
    short: "repeat pause",
    meaning: "the frames that a held move waits after a turn or a new piece",
  },
};

/** Each value as it was written, in a flag or the config. */
export type WrittenHandling = { readonly [Name in HandlingName]?: number | string };

/** The nearest value that the rules take, or null if that is out of range. */
export function readHandling(name: HandlingName, written: unknown): number | string | null {
  const range = HANDLING_OPTIONS[name];
  const text = ["string", "number"].includes(typeof written)
    ? `${written}`.trim().toLowerCase()
    : "";
  if (text === range.word) return text;
  const [, digits, unit] = /^(\d+(?:[.,]\d+)?|\.\d+) ?(ms|f)?$/.exec(text) ?? [];
  // A soft drop's speed is a factor, and has no unit.
  if (!digits || unit && name === "sdf") return null;
  const amount = Number(digits.replace(",", "."));
  const value = Math.round(unit === "ms" ? amount * FRAMES_PER_SECOND / 1000 : amount);
  return isInRange(value, range) ? value : null;
}

export function describeHandling(name: HandlingName): string {
  const { min, max, word } = HANDLING_OPTIONS[name];
  return word
    ? `a number from ${min} to ${max}, or ${word}`
    : `${min} to ${max} frames, or a time such as "100ms"`;
}

/** The values that were given, which must have been checked, as the rules take them. */
export function handlingOf(written: WrittenHandling): Handling {
  const given = HANDLING_NAMES.filter((name) => written[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, readHandling(name, written[name])]));
}

/** Says which whole number was used for each value that was not one. */
export function handlingNotices(written: WrittenHandling): string[] {
  return Object.entries(handlingOf(written)).flatMap(([name, value]) => {
    const text = `${written[name as HandlingName]}`.trim();
    if (typeof value === "string" || Number(text) === value) return [];
    return `${name} ${text} is played as ${name === "sdf" ? value : counted(value, "frame")}`;
  });
}
