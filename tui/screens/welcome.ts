import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Mode, OptionRange, Rules } from "../../engine/mode.ts";
import { findMode, newestMode } from "../../engine/modes.ts";
import { SOUND_KEY } from "../../game/play/keys.ts";
import { Circle, dailyContest } from "../../game/scores/friends.ts";
import { highestBeaten, type OwnRound } from "../../game/scores/ladder.ts";
import { tableName, tableOf } from "../../game/scores/result.ts";
import { FIRST_TO, STRENGTH } from "../../game/settings.ts";
import { dayBefore, daysBetween, nextDateCheck, today } from "../../game/start/daily.ts";
import { type Player, rulesFor } from "../../game/start/header.ts";
import { describePractice, type Practice, PRACTICE_MODE } from "../../game/start/practice.ts";
import { dailyGame, type GameRequest, inMode } from "../../game/start/request.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { type Canvas, wrap } from "../draw/canvas.ts";
import { drawLogo } from "../draw/decorations.ts";
import type { FactRows } from "../draw/facts.ts";
import { drawPrompts, pageOf } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { NumberRow, workRow } from "./menu.ts";
import { type CardWords, drawModeCard } from "./mode_card.ts";
import {
  type AppContext,
  type Choices,
  MENU_SIZE,
  NARROW_MENU_SIZE,
  type Screen,
  withLayoutChosen,
} from "./screen.ts";
import {
  type DailyStanding,
  dailyStanding,
  ladderFacts,
  leagueFacts,
  modeFacts,
} from "./standings.ts";
import { DAILY, PRACTICE, WelcomeList } from "./welcome_list.ts";

const LIST_COLUMNS = 40;
const DAYS_AGO: OptionRange = { min: 0, max: 100, default: 0, label: "Days ago" };
/** Only a command that was asked to listen or join has the network, so no menu can do it. */
const FRIEND_NOTE = "For a friend: blocky versus --listen PORT, or --join";
const DAILY_NOTE = "Paste friends' lines to compare. F shows their games.";

const PRACTICE_CARD: CardWords = {
  name: PRACTICE,
  description: "Drills for openers, perfect clears and arcade sections. " +
    "For undo and hints in a whole game, press T on its mode.",
  facts: [],
};

