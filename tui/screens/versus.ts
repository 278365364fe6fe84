import { modeId, VERSUS } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { isGameAction } from "../../game/play/keys.ts";
import { START_STEP_MS } from "../../game/play/loop.ts";
import type { LiveRound, Series } from "../../game/play/series.ts";
import { both } from "../../replay/match/file.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawDuel, smallestDuelWindow } from "../draw/duel.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { GameKeys } from "./game_keys.ts";
import type { AppContext, Screen } from "./screen.ts";
import { TerminalLoop } from "./terminal_loop.ts";

const WAITING: Banner = { heading: "WAITING", lines: ["for the link"], isBeside: true };

/** One round of a match, from the wait for the opponent to its end. */
export class VersusScreen implements Screen {
  readonly size = smallestDuelWindow(resolveRules({ mode: modeId(VERSUS) }));
  /** These two are absent until the opponent is ready too. */
  loop?: TerminalLoop;
  private live?: LiveRound;
  private readonly keys: GameKeys;

  constructor(private readonly app: AppContext, private readonly series: Series) {
    this.keys = new GameKeys(app, VERSUS);
    series.askForRound(app.clock.date());
    // A game that is running draws each frame anyway.
    series.opponent.onChange = () => {
      if (!this.loop?.isRunning) app.refresh();
    };
  }

  /** Before the first frame there is nothing to resign or to save. */
  private get hasBegun(): boolean {
    return this.live !== undefined && this.live.recorder.game.frame > 0;
  }

  actsOnce(key: Key): boolean {
    const action = this.keys.actionOf(key);
    return action !== null && !isGameAction(action);
  }

  keyDown(key: Key, now: number): void {
    if (this.keys.actionOf(key) !== "end") this.loop?.take(key, now);
    else if (this.hasBegun && !this.live!.recorder.isFinished) this.resign();
    else {
      this.close();
      this.live = undefined;
      this.app.back();
    }
  }

  close(): void {
    if (this.hasBegun) {
      this.resign();
      this.series.endRound(this.live!);
    }
    this.series.opponent.close();
  }

  private resign(): void {
    this.loop!.finishKeys(this.app.clock.now());
    this.live!.resign();
  }

  update(now: number): number | null {
    const { app, series } = this;
    const live = this.live ??= series.beginRound();
    if (!live) return null;
    if (!this.loop) {
      this.loop = new TerminalLoop(app, live, this.keys);
      this.loop.countDown(now, START_STEP_MS);
    }
    const wakeAt = this.loop.update(now);
    if (!live.settle()) return wakeAt;
    series.opponent.onChange = () => app.refresh();
    app.replace("round over", series, series.endRound(live));
    return null;
  }

  draw(canvas: Canvas): void {
    const { live, loop, series, keys, app: { theme, host, clock } } = this;
    if (!live || !loop) return this.drawWait(canvas);
    const { round, file } = live;
    const names = ["YOU", series.opponent.name];
    // The wells leave no room for the keys, so they stand in the opponent's until it is in use.
    const help = { heading: "YOUR KEYS", keys: keys.help(false).filter((line) => line.isGameKey) };
    const banners = [
      loop.isKeptWaiting(clock.now()) ? WAITING : loop.banner(keys.line("end", "resign")),
      loop.isPaused || !this.hasBegun ? help : undefined,
    ];
    drawDuel(canvas, {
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
    const { series: { opponent: { name, trouble } }, app: { theme } } = this;
    const leave: Prompt = [this.keys.labels("end")[0], "leave"];
    const body = drawMenu(canvas, this.size, ["VERSUS"], [leave]);
    drawParagraph(canvas, body, trouble ?? `Waiting for ${name}...`, trouble ? theme.bad : PLAIN);
  }
}
