// The end of a solo game: its last well, and a card with its result.

import type { Steps } from "../../engine/bot/work.ts";
import type { SavedGame } from "../../game/play/saved_game.ts";
import { Review, workAt } from "../../game/review/review.ts";
import { outcomeOf } from "../../game/scene/moments.ts";
import { dailyContest } from "../../game/scores/friends.ts";
import { placingOf } from "../../game/words/placing.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { cellSizes } from "../draw/blocks.ts";
import type { Canvas } from "../draw/canvas.ts";
import { CONFETTI_MS, CONFETTI_PICTURE_MS, drawConfetti } from "../draw/decorations.ts";
import { drawStack, wellColumns, wellRows } from "../draw/well_view.ts";
import { BACK, drawPrompts, needsTwoRows, pageOf, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { GameKeys } from "./game_keys.ts";
import { CARD_COLUMNS, drawResultCard } from "./result_card.ts";
import { REVIEW, WATCH } from "./review_card.ts";
import {
  type AppContext,
  IGNORE_KEYS_MS,
  isMenuCommand,
  NARROW_MENU_SIZE,
  type Screen,
} from "./screen.ts";
import { COPY, EXPORT, OWN, SHARE_KEYS, shareGame } from "./sharing.ts";

const GREYING_MS = 800;
const SHARE_PROMPTS: readonly Prompt[] = [["C", "copy code", "c"], EXPORT];
const DAILY_PROMPTS: readonly Prompt[] = [COPY, ["L", "copy result", "l"], ["F", "friends", "f"]];

export class GameOverScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly start: number;
  readonly keys: GameKeys;
  private readonly isTriumph: boolean;
  private readonly review: Review;
  /** Milliseconds since the game ended, as of the last update. */
  private age = 0;

  constructor(private readonly app: AppContext, private readonly ended: SavedGame) {
    const { host, clock } = app;
    const { game } = ended.session;
    this.start = clock.now();
    this.review = Review.of(ended.session.recorder.timeline);
    this.keys = new GameKeys(app, game.rules.mode);
    this.isTriumph = outcomeOf(game).isMajor || Boolean(placingOf(ended, host.scores).isTriumph);
  }

  /** If it was a daily game. */
  private get day(): string | undefined {
    return kindOf(this.ended.session.recorder.header).day;
  }

  /** A daily game with no piece is no try, so it must not reach a friend's table. */
  private get isEmptyDaily(): boolean {
    return this.day !== undefined && this.ended.session.game.pieces === 0;
  }

  /** A player who ended the game by its key meant to. */
  private get ignoreKeysMs(): number {
    return this.ended.session.game.ending === null ? 0 : IGNORE_KEYS_MS;
  }

  update(now: number): number | null {
    this.age = now - this.start;
    const { ending } = this.ended.session.game;
    const movingMs = this.isTriumph ? CONFETTI_MS : ending === "topout" ? GREYING_MS : 0;
    if (this.app.host.settings.motion && this.age < movingMs) return now + CONFETTI_PICTURE_MS;
    return this.age < this.ignoreKeysMs ? this.start + this.ignoreKeysMs : null;
  }

  work(): Steps<true> {
    return workAt([this.review]);
  }

  actsOnce(key: Key): boolean {
    return isMenuCommand(key) || this.keys.actionOf(key) === "restart";
  }

  keyDown(key: Key, now: number): void {
    const { app, ended, ended: { session } } = this;
    const action = this.keys.actionOf(key);
    if (action === "restart") return app.replace("play", ended.again(), "at once");
    if (action === "undo" && session.undo()) return app.replace("play", ended);
    if (now < this.start + this.ignoreKeysMs || key.action === "repeat") return;
    const { timeline } = this.review;
    const as = SHARE_KEYS.get(key.name);
    if (key.name === "enter" || key.name === "space") app.replace("play", ended.again());
    else if (key.name === "escape") {
      this.close();
      app.back();
    } else if (key.name === "f") app.open("friends", this.day ? dailyContest(this.day) : undefined);
    else if (this.isEmptyDaily) return;
    else if (key.name === "v") app.open("watch", timeline, { ...OWN, from: "the top-out" });
    else if (key.name === "w") app.open("review", timeline, OWN);
    else if (as) shareGame(app, timeline, as, OWN);
  }

  async paste(text: string): Promise<void> {
    const { app } = this;
    const { gamesInPaste, welcomeGames } = await import("./pasted.ts");
    const failure = orError(Failure, () => welcomeGames(app, gamesInPaste(text, app.host.store)));
    if (failure) app.say(failure.message, "as trouble");
  }

  close(): void {
    this.ended.leave();
  }

  draw(canvas: Canvas): void {
    const { theme, host: { settings: { motion } } } = this.app;
    const { game } = this.ended.session;
    const page = pageOf(canvas, this.size);
    if (this.isTriumph && motion) drawConfetti(canvas, this.age);
    const cardColumns = page.isLarge ? CARD_COLUMNS.large : CARD_COLUMNS.least;
    const cell = cellSizes(theme.skin(game.rules.forms)).find((cell) =>
      game.height * cell.height < page.height &&
      wellColumns(game.width, cell) + cardColumns < page.width
    );
    const indent = cell
      ? Math.min(wellColumns(game.width, cell) + 2 * cell.width - 1, page.width - cardColumns)
      : 0;
    const leastRows = page.isLarge ? 38 : 21;
    const rows = Math.min(page.height, Math.max(leastRows, cell ? wellRows(game.height, cell) : 0));
    const y = page.y + (page.height - rows >> 1);
    const width = Math.min(page.width - indent, page.isLarge ? Infinity : cardColumns + 4);
    const x = page.x + (page.width - indent - width >> 1);
    // After a top-out the stack turns to stone from the floor up, as in the arcade.
    const greyShare = motion ? this.age / GREYING_MS : 1;
    const greyRows = game.ending === "topout" ? greyShare * game.height : 0;
    const wall = this.isTriumph ? theme.text("yellow") : undefined;
    if (cell) drawStack(canvas, game, { x, y, cell }, { greyRows, wall });
    const { prompts } = this;
    const end = page.promptsRow - (needsTwoRows(canvas, prompts) ? 1 : 0);
    const card = { ...page, x: x + indent, y, width, height: Math.min(rows, end - y) };
    drawResultCard(canvas, this.app, card, this.ended, this.review);
    if (this.age >= this.ignoreKeysMs) drawPrompts(canvas, page.promptsRow, prompts);
  }

  private get prompts(): Prompt[] {
    return [
      ["Enter", this.day ? "again" : "play again", "enter"],
      ...this.ended.session.isPractice ? [[this.keys.label("undo"), "undo"] as const] : [],
      ...this.isEmptyDaily ? [] : [REVIEW, WATCH, ...this.day ? DAILY_PROMPTS : SHARE_PROMPTS],
      BACK,
    ];
  }
}
