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
import type { SettingValue } from "../../game/settings.ts";
import { drawForm } from "../draw/blocks.ts";
import type { Area, Canvas } from "../draw/canvas.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawMenu,
  drawParagraph,
  ListCursor,
  type Prompt,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";
import { modesAffected, type SettingRow, settingRows } from "./setting_rows.ts";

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
    else if (canBeTried && name === "enter") this.app.open("try handling");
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

  private rows(): SettingRow[] {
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
    const page = drawMenu(canvas, this.size, ["SETTINGS"], this.prompts(chosen));
    const list = { ...page, height: page.height - 3 };
    this.cursor.draw(canvas, list, rows, (...row) => this.drawRow(canvas, ...row));
    this.drawSample(canvas, page.isLarge, list);

    const { text, isWarning } = this.message;
    const noteArea = { ...page, y: page.promptsRow - 2 };
    drawParagraph(canvas, noteArea, text || chosen.note, isWarning ? theme.bad : PLAIN);
  }

  private prompts({ action, canBeTried }: SettingRow): Prompt[] {
    const { theme } = this.app;
    if (this.capture) return [["Esc", "cancel", "escape"]];
    const edits: Prompt[] = action
      ? [["Enter", "rebind", "enter"], ["A", "add a key", "a"], ["D", "default", "d"]]
      : [arrows(theme, "right", "change")];
    if (canBeTried) edits.push(["Enter", "try it in a well", "enter"]);
    return [arrows(theme, "down", "choose"), ...edits, BACK];
  }

  private drawRow(canvas: Canvas, row: SettingRow, { x, y }: Area, isChosen: boolean): void {
    const { theme } = this.app;
    drawChoice(canvas, x, y, row.label, isChosen);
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
      drawForm(canvas, skin, form, index < forms.length ? "active" : "ghost", {
        x: x + width - (SAMPLE_COLUMNS - index % 2 * 10) * scale,
        floor: y + (2 + (index >> 1) * 3) * scale,
        cell,
      })
    );
  }
}
