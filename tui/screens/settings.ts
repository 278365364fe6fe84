import { HANDLING_OPTIONS } from "../../engine/handling.ts";
import { SRS_FORMS } from "../../engine/guideline/srs.ts";
import type { Canvas } from "../draw/canvas.ts";
import { THEME_NAMES } from "../draw/theme_names.ts";
import { drawForm } from "../draw/well_view.ts";
import { drawHeading, drawHints, type Hint } from "../draw/widgets.ts";
import { cycle } from "../screen.ts";
import type { Handling, SettingValue } from "../host.ts";
import { type Action, actionLabel, actionsOf, type Bindings } from "../keys/bindings.ts";
import {
  DEFAULT_BINDINGS,
  KEY_SETS,
  keyLabel,
  type KeySet,
  withDefaults,
} from "../keys/bindings.ts";
import { type Key, MODIFIER_KEYS } from "../keys/key.ts";
import { MENU_SIZE, type Screen, type Stage } from "../screen.ts";

interface Row {
  readonly label: string;
  readonly value: string;
  readonly note?: string;
  /** Steps a value to the next one, or the one before. */
  readonly adjust?: (by: number) => void;
  readonly action?: Action;
}

const HANDLING_NOTES: Readonly<Record<keyof Handling, string>> = {
  das: "frames before a held move repeats",
  arr: "frames between repeats; 0 goes to the wall",
  sdf: "how many times faster a soft drop falls",
};

export class SettingsScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private selected = 0;
  private keySet: KeySet = "arcade";
  /** The action whose new key is awaited, and the keys that it keeps. */
  private capture: { action: Action; kept: readonly string[]; modifier?: string } | null = null;
  private message = { text: "", isWarning: false };

  constructor(private readonly stage: Stage, private readonly back: () => void) {}

  private get bindings(): Bindings {
    return withDefaults(this.keySet, this.stage.host.settings.keys[this.keySet]);
  }

  keyDown(key: Key): void {
    if (this.capture) return key.action === "repeat" ? undefined : this.captureKey(key);
    const rows = this.rows(), { adjust, action } = rows[this.selected], { name } = key;
    this.message = { text: "", isWarning: false };
    if (name === "up" || name === "down") {
      this.selected = cycle(this.selected, name === "up" ? -1 : 1, rows.length);
    } else if (name === "left" || name === "right") adjust?.(name === "left" ? -1 : 1);
    else if (key.action === "repeat") return;
    else if (name === "escape") this.back();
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
    if (MODIFIER_KEYS.includes(name)) this.capture!.modifier = name;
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
    const { bindings, keySet } = this, changes: [Action, readonly string[]][] = [];
    for (const other of actionsOf(keySet)) {
      const left = bindings[other]!.filter((name) => !names.includes(name));
      if (other === action || left.length === bindings[other]!.length) continue;
      changes.push([other, left]);
      this.message.text = `Taken from "${actionLabel(other, keySet)}"${
        left.length > 0 ? "" : ", which now has no key"
      }.`;
    }
    const { keys } = this.stage.host.settings;
    for (const [changed, value] of [...changes, [action, names] as const]) {
      keys[keySet] = { ...keys[keySet], [changed]: value };
      this.save(`keys.${keySet}`, changed, value);
    }
  }

  private save(table: string, key: string, value: SettingValue): void {
    const warning = this.stage.host.saveSetting(table, key, value);
    if (warning) this.message = { text: `Not saved: ${warning}`, isWarning: true };
  }

  private rows(): Row[] {
    const { settings } = this.stage.host, { keySet, bindings } = this;
    const keysOf = (action: Action): string =>
      bindings[action]!.map((name) => keyLabel(name, this.stage.theme.unicode)).join("  ") ||
      "none";
    return [
      {
        label: "Theme",
        value: settings.theme,
        adjust: (by) => {
          const index = cycle(THEME_NAMES.indexOf(settings.theme), by, THEME_NAMES.length);
          this.save("", "theme", settings.theme = THEME_NAMES[index]);
        },
      },
      ...(["das", "arr", "sdf"] as const).map((name) => this.handlingRow(name)),
      {
        label: "Keys for",
        value: keySet,
        note: keySet === "arcade"
          ? "blocky, master, 20g, death, cluster"
          : "marathon, sprint, ultra, dig",
        adjust: (by) =>
          this.keySet = KEY_SETS[cycle(KEY_SETS.indexOf(keySet), by, KEY_SETS.length)],
      },
      ...actionsOf(keySet).map((action) => ({
        label: `  ${actionLabel(action, keySet)}`,
        value: this.capture?.action === action ? "press a key..." : keysOf(action),
        action,
      })),
    ];
  }

  private handlingRow(name: keyof Handling): Row {
    const { handling } = this.stage.host.settings, range = HANDLING_OPTIONS[name];
    const current = handling[name] ?? range.default;
    const adjust = (by: number): void => {
      const next = Math.max(range.min, (current === "instant" ? range.max + 1 : current) + by);
      const value = next <= range.max ? next : range.word ?? range.max;
      Object.assign(handling, { [name]: value });
      this.save("handling", name, value);
    };
    return { label: name.toUpperCase(), value: `${current}`, note: HANDLING_NOTES[name], adjust };
  }

  draw(canvas: Canvas): void {
    const { theme } = this.stage, { x, y } = canvas.cornerOf(MENU_SIZE), rows = this.rows();
    const { left, right, up, down, pointer } = theme.glyphs;
    drawHeading(canvas, theme, { x, y, width: MENU_SIZE.columns }, "SETTINGS");
    rows.forEach(({ label, value, note = "" }, index) => {
      const isSelected = index === this.selected, row = y + 2 + index;
      canvas.text(x, row, `${isSelected ? pointer : " "} ${label}`, isSelected ? theme.accent : "");
      canvas.text(x + 17, row, value, theme.bold);
      canvas.text(x + 30, row, note, theme.dim);
    });
    this.drawSample(canvas, x + 42, y + 9);
    canvas.text(x, y + 20, this.message.text, this.message.isWarning ? theme.bad : theme.dim);

    const edits: Hint[] = rows[this.selected].action
      ? [["Enter", "rebind", "enter"], ["A", "add a key", "a"], ["D", "default", "d"]]
      : [[`${left}${right}`, "change", "right"]];
    const hints: Hint[] = [[`${up}${down}`, "choose", "down"], ...edits, ["Esc", "back", "escape"]];
    drawHints(canvas, theme, y + 21, this.capture ? [["Esc", "cancel", "escape"]] : hints);
  }

  /** The pieces and a ghost, to judge the theme by. */
  private drawSample(canvas: Canvas, x: number, y: number): void {
    const skin = this.stage.theme.skin(SRS_FORMS), cell = { width: 2, height: 1 };
    [...SRS_FORMS, SRS_FORMS[5]].forEach((form, index) => {
      const tile = skin.get(form.letter)![index < SRS_FORMS.length ? "active" : "ghost"];
      drawForm(canvas, form, tile, {
        x: x + index % 3 * 10,
        y: y + Math.floor(index / 3) * 3,
        cell,
      });
    });
  }
}
