// The settings screen: a row for each value to step through, and for each action's keys.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { KeySet, Mode } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import {
  type Action,
  actionLabel,
  actionsOf,
  type Bindings,
  bindingsFor,
  DEFAULT_BINDINGS,
  KEY_SETS,
  keyLabel,
  MODIFIER_KEYS,
} from "../../game/play/keys.ts";
import {
  PREVIEW_RANGE,
  type Settings,
  type SettingValue,
  THEME_NAMES,
} from "../../game/settings.ts";
import { FRAMES_PER_SECOND } from "../../replay/words.ts";
import { drawForm } from "../draw/blocks.ts";
import type { Area, Canvas } from "../draw/canvas.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawMenu,
  drawParagraph,
  drawScrollMarks,
  ListCursor,
  type Prompt,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";

interface Row extends SettingRow {
  readonly action?: Action;
}

const VALUE_COLUMN = 18, MODES_COLUMN = 31, SAMPLE_COLUMNS = 18;

export class SettingsScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new ListCursor();
  private keySet: KeySet;
  /** The action whose new key is awaited, and the keys that it keeps. */
  private capture: { action: Action; kept: readonly string[]; modifier?: string } | null = null;
  private message = { text: "", isWarning: false };

  /** `during` is the mode of a game that is paused. */
  constructor(private readonly app: AppContext, during?: Mode) {
    this.keySet = during?.keySet ?? KEY_SETS[0];
  }

  private get bindings(): Bindings {
    return bindingsFor(this.keySet, this.app.host.settings);
  }

  keyDown(key: Key): void {
    if (this.capture) return key.action === "repeat" ? undefined : this.captureKey(key);
    const rows = this.rows();
    const { adjust, action, canBeTried } = rows[this.cursor.index];
    const name = key.symbol;
    this.message = { text: "", isWarning: false };
    if (this.cursor.move(name, rows.length)) return;
    if (name === "left" || name === "right") adjust?.(name === "left" ? -1 : 1);
    else if (key.action === "repeat") return;
    else if (name === "escape") this.app.back();
    else if (canBeTried && name === "enter") this.app.open({ to: "try handling" });
    else if (!action) return;
    else if (name === "enter") this.capture = { action, kept: [] };
    else if (name === "a") this.capture = { action, kept: this.bindings[action]! };
    else if (name === "d") this.bind(action, DEFAULT_BINDINGS[this.keySet][action]!);
  }

  /** A modifier is bound only if it is let go alone, since it may be the start of Shift+Left. */
  keyUp({ name }: Key): void {
    if (this.capture?.modifier === name) this.finishCapture(name);
  }

  private captureKey({ name, shift, ctrl, alt }: Key): void {
    if (MODIFIER_KEYS.has(name)) this.capture!.modifier = name;
    else if (name === "escape") this.capture = null;
    else if (!ctrl && !alt && name !== "ctrl") {
      this.finishCapture(shift && [...name].length > 1 ? `shift+${name}` : name);
    }
  }

  private finishCapture(name: string): void {
    const { action, kept } = this.capture!;
    this.capture = null;
    this.bind(action, [...new Set([...kept, name])]);
  }

  /** A key does one thing, so it is taken from any action that had it. */
  private bind(action: Action, names: readonly string[]): void {
    const { bindings, keySet } = this;
    const changes: [Action, readonly string[]][] = [];
    for (const other of actionsOf(keySet)) {
      const left = bindings[other]!.filter((name) => !names.includes(name));
      if (other === action || left.length === bindings[other]!.length) continue;
      changes.push([other, left]);
      this.message.text = `Taken from "${actionLabel(other, keySet)}"${
        left.length > 0 ? "" : ", which now has no key"
      }.`;
    }
    const { keys } = this.app.host.settings;
    for (const [changed, value] of [...changes, [action, names] as const]) {
      keys[keySet] = { ...keys[keySet], [changed]: value };
      this.save(["keys", keySet, changed], value);
    }
  }

  private save(keys: readonly string[], value: SettingValue): void {
    const warning = this.app.host.store.saveSetting(keys, value);
    if (warning) this.message = { text: `Not saved: ${warning}`, isWarning: true };
  }

  private rows(): Row[] {
    const { settings } = this.app.host;
    const { keySet, bindings } = this;
    const keysOf = (action: Action): string =>
      bindings[action]!.map((name) => keyLabel(name, this.app.theme.unicode)).join("  ") ||
      "none";
    const affects = (mode: Mode): boolean => mode.keySet === keySet;
    return [
      ...settingRows(settings, (keys, value) => this.save(keys, value)),
      {
        label: "Keys for",
        value: keySet,
        note: "There are two sets of keys. This chooses the one that is shown below.",
        affects,
        adjust: (by) =>
          this.keySet = KEY_SETS[cycle(KEY_SETS.indexOf(keySet), by, KEY_SETS.length)],
      },
      ...actionsOf(keySet).map((action) => ({
        label: `  ${actionLabel(action, keySet)}`,
        value: this.capture?.action === action ? "press a key..." : keysOf(action),
        note: "",
        affects,
        action,
      })),
    ];
  }

  draw(canvas: Canvas): void {
    const { theme } = this.app;
    const rows = this.rows();
    const chosen = rows[this.cursor.index];
    const page = drawMenu(canvas, theme, this.size, ["SETTINGS"], this.prompts(chosen));
    const list = { ...page, height: page.height - 3 };
    const first = this.cursor.scroll(rows.length, list.height);
    rows.slice(first, first + list.height)
      .forEach((row, index) =>
        this.drawRow(canvas, { ...list, y: list.y + index }, row, row === chosen)
      );
    drawScrollMarks(canvas, theme, list, first, rows.length);
    this.drawSample(canvas, page.isLarge, list);

    const { text, isWarning } = this.message;
    const noteArea = { ...page, y: page.promptsRow - 2 };
    drawParagraph(canvas, noteArea, text || chosen.note, isWarning ? theme.bad : PLAIN);
  }

  private prompts({ action, canBeTried }: Row): Prompt[] {
    const { theme } = this.app;
    if (this.capture) return [["Esc", "cancel", "escape"]];
    const edits: Prompt[] = action
      ? [["Enter", "rebind", "enter"], ["A", "add a key", "a"], ["D", "default", "d"]]
      : [arrows(theme, "right", "change")];
    if (canBeTried) edits.push(["Enter", "try it in a well", "enter"]);
    return [arrows(theme, "down", "choose"), ...edits, BACK];
  }

  private drawRow(canvas: Canvas, { x, y }: Area, row: Row, isChosen: boolean): void {
    const { theme } = this.app;
    drawChoice(canvas, theme, x, y, row.label, isChosen);
    canvas.text(x + VALUE_COLUMN, y, row.value, isChosen ? theme.accent : theme.bold);
    if (!row.action) canvas.text(x + MODES_COLUMN, y, modesAffected(row), theme.dim);
  }

  /** The pieces and a ghost, to judge the theme by. */
  private drawSample(canvas: Canvas, isLarge: boolean, { x, y, width }: Area): void {
    const { theme } = this.app;
    const { forms } = newestMode(
      MODE_NAMES.find((name) => newestMode(name).keySet === this.keySet)!,
    );
    const skin = theme.skin(forms);
    const scale = isLarge ? 2 : 1;
    const cell = { width: 2 * scale, height: scale };
    [...forms, forms[5]].forEach((form, index) =>
      drawForm(canvas, theme, skin, form, index < forms.length ? "active" : "ghost", {
        x: x + width - (SAMPLE_COLUMNS - index % 2 * 10) * scale,
        floor: y + (2 + (index >> 1) * 3) * scale,
        cell,
      })
    );
  }
}

