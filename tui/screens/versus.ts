import { modeId, VERSUS } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { FrameClock } from "../../game/clock.ts";
import { type Bindings, bindingsFor, isGameAction } from "../../game/play/actions.ts";
import {
  countingDown,
  type PlayState,
  SHORT_STEP_MS,
  START_STEP_MS,
} from "../../game/play/countdown.ts";
import { Pad } from "../../game/play/pad.ts";
import type { Opponent, Round, Side } from "../../game/play/round.ts";
import type { Series } from "../../game/play/series.ts";
import { both } from "../../replay/match/file.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawDuel } from "../draw/duel.ts";
import { smallestDuelWindow } from "../draw/duel_layout.ts";
import { labelsOf, modeKeyHelp } from "../draw/key_help.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { drawParagraph, drawPrompts, drawTitle, pageOf } from "../draw/widgets.ts";
import { actionFor, gameKeysAmong } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import type { AppContext, Screen } from "./screen.ts";

/** A wait for the other side is announced only once it can be felt. */
const NOTICED_WAIT_MS = 300;

/** One round of a match, from the wait for the opponent to its end. */
export class VersusScreen implements Screen {
  readonly size = smallestDuelWindow(resolveRules({ mode: modeId(VERSUS) }));
  private readonly opponent: Opponent;
  private state: PlayState = { name: "paused" };
  /** Null until the opponent is ready too. */
  private bout: { round: Round; own: Side; pad: Pad } | null = null;
  /** Since when the player's side has been unable to run a frame that is due. */
  private heldSince: number | null = null;

  constructor(private readonly app: AppContext, private readonly series: Series) {
    const opponent = this.opponent = series.opponent;
    series.askForRound(app.clock.date());
    // A game that is running freely draws each frame anyway.
    opponent.onChange = () => {
      if (this.state.name !== "running" || this.heldSince !== null) app.refresh();
    };
  }

  private get bindings(): Bindings {
    return bindingsFor(VERSUS.keySet, this.app.host.settings);
  }

  actsOnce(key: Key): boolean {
    const action = actionFor(this.bindings, key);
    return action !== null && !isGameAction(action);
  }

  keyDown(key: Key, now: number): void {
    const { bout, state } = this;
    const action = actionFor(this.bindings, key);
    if (action === "end") this.resign();
    else if (!bout || action === null) return;
    else if (isGameAction(action)) {
      if (state.name === "running") bout.pad.keyDown(key, action, now);
      else bout.pad.keyWhileStill(key, action, now);
    } else if (action === "pause" && state.name === "paused") {
      this.state = countingDown(now, SHORT_STEP_MS);
    } else if (action === "pause") this.interrupt();
  }

  keyUp(key: Key): void {
    this.bout?.pad.keyUp(key);
  }

  /** A friend cannot be made to wait, so against one the game goes on. */
  interrupt(): void {
    if (!this.bout || !this.opponent.pause) return;
    this.opponent.pause();
    this.state = { name: "paused" };
  }

  close(): void {
    const { bout, series } = this;
    if (bout && bout.own.game.frame > 0) {
      this.giveUp(bout.own);
      series.endRound(bout.round);
    }
    this.opponent.close();
  }

  /** Before the first frame there is nothing to resign, and the player leaves. */
  private resign(): void {
    const { bout, app } = this;
    if (bout && bout.own.game.frame > 0 && !bout.own.isOver) return this.giveUp(bout.own);
    this.close();
    this.bout = null;
    app.back();
  }

  private giveUp({ recorder }: Side): void {
    recorder.finish();
    this.opponent.keepUp();
  }

  update(now: number): number | null {
    const { opponent, app, series } = this;
    if (!this.bout && opponent.round) this.begin(opponent.round, now);
    if (!this.bout) return null;
    const { round, own } = this.bout;
    const wakeAt = this.advance(now);
    if (!own.isOver && round.otherThan(own).isOver) {
      round.closeIfDecided(own);
      if (own.isOver) opponent.keepUp();
    }
    // One who forfeits has ended their side, which the player has only to outlast.
    const isCutOff = opponent.trouble !== null && !round.otherThan(own).isOver;
    if (!round.isOver && !isCutOff) return wakeAt;
    opponent.onChange = () => app.refresh();
    app.replace({ to: "round over", series, ended: series.endRound(round) });
    return null;
  }

