import type { FullView } from "../../engine/view.ts";
import { FRAME_MS } from "../../game/clock.ts";
import { sparksOf } from "../../game/look/moments.ts";
import { isGameAction, isPracticeAction } from "../../game/play/keys.ts";
import { RESUME_STEP_MS, START_STEP_MS } from "../../game/play/loop.ts";
import type { GamePlan } from "../../game/play/plans.ts";
import { SavedGame, Session } from "../../game/play/session.ts";
import { tableOf } from "../../game/scores/result.ts";
import { splitsOf } from "../../game/scores/score_book.ts";
import { shortestWayTo } from "../../replay/tally/finesse.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { counted, FRAMES_PER_SECOND } from "../../replay/words.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { finesseKeyHelp, labelsOf, modeKeyHelp } from "../draw/key_help.ts";
import { smallestWindow } from "../draw/layout.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { lockBarLength } from "../draw/panels/figures.ts";
import { drawScene } from "../draw/scene.ts";
import { actionFor, type Key, keyId } from "../keys/key.ts";
import type { AppContext, EndedGame, Screen } from "./screen.ts";
import { TerminalLoop } from "./terminal_loop.ts";

const SETTINGS_KEY = "o";

export class PlayScreen implements Screen {
  readonly size: Size;
  private readonly loop: TerminalLoop;

  /** `saved` is null until the first frame. */
  private constructor(
    private readonly app: AppContext,
    private readonly session: Session,
    private readonly splitsToBeat: readonly number[],
    private saved: SavedGame | null,
  ) {
    this.size = smallestWindow(session.game.rules, session.rival !== null);
    this.loop = new TerminalLoop(app, session, () => {
      this.saved ??= new SavedGame(app.host.store, session, app.clock.date());
    });
  }

  /** A take-over always counts down, since it starts in the thick of a game. */
  static start(app: AppContext, plan: GamePlan, atOnce: boolean): PlayScreen {
    const session = new Session(plan);
    const best = splitsOf(app.host.scores.bestSections(tableOf(session.game.rules)));
    const screen = new PlayScreen(app, session, session.rival?.splits ?? best, null);
    const now = app.clock.now();
    if (atOnce && !plan.takeOver) screen.loop.run(now);
    else screen.loop.countDown(now, plan.takeOver ? RESUME_STEP_MS : START_STEP_MS);
    return screen;
  }

  static goOn(app: AppContext, { session, splitsToBeat, saved }: EndedGame): PlayScreen {
    const screen = new PlayScreen(app, session, splitsToBeat, saved);
    screen.loop.countDown(app.clock.now(), RESUME_STEP_MS);
    return screen;
  }

  /** A held undo goes back piece after piece. */
  actsOnce(key: Key): boolean {
    const action = actionFor(this.loop.bindings, key);
    return action !== null && !isGameAction(action) && action !== "undo";
  }

  keyDown(key: Key, now: number): void {
    const { session, loop } = this;
    const action = actionFor(loop.bindings, key);
    const isFree = action === null || isGameAction(action) || isPracticeAction(action);
    if (loop.isPaused && isFree && key.symbol === SETTINGS_KEY) {
      this.app.open({ to: "settings", during: session.game.rules.mode });
    } else if (action === "end") this.end();
    else if (action === "restart") this.restart();
    else if (action === "undo") this.undo(now);
    else if (action === "hint") session.toggleHint();
    else loop.take(key, now);
  }

  keyUp(key: Key): void {
    this.loop.keyUp(keyId(key));
  }

  interrupt(): void {
    this.loop.interrupt();
  }

  close(): void {
    try {
      this.loop.finishKeys(this.app.clock.now());
    } finally {
      this.saved?.close();
    }
  }

  update(now: number): number | null {
    const { session, loop } = this;
    const wakeAt = loop.update(now);
    if (!session.mayRun) this.end();
    else if (wakeAt !== null && loop.isIdle && !session.rival) {
      return wakeAt + stillFrames(session.game, session.tally) * FRAME_MS;
    }
    return wakeAt;
  }

  private undo(now: number): void {
    const { session, loop } = this;
    if (!session.isPractice || loop.isPaused) return;
    loop.finishKeys(now);
    if (session.undo()) loop.afterUndo(now);
  }

  private restart(): void {
    this.close();
    this.app.replace({ to: "play", plan: this.session.plan, atOnce: true });
  }

  private end(): void {
    const { app, session, saved, splitsToBeat } = this;
    if (!saved) return app.back();
    this.close();
    app.replace({ to: "game over", ended: { session, saved, splitsToBeat } });
  }

  draw(canvas: Canvas): void {
    const { loop, session, app: { theme, host, protocol } } = this;
    const { game, tally, lesson, isPractice } = session;
    const { unicode } = theme;
    const warning = this.saved?.file.warning;
    drawScene(canvas, theme, {
      game,
      tally,
      preferences: host.settings,
      splitsToBeat: this.splitsToBeat,
      rival: session.rival ?? undefined,
      help: modeKeyHelp(game.rules.mode, loop.bindings, {
        unicode,
        isPractice,
        slides: protocol === "legacy",
      }),
      notes: isPractice ? ["practice"] : [],
      hidden: loop.isPaused,
      hint: session.hint ?? lesson?.placement.piece,
      banner: this.banner(),
    });
    if (warning) canvas.text(1, canvas.rows - 1, `Not saved: ${warning} `, theme.bad);
  }

  private banner(): Banner | undefined {
    const { loop, loop: { bindings }, session: { lesson }, app: { theme: { unicode } } } = this;
    if (!lesson || !loop.isRunning) {
      return loop.banner([
        { keys: labelsOf(bindings, "restart", unicode), meaning: "restart" },
        { keys: [SETTINGS_KEY.toUpperCase()], meaning: "settings" },
        { keys: labelsOf(bindings, "end", unicode), meaning: "end game" },
      ]);
    }
    const way = shortestWayTo(lesson.placement.piece);
    const hasReleases = this.app.protocol !== "legacy";
    return {
      heading: `${counted(lesson.presses - way.length, "key")} too many`,
      keys: finesseKeyHelp(way, bindings, { unicode, hasReleases }),
      isBeside: true,
    };
  }
}

/** The time is shown in tenths of a second. Slower changes can wait for that. */
const CLOCK_STEP_FRAMES = FRAMES_PER_SECOND / 10;

function appearance(game: FullView): string {
  const { piece, phase, pieces, ending } = game;
  return `${piece?.cells[0]}  ${phase} ${pieces} ${ending} ${lockBarLength(game)}`;
}

/**
 * How many of the coming frames change nothing on the screen, if no key comes. Waking costs more
 * than running a frame, so the game sleeps through these and runs them later.
 */
function stillFrames(game: FullView, tally: Tally): number {
  if (sparksOf(game, tally)) return 0;
  const future = game.clone();
  const now = appearance(game);
  do future.advanceTo(future.frame + 1); while (
    future.frame % CLOCK_STEP_FRAMES !== 0 && appearance(future) === now
  );
  return future.frame - game.frame - 1;
}
