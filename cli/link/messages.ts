// What the two ends say to each other. docs/link.md lists the messages.

import * as v from "valibot";
import { MAX_SEED } from "../../engine/rules.ts";
import type { Entrant } from "../../game/play/round.ts";
import { LONGEST_NAME } from "../../game/settings.ts";
import { MAX_INPUTS_PER_FRAME } from "../../replay/format/fault.ts";
import { clipped, quote } from "../../replay/words.ts";
import { VERSION } from "../version.ts";
import { LinkFault } from "./wire.ts";

/** Both ends write the same file byte for byte, which only the same release can promise. */
export const LINK_VERSION = `${VERSION} link 1`;

const MAX_FIRST_TO = 999;
const MAX_TEXT = 100, MAX_ENTRIES = 8;

function textUpTo(characters: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.check((text) => clipped(text, characters) === text));
}

function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const KEY = v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,31}$/));

function entriesOf<Value>(value: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> {
  return v.pipe(v.record(KEY, value), v.maxEntries(MAX_ENTRIES));
}

/** These two must keep their shape in every release, so that any two can name each other. */
export const ANY_HELLO = v.object({ secret: v.string(), version: v.string() });
export const ANY_ANSWER = v.object({ version: v.string() });

export const HELLO = v.object({
  type: v.literal("hello"),
  ...ANY_HELLO.entries,
  name: textUpTo(LONGEST_NAME),
});

export const WELCOME = v.object({
  type: v.literal("welcome"),
  ...ANY_ANSWER.entries,
  name: textUpTo(LONGEST_NAME),
  firstTo: wholeNumber(1, MAX_FIRST_TO),
});

/** Everything that may follow the greetings. */
export const PLAY = v.variant("type", [
  v.strictObject({
    type: v.literal("ready"),
    options: entriesOf(v.union([v.number(), textUpTo(MAX_TEXT)])),
    meta: entriesOf(textUpTo(MAX_TEXT)),
  }),
  v.strictObject({ type: v.literal("start"), seed: wholeNumber(0, MAX_SEED) }),
  v.strictObject({
    type: v.literal("frame"),
    frame: v.number(),
    garbage: v.pipe(v.array(v.number()), v.maxLength(MAX_INPUTS_PER_FRAME)),
    buttons: v.pipe(v.array(v.string()), v.maxLength(MAX_INPUTS_PER_FRAME)),
  }),
  v.strictObject({ type: v.literal("end"), line: v.string() }),
  v.strictObject({ type: v.literal("beat") }),
  v.strictObject({ type: v.literal("bye") }),
]);

export type PlayMessage = v.InferOutput<typeof PLAY>;
export type FrameMessage = Extract<PlayMessage, { type: "frame" }>;
export type Message =
  | PlayMessage
  | v.InferOutput<typeof HELLO | typeof WELCOME>
  | { type: "refusal"; version: string };

/** Throws a `LinkFault` unless the message has the shape. */
export function readAs<Shape>(shape: v.GenericSchema<unknown, Shape>, message: unknown): Shape {
  const result = v.safeParse(shape, message, { abortEarly: true });
  if (!result.success) throw new LinkFault("a message was malformed");
  return result.output;
}

export function sendableName(name: string): string {
  return clipped(name, LONGEST_NAME);
}

/** As much of an entrant as the other end takes. Both ends must record just this. */
export function sendableEntrant({ options, meta }: Entrant): Entrant {
  const entries = Object.entries(meta).filter(([key]) => v.is(KEY, key)).slice(0, MAX_ENTRIES);
  return {
    options,
    meta: Object.fromEntries(entries.map(([key, text]) => [key, clipped(text, MAX_TEXT)])),
  };
}

export function versionClash(theirs: string): string {
  return `your friend has blocky ${quote(theirs)} and you have "${LINK_VERSION}"; ` +
    "both need the same version";
}
