// What `check` and `end` lines say of a game, and how that compares with the game itself.

import type { FullView } from "../../engine/view.ts";
import { hex } from "../words.ts";

export const END_REASONS = ["topout", "complete", "quit"] as const;
export const CLAIM_KEYS = ["score", "level", "lines", "pieces", "grade", "well"] as const;
export const CHECK_KEYS = ["pieces", "score", "level", "lines", "well"] as const;

export type ClaimKey = typeof CLAIM_KEYS[number];

/** Values spelt as a recorder writes them, so that equal values are equal text. */
export type Claims = Partial<Record<ClaimKey | "end", string>>;

/** A `check` line's values as numbers. A reader fills one again for each line. */
export class Check {
  pieces = 0;
  score = 0;
  level = 0;
  lines = 0;
  /** Signed, like `Well.hash`. */
  well = 0;

  holdsFor(game: FullView): boolean {
    return this.pieces === game.pieces && this.score === game.score && this.level === game.level &&
      this.lines === game.lines && this.well === game.wellHash();
  }

  toClaims(): Claims {
    const spelt = (key: typeof CHECK_KEYS[number]): string =>
      key === "well" ? hex(this.well) : `${this[key]}`;
    return Object.fromEntries(CHECK_KEYS.map((key) => [key, spelt(key)]));
  }
}

/** All that is true of a game, if it were to stop here. */
export function trueClaims(game: FullView): Required<Claims> {
  return {
    end: game.ending ?? "quit",
    score: `${game.score}`,
    level: `${game.level}`,
    lines: `${game.lines}`,
    pieces: `${game.pieces}`,
    grade: game.grade ?? "none",
    well: hex(game.wellHash()),
  };
}

export interface Comparison {
  readonly key: keyof Claims;
  readonly claimed: string;
  readonly simulated: string;
}

export function compareClaims(claims: Claims, game: FullView): Comparison[] {
  const truth = trueClaims(game);
  return (Object.entries(claims) as [keyof Claims, string][])
    .map(([key, claimed]) => ({ key, claimed, simulated: truth[key] }));
}

export function isFalse({ claimed, simulated }: Comparison): boolean {
  return claimed !== simulated;
}
