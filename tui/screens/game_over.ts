import { type Bindings, bindingsFor } from "../../game/play/actions.ts";
import { outcomeOf } from "../../game/words/result.ts";
import { cellSizes } from "../draw/blocks.ts";
import type { Canvas } from "../draw/canvas.ts";
import { CONFETTI_MS, CONFETTI_PICTURE_MS, drawConfetti } from "../draw/confetti.ts";
import { labelsOf } from "../draw/key_help.ts";
import { drawStack, wellColumns, type WellPlace } from "../draw/well_view.ts";
import { BACK, drawPrompts, pageOf } from "../draw/widgets.ts";
import { actionFor, type Key } from "../keys/key.ts";
import { SHARE_KEYS, SHARE_PROMPTS } from "./game_lists.ts";
import { drawResultCard, placingOf } from "./result_card.ts";
import {
  type AppContext,
  type EndedGame,
  IGNORE_KEYS_MS,
  isMenuCommand,
  NARROW_MENU_SIZE,
  type Screen,
} from "./screen.ts";

const GREYING_MS = 800;
const CARD_COLUMNS = { least: 50, large: 72 };

export class GameOverScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly start: number;
  private readonly bindings: Bindings;
  private readonly isTriumph: boolean;
  /** Milliseconds since the game ended, as of the last update. */
  private age = 0;

  constructor(private readonly app: AppContext, private readonly ended: EndedGame) {
    const { host, clock } = app;
    const { game } = ended.session;
    this.start = clock.now();
    this.bindings = bindingsFor(game.rules.mode.keySet, host.settings);
    this.isTriumph = outcomeOf(game).isMajor || Boolean(placingOf(ended, host.scores).isTriumph);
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

  actsOnce(key: Key): boolean {
    return isMenuCommand(key) || actionFor(this.bindings, key) === "restart";
  }

  keyDown(key: Key, now: number): void {
    const { app, ended: { session, session: { plan } } } = this;
    if (actionFor(this.bindings, key) === "restart") {
      return app.replace({ to: "play", plan, atOnce: true });
    }
    if (actionFor(this.bindings, key) === "undo" && session.undo()) {
      return app.replace({ to: "play on", ended: this.ended });
    }
    if (now < this.start + this.ignoreKeysMs || key.action === "repeat") return;
    if (key.name === "enter" || key.name === "space") app.replace({ to: "play", plan });
    else if (key.name === "escape") app.back();
    else if (key.name === "v") {
      app.open({ to: "watch", replay: session.recorder.timeline, from: "the top-out" });
    } else if (SHARE_KEYS.has(key.name)) {
      app.open({ to: "share", replay: session.recorder.timeline, as: SHARE_KEYS.get(key.name)! });
    }
  }

  draw(canvas: Canvas): void {
    const { theme, host: { settings: { motion } } } = this.app;
    const { game } = this.ended.session;
    const page = pageOf(canvas, theme, this.size);
    if (this.isTriumph && motion) drawConfetti(canvas, theme, this.age);
    const cardColumns = page.isLarge ? CARD_COLUMNS.large : CARD_COLUMNS.least;
    const cell = cellSizes(theme.skin(game.rules.forms)).find((cell) =>
      game.height * cell.height < page.height &&
      wellColumns(game.width, cell) + cardColumns < page.width
    );
    const indent = cell
      ? Math.min(wellColumns(game.width, cell) + 2 * cell.width - 1, page.width - cardColumns)
      : 0;
    const rows = Math.min(
      page.height,
      Math.max(page.isLarge ? 34 : 21, Math.ceil(game.height * (cell?.height ?? 0)) + 1),
    );
    const y = page.y + (page.height - rows >> 1);
    const width = Math.min(page.width - indent, page.isLarge ? Infinity : cardColumns + 4);
    const x = page.x + (page.width - indent - width >> 1);
    if (cell) {
      this.drawWell(canvas, {
        x,
        floor: y + Math.ceil(game.height * cell.height),
        cell,
        hiddenRows: 0,
      });
    }
    drawResultCard(
      canvas,
      this.app,
      { x: x + indent, y, width, height: rows },
      page.isLarge,
      this.ended,
    );
    if (this.age < this.ignoreKeysMs) return;
    drawPrompts(canvas, theme, page.promptsRow, [
      ["Enter", "play again", "enter"],
      ...(this.ended.session.isPractice
        ? [[labelsOf(this.bindings, "undo", theme.unicode)[0], "undo"] as const]
        : []),
      ["V", "view replay", "v"],
      ...SHARE_PROMPTS,
      BACK,
    ]);
  }

  /** After a top-out the stack turns to stone from the floor up, as in the arcade. */
  private drawWell(canvas: Canvas, at: WellPlace): void {
    const { theme, host } = this.app;
    const { game } = this.ended.session;
    const share = host.settings.motion ? this.age / GREYING_MS : 1;
    drawStack(canvas, theme, game, at, {
      greyRows: game.ending === "topout" ? share * game.height : 0,
      wall: this.isTriumph ? theme.text("yellow") : undefined,
    });
  }
}
