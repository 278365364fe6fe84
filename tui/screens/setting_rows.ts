// The settings that have a value to step through. The settings screen adds the rows of keys.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Mode } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { HANDLING_WORDS } from "../../game/play/handling.ts";
import type { Action } from "../../game/play/keys.ts";
import {
  PREVIEW_RANGE,
  type Settings,
  type SettingValue,
  THEME_NAMES,
} from "../../game/settings.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { capitalised } from "../../replay/words.ts";
import { cycle } from "./screen.ts";

export interface SettingRow {
  readonly label: string;
  readonly value: string;
  readonly note: string;
  /** The screen that Enter opens. */
  readonly opens?: "name" | "try handling";
  /** Whether it does nothing on a terminal without releases. */
  readonly needsReleases?: boolean;
  /** Present in a row of keys. */
  readonly action?: Action;
  /** Whether a mode heeds it. Without this, every mode does. */
  affects?(mode: Mode): boolean;
  /** Steps a value to the next one, or the one before. */
  adjust?(by: number): void;
}

type SaveSetting = (keys: readonly string[], value: SettingValue) => void;

export const IDLE_HANDLING =
  "This terminal reports no key releases, so a held move repeats as the terminal repeats it: DAS, ARR and DCD do nothing here.";

export function settingRows(settings: Settings, save: SaveSetting): SettingRow[] {
  const onOrOff = (
    name: "motion" | "ghost" | "finesse" | "drop_guard",
  ): Pick<SettingRow, "value" | "adjust"> => ({
    value: settings[name] ? "on" : "off",
    adjust: () => save([name], settings[name] = !settings[name]),
  });
  return [
    {
      label: "Theme",
      value: settings.theme,
      note: "The colours and signs. auto follows the terminal's background.",
      adjust(by: number): void {
        const index = cycle(THEME_NAMES.indexOf(settings.theme), by, THEME_NAMES.length);
        save(["theme"], settings.theme = THEME_NAMES[index]);
      },
    },
    {
      label: "Motion",
      ...onOrOff("motion"),
      note: "Sparks, glowing walls and confetti.",
    },
    {
      label: "Ghost",
      ...onOrOff("ghost"),
      note: "Shows where the piece will land, if the mode has one.",
    },
    {
      label: "Previews",
      value: `${settings.previews}`,
      note: "The most coming pieces to show. Some modes have only one.",
      affects: (mode) => mode.previews > Math.min(1, settings.previews),
      adjust(by: number): void {
        const { min, max } = PREVIEW_RANGE;
        save(
          ["previews"],
          settings.previews = Math.max(min, Math.min(max, settings.previews + by)),
        );
      },
    },
    {
      label: "Drop guard",
      ...onOrOff("drop_guard"),
      note: "Ignores a hard drop just after a piece has locked by itself.",
      affects: (mode) => mode.dropLocks,
    },
    ...handlingRows(settings.handling, save).map((row) => ({
      ...row,
      note: `${row.note} From the next game on.`,
      opens: "try handling" as const,
    })),
    {
      label: "Finesse",
      ...onOrOff("finesse"),
      note: "Counts the pieces that took more keys than they need, as FAULTS beside the well.",
      affects: (mode) => mode.dropLocks,
    },
    {
      label: "Your name",
      value: settings.name || "none",
      note: "It goes into your games, so that a friend sees whose they are.",
      opens: "name",
    },
  ];
}

export function handlingRows(handling: Handling, save: SaveSetting): SettingRow[] {
  return HANDLING_NAMES.map((name) => handlingRow(handling, name, save));
}

function handlingRow(handling: Handling, name: keyof Handling, save: SaveSetting): SettingRow {
  const range = HANDLING_OPTIONS[name];
  const { short, meaning } = HANDLING_WORDS[name];
  const current = handling[name] ?? range.default;
  return {
    label: `${name.toUpperCase()}, ${short}`,
    value: name === "sdf"
      ? `${current}`
      : `${current} (${Math.round(Number(current) * 1000 / FRAMES_PER_SECOND)} ms)`,
    note: `${capitalised(meaning)}.`,
    needsReleases: name !== "sdf",
    affects: (mode) => name in mode.options(mode.height),
    adjust(by: number): void {
      const next = Math.max(range.min, (current === "instant" ? range.max + 1 : current) + by);
      const value = next <= range.max ? next : range.word ?? range.max;
      Object.assign(handling, { [name]: value });
      save(["handling", name], value);
    },
  };
}

/** Such as `every mode`, or `modern modes, cluster`. */
export function modesAffected({ affects }: SettingRow): string {
  const modes = MODE_NAMES.map(newestMode);
  if (!affects || modes.every(affects)) return "every mode";
  return [...Map.groupBy(modes, (mode) => mode.group)].flatMap(([group, members]) =>
    members.length > 1 && members.every(affects)
      ? `${group} modes`
      : members.filter(affects).map(({ name }) => name)
  ).join(", ");
}
