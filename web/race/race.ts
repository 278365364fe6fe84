// A race against the replay: the countdown, the game, its pauses and its end.

import {
  boundAction,
  DEFAULT_BINDINGS,
  isGameAction,
  isPracticeAction,
} from "../../game/play/keys.ts";
import { LiveLoop } from "../../game/play/loop.ts";
import type { HeldKey } from "../../game/play/pad.ts";
import { Session } from "../../game/play/session.ts";
import { outcomeOf } from "../../game/scene/moments.ts";
import { liveScenes, type Notice, noticeOf } from "../../game/scene/scene.ts";
import { leadOf } from "../../game/scores/result.ts";
import { race } from "../../game/start/request.ts";
import { litButtons } from "../../game/watch/playback.ts";
import { gamesOf, type Opened, readReplay } from "../../replay/open.ts";
import type { Timeline } from "../../replay/verify.ts";
import { counted } from "../../replay/words.ts";
import { animate, find, isAimedAt, isForBrowser, keyNames, setText, worksControl } from "../dom.ts";
import type { Boards } from "../draw/boards.ts";
import type { SoundControls } from "../sound.ts";
import type { Control, ControlListener } from "./controls.ts";
import { Gamepads } from "./gamepad.ts";
import { chosenHandling } from "./handling.ts";
import { rivalName } from "./result_card.ts";
import type { Results } from "./results.ts";
import { TouchButtons, usesFingers } from "./touch.ts";

/** Slower than the terminal's countdown, since a hand has to come from the mouse. */
const PAGE_START_STEP_MS = 600;

/** For this long after the end the thumbs are still tapping, and must not find the result's buttons. */
const LAST_TAPS_MS = 1000;

/** The parts of the page that outlast a race. */
interface Page {
  readonly boards: Boards;
  readonly soundControls: SoundControls;
  readonly results: Results;
  readonly gamepads: Gamepads;
}

export class Race implements ControlListener {
  /** The keys that are down, by id. It outlasts a game, so a key can be held through a restart. */
  private readonly held = new Map<string, HeldKey>();
  private readonly rival: Timeline;
  private readonly touchButtons: TouchButtons;
  private readonly wake: () => void;
  private session!: Session;
  private loop!: LiveLoop;
  private resultTimer?: ReturnType<typeof setTimeout>;

  /** Aborting `signal` ends the race, and keeps a game that is in play. */
  constructor(
    private readonly page: Page,
    private readonly opened: Opened,
    signal: AbortSignal,
    private readonly leave: () => void,
  ) {
    const { header: { rules } } = this.rival = gamesOf(opened.replay)[0];
    this.wake = animate(signal, (now) => this.advance(now));
    this.touchButtons = new TouchButtons(rules.mode, this, signal);
    page.gamepads.listener = this;
    page.gamepads.wake();
    page.boards.seat(rules, ["You", rivalName(this.rival)]);
    this.connectControls(signal);
    this.start();
  }

  private get isOver(): boolean {
    return this.session.recorder.isFinished;
  }

  private get isInPlay(): boolean {
    return this.session.hasBegun && !this.isOver;
  }

  private connectControls(signal: AbortSignal): void {
    const setup = find<HTMLDetailsElement>("#race-setup");
    const wasOpen = setup.open;
    setup.open = true;
    signal.addEventListener("abort", () => setup.open = wasOpen);
    find("#race-pause").onclick = () => this.togglePause();
    find("#race-restart").onclick = () => this.restart();
    find("#race-leave").onclick = this.leave;
    find("#race-end").onclick = () => this.press({ id: "", action: "end" });
    signal.addEventListener("abort", () => {
      this.keep();
      this.markPlaying(false);
    });
    addEventListener("beforeunload", (event) => {
      if (this.isInPlay) event.preventDefault();
    }, { signal });
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", ({ code }) => this.release(code), { signal });
    addEventListener("blur", () => this.loseFocus(), { signal });
    addEventListener("contextmenu", () => this.loseFocus(), { signal });
    document.addEventListener("visibilitychange", () => this.loseFocus(), { signal });
    document.addEventListener("focusin", (event) => {
      if (!isAimedAt(event, "#stage")) this.loseFocus();
    }, { signal });
  }

  private keyDown(event: KeyboardEvent): void {
    const bindings = DEFAULT_BINDINGS[this.rival.header.rules.mode.keySet];
    // Tab takes the keys to a control, and macOS tells of no release while Cmd is down.
    if (event.key === "Tab" || event.key === "Meta") return this.loseFocus();
    const action = boundAction(bindings, keyNames(event), event.shiftKey);
    if (!action || isPracticeAction(action) || worksControl(event)) return;
    // No handling is typed with these two, which the pause's banner offers.
    const leavesField = isAimedAt(event, "#handling") && (action === "pause" || action === "end");
    if (isForBrowser(event) && !leavesField) return;
    // A Space that came just too late must not scroll the result away, nor an Esc discard it.
    event.preventDefault();
    this.press({ id: event.code, action }, event.repeat);
  }

