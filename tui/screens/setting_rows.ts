// The settings that have a value to step through. The settings screen adds the rows of keys.

import { HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Mode, OptionRange } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { HANDLING_WORDS, type HandlingName } from "../../game/play/handling.ts";
import { LAYOUTS } from "../../game/play/keys.ts";
import {
  heedsTaps,
  PREVIEW_RANGE,
  type Settings,
  type SettingValue,
  TAPS_RANGE,
  THEME_NAMES,
  VOLUME_RANGE,
} from "../../game/settings.ts";
import { explained } from "../../replay/failure.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { capitalised } from "../../replay/words.ts";
import type { Row } from "./menu.ts";
import { type AppContext, itemBeside } from "./screen.ts";

export interface SettingRow extends Row {
  /** Whether it does nothing on this terminal. */
  readonly isIdle?: boolean;
  /** Why it does not work, to say in place of its note. */
  readonly trouble?: string | null;
  /** Whether a mode heeds it. Without this, every mode does. */
  affects?(mode: Mode): boolean;
}

export function keepSetting({ host }: AppContext, keys: string[], value: SettingValue): void {
  explained("Not saved", () => host.store.saveSetting(keys, value));
}

export const IDLE_HANDLING =
  "This terminal reports no key releases, so a held move repeats as the terminal repeats it: DAS, ARR and DCD do nothing here.";

type Switch = "sound" | "motion" | "ghost" | "finesse" | "drop_guard";
type Amount = "previews" | "volume" | "taps";

const VOLUME_STEP = 10;

export function settingRows(app: AppContext): SettingRow[] {
  const { settings } = app.host;
  const change = <Name extends keyof Settings>(
    name: Name,
    value: Settings[Name] & SettingValue,
  ): void => keepSetting(app, [name], settings[name] = value);
  const step = (name: Amount, { min, max }: Omit<OptionRange, "default">, by: number): void =>
    change(name, Math.max(min, Math.min(max, settings[name] + by)));
  const onOrOff = (label: string, name: Switch): SettingRow => ({
    label,
    value: settings[name] ? "on" : "off",
    adjust: () => change(name, !settings[name]),
  });
  return [
    {
      label: "Theme",
      value: settings.theme,
      note: "The colours and signs. auto follows the terminal's background.",
      adjust: (by) => change("theme", itemBeside(THEME_NAMES, settings.theme, by)),
    },
    { ...onOrOff("Motion", "motion"), note: "Sparks, glowing walls and confetti." },
    { ...onOrOff("Ghost", "ghost"), note: "Shows where the piece will land, if the mode has one." },
    {
      label: "Previews",
      value: `${settings.previews}`,
      note: "The most coming pieces to show. Some modes have only one.",
      affects: (mode) => mode.previews > Math.min(1, settings.previews),
      adjust: (by) => step("previews", PREVIEW_RANGE, by),
    },
    {
      ...onOrOff("Drop guard", "drop_guard"),
      note: "Ignores a hard drop just after a piece has locked by itself.",
      affects: (mode) => mode.dropLocks,
    },
    ...HANDLING_NAMES.map((name) => handlingRow(app, name)).map((row): SettingRow => ({
      ...row,
      note: row.isIdle ? IDLE_HANDLING : `${row.note} From the next game on.`,
      commands: [["Enter", "try it in a well", () => app.open("try handling")]],
    })),
    {
      ...onOrOff("Finesse", "finesse"),
      note: "Counts the pieces that took more keys than they need, as FAULTS beside the well.",
      affects: (mode) => mode.dropLocks,
    },
    {
      label: "Taps a second",
      value: `${settings.taps}`,
      note: "In classic, a hint keeps to the places that this speed of tapping can reach.",
      affects: heedsTaps,
      adjust: (by) => step("taps", TAPS_RANGE, by),
    },
    {
      ...onOrOff("Sound", "sound"),
      note: "Short effects for what happens in a game. M turns them on and off too.",
      trouble: app.sound?.trouble,
    },
    {
      label: "Volume",
      value: `${settings.volume}`,
      note: "How loud the effects are, up to 100.",
      adjust(by: number): void {
        app.sound?.play("go");
        step("volume", VOLUME_RANGE, by * VOLUME_STEP);
      },
    },
    {
      label: "Layout",
      value: settings.layout ?? LAYOUTS[0],
      note:
        "With usual, Up turns, Space drops and P pauses. With arcade, Up drops and Space pauses.",
      affects: (mode) => mode.keySet === "arcade",
      adjust: (by) => change("layout", itemBeside(LAYOUTS, settings.layout ?? LAYOUTS[0], by)),
    },
    {
      label: "Your name",
      value: settings.name || "none",
      note: "It goes into your games, so that a friend sees whose they are.",
      commands: [["Enter", "change", () => app.open("name")]],
    },
  ];
}

export function handlingRow(app: AppContext, name: HandlingName): SettingRow {
  const { handling } = app.host.settings;
  const range = HANDLING_OPTIONS[name];
  const { short, meaning } = HANDLING_WORDS[name];
  const current = handling[name] ?? range.default;
  const milliseconds = Math.round(Number(current) * 1000 / FRAMES_PER_SECOND);
  return {
    label: `${name.toUpperCase()}, ${short}`,
    value: name === "sdf" ? `${current}` : `${current} (${milliseconds} ms)`,
    note: `${capitalised(meaning)}.`,
    isIdle: name !== "sdf" && app.protocol === "legacy",
    affects: (mode) => name in mode.options(mode.height),
    adjust(by: number): void {
      const next = Math.max(range.min, (current === "instant" ? range.max + 1 : current) + by);
      const value = next <= range.max ? next : range.word ?? range.max;
      Object.assign(handling, { [name]: value });
      keepSetting(app, ["handling", name], value);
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
