import type { OptionRange } from "./mode.ts";

/** The handling that a player has chosen. Whatever is absent takes the mode's default. */
export type Handling = {
  das?: number;
  arr?: number;
  sdf?: number | "instant";
  dcd?: number;
};

/** Delayed auto-shift, auto-repeat rate and DAS cut, in frames, and the soft-drop factor. */
export const HANDLING_OPTIONS: Readonly<Record<keyof Handling, OptionRange>> = {
  das: { min: 1, max: 60, default: 10, sharesTable: true },
  arr: { min: 0, max: 60, default: 2, sharesTable: true },
  sdf: { min: 1, max: 60, default: 20, word: "instant", sharesTable: true },
  dcd: { min: 0, max: 60, default: 0, isAddition: true, sharesTable: true },
};

export const HANDLING_NAMES = Object.keys(HANDLING_OPTIONS) as readonly (keyof Handling)[];

/** Handling, and the frame from which it holds. Before it the mode's defaults do. */
export const TIMED_HANDLING_OPTIONS: Readonly<Record<string, OptionRange>> = {
  ...HANDLING_OPTIONS,
  handling_from: {
    min: 0,
    max: 24 * 60 * 60 * 60,
    default: 0,
    isAddition: true,
    sharesTable: true,
  },
};
