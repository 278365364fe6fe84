// A race against the replay: the countdown, the game, its pauses and its end.

import { Button } from "../../engine/api.ts";
import type { FrameClock } from "../../game/clock.ts";
import { outcomeOf } from "../../game/look/moments.ts";
import { raceHeader, type RaceResult, raceResult } from "../../game/play/plans.ts";
import { type Score, scoreOf } from "../../game/scores/ranking.ts";
import { Playback } from "../../game/watch/playback.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { counted, gameTime } from "../../replay/words.ts";
import { animate, clockFrom } from "../animation.ts";
import {
  announce,
  find,
  isAimedAt,
  isForBrowser,
  setText,
  tableRow,
  worksControl,
} from "../dom.ts";
import type { Boards } from "../draw/boards.ts";
import { playerOf, type Replay } from "../replay.ts";
import { copy, download } from "../sharing.ts";
import { Attempt } from "./attempt.ts";
import { actionOf, type HeldKeys, type RaceAction } from "./keyboard.ts";
import { chosenHandling } from "./setup.ts";

const COUNT_FROM = 3, START_COUNT_MS = 600, RESUME_COUNT_MS = 250;

type State =
  | { name: "countdown"; count: number; countMs: number; endsAt: number }
  | { name: "running"; clock: FrameClock }
  | { name: "paused" | "over" };

/** The ways out of a race. */
export interface Exits {
  leave(): void;
  watch(played: Replay): void;
}

export class Race {
  private readonly rival: Playback;
  private readonly held: HeldKeys = new Map();
  private readonly wake: () => void;
  private attempt!: Attempt;
  private state!: State;

  constructor(
    private readonly boards: Boards,
    timeline: Timeline,
    signal: AbortSignal,
    private readonly exits: Exits,
  ) {
    this.rival = new Playback(timeline);
    this.wake = animate(signal, (now) => this.advance(now));
    boards.seat(timeline.header.rules, ["You", playerOf(timeline) ?? "Replay"]);
    this.connectControls(signal);
    this.restart();
  }

  private connectControls(signal: AbortSignal): void {
    const setup = find<HTMLDetailsElement>("#race-setup");
    const wasOpen = setup.open;
    setup.open = true;
    signal.addEventListener("abort", () => setup.open = wasOpen);
    find("#race-pause").onclick = () => this.togglePause();
    find("#race-restart").onclick = () => this.restart();
    find("#race-leave").onclick = this.exits.leave;
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", (event) => this.keyUp(event), { signal });
    addEventListener("blur", () => this.loseFocus(), { signal });
    document.addEventListener("visibilitychange", () => this.loseFocus(), { signal });
    document.addEventListener("focusin", (event) => {
      if (!isAimedAt(event, "#stage")) this.loseFocus();
    }, { signal });
  }

  private keyDown(event: KeyboardEvent): void {
    const action = actionOf(event, this.rival.game.rules.mode.keySet);
    if (action === undefined || isForBrowser(event) || worksControl(event)) return;
    // A Space that came just too late must not scroll the result away, nor an Esc discard it.
    event.preventDefault();
    if (this.state.name === "over" && action !== "restart") return;
    if (!event.repeat) this.act(action, event.code);
  }

  private act(action: RaceAction, code: string): void {
    if (action === "pause") return this.togglePause();
    if (action === "restart") return this.restart();
    if (action === "end") return this.end();
    const keyboard = this.state.name === "running" ? this.attempt.keyboard : null;
    if (action === "wall_left") return keyboard?.slide(Button.left);
    if (action === "wall_right") return keyboard?.slide(Button.right);
    this.held.set(code, Button[action]);
    keyboard?.press(Button[action]);
  }

  private keyUp({ code }: KeyboardEvent): void {
    this.held.delete(code);
    this.attempt.keyboard.releaseFree();
  }

  /** The releases of the keys that are down will go elsewhere, so they are let go now. */
  private loseFocus(): void {
    this.held.clear();
    this.attempt.keyboard.releaseFree();
    this.pause();
  }

  private restart(): void {
    const header = raceHeader(this.rival.game.rules, chosenHandling());
    this.attempt = new Attempt(header, this.rival, this.held);
    find("#outcome").hidden = true;
    this.countDown(START_COUNT_MS);
  }

  private countDown(countMs: number): void {
    const endsAt = performance.now() + COUNT_FROM * countMs;
    this.boards.focus();
    announce("Get ready");
    this.enter({ name: "countdown", count: COUNT_FROM, countMs, endsAt });
  }

