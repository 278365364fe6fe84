import type { Mode, Options, Rules } from "../../engine/mode.ts";
import { choiceOf, MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { describePractice, freshGame, PRACTICE_MODE } from "../../game/play/plans.ts";
import { tableOf } from "../../game/scores/result.ts";
import { type Area, type Canvas, type Rectangle, wrap } from "../draw/canvas.ts";
import { drawLogo } from "../draw/decorations.ts";
import { drawPrompts, drawRule, ListCursor, pageOf } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { styleOf } from "../terminal/style.ts";
import { drawModeCard, OptionField, versusFields } from "./mode_card.ts";
import { type AppContext, cycle, MENU_SIZE, NARROW_MENU_SIZE, type Screen } from "./screen.ts";

/** What a click on a mode's row sends, before the mode's number. */
const CHOOSE = "mode ";
const NAME_COLUMNS = 12;
/** Only a command that was asked to listen or join has the network, so no menu can do it. */
const FRIEND_NOTE = "To play a friend: blocky versus --listen PORT";

export class WelcomeScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly groups: ReadonlyMap<string, readonly Mode[]>;
  private readonly modes: readonly Mode[];
  private readonly cursor: ListCursor;
  /** Each mode's options, once it has been looked at. Flags give their first values. */
  private readonly fields = new Map<Mode, OptionField[]>();
  private chosenField = 0;
  private isCallingBot = false;
  /** Shown above the prompts until the next key. */
  private message: { text: string; isWarning: boolean };

  constructor(private readonly app: AppContext) {
    this.message = { text: app.host.notices.join("; "), isWarning: false };
    // An older revision is listed only for a player who asked for it.
    const first = newestMode(app.host.firstMode);
    const listed = new Set([...MODE_NAMES.map(newestMode), first]);
    this.groups = Map.groupBy(listed, (mode) => mode.group);
    this.modes = [...this.groups.values()].flat();
    this.cursor = new ListCursor(this.modes.indexOf(first));
  }

  private get mode(): Mode {
    return this.modes[this.cursor.index];
  }

  private fieldsOf(mode: Mode): OptionField[] {
    const { host } = this.app;
    if (!this.fields.has(mode)) {
      const { rules } = host.newGame(choiceOf(mode));
      this.fields.set(mode, mode.takesGarbage ? versusFields(host.versus) : optionFields(rules));
    }
    return this.fields.get(mode)!;
  }

  private get options(): Options {
    return Object.fromEntries(this.fieldsOf(this.mode).map(({ name, value }) => [name, value]));
  }

  private get rules(): Rules {
    return this.app.host.newGame(choiceOf(this.mode), this.options).rules;
  }

  private start(): void {
    const { app, app: { host } } = this;
    if (this.mode.takesGarbage) return void this.fight();
    const { mode, options } = this;
    const plan = freshGame(() => host.newGame(choiceOf(mode), options), host.practice);
    if (typeof plan === "string") {
      this.message = { text: `${plan}. T changes the practice.`, isWarning: true };
    } else app.open("play", plan);
  }

  private async fight(): Promise<void> {
    const { app, app: { host }, options: { strength, firstTo } } = this;
    if (this.isCallingBot) return;
    this.isCallingBot = true;
    const series = await host.challengeBot({
      strength: Number(strength),
      firstTo: Number(firstTo),
    });
    this.isCallingBot = false;
    app.open("versus", series);
    app.refresh();
  }

  async paste(text: string): Promise<void> {
    const { app, app: { host } } = this;
    const pasted = (await import("./pasted.ts")).readPaste(text);
    this.message = { text: "", isWarning: false };
    if (typeof pasted === "string") this.message = { text: pasted, isWarning: true };
    else if ("replay" in pasted) app.open("watch", pasted.replay);
    else {
      Object.assign(host.practice, { pages: pasted.pages, page: 0, queue: "" });
      this.cursor.index = this.modes.findIndex(({ name }) => name === PRACTICE_MODE);
      app.open("practice", PRACTICE_MODE, this.options, "position");
    }
    app.refresh();
  }

  keyDown({ symbol, action }: Key): void {
    this.message = { text: "", isWarning: false };
    const { app, cursor } = this;
    const fields = this.fieldsOf(this.mode);
    if (fields[this.chosenField]?.take(symbol)) return;
    if (cursor.move(symbol, this.modes.length)) this.chosenField = 0;
    else if (action === "repeat") return;
    else if (symbol.startsWith(CHOOSE)) {
      cursor.index = Number(symbol.slice(CHOOSE.length));
      this.chosenField = 0;
    } else if (symbol === "tab") {
      this.chosenField = cycle(this.chosenField, 1, Math.max(1, fields.length));
    } else if (symbol === "escape") app.quit();
    else if (symbol === "enter" || symbol === "space") this.start();
    else if (symbol === "s") app.open("scores", tableOf(this.rules));
    else if (symbol === "p") app.open("progress", tableOf(this.rules));
    else if (symbol === "t" && this.mode.takesGarbage) {
      app.open("practice", PRACTICE_MODE, {});
    } else if (symbol === "t") {
      app.open("practice", choiceOf(this.mode), this.options);
    } else if (symbol === "g") app.open("history");
    else if (symbol === "o") app.open("settings", this.mode);
    else if (symbol === "h" || symbol === "?") app.open("help");
  }

  draw(canvas: Canvas): void {
    const { theme } = this.app;
    const page = pageOf(canvas, this.size);
    const { x, width, isLarge, promptsRow } = page;
    const top = drawLogo(canvas, { ...page, height: Math.floor(page.height / 3.6) }) +
      (isLarge ? 2 : 1);
    const height = promptsRow - top - 1;
    const listWidth = width >= MENU_SIZE.columns ? Math.floor(width * 0.5) : NAME_COLUMNS + 2;
    const gap = isLarge ? 6 : 2;
    const lines = this.messageLines(width);
    // In a short window the list takes the row under the logo, and the message's if that is free.
    const above = Number(height < this.groups.size + this.modes.length);
    const below = Number(above && lines.length === 0 && width >= MENU_SIZE.columns);
    this.drawList(canvas, { x, y: top - above, width: listWidth, height: height + above + below });
    const card = { x: x + listWidth + gap, y: top, width: width - listWidth - gap, height };
    drawModeCard(canvas, this.app, card, isLarge, {
      rules: this.rules,
      fields: this.fieldsOf(this.mode),
      chosenField: this.chosenField,
    });
    const { text, isWarning } = this.message;

    if (lines.length > 1) canvas.erase({ x, y: promptsRow - 2, width, height: 1 });
    lines.forEach((line, row) =>
      canvas.centred(
        canvas.columns >> 1,
        promptsRow - lines.length + row,
        line,
        isWarning ? theme.bad : theme.good,
      )
    );
    if (text !== "" && width < MENU_SIZE.columns) return;
    drawPrompts(canvas, promptsRow, [
      ["Enter", "start", "enter"],
      ["T", "practice", "t"],
      ["G", "history", "g"],
      ["S", "scores", "s"],
      ...(width > 87 ? [["P", "progress", "p"] as const] : []),
      ["O", "settings", "o"],
      ["H", "help", "h"],
      ["Esc", "quit", "escape"],
    ]);
  }

  private messageLines(width: number): string[] {
    const practice = describePractice(this.app.host.practice);
    const usual = this.mode.takesGarbage ? FRIEND_NOTE : practice && `${practice}. T changes it.`;
    return wrap(this.message.text || usual, width).filter(Boolean).slice(0, 2);
  }

  private drawList(canvas: Canvas, list: Rectangle): void {
    const { theme } = this.app;
    const { x, width, height } = list;
    const layouts = [[[null], [null, null]], [[], [null]], [[], []]].map(([between, after]) =>
      [...this.groups].flatMap((
        [group, modes],
      ) => [group, ...modes.flatMap((mode) => [...between, mode]), ...after]).slice(
        0,
        -after.length || undefined,
      )
    );
    const rows = layouts.find((rows) => rows.length <= height) ?? layouts.at(-1)!;
    this.cursor.draw(canvas, list, rows, (row, { y }) => {
      if (typeof row === "string") {
        drawRule(canvas, canvas.text(x, y, `${row.toUpperCase()} `, theme.dim), x + width - 1, y);
      } else if (row) this.drawMode(canvas, row, { x, y, width: width - 1 });
    }, rows.indexOf(this.mode));
  }

  private drawMode(canvas: Canvas, mode: Mode, { x, y, width }: Area): void {
    const { theme } = this.app;
    const isChosen = mode === this.mode;
    const name = `${isChosen ? theme.glyphs.pointer : " "} ${choiceOf(mode)}`.padEnd(NAME_COLUMNS);
    const summary = (width > 2 * NAME_COLUMNS ? mode.summary : "").padEnd(width - NAME_COLUMNS);
    const end = canvas.text(x, y, name, isChosen ? theme.button : theme.bold);
    canvas.text(
      end,
      y,
      summary,
      isChosen ? styleOf({ ...theme.button, weight: "normal" }) : theme.dim,
    );
    canvas.clickable(x, y, width, CHOOSE + this.modes.indexOf(mode));
  }
}

function optionFields({ mode, options, height }: Rules): OptionField[] {
  return Object.entries(mode.options(height)).filter(([, { label }]) => label)
    .map(([name, range]) => new OptionField(name, range, Number(options[name])));
}
