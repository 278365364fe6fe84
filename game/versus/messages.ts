// What the two ends of a link say to each other as they play. docs/link.md lists the messages.

import * as v from "valibot";
import { MAX_SEED } from "../../engine/rules.ts";
import { MAX_INPUTS_PER_FRAME } from "../../replay/format/fault.ts";
import { clipped } from "../../replay/words.ts";
import type { Entrant } from "./round.ts";

const MAX_TEXT = 100, MAX_ENTRIES = 8;

export function textUpTo(characters: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.check((text) => clipped(text, characters) === text));
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const KEY = v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,31}$/));

function entriesOf<Value>(value: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> {
  return v.pipe(v.record(KEY, value), v.maxEntries(MAX_ENTRIES));
}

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

/** Why a link cannot go on. The message is a clause that is safe to print. */
export class LinkFault extends Error {
  override name = "LinkFault";
}

/** What carries the messages. `cli/link/` has one over a socket. */
export interface Link {
  /** Whether `receive` has a whole message at hand. */
  readonly hasMessage: boolean;
  /** The next message, of any shape. Throws a `LinkFault` if there will be no more. */
  receive(): Promise<unknown>;
  send(message: PlayMessage): void;
  /** `close` lets the last messages leave, and `cut` does not. */
  close(): void;
  cut(): void;
}

/** Throws a `LinkFault` unless the message has the shape. */
export function readAs<Shape>(shape: v.GenericSchema<unknown, Shape>, message: unknown): Shape {
  const result = v.safeParse(shape, message, { abortEarly: true });
  if (!result.success) throw new LinkFault("a message was malformed");
  return result.output;
}

/** As much of an entrant as the other end takes. Both ends must record just this. */
export function sendableEntrant({ options, meta }: Entrant): Entrant {
  const entries = Object.entries(meta).filter(([key]) => v.is(KEY, key)).slice(0, MAX_ENTRIES);
  return {
    options,
    meta: Object.fromEntries(entries.map(([key, text]) => [key, clipped(text, MAX_TEXT)])),
  };
}
