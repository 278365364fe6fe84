// What the two ends say to each other before they play. docs/link.md lists the messages.

import * as v from "valibot";
import { LONGEST_NAME } from "../../game/settings.ts";
import { type PlayMessage, textUpTo, wholeNumber } from "../../game/versus/messages.ts";
import { clipped, quote } from "../../replay/words.ts";
import { VERSION } from "../version.ts";

/** Both ends write the same file byte for byte, which only the same release can promise. */
export const LINK_VERSION = `${VERSION} link 2`;

const MAX_FIRST_TO = 999;

/** A greeting must keep this in every release, so that any two can name each other. */
export const ANY_GREETING = v.object({ version: v.string() });

export const HELLO = v.object({
  type: v.literal("hello"),
  ...ANY_GREETING.entries,
  name: textUpTo(LONGEST_NAME),
});

export const WELCOME = v.object({
  type: v.literal("welcome"),
  ...ANY_GREETING.entries,
  name: textUpTo(LONGEST_NAME),
  firstTo: wholeNumber(1, MAX_FIRST_TO),
});

export type Message =
  | PlayMessage
  | v.InferOutput<typeof HELLO | typeof WELCOME>
  | { type: "refusal"; version: string };

export function sendableName(name: string): string {
  return clipped(name, LONGEST_NAME);
}

export function versionClash(theirs: string): string {
  return `your friend has blocky ${quote(theirs)} and you have "${LINK_VERSION}"; ` +
    "both need the same version";
}