export interface SettingRow {
  readonly label: string;
  readonly value: string;
  readonly note: string;
  readonly canBeTried?: boolean;
  /** Whether a mode heeds it. */
  affects(mode: Mode): boolean;
  /** Steps a value to the next one, or the one before. */
  adjust?(by: number): void;
}

type SaveSetting = (keys: readonly string[], value: SettingValue) => void;

const HANDLING_WORDS: Readonly<Record<keyof Handling, [label: string, note: string]>> = {
  das: ["Repeat delay", "DAS: the frames before a held move repeats. A second has 60."],
  arr: ["Repeat rate", "ARR: the frames between repeats. 0 goes straight to the wall."],
  sdf: ["Soft drop", "SDF: how many times faster a soft drop falls."],
  dcd: ["Repeat cut", "DCD: the frames for which a held move waits after a turn or a new piece."],
};

function settingRows(settings: Settings, save: SaveSetting): SettingRow[] {
  const always = (): boolean => true;
  const onOrOff = (
    name: "motion" | "ghost" | "drop_guard",
  ): Pick<SettingRow, "value" | "adjust"> => ({
    value: settings[name] ? "on" : "off",
    adjust: () => save([name], settings[name] = !settings[name]),
  });
  return [
    {
      label: "Theme",
      value: settings.theme,
      note: "The colours and signs. auto follows the terminal's background.",
      affects: always,
      adjust(by: number): void {
        const index = cycle(THEME_NAMES.indexOf(settings.theme), by, THEME_NAMES.length);
        save(["theme"], settings.theme = THEME_NAMES[index]);
      },
    },
    {
      label: "Motion",
      ...onOrOff("motion"),
      note: "Sparks, glowing walls and confetti.",
      affects: always,
    },
    {
      label: "Ghost",
      ...onOrOff("ghost"),
      note: "A shadow where the piece will land, if the mode has one.",
      affects: always,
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
      canBeTried: true,
    })),
  ];
}

export function handlingRows(handling: Handling, save: SaveSetting): SettingRow[] {
  return HANDLING_NAMES.map((name) => handlingRow(handling, name, save));
}

function handlingRow(handling: Handling, name: keyof Handling, save: SaveSetting): SettingRow {
  const range = HANDLING_OPTIONS[name];
  const [label, note] = HANDLING_WORDS[name];
  const current = handling[name] ?? range.default;
  return {
    label,
    value: name === "sdf"
      ? `${current}`
      : `${current} (${Math.round(Number(current) * 1000 / FRAMES_PER_SECOND)} ms)`,
    note,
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
function modesAffected({ affects }: SettingRow): string {
  const modes = MODE_NAMES.map(newestMode);
  if (modes.every(affects)) return "every mode";
  return [...Map.groupBy(modes, (mode) => mode.group)].flatMap(([group, members]) =>
    members.length > 1 && members.every(affects)
      ? `${group} modes`
      : members.filter(affects).map(({ name }) => name)
  ).join(", ");
}
