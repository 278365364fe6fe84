// Plays a replay, and keeps the boards, the seek bar, the chart and the sections at its frame.

import { type FrameClock, SPEEDS } from "../../game/clock.ts";
import { fateOf, outcomeOf } from "../../game/look/moments.ts";
import { Lockstep, MOVES, type ViewerMove } from "../../game/watch/transport.ts";
import { namesOf, resultOfMatch } from "../../game/words/match.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/words.ts";
import { animate, clockFrom } from "../animation.ts";
import {
  announce,
  find,
  isForBrowser,
  keyEntry,
  prefersStillness,
  setLabel,
  worksControl,
} from "../dom.ts";
import { describeWell } from "../draw/board.ts";
import type { Boards } from "../draw/boards.ts";
import { keyCap, keyName } from "../key_name.ts";
import type { Replay } from "../replay.ts";
import { frameInAddress, showShareCard } from "../sharing.ts";
import { showPlayerTotals, showTotals } from "../summary.ts";
import { Chart } from "./chart.ts";
import { Sections } from "./sections.ts";
import { SeekBar } from "./seek_bar.ts";

const SHORTCUTS: readonly [meaning: string, keys: string[]][] = [
  ["Play or pause", ["space"]],
  ["Five seconds", ["left", "right"]],
  ["Frame", [",", "."]],
  ["Piece", ["z", "x"]],
  ["Section", ["b", "n"]],
  ["Start, end", ["home", "end"]],
  ["Speed", ["-", "+"]],
];

const PLAY_PICTURE = "M9 6v12l9-6z", PAUSE_PICTURE = "M8 6h1.5v12H8zm6.5 0H16v12h-1.5z";

export class Viewer {
  private readonly lockstep: Lockstep;
  private readonly names: readonly string[];
  private readonly parts: readonly { update(isPlaying: boolean): void }[];
  private readonly speedMenu = find<HTMLSelectElement>("#speed");
  private readonly wake: () => void;
  private isPlaying = false;
  /** Null when it must start again from the current frame. */
  private clock: FrameClock | null = null;

  /** With `hasAddress`, it follows the `#t=` of the page's address. */
  constructor(
    private readonly boards: Boards,
    private readonly replay: Replay,
    hasAddress: boolean,
    signal: AbortSignal,
  ) {
    const { games, match } = replay;
    const lockstep = this.lockstep = new Lockstep(games);
    const seek = (frame: number): void => this.seek(frame);
    const stats = replay.stats();
    this.names = match ? namesOf(match) : [""];
    this.parts = [
      new SeekBar(lockstep, seek),
      new Chart(lockstep, stats, seek),
      ...match ? [] : [new Sections(lockstep.playbacks[0], seek)],
    ];
    if (match) showPlayerTotals(this.names, stats);
    else showTotals(stats[0]);
    this.wake = animate(signal, (now) => this.advance(now));
    boards.seat(games[0].header.rules, this.names);
    showShareCard(lockstep, hasAddress);
    this.connectControls(signal);
    if (hasAddress) addEventListener("hashchange", () => this.followAddress(), { signal });
    if (!(hasAddress && this.followAddress())) this.setPlaying(!prefersStillness());
  }

  private get speed(): number {
    return SPEEDS[this.speedMenu.selectedIndex];
  }

  private connectControls(signal: AbortSignal): void {
    this.speedMenu.replaceChildren(
      ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`, speed === 1, speed === 1)),
    );
    this.speedMenu.onchange = () => this.clock = null;
    find("#play").onclick = () => this.togglePlaying();
    for (const button of document.querySelectorAll<HTMLElement>("[data-move]")) {
      button.onclick = () => this.move(MOVES[button.dataset.move!]);
    }
    const shortcuts = SHORTCUTS.filter(([meaning]) => !this.replay.match || meaning !== "Section");
    find("#shortcuts").replaceChildren(
      ...shortcuts.map(([meaning, keys]) => keyEntry(meaning, keys.map(keyCap))),
    );
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    // Time that passed unseen is not made up.
    document.addEventListener("visibilitychange", () => this.clock = null, { signal });
  }

  private keyDown(event: KeyboardEvent): void {
    if (isForBrowser(event) || worksControl(event)) return;
    const name = keyName(event);
    const move = Object.values(MOVES).find(({ key }) => key === name);
    if (move) this.move(move);
    else if (name === "+" || name === "=") this.changeSpeed(1);
    else if (name === "-") this.changeSpeed(-1);
    else if (name !== "space") return;
    else if (!event.repeat) this.togglePlaying();
    event.preventDefault();
  }

  /** Returns whether the address has a time. It pauses there, so that the moment can be seen. */
  private followAddress(): boolean {
    const frame = frameInAddress();
    if (frame === null) return false;
    this.lockstep.seek(frame);
    this.setPlaying(false);
    return true;
  }

  private move({ isStep, target }: ViewerMove): void {
    const { lockstep } = this;
    lockstep.seek(target(lockstep, this.isPlaying ? FRAMES_PER_SECOND * this.speed : 0));
    this.setPlaying(this.isPlaying && !isStep);
    const wells = lockstep.playbacks.map(({ game }, index) =>
      [this.names[index], describeWell(game)].filter(Boolean).join(": ")
    );
    announce(`${gameTime(lockstep.frame)}. ${wells.join(" ")}`);
  }

  private seek(frame: number): void {
    this.lockstep.seek(frame);
    this.setPlaying(this.isPlaying);
  }

  private changeSpeed(step: number): void {
    const menu = this.speedMenu;
    if (menu.selectedIndex + step in SPEEDS) menu.selectedIndex += step;
    this.clock = null;
    announce(`Speed ${this.speed}`);
  }

  private togglePlaying(): void {
    const { lockstep } = this;
    if (lockstep.isAtEnd) lockstep.seek(0);
    this.setPlaying(!this.isPlaying);
    announce(this.isPlaying ? "Playing" : `Paused at ${gameTime(lockstep.frame)}`);
  }

  private setPlaying(isWanted: boolean): void {
    this.isPlaying = isWanted && !this.lockstep.isAtEnd;
    this.clock = null;
    setLabel(find("#play"), this.isPlaying ? "Pause" : "Play");
    find("#play path").setAttribute("d", this.isPlaying ? PAUSE_PICTURE : PLAY_PICTURE);
    this.draw();
    this.wake();
  }

  private advance(now: number): boolean {
    const { lockstep } = this;
    if (!this.isPlaying) return false;
    this.clock ??= clockFrom(lockstep.frame, now, this.speed);
    const due = this.clock.framesDue(now);
    if (due <= lockstep.frame) return true;
    lockstep.seek(due);
    if (lockstep.isAtEnd) this.setPlaying(false);
    else this.draw();
    return this.isPlaying;
  }

  private draw(): void {
    this.boards.draw(
      this.lockstep.playbacks.map(({ game, tally, litButtons, isAtEnd }, index) =>
        isAtEnd
          ? { game, tally, litButtons: 0, banner: endingOf(this.replay, index) }
          : { game, tally, litButtons }
      ),
    );
    for (const part of this.parts) part.update(this.isPlaying);
  }
}

/** The banner over one of a replay's wells, once its game has been played out. */
export function endingOf({ games, match }: Replay, index: number): string {
  const { game, verdict } = games[index];
  if (verdict.error) return verdict.status.toUpperCase();
  return (match ? fateOf(resultOfMatch(match.verdict), index) : outcomeOf(game)).text;
}
