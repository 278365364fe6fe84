// Reading the values of flags. Each reader gives null for text that it does not accept.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import { MODE_CHOICES, modeId, MODES } from "../../engine/modes.ts";
import { describeRange, isInRange } from "../../engine/rules.ts";
import { describeHandling, type HandlingName, readHandling } from "../../game/play/handling.ts";
import { LONGEST_NAME } from "../../game/settings.ts";
import { isDay } from "../../replay/format/daily.ts";
import { plainName } from "../../replay/format/name.ts";
import { parseGameTime } from "../../replay/time.ts";
import type { Shard } from "../store/sources.ts";

export interface FlagValue<Value> {
  read(text: string): Value | null;
  readonly expected: string;
  /** What it accepts, if help can list that. */
  readonly choices?: readonly string[];
  /** Some of what it accepts, for a shell to offer. */
  readonly words?: readonly string[];
}

export const TEXT: FlagValue<string> = { read: (text) => text, expected: "any text" };

export function oneOf<Word extends string>(choices: readonly Word[]): FlagValue<Word> {
  return {
    read: (text) => choices.find((choice) => choice === text) ?? null,
    expected: `one of ${choices.join(", ")}`,
    choices,
  };
}

/** Also by the id that a verdict gives, such as `master@1`. */
export const MODE: FlagValue<string> = {
  ...oneOf(MODE_CHOICES),
  read: oneOf([...MODE_CHOICES, ...MODES.map(modeId)]).read,
};

export function wholeNumber(range: { min: number; max: number }): FlagValue<number> {
  return {
    read: (text) => /^\d+$/.test(text) && isInRange(Number(text), range) ? Number(text) : null,
    expected: describeRange(range),
  };
}

export function upTo(max: number, min: number = 1): FlagValue<number> {
  return wholeNumber({ min, max });
}

/** The text is kept, so that the command can say what it was rounded to. */
export function handlingValue(name: HandlingName): FlagValue<string> {
  return {
    read: (text) => readHandling(name, text) === null ? null : text,
    expected: describeHandling(name),
    words: [HANDLING_OPTIONS[name].word ?? []].flat(),
  };
}

/** Whether it is allowed, and in what range, is the mode's to say. */
export const MODE_OPTION: FlagValue<number> = {
  read: (text) => /^\d+$/.test(text) ? Number(text) : null,
  expected: "a whole number",
};

export const TIME: FlagValue<number> = {
  read: parseGameTime,
  expected: "seconds or minutes and seconds, such as 90 or 1:30.5",
};

export const DAY: FlagValue<string> = {
  read: (text) => isDay(text) ? text : null,
  expected: "a date as YYYY-MM-DD",
};

export const SPEED: FlagValue<number> = {
  read(text: string): number | null {
    const speed = Number(text.replace(/x$/i, ""));
    return speed >= 0.25 && speed <= 16 ? speed : null;
  },
  expected: "a number from 0.25 to 16",
};

export const PACE: FlagValue<number> = {
  read: (text) => Number(text) >= 0.1 && Number(text) <= 20 ? Number(text) : null,
  expected: "a number from 0.1 to 20",
};

export const PERCENT: FlagValue<number> = {
  read: (text) => /^\d+(\.\d+)?%?$/.test(text) ? parseFloat(text) : null,
  expected: "a percentage, such as 5 or 2.5",
};

const STRENGTH_NAMES: readonly string[] = STRENGTHS.map(({ name }) => name);

/** A place in the bot's strengths, from 1. */
export const BOT_STRENGTH: FlagValue<number> = {
  read: (text) =>
    STRENGTH_NAMES.findIndex((name, index) => [name, `${index + 1}`].includes(text)) + 1 || null,
  expected: `1 to ${STRENGTHS.length}, or one of ${STRENGTH_NAMES.join(", ")}`,
  words: STRENGTH_NAMES,
};

const NAME_LENGTHS = { min: 1, max: LONGEST_NAME };

export const PLAYER_NAME: FlagValue<string> = {
  read(text: string): string | null {
    const name = plainName(text);
    return isInRange([...name].length, NAME_LENGTHS) ? name : null;
  },
  expected: `1 to ${LONGEST_NAME} characters`,
};

export const NAME_OR_NONE: FlagValue<string> = {
  read: (text) => text.trim() === "" ? "" : PLAYER_NAME.read(text),
  expected: `up to ${LONGEST_NAME} characters`,
};

export const SHARD: FlagValue<Shard> = {
  read(text: string): Shard | null {
    const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
    return index >= 1 && index <= count ? { index, count } : null;
  },
  expected: "I/N with I from 1 to N, such as 2/4",
};
