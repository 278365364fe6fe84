import { modeId, VERSUS } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { isGameAction } from "../../game/play/keys.ts";
import { START_STEP_MS } from "../../game/play/loop.ts";
import type { LiveRound, Series } from "../../game/versus/series.ts";
import { both } from "../../replay/match/pair.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawDuel, smallestDuelWindow } from "../draw/duel.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { GameKeys } from "./game_keys.ts";
import type { AppContext, Screen } from "./screen.ts";
import { SecondPress } from "./second_press.ts";
import { TerminalLoop } from "./terminal_loop.ts";

const WAITING: Banner = { heading: "WAITING", lines: ["for the link"], isBeside: true };
/** Keys that come this soon were typed at the shell, while the friend was still to come. */
const TYPED_AHEAD_MS = 250;

/** One round of a match, from the wait for the opponent to its end. */
export class VersusScreen implements Screen {
  readonly size = smallestDuelWindow(resolveRules({ mode: modeId(VERSUS) }));
  /** These two are absent until the opponent is ready too. */
  loop?: TerminalLoop;
  private live?: LiveRound;
  readonly keys: GameKeys;
  /** From when Enter asks for the round. Null once it has been asked for. */
  private takesEnterFrom: number | null = null;
  private readonly secondPress: SecondPress;

  constructor(
    private readonly app: AppContext,
    private readonly series: Series,
    when?: "after Enter",
  ) {
    this.secondPress = new SecondPress(app.clock);
    this.keys = new GameKeys(app, VERSUS);
    if (when) this.takesEnterFrom = app.clock.now() + TYPED_AHEAD_MS;
    else series.askForRound(app.clock.date());
    // A game that is running draws each frame anyway.
    series.opponent.onChange = () => {
      if (!this.loop?.isRunning) app.refresh();
    };
  }

  /** Before the first frame there is nothing to resign. */
  private get mayResign(): boolean {
    const { recorder } = this.live ?? {};
    return recorder !== undefined && recorder.game.frame > 0 && !recorder.isFinished;
  }

  actsOnce(key: Key): boolean {
    const action = this.keys.actionOf(key);
    return action !== null && !isGameAction(action);
  }

  keyDown(key: Key, now: number): void {
    const { app, series: { opponent } } = this;
    const isEnd = this.keys.actionOf(key) === "end";
    const isConfirmed = this.secondPress.take(isEnd) || opponent.trouble !== null && !this.live;
    if (key.name === "enter" && now >= (this.takesEnterFrom ?? Infinity)) {
      this.takesEnterFrom = null;
      this.series.askForRound(app.clock.date());
    } else if (!isEnd) this.loop?.take(key, now);
    else if (!isConfirmed) return;
    else if (this.mayResign) this.resign();
    // Only a friend can be behind, and no screen leads back from a friend.
    else if (this.live?.recorder.isFinished) app.quit();
    else {
      this.close();
      app.back();
    }
  }

  close(): Promise<void> {
    const { live } = this;
    if (this.mayResign) this.resign();
    this.live = undefined;
    return this.series.leave(live);
  }

  private resign(): void {
    this.loop!.finishKeys(this.app.clock.now());
    this.live!.resign();
  }

  update(now: number): number | null {
    return this.secondPress.wakeBy(this.updateRound(now));
  }

  private updateRound(now: number): number | null {
    const { app, series } = this;
    if (series.opponent.trouble === null) this.live ??= series.beginRound();
    const { live } = this;
    if (!live) return null;
    if (!this.loop) {
      this.loop = new TerminalLoop(app, live, this.keys);
      this.loop.countDown(now, START_STEP_MS);
    }
    const wakeAt = this.loop.update(now);
    if (!live.settle()) return wakeAt;
    const ended = series.endRound(live);
    this.live = this.loop = undefined;
    series.opponent.onChange = () => app.refresh();
    if (ended) app.replace("round over", series, ended);
    return null;
  }

  /** What a second press would do, while one is awaited. */
  private question(): string | null {
    if (!this.secondPress.isAwaited) return null;
    return `${this.keys.label("end")} again to ${this.mayResign ? "resign" : "leave"}`;
  }

  draw(canvas: Canvas): void {
    const { live, loop, series, keys, app: { theme, host, clock } } = this;
    if (!live || !loop) return this.drawWait(canvas);
    const { round, file } = live;
    const names = [host.settings.name || "YOU", series.opponent.name];
    // The wells leave no room for the keys, so they stand in the opponent's until it is in use.
    const help = { heading: "YOUR KEYS", keys: keys.help(false).filter((line) => line.isGameKey) };
    const question = this.question();
    const banners = [
      question !== null
        ? { heading: "SURE?", lines: [question], isBeside: !loop.isPaused }
        : loop.isKeptWaiting(clock.now())
        ? WAITING
        : loop.banner(keys.line("end", "resign")),
      loop.isPaused || live.recorder.game.frame === 0 && keys.areNew ? help : undefined,
    ];
    drawDuel(canvas, {
      players: both(series.playerFirst(round.sides), ({ recorder: { game, tally } }, index) => (
        { game, tally, name: names[index], banner: banners[index], isHidden: loop.isPaused }
      )),
      standing: [{ label: `FIRST TO ${series.firstTo}`, value: series.wins.join(" - ") }],
      preferences: host.settings,
    });
    if (file.warning) canvas.text(1, canvas.rows - 1, `Not saved: ${file.warning} `, theme.bad);
  }

  private drawWait(canvas: Canvas): void {
    const { series: { opponent: { name, trouble, isWaiting } }, app: { theme } } = this;
    const isAsked = this.takesEnterFrom === null;
    const leave: Prompt = [this.keys.label("end"), "leave"];
    const ready: Prompt[] = isAsked || trouble ? [] : [["Enter", "ready"]];
    const body = drawMenu(canvas, this.size, ["VERSUS"], [...ready, leave]);
    const news = isAsked
      ? `Waiting for ${name} to press Enter...`
      : `${name} is ${isWaiting ? "waiting for you" : "here"}. Press Enter when you are ready.`;
    const y = drawParagraph(canvas, body, trouble ?? news, trouble ? theme.bad : PLAIN);
    drawParagraph(canvas, { ...body, y: y + 1 }, this.question() ?? "", theme.accent);
  }
}
