import type { KeySet, Mode } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import {
  type Action,
  actionLabel,
  actionsOf,
  type Bindings,
  bindingsFor,
  defaultBindings,
  KEY_SETS,
  keyLabel,
  keySetName,
  MODIFIER_KEYS,
  WHY_NOT_CTRL,
} from "../../game/play/keys.ts";
import { Failure } from "../../replay/failure.ts";
import { drawForm, squareCell } from "../draw/blocks.ts";
import type { Area, Canvas, Rectangle } from "../draw/canvas.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { drawRow, Menu, rowPrompts } from "./menu.ts";
import { type AppContext, itemBeside, MENU_SIZE, type Screen } from "./screen.ts";
import { keepSetting, modesAffected, type SettingRow, settingRows } from "./setting_rows.ts";

const MODES_COLUMN = 34, SAMPLE_COLUMNS = 18;
/** In a page that is wide enough, the keys stand beside the other settings. */
const KEYS_COLUMN = 58, KEYS_COLUMNS = 30;

const KEYS_FOR = "Keys for";

export class SettingsScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new Menu();
  private keySet: KeySet;
  /** The action whose new key is awaited, and the keys that it keeps. */
  private capture: { action: Action; kept: readonly string[]; modifier?: string } | null = null;
  /** What the last binding did besides, until the next key. */
  private notice = "";

  /** It opens on the keys of a mode. */
  constructor(private readonly app: AppContext, mode: Mode) {
    this.keySet = mode.keySet;
  }

  private get bindings(): Bindings {
    return bindingsFor(this.keySet, this.app.host.settings);
  }

  get takesEveryKey(): boolean {
    return this.capture !== null;
  }

  keyDown(key: Key): void {
    if (this.capture) return key.action === "repeat" ? undefined : this.captureKey(key);
    this.notice = "";
    if (!this.cursor.take(key, this.rows()) && key.name === "escape") this.app.back();
  }

  /** A modifier is bound only if it is let go alone, since it may be the start of Shift+Left. */
  keyUp({ name }: Key): void {
    if (this.capture?.modifier === name) this.finishCapture(name);
  }

  private captureKey({ name, shift, ctrl, alt }: Key): void {
    if (MODIFIER_KEYS.has(name)) this.capture!.modifier = name;
    else if (name === "escape") this.capture = null;
    else if (ctrl || name === "ctrl") throw new Failure(`${WHY_NOT_CTRL}.`);
    else if (!alt) this.finishCapture(shift && [...name].length > 1 ? `shift+${name}` : name);
  }

  private finishCapture(name: string): void {
    const { action, kept } = this.capture!;
    this.capture = null;
    this.bind(action, [...new Set([...kept, name])]);
  }

  /** A key does one thing, so it is taken from any action that had it. */
  private bind(action: Action, names: readonly string[]): void {
    const { bindings, keySet } = this;
    const changes: Partial<Record<Action, readonly string[]>> = {};
    for (const other of actionsOf(keySet)) {
      const left = bindings[other]!.filter((name) => !names.includes(name));
      if (other === action || left.length === bindings[other]!.length) continue;
      changes[other] = left;
      const loss = left.length > 0 ? "" : ", which now has no key";
      this.notice = `Taken from "${actionLabel(other, keySet)}"${loss}.`;
    }
    const { keys } = this.app.host.settings;
    changes[action] = names;
    keys[keySet] = { ...keys[keySet], ...changes };
    for (const [changed, value] of Object.entries(changes)) {
      keepSetting(this.app, ["keys", keySet, changed], value);
    }
  }

  private rows(): SettingRow[] {
    const { keySet, bindings, app: { theme, host } } = this;
    const keysOf = (action: Action): string =>
      bindings[action]!.map((name) => keyLabel(name, theme.unicode)).join("  ") || "none";
    const affects = (mode: Mode): boolean => mode.keySet === keySet;
    return [
      ...settingRows(this.app),
      {
        label: KEYS_FOR,
        value: keySetName(keySet),
        note: "There are two sets of keys. This chooses the one that is shown below.",
        affects,
        adjust: (by) => this.keySet = itemBeside(KEY_SETS, keySet, by),
      },
      ...actionsOf(keySet).map((action): SettingRow => ({
        label: `  ${actionLabel(action, keySet)}`,
        value: this.capture?.action === action ? "press a key..." : keysOf(action),
        note: `${WHY_NOT_CTRL}.`,
        affects,
        commands: [
          ["Enter", "rebind", () => this.capture = { action, kept: [] }],
          ["A", "add a key", () => this.capture = { action, kept: bindings[action]! }],
          [
            "D",
            "default",
            () => this.bind(action, defaultBindings(keySet, host.settings.layout)[action]!),
          ],
        ],
      })),
    ];
  }

  draw(canvas: Canvas): void {
    const { theme, warning } = this.app;
    const rows = this.rows();
    const chosen = rows[this.cursor.index];
    const prompts: Prompt[] = this.capture
      ? [["Esc", "cancel", "escape"]]
      : rowPrompts(theme, chosen);
    const page = drawMenu(canvas, this.size, ["SETTINGS"], prompts);
    const list = { ...page, height: page.height - 3 };
    const isWide = page.isLarge && page.width >= KEYS_COLUMN + KEYS_COLUMNS + SAMPLE_COLUMNS;
    if (isWide) this.drawColumns(canvas, list, rows);
    else this.cursor.draw(canvas, list, rows, (...row) => this.drawRow(canvas, ...row));
    this.drawSample(canvas, page.isLarge && (!isWide || page.width >= 120), list);

    const text = warning || this.notice || chosen.trouble || chosen.note!;
    const style = warning || text === chosen.trouble ? theme.bad : PLAIN;
    drawParagraph(canvas, { ...page, y: page.promptsRow - 2 }, text, style);
  }

  private drawColumns(canvas: Canvas, list: Rectangle, rows: readonly SettingRow[]): void {
    const firstKey = rows.findIndex(({ label }) => label === KEYS_FOR);
    [rows.slice(0, firstKey), rows.slice(firstKey)].forEach((column, side) => {
      const pitch = Math.min(3, Math.floor(list.height / column.length));
      const [x, width] = side ? [list.x + KEYS_COLUMN, KEYS_COLUMNS] : [list.x, KEYS_COLUMN];
      column.forEach((row, index) => {
        const area = { x, y: list.y + index * pitch, width };
        this.drawRow(canvas, row, area, row === rows[this.cursor.index]);
      });
    });
  }

  private drawRow(canvas: Canvas, row: SettingRow, { x, y, width }: Area, isChosen: boolean): void {
    drawRow(canvas, row, { x, y, width: KEYS_COLUMN - 2 }, isChosen);
    if (!row.adjust || width < KEYS_COLUMN) return;
    const where = row.isIdle ? "idle in this terminal" : modesAffected(row);
    canvas.text(x + MODES_COLUMN, y, where, canvas.theme.dim);
  }

  /** The pieces and a ghost, to judge the theme by. */
  private drawSample(canvas: Canvas, isLarge: boolean, { x, y, width }: Area): void {
    const { theme } = this.app;
    const { forms } = MODE_NAMES.map(newestMode).find(({ keySet }) => keySet === this.keySet)!;
    const skin = theme.skin(forms);
    const scale = isLarge && skin.takesPixels ? 1.5 : 1;
    const cell = squareCell(2 * scale);
    [...forms, forms[5]].forEach((form, index) =>
      drawForm(canvas, skin, form, index < forms.length ? "active" : "ghost", {
        x: x + width - (SAMPLE_COLUMNS - index % 2 * 10) * scale,
        floor: y + Math.ceil((2 + (index >> 1) * 3) * scale),
        cell,
      })
    );
  }
}