export class WelcomeScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly list: WelcomeList;
  /** Each mode's options, once it has been looked at. Flags give their first values. */
  private readonly fields = new Map<Mode, NumberRow[]>();
  private readonly daysAgo: NumberRow;
  private readonly versusFields: NumberRow[];
  /** The field that left and right change. At -1 they move among the modes instead. */
  private chosenField = -1;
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
    this.list = new WelcomeList(findMode(request.setup.mode));
    if (day) this.list.goTo(DAILY);
    this.focusModes();
  }

  private focusModes(): void {
    this.chosenField = this.list.hasModes ? -1 : 0;
  }

  private get isDaily(): boolean {
    return this.list.choice === DAILY;
  }

  private get day(): string {
    return dayBefore(this.today, this.daysAgo.number);
  }

  private get mode(): Mode {
    const { choice } = this.list;
    if (choice === PRACTICE) return newestMode(PRACTICE_MODE);
    return choice === DAILY ? findMode(this.request.setup.mode) : choice;
  }

  private get chosenFields(): NumberRow[] {
    const { mode, app: { host } } = this;
    if (this.isDaily) return [this.daysAgo];
    if (this.list.choice === PRACTICE) return [];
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
    if (this.list.choice === PRACTICE) this.openPractice();
    else if (this.mode.takesGarbage) this.fight();
    else withLayoutChosen(this.app, this.mode, () => this.play());
  }

  private openPractice(): void {
    const { app } = this;
    const mode = this.mode.takesGarbage ? newestMode(PRACTICE_MODE) : this.mode;
    const request = mode === this.mode && !this.isDaily
      ? this.request
      : inMode(app.host.request, mode);
    const first = this.list.choice === PRACTICE ? undefined : "game";
    app.open("practice", { ...request, practice: this.practice }, first);
  }

  private play(): void {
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
    const series = await host.challengeBot({ strength: strength.number, firstTo: firstTo.number })
      .finally(() => this.isCallingBot = false);
    app.open("versus", series);
    app.refresh();
  }

  async paste(text: string): Promise<void> {
    const { readPaste, welcomeGames } = await import("./pasted.ts");
    const pasted = readPaste(text, this.app.host.store);
    this.notice = "";
    if (!("pages" in pasted)) return welcomeGames(this.app, pasted);
    this.practice = { ...this.practice, pages: pasted.pages, page: 0, queue: "" };
    this.list.goTo(PRACTICE_MODE);
    this.focusModes();
    this.app.open("practice", this.request, "position");
  }

  keyDown(key: Key): void {
    const { symbol, action } = key;
    const { app, list } = this;
    this.notice = "";
    // Keys that come together have no update between them.
    this.update();
    if (this.workField(key)) return;
    if (list.move(symbol)) this.focusModes();
    else if (action === "repeat") return;
    else if (symbol === "tab") {
      const isLast = this.chosenField + 1 >= this.chosenFields.length;
      if (isLast) this.focusModes();
      else this.chosenField++;
    } else if (symbol === "escape") app.quit();
    else if (symbol === "enter" || symbol === "space") this.start();
    else if (symbol === "s") app.open("scores", tableOf(this.rules), this.isDaily);
    else if (symbol === "f") app.open("friends", dailyContest(this.day));
    else if (symbol === "p") app.open("progress", tableOf(this.rules));
    else if (symbol === "t") this.openPractice();
    else if (symbol === "g") app.open("history");
    else if (symbol === "o") app.open("settings", this.mode);
    else if (symbol === "h" || symbol === "?") app.open("help");
  }

  /** Returns whether a field took the key. Digits go to the first one without a Tab. */
  private workField(key: Key): boolean {
    const { chosenFields: fields, chosenField } = this;
    const isTaken = chosenField < 0
      ? fields[0]?.type(key.symbol)
      : workRow(fields[chosenField], key);
    if (isTaken && fields === this.versusFields) this.strength = fields[0].number;
    return isTaken;
  }

  draw(canvas: Canvas): void {
    const { rules, list, app: { theme, host, warning } } = this;
    const daily = dailyStanding(this.day, this.today, host.scores);
    const page = pageOf(canvas, this.size);
    const { x, width, isLarge, promptsRow } = page;
    const isNarrow = width < MENU_SIZE.columns;
    const logoEnd = drawLogo(canvas, { ...page, height: Math.floor(page.height / 3.6) });
    const y = logoEnd + (isLarge ? 3 : isNarrow ? 1 : 2);

    const passing = warning || this.notice;
    const lines = wrap(passing || this.usualMessage(rules), width).filter(Boolean).slice(0, 2);
    // Narrow prompts take two rows. A passing message hides them, and a lasting one stands above.
    const messageEnd = isNarrow && !passing ? promptsRow - 1 : promptsRow;
    const bottom = messageEnd - Math.max(lines.length, isNarrow ? 0 : 1);

    const indent = isNarrow ? 2 : isLarge ? width * 0.45 | 0 : LIST_COLUMNS;
    const listArea = isNarrow
      ? { x, y, width, height: list.rows }
      : { x: x + (indent - LIST_COLUMNS >> 1), y, width: LIST_COLUMNS - 2, height: bottom - y - 1 };
    list.draw(canvas, listArea, daily.summary);
    const cardTop = isNarrow ? y + list.rows : y;
    const card = {
      ...page,
      x: x + indent,
      y: cardTop,
      width: width - indent,
      height: bottom - cardTop,
    };
    drawModeCard(canvas, this.app, card, {
      rules,
      fields: this.chosenFields,
      chosenField: this.chosenField,
      ...this.cardWords(rules, daily),
    });

    const style = warning ? theme.bad : theme.good;
    canvas.centredLines({ x: canvas.columns >> 1, y: messageEnd - lines.length }, lines, style);
    if (passing && isNarrow) return;
    drawPrompts(canvas, promptsRow, [
      ["Enter", "start", "enter"],
      ["M", host.settings.sound ? "mute" : "sound", SOUND_KEY],
      ["G", "history", "g"],
      ["S", "scores", "s"],
      ...(width > 87 ? [["P", "progress", "p"] as const] : []),
      ...(width > 98 ? [["F", "friends", "f"] as const] : []),
      ["O", "settings", "o"],
      ["H", "help", "h"],
      ["Esc", "quit", "escape"],
    ]);
  }

  private cardWords(rules: Rules, daily: DailyStanding): CardWords {
    const { mode } = rules;
    if (this.list.choice === PRACTICE) return PRACTICE_CARD;
    if (mode.takesGarbage) return { facts: ladderFacts(this.rounds) };
    if (!this.isDaily) return { facts: modeFacts(rules, this.isEntry, this.app.host.scores) };
    const description = `Everyone plays the same game of ${
      tableName(tableOf(rules))
    } on ${this.day}. Try as often as you like, with no undo.`;
    const moreFacts = (rows: number): FactRows =>
      leagueFacts(new Circle(this.app.host), this.day, rows);
    return { facts: daily.facts, moreFacts, name: DAILY, description };
  }

  private usualMessage(rules: Rules): string {
    if (rules.mode.takesGarbage) {
      const beaten = highestBeaten(this.rounds);
      return beaten > 0 && beaten + 1 === this.versusFields[0].number
        ? `You beat ${STRENGTHS[beaten - 1].name}. Enter takes on ${STRENGTHS[beaten].name}.`
        : FRIEND_NOTE;
    }
    if (this.isDaily) return DAILY_NOTE;
    const practice = describePractice(this.practice);
    if (practice !== "") return `${practice}. T changes it.`;
    return this.isEntry ? `An entry with seed ${rules.setup.seed}: no undo or hints.` : "";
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
