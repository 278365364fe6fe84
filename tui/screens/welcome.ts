import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Mode, OptionRange, Rules } from "../../engine/mode.ts";
import { choiceOf, findMode, MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { highestBeaten, type OwnRound } from "../../game/scores/ladder.ts";
import { tableOf } from "../../game/scores/result.ts";
import { FIRST_TO, STRENGTH } from "../../game/settings.ts";
import { dayBefore, daysBetween, nextDateCheck, today } from "../../game/start/daily.ts";
import { type Player, rulesFor } from "../../game/start/header.ts";
import { describePractice, type Practice, PRACTICE_MODE } from "../../game/start/practice.ts";
import { dailyGame, type GameRequest, inMode } from "../../game/start/request.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { type Area, type Canvas, type Rectangle, wrap } from "../draw/canvas.ts";
import { drawLogo } from "../draw/decorations.ts";
import { drawPrompts, drawRule, itemKey, ListCursor, pageOf } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { styleOf } from "../terminal/style.ts";
import { NumberRow, workRow } from "./menu.ts";
import { type CardWords, drawModeCard } from "./mode_card.ts";
import {
  type AppContext,
  type Choices,
  cycle,
  MENU_SIZE,
  NARROW_MENU_SIZE,
  type Screen,
} from "./screen.ts";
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
  private readonly fields = new Map<Mode, NumberRow[]>();
  private readonly daysAgo: NumberRow;
  private readonly versusFields: NumberRow[];
  private chosenField = 0;
  /** The date as of the last update. */
  private today: string;
  private isCallingBot = false;
  private practice: Practice;
  /** Absent until a flag, the player or a series won has chosen one. */
  private strength?: number;
  /** Shown above the prompts until the first key. */
  private notice: string;

  /** With a `day` it starts on the daily game. */
  constructor(private readonly app: AppContext, day?: string) {
    this.today = today(app.clock);
    this.daysAgo = new NumberRow("ago", DAYS_AGO, day ? daysBetween(day, this.today) : 0);
    const { request, versus, notices } = app.host;
    this.versusFields = [
      new NumberRow("strength", STRENGTH, STRENGTH.default, STRENGTHS.map(({ name }) => name)),
      new NumberRow("firstTo", FIRST_TO, versus.firstTo),
    ];
    this.practice = request.practice;
    this.strength = versus.strength;
    this.notice = notices.join("; ");
    // An older revision is listed only for a player who asked for it.
    const first = findMode(request.setup.mode);
    const listed = new Set([...MODE_NAMES.map(newestMode), first]);
    this.groups = Map.groupBy(listed, (mode) => mode.group);
    this.modes = [...this.groups.values()].flat();
    this.cursor = new ListCursor(day ? 0 : this.modes.indexOf(first) + 1);
  }

  private get isDaily(): boolean {
    return this.cursor.index === 0;
  }

  private get day(): string {
    return dayBefore(this.today, this.daysAgo.number);
  }

  private get mode(): Mode {
    return this.isDaily ? findMode(this.request.setup.mode) : this.modes[this.cursor.index - 1];
  }

  private get chosenFields(): NumberRow[] {
    const { mode, app: { host } } = this;
    if (this.isDaily) return [this.daysAgo];
    if (mode.takesGarbage) return this.versusFields;
    if (!this.fields.has(mode)) {
      this.fields.set(mode, optionFields(usualRules(inMode(host.request, mode), host)));
    }
    return this.fields.get(mode)!;
  }

  private get request(): GameRequest {
    if (this.isDaily) return dailyGame(this.day, this.daysAgo.number === 0);
    const options = Object.fromEntries(this.chosenFields.map(({ name, number }) => [name, number]));
    return { ...inMode(this.app.host.request, this.mode, options), practice: this.practice };
  }

  /** Of a mode, and not of the daily game. */
  private get isEntry(): boolean {
    return this.app.host.request.isEntry === true && !this.mode.isPractice;
  }

  private get rules(): Rules {
    return usualRules(this.request, this.app.host);
  }

  update(): number {
    const { day, daysAgo } = this;
    this.today = today(this.app.clock);
    // An earlier day that was chosen stays the same day.
    if (daysAgo.number > 0) daysAgo.number = Math.max(0, daysBetween(day, this.today));
    if (this.mode.takesGarbage) this.versusFields[0].number = this.strength ?? this.offeredStrength;
    return nextDateCheck(this.app.clock);
  }

  /** It can change while a match is played, or as the saved ones are read. */
  private get offeredStrength(): number {
    const beaten = highestBeaten(this.rounds);
    return beaten > 0 ? Math.min(STRENGTH.max, beaten + 1) : STRENGTH.default;
  }

  private get rounds(): readonly OwnRound[] {
    return this.app.host.scores.rounds(this.app.host.settings.name);
  }

  private start(): void {
    if (this.mode.takesGarbage) return void this.fight();
    const failure = orError(Failure, () => this.app.open("play", this.request));
    if (failure) throw new Failure(`${failure.message}. T changes the practice.`);
  }

  resume({ practice = this.practice, strength = this.strength, fightsNow }: Choices): void {
    this.practice = practice;
    this.strength = strength;
    this.update();
    if (fightsNow) this.fight();
  }

  private async fight(): Promise<void> {
    const { app, app: { host }, versusFields: [strength, firstTo] } = this;
    if (this.isCallingBot) return;
    this.isCallingBot = true;
    const series = await host.challengeBot({ strength: strength.number, firstTo: firstTo.number });
    this.isCallingBot = false;
    app.open("versus", series);
    app.refresh();
  }

  async paste(text: string): Promise<void> {
    const pasted = (await import("./pasted.ts")).readPaste(text);
    this.notice = "";
    if ("replay" in pasted) return this.app.open("watch", pasted.replay);
    this.practice = { ...this.practice, pages: pasted.pages, page: 0, queue: "" };
    this.cursor.index = this.modes.findIndex(({ name }) => name === PRACTICE_MODE) + 1;
    this.app.open("practice", this.request, "position");
  }

  keyDown(key: Key): void {
    const { symbol, action } = key;
    this.notice = "";
    // Keys that come together have no update between them.
    this.update();
    const { app, cursor } = this;
    const fields = this.chosenFields;
    if (workRow(fields[this.chosenField], key)) {
      if (fields === this.versusFields) this.strength = fields[0].number;
    } else if (cursor.move(symbol, this.modes.length + 1)) this.chosenField = 0;
    else if (action === "repeat") return;
    else if (symbol === "tab") {
      this.chosenField = cycle(this.chosenField, 1, Math.max(1, fields.length));
    } else if (symbol === "escape") app.quit();
    else if (symbol === "enter" || symbol === "space") this.start();
    else if (symbol === "s") app.open("scores", tableOf(this.rules));
    else if (symbol === "p") app.open("progress", tableOf(this.rules));
    else if (symbol === "t") {
      const mode = this.mode.takesGarbage ? newestMode(PRACTICE_MODE) : this.mode;
      const request = mode === this.mode && !this.isDaily
        ? this.request
        : inMode(app.host.request, mode);
      app.open("practice", { ...request, practice: this.practice });
    } else if (symbol === "g") app.open("history");
    else if (symbol === "o") app.open("settings", this.mode);
    else if (symbol === "h" || symbol === "?") app.open("help");
  }

  draw(canvas: Canvas): void {
    const { rules, app: { theme, host, warning } } = this;
    const daily = dailyStanding(this.day, this.today, host.scores);
    const page = pageOf(canvas, this.size);
    const { x, width, isLarge, promptsRow } = page;
    const top = drawLogo(canvas, { ...page, height: Math.floor(page.height / 3.6) }) +
      (isLarge ? 2 : 1);
    const passing = warning || this.notice;
    const lines = wrap(passing || this.usualMessage(rules), width).filter(Boolean).slice(0, 2);
    const isNarrow = width < MENU_SIZE.columns;
    // Narrow prompts take two rows. A passing message hides them, and a lasting one stands above.
    const messageEnd = isNarrow && !passing && lines.length > 0 ? promptsRow - 1 : promptsRow;
    const bottom = messageEnd - 1;
    // In a short window the list takes the row under the logo, and the message's if that is free.
    const isShort = bottom - top <= this.groups.size + this.modes.length;
    const listBottom = isShort && !isNarrow && lines.length === 0 ? messageEnd : bottom;
    const y = isShort ? top : top + 2;
    const listWidth = isNarrow ? NAME_COLUMNS + 2 : width >> 1;
    const gap = isLarge ? 6 : 2;
    this.drawDaily(canvas, daily, { x, y: isShort ? top - 1 : top, width });
    this.drawList(canvas, { x, y, width: listWidth, height: listBottom - y });
    const card = { x: x + listWidth + gap, y, width: width - listWidth - gap, height: bottom - y };
    drawModeCard(canvas, this.app, { ...page, ...card }, {
      rules,
      fields: this.chosenFields,
      chosenField: this.chosenField,
      ...this.cardWords(rules, daily),
    });

    if (lines.length > 1) canvas.erase({ x, y: messageEnd - 2, width, height: 1 });
    const style = warning ? theme.bad : theme.good;
    canvas.centredLines({ x: canvas.columns >> 1, y: messageEnd - lines.length }, lines, style);
    if (passing && isNarrow) return;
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

  private cardWords(rules: Rules, daily: DailyStanding): CardWords {
    const { mode } = rules;
    if (mode.takesGarbage) return { facts: ladderFacts(this.rounds) };
    if (!this.isDaily) return { facts: modeFacts(rules, this.isEntry, this.app.host.scores) };
    const description =
      `Everyone plays the same game of ${mode.name} on ${this.day}. Try as often as you like, with no undo.`;
    return { facts: daily.facts, name: "daily", description };
  }

  private usualMessage(rules: Rules): string {
    if (rules.mode.takesGarbage) {
      const beaten = highestBeaten(this.rounds);
      return beaten > 0 && beaten + 1 === this.versusFields[0].number
        ? `You beat ${STRENGTHS[beaten - 1].name}. Enter takes on ${STRENGTHS[beaten].name}.`
        : FRIEND_NOTE;
    }
    if (this.isDaily) return "";
    const practice = describePractice(this.practice);
    if (practice !== "") return `${practice}. T changes it.`;
    return this.isEntry ? `An entry with seed ${rules.setup.seed}: no undo or hints.` : "";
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

/** The card is of the game without its practice, which the mode may not allow. */
function usualRules({ setup }: GameRequest, player: Player): Rules {
  return rulesFor({ setup }, player);
}

function optionFields({ mode, options, height }: Rules): NumberRow[] {
  return Object.entries(mode.options(height)).filter(([, { label }]) => label)
    .map(([name, range]) => new NumberRow(name, range, Number(options[name])));
}
