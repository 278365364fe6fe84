// What can be done with a game, from any screen that shows one.

import { race } from "../../game/play/plans.ts";
import { isMatch, isSolo } from "../../replay/match/played.ts";
import type { Prompt } from "../draw/widgets.ts";
import type { ExportKind } from "../host.ts";
import type { Stage } from "./screen.ts";

/** The keys that share a game, and the form that each shares it in first. */
export const SHARE_KEYS: ReadonlyMap<string, ExportKind> = new Map([["c", "txt"], ["e", "html"]]);

export const SHARE_PROMPTS: readonly Prompt[] = [["C", "copy code", "c"], ["E", "export", "e"]];
export const LIST_PROMPTS: readonly Prompt[] = [
  ["Enter", "watch", "enter"],
  ["R", "race", "r"],
  ...SHARE_PROMPTS,
];
/** A match can be neither raced nor put in a code. */
export const MATCH_PROMPTS: readonly Prompt[] = LIST_PROMPTS.filter(([key]) =>
  key !== "R" && key !== "C"
);

/** Acts on a key for the chosen game of a list. Returns what went wrong, or nothing. */
export function actOnGame(stage: Stage, symbol: string, file: string | undefined): string {
  const kind = SHARE_KEYS.get(symbol);
  if (file === undefined || !kind && symbol !== "enter" && symbol !== "r") return "";
  const played = stage.host.store.loadReplay(file);
  if (typeof played === "string") return played;
  if (kind) stage.open({ to: "share", played, kind });
  else if (symbol === "enter") stage.open({ to: "watch", played });
  else if (isMatch(played) || !isSolo(played)) return "A match cannot be raced. Enter watches it.";
  else stage.open({ to: "play", plan: race(stage.host, played) });
  return "";
}
