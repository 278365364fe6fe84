// A race against the replay: the countdown, the game, its pauses and its end.

import { outcomeOf } from "../../game/look/moments.ts";
import {
  boundAction,
  DEFAULT_BINDINGS,
  isGameAction,
  isPracticeAction,
} from "../../game/play/keys.ts";
import { LiveLoop } from "../../game/play/loop.ts";
import type { HeldKey } from "../../game/play/pad.ts";
import { type GamePlan, race } from "../../game/play/plans.ts";
import { Session } from "../../game/play/session.ts";
import { type RaceResult, raceResult, resultOf } from "../../game/scores/result.ts";
import { litButtons } from "../../game/watch/playback.ts";
import { resultFigures } from "../../game/words/result.ts";
import { gamesOf } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import type { Timeline } from "../../replay/verify.ts";
import { capitalised, counted } from "../../replay/words.ts";
import {
  animate,
  find,
  isAimedAt,
  isForBrowser,
  keyName,
  setText,
  tableRow,
  worksControl,
} from "../dom.ts";
import type { Boards } from "../draw/boards.ts";
import { type Opened, playerOf, readReplay } from "../replay.ts";
import { copy, download } from "../sharing.ts";
import { chosenHandling } from "./setup.ts";

/** Slower than the terminal's countdown, since a hand has to come from the mouse. */
const PAGE_START_STEP_MS = 600;

/** The ways out of a race. */
interface Exits {
  leave(): void;
  watch(own: Opened): void;
}

export class Race {
  private readonly plan: GamePlan;
  /** The keys that are down, by id. It outlasts a game, so a key can be held through a restart. */
  private readonly held = new Map<string, HeldKey>();
  private readonly wake: () => void;
  private session!: Session;
  private loop!: LiveLoop;

  constructor(
    private readonly boards: Boards,
    private readonly rival: Timeline,
    signal: AbortSignal,
    private readonly exits: Exits,
  ) {
    this.plan = race(rival, chosenHandling);
    this.wake = animate(signal, (now) => this.advance(now));
    boards.seat(rival.header.rules, ["You", playerOf(rival) ?? "Replay"]);
    this.connectControls(signal);
    this.restart();
  }

  private get isOver(): boolean {
    return this.session.recorder.isFinished;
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
    const bindings = DEFAULT_BINDINGS[this.rival.header.rules.mode.keySet];
    const action = boundAction(bindings, [keyName(event)], event.shiftKey);
    if (!action || isPracticeAction(action) || isForBrowser(event) || worksControl(event)) return;
    // A Space that came just too late must not scroll the result away, nor an Esc discard it.
    event.preventDefault();
    if (isGameAction(action)) {
      const key = { id: event.code, action };
      if (!this.held.has(key.id)) this.held.set(key.id, key);
      this.loop.keyDown({ ...key, kind: event.repeat ? "repeat" : "press" }, performance.now());
    } else if (event.repeat) return;
    else if (action === "restart") this.restart();
    else if (this.isOver) return;
    else if (action === "pause") this.togglePause();
    else this.end();
  }

  private keyUp({ code }: KeyboardEvent): void {
    this.held.delete(code);
    this.loop.keyUp(code);
  }

  /** The releases of the keys that are down will go elsewhere. */
  private loseFocus(): void {
    this.held.clear();
    if (this.isOver) return;
    this.loop.interrupt();
    this.draw();
  }

  private restart(): void {
    const session = this.session = new Session(this.plan);
    this.loop = new LiveLoop(session, {
      heldKeys: () => [...this.held.values()],
      hasDropGuard: () => true,
      onRun: () => session.begin(new Date()),
    });
    find("#outcome").hidden = true;
    this.loop.countDown(performance.now(), PAGE_START_STEP_MS);
    this.goOn();
  }

  private togglePause(): void {
    this.loop.togglePause(performance.now());
    if (this.loop.isPaused) this.draw();
    else this.goOn();
  }

  private goOn(): void {
    this.boards.focus();
    this.draw();
    this.wake();
  }

  /** Before the first frame there is no game to end, so it leaves. */
  private end(): void {
    const { session, loop } = this;
    if (!session.hasBegun) return this.exits.leave();
    loop.finishKeys(performance.now());
    session.recorder.finish();
    this.draw();
    // The result is that of the very text which the player will be given.
    const own = readReplay(session.recorder.text);
    showOutcome(own, this.rival, () => this.exits.watch(own));
  }

  private advance(now: number): boolean {
    if (this.isOver) return false;
    const wakeAt = this.loop.update(now);
    if (this.session.mayRun) this.draw();
    else this.end();
    return wakeAt !== null;
  }

  private banner(): string {
    const { loop } = this;
    if (this.isOver) return outcomeOf(this.session.game).text;
    if (loop.count !== null) return `${loop.count}\nGet ready`;
    return loop.isPaused ? "PAUSED\nP resumes, Esc ends" : "";
  }

  private draw(): void {
    const { loop, isOver, session: { game, tally, recorder: { log } } } = this;
    const rival = this.session.rival!;
    const isCovered = loop.isPaused && !isOver;
    const lit = litButtons(game, log, log.inputs.length);
    this.boards.draw([{ game, tally, litButtons: lit, isCovered, banner: this.banner() }, {
      game: rival.game,
      tally: rival.tally,
      litButtons: rival.litButtons,
      isCovered,
      banner: rival.isAtEnd ? outcomeOf(rival.game).text : "",
    }]);
    find<HTMLButtonElement>("#race-pause").disabled = isOver;
    setText(find("#race-pause"), isCovered ? "Resume" : "Pause");
    setText(find("#race-restart"), isOver ? "Race again" : "Restart");
    if (isOver) return setText(find("#lead"), "");
    setText(find("#status"), isCovered ? "Paused" : loop.count === null ? "Go" : "Get ready");
    const { measure } = game.rules.mode.section;
    showLead(game[measure] - rival.game[measure], measure === "level" ? "level" : "line");
  }
}

function showLead(lead: number, unit: string): void {
  const element = find("#lead");
  element.className = lead > 0 ? "ahead" : lead < 0 ? "behind" : "";
  const gap = `${counted(Math.abs(lead), unit)} ${element.className}`;
  setText(element, lead === 0 ? "Neck and neck" : gap);
}

const HEADINGS: Readonly<Record<RaceResult, string>> = {
  unfinished: "You did not finish",
  won: "You win!",
  lost: "The replay wins",
  tied: "A dead heat",
};

/** The end of a race: who won and by which figures, and the player's own replay to take away. */
function showOutcome(opened: Opened, rival: Timeline, watch: () => void): void {
  const [played] = gamesOf(opened.replay);
  const [own, theirs] = [resultOf(played.game), resultOf(rival.game)];
  const code = find<HTMLTextAreaElement>("#race-code");
  find("#winner").textContent = HEADINGS[raceResult(own, theirs)];
  find("#comparison").replaceChildren(
    ...resultFigures([own, theirs]).map(({ label, values }) =>
      tableRow(capitalised(label), ...values)
    ),
  );
  code.value = encodeShareCode(played);
  find("#race-copy").onclick = () => copy(code, find("#race-copy"));
  find("#race-download").onclick = () => download(opened);
  find("#race-watch").onclick = watch;
  find("#outcome").hidden = false;
  // Not a button, which a drop that came too late would press.
  find("#winner").focus();
}
