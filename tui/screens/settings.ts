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
  keySetName,
  MODIFIER_KEYS,
  WHY_NOT_CTRL,
} from "../../game/play/keys.ts";
import type { SettingValue } from "../../game/settings.ts";
import { drawForm } from "../draw/blocks.ts";
import { type Area, type Canvas, cutTo, type Rectangle } from "../draw/canvas.ts";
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
import { IDLE_HANDLING, modesAffected, type SettingRow, settingRows } from "./setting_rows.ts";

const VALUE_COLUMN = 21, MODES_COLUMN = 34, SAMPLE_COLUMNS = 18;
/** In a page that is wide enough, the keys stand beside the other settings. */
const KEYS_COLUMN = 58, KEYS_COLUMNS = 30;

export class SettingsScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new ListCursor();
  private keySet: KeySet;
  /** The action whose new key is awaited, and the keys that it keeps. */
  private capture: { action: Action; kept: readonly string[]; modifier?: string } | null = null;
  private message = { text: "", isWarning: false };

  /** It opens on the keys of a mode. */
  constructor(private readonly app: AppContext, mode: Mode) {
    this.keySet = mode.keySet;
  }

  private get bindings(): Bindings {
    return bindingsFor(this.keySet, this.app.host.settings);
  }

  keyDown(key: Key): void {
    if (this.capture) return key.action === "repeat" ? undefined : this.captureKey(key);
    const rows = this.rows();
    const { adjust, action, opens } = rows[this.cursor.index];
    const name = key.symbol;
    this.message = { text: "", isWarning: false };
    if (this.cursor.move(name, rows.length)) return;
    if (name === "left" || name === "right") adjust?.(name === "left" ? -1 : 1);
    else if (key.action === "repeat") return;
    else if (name === "escape") this.app.back();
    else if (opens === "name" && name === "enter") {
      this.app.open(opens, (warning) => this.report(warning));
    } else if (opens && name === "enter") this.app.open("try handling");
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
    else if (ctrl || name === "ctrl") this.message = { text: `${WHY_NOT_CTRL}.`, isWarning: true };
    else if (!alt) {
      this.finishCapture(shift && [...name].length > 1 ? `shift+${name}` : name);
    }
  }

  private finishCapture(name: string): void {
    const { action, kept } = this.capture!;
    this.capture = null;
    this.message = { text: "", isWarning: false };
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
      const loss = left.length > 0 ? "" : ", which now has no key";
      this.message.text = `Taken from "${actionLabel(other, keySet)}"${loss}.`;
    }
    const { keys } = this.app.host.settings;
    for (const [changed, value] of [...changes, [action, names] as const]) {
      keys[keySet] = { ...keys[keySet], [changed]: value };
      this.save(["keys", keySet, changed], value);
    }
  }

  private save(keys: readonly string[], value: SettingValue): void {
    this.report(this.app.host.store.saveSetting(keys, value));
  }

  private report(warning: string | null): void {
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
        value: keySetName(keySet),
        note: "There are two sets of keys. This chooses the one that is shown below.",
        affects,
        adjust: (by) =>
          this.keySet = KEY_SETS[cycle(KEY_SETS.indexOf(keySet), by, KEY_SETS.length)],
      },
      ...actionsOf(keySet).map((action) => ({
        label: `  ${actionLabel(action, keySet)}`,
        value: this.capture?.action === action ? "press a key..." : keysOf(action),
        note: `${WHY_NOT_CTRL}.`,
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
    const isWide = page.isLarge && page.width >= KEYS_COLUMN + KEYS_COLUMNS + SAMPLE_COLUMNS;
    if (isWide) this.drawColumns(canvas, list, rows);
    else this.cursor.draw(canvas, list, rows, (...row) => this.drawRow(canvas, ...row));
    this.drawSample(canvas, page.isLarge && (!isWide || page.width >= 120), list);

    const { text, isWarning } = this.message;
    const noteArea = { ...page, y: page.promptsRow - 2 };
    drawParagraph(
      canvas,
      noteArea,
      text || (this.isIdle(chosen) ? IDLE_HANDLING : chosen.note),
      isWarning ? theme.bad : PLAIN,
    );
  }

  private isIdle({ needsReleases }: SettingRow): boolean {
    return needsReleases === true && this.app.protocol === "legacy";
  }

  private drawColumns(canvas: Canvas, list: Rectangle, rows: readonly SettingRow[]): void {
    const firstKey = rows.findIndex(({ action }) => action) - 1;
    [rows.slice(0, firstKey), rows.slice(firstKey)].forEach((column, side) => {
      const pitch = Math.min(3, Math.floor(list.height / column.length));
      column.forEach((row, index) => {
        const area = {
          x: list.x + side * KEYS_COLUMN,
          y: list.y + index * pitch,
          width: side ? KEYS_COLUMNS : KEYS_COLUMN,
        };
        this.drawRow(canvas, row, area, row === rows[this.cursor.index]);
      });
    });
  }

  private prompts({ action, opens }: SettingRow): Prompt[] {
    const { theme } = this.app;
    if (this.capture) return [["Esc", "cancel", "escape"]];
    const edits: Prompt[] = action
      ? [["Enter", "rebind", "enter"], ["A", "add a key", "a"], ["D", "default", "d"]]
      : [opens === "name" ? ["Enter", "change", "enter"] : arrows(theme, "right", "change")];
    if (opens === "try handling") edits.push(["Enter", "try it in a well", "enter"]);
    return [arrows(theme, "down", "choose"), ...edits, BACK];
  }

  private drawRow(canvas: Canvas, row: SettingRow, { x, y, width }: Area, isChosen: boolean): void {
    const { theme } = this.app;
    drawChoice(canvas, x, y, row.label, isChosen);
    const value = cutTo(row.value, KEYS_COLUMN - VALUE_COLUMN - 2);
    canvas.text(x + VALUE_COLUMN, y, value, isChosen ? theme.accent : theme.bold);
    if (!row.adjust || width < KEYS_COLUMN) return;
    const where = this.isIdle(row) ? "idle in this terminal" : modesAffected(row);
    canvas.text(x + MODES_COLUMN, y, where, theme.dim);
  }

  /** The pieces and a ghost, to judge the theme by. */
  private drawSample(canvas: Canvas, isLarge: boolean, { x, y, width }: Area): void {
    const { theme } = this.app;
    const { forms } = newestMode(
      MODE_NAMES.find((name) => newestMode(name).keySet === this.keySet)!,
    );
    const skin = theme.skin(forms);
    const scale = isLarge && skin.takesPixels ? 1.5 : 1;
    const cell = { width: 2 * scale, height: scale };
    [...forms, forms[5]].forEach((form, index) =>
      drawForm(canvas, skin, form, index < forms.length ? "active" : "ghost", {
        x: x + width - (SAMPLE_COLUMNS - index % 2 * 10) * scale,
        floor: y + Math.ceil((2 + (index >> 1) * 3) * scale),
        cell,
      })
    );
  }
}