  private begin(round: Round, now: number): void {
    const own = round.sides[this.opponent.seat];
    this.bout = { round, own, pad: new Pad(own.recorder) };
    this.state = countingDown(now, START_STEP_MS);
  }

  private advance(now: number): number | null {
    const { state, app: { host, heldKeys } } = this;
    if (state.name === "paused") return null;
    if (state.name === "running") return this.runFrames(state.clock, now);
    const nextStep = state.countdown.update(now);
    if (nextStep !== null) return nextStep;
    const { pad, own } = this.bout!;
    pad.guard.isOn = host.settings.drop_guard;
    pad.resume(gameKeysAmong(heldKeys, this.bindings), now);
    this.state = { name: "running", clock: new FrameClock(own.game.frame, now) };
    return this.advance(now);
  }

  private runFrames(clock: FrameClock, now: number): number | null {
    const { round, own, own: { game }, pad } = this.bout!;
    const isStalled = clock.hasStalled(game.frame, now);
    if (isStalled && this.heldSince === null && this.opponent.pause) {
      this.interrupt();
      return null;
    }
    // A wait takes no frames.
    if (isStalled || this.heldSince !== null) {
      clock = new FrameClock(game.frame, now);
      this.state = { name: "running", clock };
    }
    while (game.frame < clock.framesDue(now) + pad.framesAhead) {
      if (!round.mayRun(own)) return this.hold(now);
      this.heldSince = null;
      round.runFrame(own, () => pad.runFrame(now));
      this.opponent.keepUp();
    }
    this.series.keep(round);
    return clock.deadlineOf(game.frame - pad.framesAhead);
  }

  /** Sleeps until the opponent is heard from, or the wait is worth announcing. */
  private hold(now: number): number | null {
    const noticedAt = (this.heldSince ??= now) + NOTICED_WAIT_MS;
    return now < noticedAt ? noticedAt : null;
  }

  draw(canvas: Canvas): void {
    const { bout, series, opponent, state, app: { theme, host } } = this;
    if (!bout) return this.drawWait(canvas);
    const names = ["YOU", opponent.name];
    const banners = [this.banner(), state.name === "running" ? undefined : this.keysBanner()];
    drawDuel(canvas, theme, {
      players: both(series.playerFirst(bout.round.sides), ({ game, tally }, index) => (
        { game, tally, name: names[index], banner: banners[index] }
      )),
      standing: [{ label: `FIRST TO ${series.firstTo}`, value: series.wins.join(" - ") }],
      preferences: host.settings,
      hidden: state.name === "paused",
    });
    if (series.warning) canvas.text(1, canvas.rows - 1, `Not saved: ${series.warning} `, theme.bad);
  }

  private drawWait(canvas: Canvas): void {
    const { opponent: { name, trouble }, app: { theme } } = this;
    const page = pageOf(canvas, theme, this.size);
    const body = drawTitle(canvas, theme, page, "VERSUS");
    drawParagraph(canvas, body, trouble ?? `Waiting for ${name}...`, trouble ? theme.bad : PLAIN);
    drawPrompts(canvas, theme, page.promptsRow, [
      [labelsOf(this.bindings, "end", theme.unicode)[0], "leave"],
    ]);
  }

  private banner(): Banner | undefined {
    const { state, heldSince, bindings, app: { theme: { unicode }, clock } } = this;
    if (state.name === "countdown") return state.countdown.banner;
    if (state.name === "running") {
      const isHeld = heldSince !== null && clock.now() - heldSince >= NOTICED_WAIT_MS;
      return isHeld ? { heading: "WAITING", lines: ["for the link"], isBeside: true } : undefined;
    }
    const keys = [
      { keys: labelsOf(bindings, "pause", unicode), meaning: "resume" },
      { keys: labelsOf(bindings, "end", unicode), meaning: "resign" },
    ];
    return { heading: "PAUSED", keys };
  }

  /** The wells leave no room for the keys, so they stand in the opponent's until it is in use. */
  private keysBanner(): Banner | undefined {
    const { bindings, state, bout, app: { theme: { unicode }, protocol } } = this;
    if (state.name === "countdown" && bout!.own.game.frame > 0) return undefined;
    const options = { unicode, slides: protocol === "legacy", isPractice: false };
    const keys = modeKeyHelp(VERSUS, bindings, options).filter(({ isGameKey }) => isGameKey);
    return { heading: "YOUR KEYS", keys };
  }
}