  private togglePause(): void {
    if (this.state.name === "paused") this.countDown(RESUME_COUNT_MS);
    else this.pause();
  }

  private pause(): void {
    const { name } = this.state;
    if (name === "paused" || name === "over") return;
    this.attempt.pauses++;
    announce("Paused");
    this.enter({ name: "paused" });
  }

  /** Before the first frame there is no game to end, so it leaves. */
  private end(): void {
    if (this.attempt.recorder.game.frame === 0) return this.exits.leave();
    const played = this.attempt.finish();
    this.enter({ name: "over" });
    showOutcome(played, this.rival.timeline, () => this.exits.watch(played));
  }

  private enter(state: State): void {
    const button = find<HTMLButtonElement>("#race-pause");
    this.state = state;
    button.textContent = state.name === "paused" ? "Resume" : "Pause";
    button.disabled = state.name === "over";
    find("#race-restart").textContent = state.name === "over" ? "Race again" : "Restart";
    this.draw();
    this.wake();
  }

  private advance(now: number): boolean {
    const { state, attempt } = this;
    const { frame } = attempt.recorder.game;
    if (state.name === "countdown") {
      state.count = Math.min(COUNT_FROM, Math.ceil((state.endsAt - now) / state.countMs));
      if (state.count <= 0) {
        attempt.keyboard.resume();
        announce("Go");
        this.enter({ name: "running", clock: clockFrom(frame, now) });
      }
    } else if (state.name === "running") {
      if (state.clock.hasStalled(frame, now)) this.pause();
      else attempt.runTo(state.clock.framesDue(now));
      if (attempt.recorder.isOver) this.end();
    } else return false;
    this.draw();
    return true;
  }

  private banner(): string {
    const { state } = this;
    if (state.name === "countdown") return `${state.count}\nGet ready`;
    if (state.name === "paused") return "PAUSED\nP resumes, Esc ends";
    if (state.name === "running") return "";
    return outcomeOf(this.attempt.recorder.game).text;
  }

  private draw(): void {
    const { rival, attempt: { recorder: { game, tally }, keyboard: { litButtons } } } = this;
    const isCovered = this.state.name === "paused";
    this.boards.draw([{ game, tally, litButtons, isCovered, banner: this.banner() }, {
      game: rival.game,
      tally: rival.tally,
      litButtons: rival.litButtons,
      isCovered,
      banner: rival.isAtEnd ? outcomeOf(rival.game).text : "",
    }]);
    const { measure } = game.rules.mode.section;
    if (this.state.name === "over") return setText(find("#lead"), "");
    showLead(game[measure] - rival.game[measure], measure === "level" ? "level" : "line");
  }
}

function showLead(lead: number, unit: string): void {
  const element = find("#lead");
  element.className = lead > 0 ? "ahead" : lead < 0 ? "behind" : "";
  const gap = `${counted(Math.abs(lead), unit)} ${element.className}`;
  setText(element, lead === 0 ? "Neck and neck" : gap);
}

const ROWS: Readonly<Record<string, (game: Score) => string | number | null>> = {
  Score: (game) => game.score,
  Grade: (game) => game.grade,
  Level: (game) => game.level,
  Lines: (game) => game.lines,
  Time: (game) => gameTime(game.frames),
};

const HEADINGS: Readonly<Record<RaceResult, string>> = {
  unfinished: "You did not finish",
  won: "You win!",
  lost: "The replay wins",
  tied: "A dead heat",
};

export function showOutcome(played: Replay, rival: Timeline, watch: () => void): void {
  const [own, theirs] = [played.games[0], rival].map(({ header, game }) =>
    scoreOf(header, game, EMPTY_TALLY)
  );
  const code = find<HTMLTextAreaElement>("#race-code");
  find("#winner").textContent = HEADINGS[raceResult(own, theirs)];
  find("#comparison").replaceChildren(
    ...Object.entries(ROWS).filter(([, read]) => read(own) !== null)
      .map(([label, read]) => tableRow(label, `${read(own)}`, `${read(theirs)}`)),
  );
  code.value = encodeShareCode(played.games[0]);
  find("#race-copy").onclick = () => copy(code, find("#race-copy"));
  find("#race-download").onclick = () => download(played);
  find("#race-watch").onclick = watch;
  find("#outcome").hidden = false;
  // Not a button, which a drop that came too late would press.
  find("#winner").focus();
}
