import type { FullView } from "../../engine/view.ts";
import { FrameClock } from "../../game/clock.ts";
import { sparksOf } from "../../game/look/moments.ts";
import {
  type Bindings,
  bindingsFor,
  isGameAction,
  isPracticeAction,
} from "../../game/play/actions.ts";
import {
  countingDown,
  type PlayState,
  SHORT_STEP_MS,
  START_STEP_MS,
} from "../../game/play/countdown.ts";
import type { GamePlan } from "../../game/play/plans.ts";
import { SavedGame } from "../../game/play/saved_game.ts";
import { Session } from "../../game/play/session.ts";
import { splitsOf } from "../../game/scores/progress.ts";
import { tableOf } from "../../game/scores/ranking.ts";
import { shortestWayTo } from "../../replay/tally/finesse.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { counted, FRAMES_PER_SECOND } from "../../replay/words.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { finesseKeyHelp, labelsOf, modeKeyHelp } from "../draw/key_help.ts";
import { smallestWindow } from "../draw/layout.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { lockBarLength } from "../draw/panels/figures.ts";
import { drawScene } from "../draw/scene.ts";
import { actionFor, gameKeysAmong } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import type { AppContext, EndedGame, Screen } from "./screen.ts";

const SETTINGS_KEY = "o";

export class PlayScreen implements Screen {
  readonly size: Size;
  private state: PlayState = { name: "paused" };

  /** `saved` is null until the first frame. */
  private constructor(
    private readonly app: AppContext,
    private readonly session: Session,
    private readonly splitsToBeat: readonly number[],
    private saved: SavedGame | null,
  ) {
    this.size = smallestWindow(session.game.rules, session.rival !== null);
  }

  /** A take-over always counts down, since it starts in the thick of a game. */
  static start(app: AppContext, plan: GamePlan, atOnce: boolean): PlayScreen {
    const session = new Session(plan);
    const best = splitsOf(app.host.scores.bestSections(tableOf(session.game.rules)));
    const screen = new PlayScreen(app, session, session.rival?.splits ?? best, null);
    const now = app.clock.now();
    if (atOnce && !plan.takeOver) screen.run(now);
    else screen.state = countingDown(now, plan.takeOver ? SHORT_STEP_MS : START_STEP_MS);
    return screen;
  }

  static goOn(app: AppContext, { session, splitsToBeat, saved }: EndedGame): PlayScreen {
    const screen = new PlayScreen(app, session, splitsToBeat, saved);
    screen.state = countingDown(app.clock.now(), SHORT_STEP_MS);
    return screen;
  }

  /** The settings may change them during a pause. */
  private get bindings(): Bindings {
    return bindingsFor(this.session.game.rules.mode.keySet, this.app.host.settings);
  }

  /** A held undo goes back piece after piece. */
  actsOnce(key: Key): boolean {
    const action = actionFor(this.bindings, key);
    return action !== null && !isGameAction(action) && action !== "undo";
  }

  keyDown(key: Key, now: number): void {
    const { session, state } = this;
    const action = actionFor(this.bindings, key);
    if (action === null || isGameAction(action) || isPracticeAction(action)) {
      if (state.name === "paused" && key.symbol === SETTINGS_KEY) {
        return this.app.open({ to: "settings", during: session.game.rules.mode });
      }
    }
    if (action === null) return;
    if (isGameAction(action)) {
      if (state.name === "running") session.pad.keyDown(key, action, now);
      else session.pad.keyWhileStill(key, action, now);
    } else if (action === "end") this.end();
    else if (action === "restart") this.restart();
    else if (action === "undo") this.undo(now);
    else if (action === "hint") session.toggleHint();
    else if (state.name === "paused") this.state = countingDown(now, SHORT_STEP_MS);
    else this.interrupt();
  }

  keyUp(key: Key): void {
    this.session.pad.keyUp(key);
  }

  /** Keys that are still waiting for their frames are played when the game goes on. */
  interrupt(): void {
    if (this.state.name !== "paused") this.saved?.countPause();
    this.state = { name: "paused" };
  }