  press({ id, action }: Control, isRepeat: boolean = false): void {
    if (action === "start") this.press({ id, action: this.isOver ? "restart" : "pause" });
    else if (isGameAction(action)) {
      if (!this.held.has(id)) this.held.set(id, { id, action });
      this.loop.keyDown({ id, action, kind: isRepeat ? "repeat" : "press" }, performance.now());
      this.lightButtons();
    } else if (isRepeat) return;
    else if (action === "restart") this.restart();
    else if (this.isOver) return;
    else if (action === "pause") this.togglePause();
    else this.end();
  }

  release(id: string): void {
    this.held.delete(id);
    this.loop.keyUp(id);
    this.lightButtons();
  }

  private lightButtons(): void {
    this.touchButtons.light([...this.held.values()]);
  }

  /** On a touch screen the game then fills the window. */
  private markPlaying(isPlaying: boolean): void {
    clearTimeout(this.resultTimer);
    document.body.classList.toggle("playing", isPlaying);
  }

  /** The releases of the keys that are down will go elsewhere. */
  private loseFocus(): void {
    this.held.clear();
    this.lightButtons();
    if (this.isOver) return;
    this.loop.interrupt();
    this.draw();
  }

  private restart(): void {
    this.keep();
    this.start();
  }

  private start(): void {
    this.markPlaying(true);
    // A handling that is still being typed is confirmed as its field loses the focus.
    this.page.boards.focus();
    this.page.results.show(undefined);
    const player = { settings: { handling: chosenHandling() } };
    const session = this.session = new Session(race(this.rival), player, {
      date: () => new Date(),
    });
    this.loop = new LiveLoop(session, {
      heldKeys: () => [...this.held.values()],
      hasDropGuard: () => true,
      sound: () => this.page.soundControls.sound,
      onRun: () => session.begin(),
    });
    this.loop.countDown(performance.now(), PAGE_START_STEP_MS);
    this.goOn();
  }

  private togglePause(): void {
    this.loop.togglePause(performance.now());
    if (this.loop.isPaused) this.draw();
    else this.goOn();
  }

  private goOn(): void {
    this.page.boards.focus();
    this.draw();
    this.wake();
  }

  /** Ends a game that is in play, and adds it to the results. */
  private keep(): void {
    if (!this.isInPlay) return;
    const { loop, session: { recorder } } = this;
    loop.finishKeys(performance.now());
    recorder.finish();
    // The result is that of the very text which the player will be given.
    this.page.results.add(readReplay(recorder.text), this.opened);
  }

  /** Before the first frame there is no game to end, so it leaves. */
  private end(): void {
    if (!this.session.hasBegun) return this.leave();
    this.keep();
    this.draw();
    this.page.results.show(this.page.results.latestAgainst(this.opened));
    if (!usesFingers()) this.turnToResult();
    else this.resultTimer = setTimeout(() => this.turnToResult(), LAST_TAPS_MS);
  }

  private turnToResult(): void {
    this.markPlaying(false);
    // Not a button, which a drop that came too late would press.
    find("#winner").focus();
    if (usesFingers()) find("#outcome").scrollIntoView({ block: "nearest" });
  }

  private advance(now: number): boolean {
    if (this.isOver) return false;
    const wakeAt = this.loop.update(now);
    if (this.session.mayRun) this.draw();
    else this.end();
    return wakeAt !== null;
  }

  private banner(): Notice | undefined {
    const { loop } = this;
    if (this.isOver) return noticeOf(outcomeOf(this.session.game));
    if (loop.count !== null) return { heading: `${loop.count}`, lines: ["Get ready"] };
    const lines = usesFingers() ? [] : ["P resumes, Esc ends"];
    return loop.isPaused ? { heading: "PAUSED", lines } : undefined;
  }

  private draw(): void {
    const { loop, isOver, session, session: { game, recorder: { log } } } = this;
    const isCovered = loop.isPaused && !isOver;
    const lit = litButtons(game, log, log.inputs.length);
    const [own, rival] = liveScenes(session, isCovered);
    this.page.boards.draw([{ ...own, litButtons: lit, banner: this.banner() }, rival]);
    find<HTMLButtonElement>("#race-pause").disabled = isOver;
    setText(find("#race-pause"), isCovered ? "Resume" : "Pause");
    setText(find("#race-restart"), isOver ? "Race again" : "Restart");
    if (isOver) return setText(find("#lead"), "");
    setText(find("#status"), isCovered ? "Paused" : loop.count === null ? "Go" : "Get ready");
    showLead(leadOf(game, rival.game));
  }
}

function showLead({ lead, unit }: ReturnType<typeof leadOf>): void {
  const element = find("#lead");
  element.className = lead > 0 ? "ahead" : lead < 0 ? "behind" : "";
  const gap = `${counted(Math.abs(lead), unit)} ${element.className}`;
  setText(element, lead === 0 ? "Neck and neck" : gap);
}
