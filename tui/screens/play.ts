import { Button } from "../../engine/api.ts";
import { tableOf } from "../../replay/ranking.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { smallestWindow } from "../draw/layout.ts";
import { drawScene } from "../draw/scene.ts";
import type { Hint } from "../draw/widgets.ts";
import { type Action, actionFor, actionLabel, actionsOf, type Bindings } from "../keys/bindings.ts";
import { keyLabel, keySetOf, withDefaults } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import { FrameClock } from "../play/frame_clock.ts";
import { isGameAction } from "../play/pad.ts";
import type { Plan } from "../play/plans.ts";
import { Session } from "../play/session.ts";
import { stillFrames } from "../play/stillness.ts";
import { INPUT_MODE_NAMES, type Screen, type Stage } from "../screen.ts";
import { GameOverScreen } from "./game_over.ts";

const COUNTDOWN_STEPS = 3, COUNTDOWN_STEP_MS = 400;
/** Further behind than this, the game pauses: catching up would play frames that nobody saw. */
const STALL_FRAMES = 30;

type State =
  | { name: "countdown"; endsAt: number; step: number }
  | { name: "running"; clock: FrameClock }
  | { name: "paused" };

export class PlayScreen implements Screen {
  readonly size: Size;
  private readonly session: Session;
  private readonly bindings: Bindings;
  private readonly splitsToBeat: readonly number[];
  private state: State;

  /** `back` leads to where the player came from. */
  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
    private readonly back: () => void,
    countdownSteps: number = COUNTDOWN_STEPS,
  ) {
    const { host } = stage, session = this.session = new Session(host, plan);
    const { rules } = session.game, keySet = keySetOf(rules.mode);
    this.size = smallestWindow(rules, session.rival !== null);
    this.bindings = withDefaults(keySet, host.settings.keys[keySet]);
    this.splitsToBeat = (session.rival ?? host.scores.ranked(tableOf(rules))[0])?.splits ?? [];
    const endsAt = performance.now() + countdownSteps * COUNTDOWN_STEP_MS;
    this.state = { name: "countdown", endsAt, step: countdownSteps };
    if (countdownSteps === 0) this.run(endsAt);
  }

  actsOnce(key: Key): boolean {
    const action = actionFor(this.bindings, key);
    return action !== null && !isGameAction(action);
  }

  keyDown(key: Key, now: number): void {
    const action = actionFor(this.bindings, key);
    if (action === null) return;
    if (isGameAction(action)) this.session.pad.keyDown(key, action, now);
    else if (action === "end") this.end();
    else if (action === "restart") this.restart();
    else if (this.state.name === "paused") this.run(now);
    else if (this.state.name === "running") this.interrupt();
  }

  keyUp(key: Key): void {
    this.session.pad.keyUp(key);
  }

  interrupt(): void {
    this.answerKeys();
    if (this.state.name === "running") this.session.countPause();
    this.session.pad.releaseAll();
    this.state = { name: "paused" };
  }

  close(): void {
    try {
      this.answerKeys();
    } finally {
      this.session.finish();
    }
  }

  /** Keys that came just before a pause or an end still count. */
  private answerKeys(): void {
    const { session } = this;
    if (this.state.name !== "running") return;
    while (session.pad.hasPress && !session.recorder.isOver) session.runFrame(performance.now());
  }

  update(now: number): number | null {
    const state = this.state;
    if (state.name === "paused") return null;
    if (state.name === "running") return this.runFrames(state.clock, now);
    state.step = Math.ceil((state.endsAt - now) / COUNTDOWN_STEP_MS);
    if (state.step > 0) return state.endsAt - (state.step - 1) * COUNTDOWN_STEP_MS;
    this.run(now);
    return this.update(now);
  }

  private runFrames(clock: FrameClock, now: number): number | null {
    const { session } = this, { game, pad, recorder } = session, due = clock.framesDue(now);
    if (due - game.frame > STALL_FRAMES) {
      this.interrupt();
      return null;
    }
    // A key runs the coming frame at once, so the game may be one frame ahead of the clock.
    const framesAhead = (): number => pad.hasPress ? 1 : 0;
    while (game.frame < due + framesAhead() && !recorder.isOver) session.runFrame(now);
    if (recorder.isOver) this.end();
    const maySleep = pad.isIdle && !session.rival && !recorder.isOver;
    const still = maySleep ? stillFrames(game, recorder.tally) : 0;
    return clock.deadlineOf(game.frame + still - framesAhead());
  }

  private run(now: number): void {
    this.session.begin();
    this.session.pad.resume();
    this.state = { name: "running", clock: new FrameClock(this.session.game.frame, now) };
  }

  private again(countdownSteps?: number): void {
    this.stage.show(new PlayScreen(this.stage, this.plan, this.back, countdownSteps));
  }

  private restart(): void {
    this.close();
    this.again(0);
  }

  private end(): void {
    const { stage, session, splitsToBeat, bindings } = this;
    if (!session.sink) return this.back();
    this.close();
    const backTo = this.plan.takeOver ? "viewer" : "menu";
    const exits = { again: (steps?: number) => this.again(steps), back: this.back, backTo };
    stage.show(new GameOverScreen(stage, { session, splitsToBeat, bindings }, exits));
  }

  draw(canvas: Canvas): void {
    const { state, session, stage } = this, warning = session.sink?.warning;
    drawScene(canvas, stage.theme, {
      game: session.game,
      tally: session.recorder.tally,
      litButtons: session.pad.litButtons,
      splitsToBeat: this.splitsToBeat,
      rival: session.rival ?? undefined,
      help: this.help(),
      notes: [INPUT_MODE_NAMES[stage.protocol]],
      hidden: state.name === "paused",
      banner: this.banner(),
    });
    if (warning) canvas.text(0, canvas.rows - 1, `Not saved: ${warning} `, stage.theme.bad);
  }

  private banner(): string[] | undefined {
    const { state } = this;
    if (state.name === "countdown") return ["READY", `${state.step}`];
    if (state.name === "running") return undefined;
    const hint = (action: Action, meaning: string): string =>
      `${this.keysOf(action)[0]} ${meaning}`;
    return ["PAUSED", "", hint("pause", "to resume"), hint("end", "to end")];
  }

  private keysOf(action: Action): string[] {
    const names = this.bindings[action] ?? [];
    return names.length === 0
      ? ["-"]
      : names.map((name) => keyLabel(name, this.stage.theme.unicode));
  }

  private help(): Hint[] {
    const { mode } = this.session.game.rules, keySet = keySetOf(mode);
    const applies = (action: Action): boolean =>
      action in Button
        ? mode.buttons.includes(Button[action as keyof typeof Button])
        : !action.startsWith("wall_");
    const hints = actionsOf(keySet).filter(applies)
      .map((action): Hint => [this.keysOf(action).join(" "), actionLabel(action, keySet)]);
    const slidesWithShift = this.bindings.wall_left?.some((name) => name.startsWith("shift+"));
    const slideKeys = slidesWithShift
      ? ["Shift"]
      : [this.keysOf("wall_left")[0], this.keysOf("wall_right")[0]];
    if (this.stage.protocol === "legacy") hints.splice(2, 0, [slideKeys.join(" "), "to wall"]);
    return hints;
  }
}
