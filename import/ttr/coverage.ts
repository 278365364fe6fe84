// Refuses, by name, the games that the model of TETR.IO does not cover.

import { unsupported } from "../../replay/format/fault.ts";
import { counted, quote } from "../../replay/words.ts";
import { COLUMNS, LOCK_FRAMES, MAX_RESETS, ROWS, SPRINT } from "./piece.ts";
import type { Options, Results } from "./schema.ts";

const OTHER_MODES: ReadonlyMap<string, string> = new Map([
  ["blitz", "Blitz"],
  ["zen", "Zen"],
  ["zenith", "Quick Play"],
  ["zenithex", "Quick Play"],
  ["league", "versus"],
]);
/** As the old layout and the new one spell it. */
const SEVEN_BAG = ["7bag", "7-bag"];
const ONLY_RACES = "only a solo race to a number of lines, such as 40 Lines, can be imported";

function refuseFeature(feature: string): never {
  throw unsupported(`a game with ${feature} cannot be imported`);
}

export function checkNotVersus({ ismulti, endcontext, replay }: Record<string, unknown>): void {
  if (ismulti === true || Array.isArray(endcontext) || "rounds" in Object(replay)) {
    throw unsupported(`this is a versus replay (.ttrm); ${ONLY_RACES}`);
  }
}

export function goalOf(options: Options): { type: string; count: number } {
  const { objective, objective_type, objective_count } = options;
  return { type: objective?.type ?? objective_type, count: objective?.count ?? objective_count };
}

export function checkRules(mode: string, options: Options): void {
  const { type, count } = goalOf(options);
  const otherMode = OTHER_MODES.get(mode);
  if (otherMode) throw unsupported(`this is a ${otherMode} game (${quote(mode)}); ${ONLY_RACES}`);
  if (options.survivalmode !== "none" || type === "garbage") refuseFeature("garbage");
  if (type !== "lines") {
    throw unsupported(`this game's goal is ${quote(type)}, not lines; ${ONLY_RACES}`);
  }
  const { min, max } = SPRINT.options(ROWS).lines;
  if (count < min || count > max) {
    refuseFeature(`a goal of ${counted(count, "line")}, outside ${min} to ${max},`);
  }
  const feature = uncoveredFeature(options);
  if (feature) refuseFeature(feature);
}

function uncoveredFeature(options: Options): string | null {
  const { boardwidth, boardheight, kickset, bagtype, locktime, lockresets } = options;
  if (boardwidth !== COLUMNS || boardheight !== ROWS) {
    return `a well of ${boardwidth} by ${boardheight}, not ${COLUMNS} by ${ROWS},`;
  }
  if (options.map !== "") return "a starting map";
  if (kickset !== "SRS+") return `the kickset ${quote(kickset)}, not SRS+,`;
  if (!SEVEN_BAG.includes(bagtype)) return `the bag ${quote(bagtype)}, not the bag of seven,`;
  if (options.levels || options.masterlevels) return "levels";
  if (options.gincrease > 0) return "rising gravity";
  if (options.are > 0) return "an entry delay (ARE)";
  if (options.lineclear_are > 0) return "a line clear delay";
  if (locktime !== LOCK_FRAMES) return `a lock delay of ${locktime}, not ${LOCK_FRAMES} frames,`;
  if (lockresets !== MAX_RESETS) return `${counted(lockresets, "lock reset")}, not ${MAX_RESETS},`;
  if (options.infinitemovement || options.infinite_movement) return "infinite movement";
  return options.infinite_hold ? "infinite hold" : null;
}

export function checkNoGarbage({ garbage }: Results): void {
  if (garbage.received > 0 || garbage.cleared > 0) refuseFeature("garbage");
}
