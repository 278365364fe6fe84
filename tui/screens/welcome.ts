import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Mode, OptionRange, Options, Rules } from "../../engine/mode.ts";
import { choiceOf, MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { highestBeaten, type OwnRound } from "../../game/scores/ladder.ts";
import { tableOf } from "../../game/scores/result.ts";
import { STRENGTH } from "../../game/settings.ts";
import { dailyGame, dailyRules, dayBefore, daysBetween, today } from "../../game/start/daily.ts";
import { describePractice, PRACTICE_MODE } from "../../game/start/practice.ts";
import { freshGame } from "../../game/start/request.ts";
import { isEntry } from "../../replay/format/kind.ts";
import type { Header } from "../../replay/read/header.ts";
import { type Area, type Canvas, type Rectangle, wrap } from "../draw/canvas.ts";
import { drawLogo } from "../draw/decorations.ts";
import { drawPrompts, drawRule, itemKey, ListCursor, pageOf } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { styleOf } from "../terminal/style.ts";
import { drawModeCard, type Fact, OptionField, versusFields } from "./mode_card.ts";
import { type AppContext, cycle, MENU_SIZE, NARROW_MENU_SIZE, type Screen } from "./screen.ts";
import { type DailyStanding, dailyStanding, ladderFacts, modeFacts } from "./standings.ts";

const NAME_COLUMNS = 12;
const DAYS_AGO: OptionRange = { min: 0, max: 100, default: 0, label: "Days ago" };
/** Only a command that was asked to listen or join has the network, so no menu can do it. */
const FRIEND_NOTE = "For a friend: blocky versus --listen PORT, or --join";

export class WelcomeScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly groups: ReadonlyMap<string, readonly Mode[]>;
  private readonly modes: readonly Mode[];
  /** The daily game is its first item, and the modes follow. */
  private readonly cursor: ListCursor;
  /** Each mode's options, once it has been looked at. Flags give their first values. */
  private readonly fields = new Map<Mode, OptionField[]>();
  private readonly daysAgo: OptionField;
  private readonly versusFields: OptionField[];
  private chosenField = 0;
  private isCallingBot = false;
  /** Shown above the prompts until the next key. */
  private message: { text: string; isWarning: boolean };

  /** With a `day` it starts on the daily game. */
  constructor(private readonly app: AppContext, day?: string) {
    this.daysAgo = new OptionField("ago", DAYS_AGO, day ? daysBetween(day, today(app.clock)) : 0);
    this.versusFields = versusFields(app.host.versus.firstTo);
    this.message = { text: app.host.notices.join("; "), isWarning: false };
    // An older revision is listed only for a player who asked for it.
    const first = newestMode(app.host.firstMode);
    const listed = new Set([...MODE_NAMES.map(newestMode), first]);
    this.groups = Map.groupBy(listed, (mode) => mode.group);
    this.modes = [...this.groups.values()].flat();
    this.cursor = new ListCursor(day ? 0 : this.modes.indexOf(first) + 1);
  }

  private get isDaily(): boolean {
    return this.cursor.index === 0;
  }

  private get day(): string {
    return dayBefore(today(this.app.clock), this.daysAgo.value);
  }

  private get mode(): Mode {
    return this.isDaily ? this.header.rules.mode : this.modes[this.cursor.index - 1];
  }

  private get chosenFields(): OptionField[] {
    const { mode, app: { host } } = this;
    if (this.isDaily) return [this.daysAgo];
    if (mode.takesGarbage) return this.versusFields;
    if (!this.fields.has(mode)) {
      this.fields.set(mode, optionFields(host.newGame(choiceOf(mode)).rules));
    }
    return this.fields.get(mode)!;
  }

  private get rounds(): readonly OwnRound[] {
    return this.app.host.scores.rounds(this.app.host.settings.name);
  }

  /** The strength can change while a match is played, or as the saved ones are read. */
  update(): null {
    const { versus } = this.app.host;
    if (!this.mode.takesGarbage) return null;
    const beaten = highestBeaten(this.rounds);
    const offer = beaten > 0 ? Math.min(STRENGTH.max, beaten + 1) : STRENGTH.default;
    this.versusFields[0].value = versus.strength ?? offer;
    return null;
  }

  private get options(): Options {
    return Object.fromEntries(this.chosenFields.map(({ name, value }) => [name, value]));
  }

  private get header(): Header {
    if (this.isDaily) return { rules: dailyRules(this.day), meta: {} };
    return this.app.host.newGame(choiceOf(this.mode), this.options);
  }

  private start(): void {
    const { app, app: { host } } = this;
    if (this.mode.takesGarbage) return void this.fight();
    const { mode, options } = this;
    const plan = this.isDaily
      ? dailyGame(this.day, app.clock, () => host.settings.handling)
      : freshGame(() => host.newGame(choiceOf(mode), options), host.practice);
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
      this.cursor.index = this.modes.findIndex(({ name }) => name === PRACTICE_MODE) + 1;
      app.open("practice", PRACTICE_MODE, this.options, "position");
    }
    app.refresh();
  }

  keyDown({ symbol, action }: Key): void {
    this.message = { text: "", isWarning: false };
    // Keys that come together have no update between them.
    this.update();
    const { app, cursor } = this;
    const fields = this.chosenFields;
    if (fields[this.chosenField]?.take(symbol)) {
      if (fields === this.versusFields) app.host.versus.strength = fields[0].value;
    } else if (cursor.move(symbol, this.modes.length + 1)) this.chosenField = 0;
    else if (action === "repeat") return;
    else if (symbol === "tab") {
      this.chosenField = cycle(this.chosenField, 1, Math.max(1, fields.length));
    } else if (symbol === "escape") app.quit();
    else if (symbol === "enter" || symbol === "space") this.start();
    else if (symbol === "s") app.open("scores", tableOf(this.header.rules));
    else if (symbol === "p") app.open("progress", tableOf(this.header.rules));
    else if (symbol === "t" && this.mode.takesGarbage) {
      app.open("practice", PRACTICE_MODE, {});
    } else if (symbol === "t") {
      app.open("practice", choiceOf(this.mode), this.options);
    } else if (symbol === "g") app.open("history");
    else if (symbol === "o") app.open("settings", this.mode);
    else if (symbol === "h" || symbol === "?") app.open("help");
  }

  draw(canvas: Canvas): void {
    const { header, app: { theme, clock, host } } = this;
    const daily = dailyStanding(this.day, today(clock), host.scores);
    const page = pageOf(canvas, this.size);
    const { x, width, isLarge, promptsRow } = page;
    const top = drawLogo(canvas, { ...page, height: Math.floor(page.height / 3.6) }) +
      (isLarge ? 2 : 1);
    const { text, isWarning } = this.message;
    const lines = wrap(text || this.usualMessage(header), width).filter(Boolean).slice(0, 2);
    // Narrow prompts take two rows. A passing message hides them, and a lasting one stands above.
    const lift = Number(width < MENU_SIZE.columns && text === "" && lines.length > 0);
    const height = promptsRow - top - 1 - lift;
    const listWidth = width >= MENU_SIZE.columns ? Math.floor(width * 0.5) : NAME_COLUMNS + 2;
    const gap = isLarge ? 6 : 2;
    // In a short window the list takes the row under the logo, and the message's if that is free.
    const above = Number(height < this.groups.size + this.modes.length + 1);
    const below = Number(above && lines.length === 0 && width >= MENU_SIZE.columns);
    const dailyRows = above ? 1 : 2;
    this.drawDaily(canvas, daily, { x, y: top - above, width });
    const y = top - above + dailyRows;
    const rest = height + above - dailyRows;
    this.drawList(canvas, { x, y, width: listWidth, height: rest + below });
    const card = { x: x + listWidth + gap, y, width: width - listWidth - gap, height: rest };
    drawModeCard(canvas, this.app, card, isLarge, {
      rules: header.rules,
      fields: this.chosenFields,
      chosenField: this.chosenField,
      ...this.cardWords(header, daily),
    });

    if (lines.length > 1) canvas.erase({ x, y: promptsRow - lift - 2, width, height: 1 });
    lines.forEach((line, row) =>
      canvas.centred(
        canvas.columns >> 1,
        promptsRow - lift - lines.length + row,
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

  private cardWords(
    header: Header,
    daily: DailyStanding,
  ): { facts: Fact[][]; name?: string; description?: string } {
    const { mode } = header.rules;
    if (mode.takesGarbage) return { facts: ladderFacts(this.rounds) };
    if (!this.isDaily) return { facts: modeFacts(header, this.app.host.scores) };
    const description =
      `Everyone plays the same game of ${mode.name} on ${this.day}. Try as often as you like, with no undo.`;
    return { facts: daily.facts, name: "daily", description };
  }

  private usualMessage(header: Header): string {
    if (header.rules.mode.takesGarbage) {
      const beaten = highestBeaten(this.rounds);
      return beaten > 0 && beaten + 1 === this.options.strength
        ? `You beat ${STRENGTHS[beaten - 1].name}. Enter takes on ${STRENGTHS[beaten].name}.`
        : FRIEND_NOTE;
    }
    const practice = this.isDaily ? "" : describePractice(this.app.host.practice);
    if (practice !== "") return `${practice}. T changes it.`;
    return isEntry(header)
      ? `An entry with seed ${header.rules.setup.seed}: no undo or hints.`
      : "";
  }

  /** A strip across the whole page, so that its figures are not taken for the card's. */
  private drawDaily(canvas: Canvas, daily: DailyStanding, { x, y, width }: Area): void {
    const [game, ...standing] = daily.summary;
    const whole = [game, ...standing].join(", ");
    const text = whole.length < width - NAME_COLUMNS ? whole : standing.join(", ");
    const columns = Math.min(width, NAME_COLUMNS + text.length + 1);
    this.drawItem(canvas, 0, "daily", text, { x, y, width: columns });
    drawRule(canvas, x + columns, x + width, y);
  }

  /** Each group's heading and modes, with so many blank rows above a mode and between groups. */
  private listRows(aboveMode: number, betweenGroups: number): (string | Mode | null)[] {
    const blanks = (count: number): null[] => Array(count).fill(null);
    return [...this.groups].flatMap(([group, modes], index) => [
      ...blanks(index === 0 ? 0 : betweenGroups),
      group,
      ...modes.flatMap((mode) => [...blanks(aboveMode), mode]),
    ]);
  }

  private drawList(canvas: Canvas, list: Rectangle): void {
    const { theme } = this.app;
    const { x, width, height } = list;
    const layouts = [this.listRows(1, 2), this.listRows(0, 1), this.listRows(0, 0)];
    // With no room for the first heading, the daily game's strip serves as one.
    const rows = layouts.find((rows) => rows.length <= height) ?? layouts.at(-1)!.slice(1);
    this.cursor.draw(canvas, list, rows, (row, { y }) => {
      if (typeof row === "string") {
        drawRule(canvas, canvas.text(x, y, `${row.toUpperCase()} `, theme.dim), x + width - 1, y);
      } else if (row) {
        const summary = width > 2 * NAME_COLUMNS ? row.summary : "";
        const area = { x, y, width: width - 1 };
        this.drawItem(canvas, this.modes.indexOf(row) + 1, choiceOf(row), summary, area);
      }
    }, this.isDaily ? 0 : rows.indexOf(this.mode));
  }

  private drawItem(canvas: Canvas, index: number, name: string, summary: string, area: Area): void {
    const { theme } = this.app;
    const { x, y, width } = area;
    const isChosen = index === this.cursor.index;
    const label = `${isChosen ? theme.glyphs.pointer : " "} ${name}`.padEnd(NAME_COLUMNS);
    const end = canvas.text(x, y, label, isChosen ? theme.button : theme.bold);
    const quiet = index === 0 ? theme.good : theme.dim;
    const style = isChosen ? styleOf({ ...theme.button, weight: "normal" }) : quiet;
    canvas.text(end, y, summary.padEnd(width - NAME_COLUMNS), style);
    canvas.clickable(x, y, width, itemKey(index));
  }
}

function optionFields({ mode, options, height }: Rules): OptionField[] {
  return Object.entries(mode.options(height)).filter(([, { label }]) => label)
    .map(([name, range]) => new OptionField(name, range, Number(options[name])));
}
