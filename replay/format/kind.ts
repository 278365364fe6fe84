// What kind of game a header is.

import type { Header } from "../read/header.ts";
import type { Simulated } from "../verdict.ts";
import { FRESH_SEED, pausesOf, sourceOf, tryOf } from "./marks.ts";
import { variantOf } from "./variant.ts";

type Origin = "fresh" | "practice" | "bot";

export function originOf({ rules: { setup, mode }, meta }: Header): Origin {
  if ("bot" in meta && !("practice" in meta)) return "bot";
  const isPractice = "practice" in meta || meta.seed !== FRESH_SEED.seed || setup.queue ||
    setup.well || setup.hold || mode.isPractice || "undos" in meta || sourceOf(meta);
  return isPractice ? "practice" : "fresh";
}

/** Whether it is marked as an entry, and as nothing that would keep it from being one. */
export function isEntry({ meta }: Pick<Header, "meta">): boolean {
  return tryOf(meta) !== undefined && !("practice" in meta || "undos" in meta || "bot" in meta);
}

type Circumstances = Pick<
  Simulated,
  "variant" | "origin" | "practice" | "player" | "pauses"
>;

/** What a verdict takes from the header alone. */
export function circumstancesOf(header: Header): Circumstances {
  const { rules, meta } = header;
  return {
    variant: variantOf(rules),
    origin: originOf(header),
    practice: meta.practice ?? null,
    player: meta.player ?? null,
    pauses: pausesOf(meta),
  };
}
