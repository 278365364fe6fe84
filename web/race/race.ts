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
import { SoundControls } from "../sound.ts";
import { chosenHandling } from "./handling.ts";
import { rivalName } from "./result_card.ts";
import type { Results } from "./results.ts";

/** Slower than the terminal's countdown, since a hand has to come from the mouse. */
const PAGE_START_STEP_MS = 600;

export class Race {
  /** The keys that are down, by id. It outlasts a game, so a key can be held through a restart. */
  private readonly held = new Map<string, HeldKey>();
  private readonly rival: Timeline;
  private readonly wake: () => void;
  private session!: Session;
  private loop!: LiveLoop;

  /** Aborting `signal` ends the race, and keeps a game that is in play. */
  constructor(
    private readonly boards: Boards,
    private readonly soundControls: SoundControls,
    private readonly results: Results,
    private readonly opened: Opened,
    signal: AbortSignal,
    private readonly leave: () => void,
  ) {
    const rival = this.rival = gamesOf(opened.replay)[0];
    this.wake = animate(signal, (now) => this.advance(now));
    boards.seat(rival.header.rules, ["You", rivalName(rival)]);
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
    signal.addEventListener("abort", () => this.keep());
    addEventListener("beforeunload", (event) => {
      if (this.isInPlay) event.preventDefault();
    }, { signal });
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", (event) => this.keyUp(event), { signal });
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
    this.keep();
    this.start();
  }

  private start(): void {
    // A handling that is still being typed is confirmed as its field loses the focus.
    this.boards.focus();
    this.results.show(undefined);
    const player = { settings: { handling: chosenHandling() } };
    const session = this.session = new Session(race(this.rival), player, {
      date: () => new Date(),
    });
    this.loop = new LiveLoop(session, {
      heldKeys: () => [...this.held.values()],
      hasDropGuard: () => true,
      sound: () => this.soundControls.sound,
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
    this.boards.focus();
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
    this.results.add(readReplay(recorder.text), this.opened);
  }

  /** Before the first frame there is no game to end, so it leaves. */
  private end(): void {
    if (!this.session.hasBegun) return this.leave();
    this.keep();
    this.draw();
    this.results.show(this.results.latestAgainst(this.opened));
    // Not a button, which a drop that came too late would press.
    find("#winner").focus();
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
    return loop.isPaused ? { heading: "PAUSED", lines: ["P resumes, Esc ends"] } : undefined;
  }

  private draw(): void {
    const { loop, isOver, session, session: { game, recorder: { log } } } = this;
    const isCovered = loop.isPaused && !isOver;
    const lit = litButtons(game, log, log.inputs.length);
    const [own, rival] = liveScenes(session, isCovered);
    this.boards.draw([{ ...own, litButtons: lit, banner: this.banner() }, rival]);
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
