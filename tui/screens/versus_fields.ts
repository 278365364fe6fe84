import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { OptionRange } from "../../engine/mode.ts";
import type { VersusChoice } from "../host.ts";
import { OptionField } from "./option_field.ts";

export const FIRST_TO: OptionRange = { min: 1, max: 9, default: 2, label: "Rounds to win" };
export const STRENGTH: OptionRange = { min: 1, max: STRENGTHS.length, default: 2, label: "Bot" };

/** What the welcome screen asks before a match, in the order of a `VersusChoice`. */
export function versusFields({ strength, firstTo }: VersusChoice): OptionField[] {
  return [
    new OptionField("strength", STRENGTH, strength, STRENGTHS.map(({ name }) => name)),
    new OptionField("firstTo", FIRST_TO, firstTo),
  ];
}
