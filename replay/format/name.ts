// A player's or a bot's name, as people should see it.

import type { Meta } from "../read/header.ts";

/**
 * The unseen marks that phones put around a name, raw or as earlier releases escaped them in a file.
 * The right-to-left override is left to be shown as an escape: without it the name reads otherwise.
 */
const DIRECTION_MARKS = /(?!\u202e)\p{Bidi_Control}|\\u(061c|200[ef]|202[a-d]|206[6-9])/gu;

/** The keys of the `meta` lines that hold a name. */
export const NAME_KEYS: readonly string[] = ["player", "bot"];

/** A name without its direction marks, which could reorder the text around it. */
export function plainName(name: string): string {
  return name.replace(DIRECTION_MARKS, "").trim();
}

/** The player's name, or else the bot's; or empty. */
export function nameIn({ player = "", bot = "" }: Meta): string {
  return plainName(player) || plainName(bot);
}

/** Letter case, and the way in which an accent was typed, do not make another name. */
export function nameKey(name: string): string {
  // By way of capitals, in which ß is SS and both forms of sigma are one.
  return plainName(name).toUpperCase().toLowerCase().normalize();
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}
