// What a player can choose, apart from the game itself.

import { STRENGTHS } from "../engine/bot/versus/strengths.ts";
import type { Handling } from "../engine/handling_options.ts";
import type { KeySet, Mode, OptionRange } from "../engine/mode.ts";
import { MODES } from "../engine/modes.ts";
import type { Bindings, KeyLayout } from "./play/keys.ts";

export const THEME_NAMES = ["auto", "dark", "light", "colorblind", "mono", "ascii"] as const;

export type ThemeName = typeof THEME_NAMES[number];

/** What the player has chosen. Whatever is absent takes its default. */
export interface Settings {
  /** For the player's replays. Absent until they have been asked, and empty if they gave none. */
  name?: string;
  /** Absent until they have chosen, which is as `arcade`. */
  layout?: KeyLayout;
  theme: ThemeName;
  sound: boolean;
  volume: number;
  motion: boolean;
  ghost: boolean;
  /** Whether to show the count of finesse faults. The trainer always does. */
  finesse: boolean;
  previews: number;
  /** Whether a hard drop just after a piece has locked by itself is ignored. */
  drop_guard: boolean;
  /** The taps a second within which a hint keeps, where tapping sets a piece's reach. */
  taps: number;
  handling: Handling;
  keys: Record<KeySet, Bindings>;
}

export function defaultSettings(): Settings {
  return {
    theme: "auto",
    sound: false,
    volume: VOLUME_RANGE.default,
    motion: true,
    ghost: true,
    finesse: false,
    previews: PREVIEW_RANGE.max,
    drop_guard: true,
    taps: TAPS_RANGE.default,
    handling: {},
    keys: { arcade: {}, guideline: {} },
  };
}

export const VOLUME_RANGE: OptionRange = { min: 0, max: 100, default: 80 };

/** A press needs a frame down and a frame up. */
export const TAPS_RANGE: OptionRange = { min: 1, max: 30, default: 12 };

/** Whether a speed of tapping sets what its bot and hints can reach. */
export function heedsTaps({ judge }: Mode): boolean {
  return judge === "classic";
}

export const LONGEST_NAME = 40;

export const PREVIEW_RANGE = { min: 0, max: Math.max(...MODES.map((mode) => mode.previews)) };

export type SettingValue = string | number | boolean | readonly string[];

/** What the welcome screen offers for a match, at first as the flags gave it. */
export interface VersusChoice {
  /** A place in the bot's strengths, from 1. */
  readonly strength: number;
  readonly firstTo: number;
}

export const FIRST_TO: OptionRange = { min: 1, max: 9, default: 2, label: "Rounds to win" };
export const STRENGTH: OptionRange = { min: 1, max: STRENGTHS.length, default: 2, label: "Bot" };
