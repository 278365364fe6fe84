import { modeId, VERSUS } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { type Bindings, bindingsFor, isGameAction } from "../../game/play/keys.ts";
import { START_STEP_MS } from "../../game/play/loop.ts";
import type { Opponent } from "../../game/play/round.ts";
import type { LiveRound, Series } from "../../game/play/series.ts";
import { both } from "../../replay/match/file.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawDuel, smallestDuelWindow } from "../draw/duel.ts";
import { labelsOf, modeKeyHelp } from "../draw/key_help.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import { actionFor, type Key, keyId } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import type { AppContext, Screen } from "./screen.ts";
import { TerminalLoop } from "./terminal_loop.ts";

/** One round of a match, from the wait for the opponent to its end. */
export class VersusScreen implements Screen {
  readonly size = smallestDuelWindow(resolveRules({ mode: modeId(VERSUS) }));
  private readonly opponent: Opponent;
  /** Null until the opponent is ready too. */
  private playing: { readonly live: LiveRound; readonly loop: TerminalLoop } | null = null;

  constructor(private readonly app: AppContext, private readonly series: Series) {
    const opponent = this.opponent = series.opponent;
    series.askForRound(app.clock.date());
    // A game that is running draws each frame anyway.
    opponent.onChange = () => {
      if (!this.playing?.loop.isRunning) app.refresh();
    };
  }

  private get bindings(): Bindings {
    return bindingsFor(VERSUS.keySet, this.app.host.settings);
  }

  /** Before the first frame there is nothing to resign or to save. */
  private get hasBegun(): boolean {
    return this.playing !== null && this.playing.live.recorder.game.frame > 0;
  }

  actsOnce(key: Key): boolean {
    const action = actionFor(this.bindings, key);
    return action !== null && !isGameAction(action);
  }

  keyDown(key: Key, now: number): void {
    if (actionFor(this.bindings, key) !== "end") this.playing?.loop.take(key, now);
    else if (this.hasBegun && !this.playing!.live.recorder.isFinished) this.resign();
    else {
      this.close();
      this.playing = null;
      this.app.back();
    }
  }

  keyUp(key: Key): void {
    this.playing?.loop.keyUp(keyId(key));
  }

  interrupt(): void {
    this.playing?.loop.interrupt();
  }

  close(): void {
    if (this.hasBegun) {
      this.resign();
      this.series.endRound(this.playing!.live);
    }
    this.opponent.close();
  }

  private resign(): void {
    const { live, loop } = this.playing!;
    loop.finishKeys(this.app.clock.now());
    live.resign();
  }

  update(now: number): number | null {
    const { opponent, app, series } = this;
    this.playing ??= this.begin(now);
    if (!this.playing) return null;
    const { live, loop } = this.playing;
    const wakeAt = loop.update(now);
    if (!live.settle()) return wakeAt;
    opponent.onChange = () => app.refresh();
    app.replace({ to: "round over", series, ended: series.endRound(live) });
    return null;
  }

  private begin(now: number): VersusScreen["playing"] {
    const live = this.series.beginRound();
    if (!live) return null;
    const loop = new TerminalLoop(this.app, live);
    loop.countDown(now, START_STEP_MS);
    return { live, loop };
  }

  draw(canvas: Canvas): void {
    const { playing, series, opponent, app: { theme, host } } = this;
    if (!playing) return this.drawWait(canvas);
    const { live: { round, file }, loop } = playing;
    const names = ["YOU", opponent.name];
    const showsKeys = loop.isPaused || !this.hasBegun;
    const banners = [this.banner(loop), showsKeys ? this.keysBanner() : undefined];
    drawDuel(canvas, theme, {
      players: both(series.playerFirst(round.sides), ({ recorder: { game, tally } }, index) => (
        { game, tally, name: names[index], banner: banners[index] }
      )),
      standing: [{ label: `FIRST TO ${series.firstTo}`, value: series.wins.join(" - ") }],
      preferences: host.settings,
      hidden: loop.isPaused,
    });
    if (file.warning) canvas.text(1, canvas.rows - 1, `Not saved: ${file.warning} `, theme.bad);
  }

  private drawWait(canvas: Canvas): void {
    const { opponent: { name, trouble }, app: { theme } } = this;
    const leave: Prompt = [labelsOf(this.bindings, "end", theme.unicode)[0], "leave"];
    const body = drawMenu(canvas, theme, this.size, ["VERSUS"], [leave]);
    drawParagraph(canvas, body, trouble ?? `Waiting for ${name}...`, trouble ? theme.bad : PLAIN);
  }

  private banner(loop: TerminalLoop): Banner | undefined {
    const { bindings, app: { theme: { unicode }, clock } } = this;
    return loop.isKeptWaiting(clock.now())
      ? { heading: "WAITING", lines: ["for the link"], isBeside: true }
      : loop.banner([{ keys: labelsOf(bindings, "end", unicode), meaning: "resign" }]);
  }

  /** The wells leave no room for the keys, so they stand in the opponent's until it is in use. */
  private keysBanner(): Banner {
    const { bindings, app: { theme: { unicode }, protocol } } = this;
    const options = { unicode, slides: protocol === "legacy", isPractice: false };
    const keys = modeKeyHelp(VERSUS, bindings, options).filter(({ isGameKey }) => isGameKey);
    return { heading: "YOUR KEYS", keys };
  }
}
