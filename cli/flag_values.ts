// Reading the values of flags. Each reader gives null for text that it does not accept.

import { HANDLING_OPTIONS } from "../engine/handling.ts";
import { describeRange, isInRange } from "../engine/rules.ts";
import { parseGameTime } from "../replay/time.ts";
import type { Shard } from "./simulate/schedule.ts";

export interface FlagValue<Value> {
  read(text: string): Value | null;
  readonly expected: string;
}

export function wholeNumber(range: { min: number; max: number }): FlagValue<number> {
  return {
    read: (text) => /^\d+$/.test(text) && isInRange(Number(text), range) ? Number(text) : null,
    expected: describeRange(range),
  };
}

export const SOFT_DROP_FACTOR: FlagValue<number | "instant"> = {
  read: (text) => text === "instant" ? text : wholeNumber(HANDLING_OPTIONS.sdf).read(text),
  expected: describeRange(HANDLING_OPTIONS.sdf),
};

export const TIME: FlagValue<number> = {
  read: parseGameTime,
  expected: "seconds or minutes and seconds, such as 90 or 1:30.5",
};

export const SPEED: FlagValue<number> = {
  read(text: string): number | null {
    const speed = Number(text.replace(/x$/i, ""));
    return speed >= 0.25 && speed <= 16 ? speed : null;
  },
  expected: "a number from 0.25 to 16",
};

export const SHARD: FlagValue<Shard> = {
  read(text: string): Shard | null {
    const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
    return index >= 1 && index <= count ? { index, count } : null;
  },
  expected: "I/N with I from 1 to N, such as 2/4",
};