  close(): void {
    try {
      this.answerKeys();
    } finally {
      this.saved?.close();
    }
  }

  /** Keys that came just before an end or an undo still count, even if a pause came between. */
  private answerKeys(): void {
    const { session } = this;
    while (session.pad.hasPress && !session.recorder.isOver) {
      session.runFrame(this.app.clock.now());
    }
  }

  update(now: number): number | null {
    const state = this.state;
    if (state.name === "paused") return null;
    if (state.name === "running") return this.runFrames(state.clock, now);
    const nextStep = state.countdown.update(now);
    if (nextStep !== null) return nextStep;
    this.run(now);
    return this.update(now);
  }

  private runFrames(clock: FrameClock, now: number): number | null {
    const { session } = this;
    const { game, pad, recorder } = session;
    if (clock.hasStalled(game.frame, now)) {
      this.interrupt();
      return null;
    }
    while (game.frame < clock.framesDue(now) + pad.framesAhead && !recorder.isOver) {
      const isFault = session.runFrame(now);
      if (isFault && session.undo()) {
        this.run(now);
        return this.update(now);
      }
    }
    if (recorder.isOver) this.end();
    const maySleep = pad.isIdle && !session.rival && !recorder.isOver;
    const still = maySleep ? stillFrames(game, recorder.tally) : 0;
    return clock.deadlineOf(game.frame + still - pad.framesAhead);
  }

  private run(now: number): void {
    const { session, app: { host, clock, heldKeys } } = this;
    this.saved ??= new SavedGame(host, session, clock.date());

    session.pad.guard.isOn = host.settings.drop_guard;
    session.pad.resume(gameKeysAmong(heldKeys, this.bindings), now);
    this.state = { name: "running", clock: new FrameClock(session.game.frame, now) };
  }

  private undo(now: number): void {
    const { session, state } = this;
    if (!session.isPractice || state.name === "paused") return;
    this.answerKeys();
    if (session.undo() && state.name === "running") this.run(now);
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
    const { state, session, bindings, app: { theme, host, protocol } } = this;
    const { game, tally, lesson, isPractice } = session;
    const { unicode } = theme;
    const warning = this.saved?.sink.warning;
    drawScene(canvas, theme, {
      game,
      tally,
      preferences: host.settings,
      splitsToBeat: this.splitsToBeat,
      rival: session.rival ?? undefined,
      help: modeKeyHelp(game.rules.mode, bindings, {
        unicode,
        isPractice,
        slides: protocol === "legacy",
      }),
      notes: isPractice ? ["practice"] : [],
      hidden: state.name === "paused",
      hint: session.hint ?? lesson?.placement.piece,
      banner: this.banner(),
    });
    if (warning) canvas.text(1, canvas.rows - 1, `Not saved: ${warning} `, theme.bad);
  }

  private banner(): Banner | undefined {
    const { state, bindings, session: { lesson }, app: { theme: { unicode } } } = this;
    if (state.name === "countdown") return state.countdown.banner;
    if (state.name === "running") {
      if (!lesson) return undefined;
      const way = shortestWayTo(lesson.placement.piece);
      const heading = `${counted(lesson.presses - way.length, "key")} too many`;
      const hasReleases = this.app.protocol !== "legacy";
      return {
        heading,
        keys: finesseKeyHelp(way, bindings, { unicode, hasReleases }),
        isBeside: true,
      };
    }
    const keys = [
      { keys: labelsOf(bindings, "pause", unicode), meaning: "resume" },
      { keys: labelsOf(bindings, "restart", unicode), meaning: "restart" },
      { keys: [SETTINGS_KEY.toUpperCase()], meaning: "settings" },
      { keys: labelsOf(bindings, "end", unicode), meaning: "end game" },
    ];
    return { heading: "PAUSED", keys };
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
export function stillFrames(game: FullView, tally: Tally): number {
  if (sparksOf(game, tally)) return 0;
  const future = game.clone();
  const now = appearance(game);
  do future.advanceTo(future.frame + 1); while (
    future.frame % CLOCK_STEP_FRAMES !== 0 && appearance(future) === now
  );
  return future.frame - game.frame - 1;
}
