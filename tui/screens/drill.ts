// One attempt at a drill. It is the play screen with a target, and its outcome leads to the next.

import type { Attempt } from "../../game/drills/attempt.ts";
import type { DrillRun } from "../../game/drills/run.ts";
import { isGameAction } from "../../game/play/keys.ts";
import { type Figure, figuresOf } from "../../game/scene/figures.ts";
import { timeDifference } from "../../game/scene/sections.ts";
import { gameTime } from "../../replay/time.ts";
import { said } from "../../replay/words.ts";
import type { KeyHelp } from "../draw/key_help.ts";
import type { Banner } from "../draw/panels/banner.ts";
import type { SoloScene } from "../draw/scene.ts";
import { type Key, plainKey } from "../keys/key.ts";
import { PlayScreen } from "./play.ts";
import type { AppContext } from "./screen.ts";

/** How long a pass stands. Any other outcome waits for a key, which may be the one that undoes. */
const PASS_MS = 1000;
const OWN_KEYS: Readonly<Record<"enter" | "tab", KeyHelp>> = {
  enter: { keys: ["Enter"], meaning: "new pieces", short: "new", isGameKey: true },
  tab: { keys: ["Tab"], meaning: "outline", isGameKey: true },
};

export class DrillScreen extends PlayScreen {
  private readonly attempt: Attempt;
  private readonly framesToBeat: number | null;
  private isCounted = false;
  /** When the next attempt starts. Null unless a pass is being shown. */
  private nextAt: number | null = null;

  constructor(app: AppContext, private readonly run: DrillRun) {
    const saved = run.attempt();
    // Only in a section does the first piece fall by itself.
    const when = run.drill.section ? undefined : "at once";
    super(app, saved, when);
    this.attempt = saved.session;
    this.framesToBeat = run.framesToBeat;
  }

  override actsOnce(key: Key): boolean {
    return this.ownKey(key) !== null || super.actsOnce(key);
  }

  /** A key that the player has bound is theirs while the game runs. */
  private ownKey(key: Key): keyof typeof OWN_KEYS | null {
    const action = this.keys.actionOf(key);
    const isFree = action === null || !this.attempt.mayRun && isGameAction(action) ||
      this.loop.isPaused && action !== "pause";
    return isFree && (key.name === "enter" || key.name === "tab") ? key.name : null;
  }

  private helpFor(name: keyof typeof OWN_KEYS): KeyHelp[] {
    return this.ownKey(plainKey(name)) ? [OWN_KEYS[name]] : [];
  }

  override keyDown(key: Key, now: number): void {
    const own = this.ownKey(key);
    if (own === "enter") this.next();
    else if (own === "tab") this.run.showOutline(!this.run.record.outline);
    else super.keyDown(key, now);
    if (this.attempt.mayRun || this.loop.isPaused) this.nextAt = null;
  }

  protected override finish(): void {
    super.finish();
    this.attempt.dropHint();
    if (this.isCounted || !this.attempt.isPlayed && !this.attempt.isHelped) return;
    this.isCounted = true;
    this.run.count(this.attempt);
  }

  protected override updateEnded(now: number): number | null {
    this.finish();
    if (this.loop.isPaused || this.loop.count !== null) return this.loop.update(now);
    if (this.attempt.outcome?.text !== "PASS") return null;
    this.nextAt ??= now + PASS_MS;
    if (now >= this.nextAt) this.next();
    return this.nextAt;
  }

  private next(): void {
    this.close();
    this.run.dealAgain();
    this.app.replace("drill", this.run);
  }

  protected override restart(): void {
    this.close();
    this.app.replace("drill", this.run);
  }

  protected override end(): void {
    this.close();
    this.run.stop();
    this.app.back();
  }

  protected override get warning(): string | null {
    return super.warning ?? this.app.host.store.drills.warning;
  }

  protected override scene(): SoloScene {
    const { attempt, keys, run: { drill, record } } = this;
    const scene = super.scene();
    const again = { ...keys.line("restart", "same pieces"), short: "again" };
    const own = [again, ...this.helpFor("enter"), ...drill.section ? [] : this.helpFor("tab")];
    const note = attempt.hintNote && { heading: "HINT", lines: [attempt.hintNote], isBeside: true };
    return {
      ...scene,
      splitsToBeat: this.framesToBeat ? [this.framesToBeat] : [],
      target: record.outline ? attempt.outline : undefined,
      preferences: { ...scene.preferences!, ...!attempt.mayRun && { ghost: false } },
      title: "drill",
      notes: [drill.title, attempt.request.note ?? "", attempt.isHelped ? "helped" : ""],
      figures: this.figures(),
      help: scene.help!.flatMap((line) => line.action === "restart" ? own : line),
      banner: scene.banner ?? this.outcomeBanner(again) ?? (note || undefined),
    };
  }

  private figures(): Figure[] {
    const { attempt: { game, tally }, run: { drill, record, framesToBeat } } = this;
    const shown = drill.section ? ["level", "time"] : ["time"];
    return [
      { label: "PASSED", value: `${record.passes}`, goal: record.attempts },
      { label: "STREAK", value: `${record.streak}` },
      { label: "BEST", value: framesToBeat === null ? "-" : gameTime(framesToBeat) },
      ...figuresOf(game, tally).filter(({ kind = "" }) => shown.includes(kind)),
    ];
  }

  private outcomeBanner(again: KeyHelp): Banner | undefined {
    const { attempt, attempt: { outcome, progress }, framesToBeat } = this;
    if (!outcome) return undefined;
    const banner = { heading: outcome.text, colour: outcome.colour };
    const frames = progress.goalFrames(attempt);
    if (frames === null) {
      const keys = [again, this.keys.line("undo"), ...this.helpFor("enter")];
      return { ...banner, lines: [progress.fault(attempt)!], keys };
    }
    if (attempt.isHelped) {
      return {
        ...banner,
        lines: ["With help, so no pass"],
        keys: [again, ...this.helpFor("enter")],
      };
    }
    const gap = framesToBeat === null ? "" : `  ${timeDifference(frames - framesToBeat)}`;
    const isBest = frames < (framesToBeat ?? 0);
    return { ...banner, lines: said([gameTime(frames) + gap, isBest && "A new best!"]) };
  }
}
