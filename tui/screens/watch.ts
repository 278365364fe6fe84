import type { Steps } from "../../engine/bot/work.ts";
import { keyLabel } from "../../game/play/keys.ts";
import { workAt } from "../../game/review/review.ts";
import { race, takeOver } from "../../game/start/request.ts";
import type { Stretch } from "../../game/store.ts";
import type { Playback } from "../../game/watch/playback.ts";
import { ReplayHints } from "../../game/watch/replay_hints.ts";
import { Transport } from "../../game/watch/transport.ts";
import { remarkOn } from "../../game/words/kind.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { plainName } from "../../replay/format/name.ts";
import { type GameOrMatch, gamesOf, isMatch, isSolo } from "../../replay/open.ts";
import { parseGameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/verify.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { drawReplay, smallestDuelWindow } from "../draw/duel.ts";
import { drawKeyColumns, type KeyHelp } from "../draw/key_help.ts";
import { seekBarRow, smallestWindow } from "../draw/layout.ts";
import { drawSeekBar } from "../draw/seek_bar.ts";
import { drawMenu } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import type { AppContext, Route, Screen } from "./screen.ts";
import { SHARE_KEYS, type ShareAs, shareGame } from "./sharing.ts";

const PIECES_BEFORE_TOP_OUT = 5;

interface WatchOptions {
  readonly speed?: number;
  /** A frame, or a few pieces before the top-out if there was one. */
  readonly from?: number | "the top-out";
  readonly isPaused?: boolean;
  /** Whether it is the player's own game. */
  readonly isOwn?: boolean;
}

/** The viewer, of one game or of a match. */
export class WatchScreen implements Screen {
  readonly size: Size;
  private readonly transport: Transport;
  /** Whether the legend fills the window, for one that has no room beside the well. */
  private showsLegend = false;
  /** What has been typed of a time to go to, or null if none is being asked for. */
  private typed: string | null = null;
  private showsSecrets = false;
  /** The frames that have been marked as the ends of a clip. */
  private marks: Partial<Stretch> = {};

  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    private readonly options: WatchOptions = {},
  ) {
    const { speed = 1, from = 0 } = options;
    const [{ game, header: { rules } }] = gamesOf(replay);
    this.size = isMatch(replay) ? smallestDuelWindow(rules) : smallestWindow(rules, false);
    const { background, host: { settings } } = app;
    const hints = isMatch(replay) ? null : new ReplayHints(background, settings.taps);
    this.transport = new Transport(replay, speed, hints);
    this.transport.isPaused = options.isPaused ?? false;
    const piece = this.transport.longest.pieces.at(-1 - PIECES_BEFORE_TOP_OUT);
    const topOut = game.ending === "topout" && piece ? piece.frame + 1 : 0;
    this.transport.seek(from === "the top-out" ? topOut : from);
  }

  update(now: number): number | null {
    return this.takesEveryKey ? null : this.transport.update(now, this.app.sound);
  }

  work(): Steps<true> {
    return workAt(this.transport.reviews);
  }

  /** Watching goes on without the focus. */
  interrupt(): void {
    this.transport.interrupt();
  }

  get takesEveryKey(): boolean {
    return this.showsLegend || this.typed !== null;
  }

  keyDown(key: Key): void {
    const { replay, transport } = this;
    const { symbol, action } = key;
    const as = SHARE_KEYS.get(symbol);
    transport.interrupt();
    if (this.showsLegend) this.showsLegend = action === "repeat";
    else if (this.typed !== null) this.type(symbol, this.typed);
    else if (transport.take(symbol, action === "repeat") || action === "repeat") return;
    else if (symbol === "g") this.typed = "";
    else if (symbol === "?" || symbol === "/") this.showsLegend = true;
    else if (symbol === "escape" || symbol === "q") this.app.back();
    else if (symbol === "i" || symbol === "o") this.mark(symbol === "i" ? "from" : "to");
    else if (symbol === "w") this.leaveFor("review", replay, { isOwn: this.options.isOwn });
    else if (as) this.share(as);
    else if (!isMatch(replay)) this.actOnGame(symbol, replay);
  }

  private share(as: ShareAs): void {
    this.transport.isPaused = true;
    shareGame(this.app, this.replay, as, { isOwn: this.options.isOwn, clip: this.clip });
  }

  /** With one end marked, the other is the replay's own. */
  private get clip(): Stretch | undefined {
    const { from = 0, to = this.transport.length } = this.marks;
    return from < to && to - from < this.transport.length ? { from, to } : undefined;
  }

  /** The same mark again takes it away, and so does a mark that passes it. */
  private mark(end: keyof Stretch): void {
    const { frame } = this.transport;
    const own = { [end]: this.marks[end] === frame ? undefined : frame };
    const { from = -1, to = Infinity } = { ...this.marks, ...own };
    this.marks = from < to ? { ...this.marks, ...own } : own;
  }

  private type(symbol: string, typed: string): void {
    if (/^[\d:.]$/.test(symbol)) this.typed = (typed + symbol).slice(0, 11);
    else if (symbol === "backspace") this.typed = typed.slice(0, -1);
    else if (symbol === "escape") this.typed = null;
    else if (symbol === "enter") {
      const frame = typed === "" ? this.transport.frame : parseGameTime(typed);
      if (frame === null) return;
      this.transport.seek(frame);
      this.typed = null;
    }
  }

  private actOnGame(symbol: string, timeline: Timeline): void {
    const { game, frame } = this.transport.longest;
    if (symbol === "v" && game.rules.mode.secrets) this.showsSecrets = !this.showsSecrets;
    else if (!isSolo(timeline)) return;
    else if (symbol === "r") this.leaveFor("play", race(timeline));
    else if (symbol === "t" && !game.ending) this.leaveFor("play", takeOver(timeline, frame));
  }

  private leaveFor(...route: Route): void {
    this.transport.isPaused = true;
    this.app.open(...route);
  }

  draw(canvas: Canvas): void {
    const { transport, replay, typed } = this;
    if (this.showsLegend) {
      const page = drawMenu(canvas, this.size, ["KEYS"], [["Any key", "back"]]);
      return drawKeyColumns(canvas, page, this.allKeys());
    }
    const { status } = replay.verdict;
    const layout = drawReplay(canvas, transport, {
      hasSeekBar: true,
      preferences: { ...this.app.host.settings, secrets: this.showsSecrets },
      help: this.mainKeys(),
      notes: notesOn(transport.playbacks[0]),
      standing: [{ label: "KEYS", value: "press ?" }, { label: "MATCH", value: status }],
      ...typed !== null && { banner: { heading: "GO TO", lines: [`${typed}_`, "such as 1:30"] } },
    });
    drawSeekBar(canvas, transport, seekBarRow(canvas, layout), this.clip);
  }

  private mainKeys(): KeyHelp[] {
    return [
      ...this.allKeys().slice(0, 3),
      { keys: ["W"], meaning: "review" },
      ...isSolo(this.replay) ? [{ keys: ["R"], meaning: "race it" }] : [],
      { keys: ["E"], meaning: this.clip ? "export clip" : "export" },
      { keys: ["?"], meaning: "more keys" },
      { keys: ["Esc"], meaning: "leave" },
    ];
  }

  private allKeys(): KeyHelp[] {
    const glyphs: Readonly<Record<string, string>> = this.app.theme.glyphs;
    const { game } = this.transport.longest;

    return [
      ...this.transport.keyHelp.map(({ keys, meaning }) => (
        { keys: keys.map((name) => glyphs[name] ?? keyLabel(name, false)), meaning }
      )),
      { keys: ["W"], meaning: "review" },
      { keys: ["G"], meaning: "go to" },
      { keys: ["M"], meaning: "sound" },
      ...isSolo(this.replay)
        ? [
          { keys: ["T"], meaning: game.ending === null ? "take over" : "(ended)" },
          { keys: ["R"], meaning: "race it" },
        ]
        : [],
      ...isMatch(this.replay) ? [] : [{ keys: ["C", "L"], meaning: "copy code, result" }],
      { keys: ["I", "O"], meaning: "clip start, end" },
      { keys: ["E"], meaning: "export" },
      ...game.rules.mode.secrets ? [{ keys: ["V"], meaning: "reveal" }] : [],
      { keys: ["Esc"], meaning: "leave" },
    ];
  }
}

function notesOn({ timeline: { header, verdict } }: Playback): string[] {
  return [
    plainName(verdict.player ?? ""),
    verdict.status,
    remarkOn({ ...kindOf(header), reason: undefined }),
  ];
}
