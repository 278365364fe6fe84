import type { FullView } from "../../engine/view.ts";
import { FRAME_MS } from "../../game/clock.ts";
import { isGameAction, isPracticeAction } from "../../game/play/keys.ts";
import { RESUME_STEP_MS, START_STEP_MS } from "../../game/play/loop.ts";
import { SavedGame } from "../../game/play/saved_game.ts";
import { Session } from "../../game/play/session.ts";
import { sparksOf } from "../../game/scene/moments.ts";
import { liveScenes } from "../../game/scene/scene.ts";
import { describeFullRows, NO_PRACTICE } from "../../game/start/practice.ts";
import type { GameRequest } from "../../game/start/request.ts";
import { kindOf } from "../../replay/format/kind.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { counted, said } from "../../replay/words.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { smallestWindow } from "../draw/layout.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { lockBarLength } from "../draw/panels/figures.ts";
import { drawScene, type SoloScene } from "../draw/scene.ts";
import type { Key } from "../keys/key.ts";
import { GameKeys } from "./game_keys.ts";
import type { AppContext, Screen } from "./screen.ts";
import { TerminalLoop } from "./terminal_loop.ts";

const SETTINGS_KEY = "o";

export class PlayScreen implements Screen {
  readonly size: Size;
  readonly loop: TerminalLoop;
  readonly keys: GameKeys;
  private readonly session: Session;
  private readonly saved: SavedGame;

  /** Starts a game from its request, or runs one that has been dealt or whose end has been undone. */
  constructor(protected readonly app: AppContext, from: GameRequest | SavedGame, when?: "at once") {
    const { host, clock } = app;
    const saved = this.saved = "setup" in from
      ? new SavedGame(new Session(from, host, clock), host)
      : from;
    const session = this.session = saved.session;
    const { rules } = session.game;
    this.size = smallestWindow(rules, session.rival !== null);
    this.keys = new GameKeys(app, rules.mode);
    this.loop = new TerminalLoop(app, session, this.keys, () => saved.begin());
    // A game in the thick of play always gets a countdown, and a short one.
    if (session.hasBegun || session.request.takeOver) {
      this.loop.countDown(clock.now(), RESUME_STEP_MS);
    } else if (when === "at once" && !saved.isOfNewDay) this.loop.run(clock.now());
    else this.loop.countDown(clock.now(), START_STEP_MS);
  }

  /** A held undo goes back piece after piece. */
  actsOnce(key: Key): boolean {
    const action = this.keys.actionOf(key);
    return action !== null && !isGameAction(action) && action !== "undo";
  }

  keyDown(key: Key, now: number): void {
    const { session, loop } = this;
    const action = this.keys.actionOf(key);
    const isFree = action === null || isGameAction(action) || isPracticeAction(action);
    if (loop.isPaused && isFree && key.symbol === SETTINGS_KEY) {
      this.app.open("settings", session.game.rules.mode);
    } else if (action === "end") this.end();
    else if (action === "restart") this.restart();
    else if (action === "undo") this.undo(now);
    else if (action === "hint") session.toggleHint(this.app.background);
    else loop.take(key, now);
  }

  close(): void {
    this.finish();
    this.saved.leave();
  }

  /** Ends the game and its replay. An undo can still take that back. */
  protected finish(): void {
    try {
      this.loop.finishKeys(this.app.clock.now());
    } finally {
      this.saved.close();
    }
  }

  update(now: number): number | null {
    const { session, loop } = this;
    const wakeAt = loop.update(now);
    if (!session.mayRun) return this.updateEnded(now);
    if (wakeAt !== null && loop.isIdle && !session.rival) {
      return wakeAt + stillFrames(session.game, session.tally) * FRAME_MS;
    }
    return wakeAt;
  }

  /** `update`, once the game can run no further. */
  protected updateEnded(_now: number): number | null {
    this.end();
    return null;
  }

  private undo(now: number): void {
    const { session, loop } = this;
    if (!session.isPractice || loop.isPaused) return;
    loop.finishKeys(now);
    if (session.undo()) loop.afterUndo(now);
  }

  protected restart(): void {
    this.close();
    this.app.replace("play", this.saved.again(), "at once");
  }

  protected end(): void {
    const { app, saved } = this;
    if (!saved.file) return app.back();
    this.finish();
    app.replace("game over", saved);
  }

  draw(canvas: Canvas): void {
    const { warning } = this;
    drawScene(canvas, this.scene());
    if (warning) canvas.text(1, canvas.rows - 1, `${warning} `, canvas.theme.bad);
  }

  protected get warning(): string | null {
    const cause = this.saved.file?.warning;
    return cause ? `Not saved: ${cause}` : null;
  }

  protected scene(): SoloScene {
    const { loop, session, app: { host } } = this;
    const { isPractice } = session;
    const [own, rival] = liveScenes(session, loop.isPaused);
    const { try: tryNumber, isLate } = kindOf(session.header);
    const notes = [
      isPractice && "practice",
      tryNumber && `entry, try ${tryNumber}`,
      this.note,
      isLate && "late",
    ];
    return {
      ...own,
      rival,
      preferences: { ...host.settings, finesse: session.countsFaults(host.settings) },
      splitsToBeat: this.saved.splitsToBeat,

      help: loop.isPaused || this.keys.areNew ? this.keys.help(isPractice) : [],
      notes: said(notes),
      banner: this.banner(),
    };
  }

  private get note(): string {
    const { note, practice = NO_PRACTICE } = this.session.request;
    return note ?? describeFullRows(practice);
  }

  private banner(): Banner | undefined {
    const { loop, keys, note, session: { lesson, game } } = this;
    if (!lesson || !loop.isRunning) {
      const settings = { keys: [SETTINGS_KEY.toUpperCase()], meaning: "settings" };
      const banner = loop.banner(keys.line("restart"), settings, keys.line("end"));
      return banner && { ...banner, lines: said([game.frame === 0 && note]) };
    }
    const { piece, way, wasted } = lesson;
    const hold = piece.letter === game.piece?.letter ? [] : [keys.line("hold")];
    const heading = `${counted(wasted, "key")} too many`;
    return { heading, keys: [...hold, ...keys.finesseHelp(way)], isBeside: true };
  }
}

/** The time is shown in tenths of a second. Slower changes can wait for that. */
const CLOCK_STEP_FRAMES = FRAMES_PER_SECOND / 10;

function appearance(game: FullView): string {
  const { piece, phase, pieces, ending } = game;
  const bars = [lockBarLength(game), game.rules.mode.dasCharge?.(game).frames];
  return `${piece?.cells[0]} ${phase} ${pieces} ${ending} ${bars}`;
}

/**
 * How many of the coming frames change nothing on the screen, if no key comes. Waking costs more
 * than running a frame, so the game sleeps through these and runs them later.
 */
function stillFrames(game: FullView, tally: Tally): number {
  if (sparksOf(game, tally) || game.shownStack !== game) return 0;
  const future = game.clone();
  const now = appearance(game);
  do future.advanceTo(future.frame + 1); while (
    future.frame % CLOCK_STEP_FRAMES !== 0 && appearance(future) === now
  );
  return future.frame - game.frame - 1;
}
