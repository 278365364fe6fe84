// Plays a replay, and keeps the boards, the seek bar, the chart and the sections at its frame.

import { SOUND_KEY } from "../../game/play/keys.ts";
import { replayScenes } from "../../game/scene/scene.ts";
import { TAPS_RANGE } from "../../game/settings.ts";
import { ReplayHints } from "../../game/watch/replay_hints.ts";
import { type Purpose, SPEEDS, Transport } from "../../game/watch/transport.ts";
import { namesOf } from "../../game/words/match.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { hasSections } from "../../replay/tally/tally.ts";
import { gameTime } from "../../replay/time.ts";
import { capitalised } from "../../replay/words.ts";
import {
  animate,
  announce,
  find,
  isAimedAt,
  isForBrowser,
  keyEntry,
  keyNames,
  pageBackground,
  prefersStillness,
  setAria,
  worksControl,
} from "../dom.ts";
import { describeWell } from "../draw/board.ts";
import type { Boards } from "../draw/boards.ts";
import { frameInAddress, offerMoment } from "../sharing.ts";
import { SoundControls } from "../sound.ts";
import { describeEnding, showTotals } from "../summary.ts";
import { ReviewCard } from "./review_card.ts";
import { type Follower, showChart, showSections, showSeekBar } from "./timeline.ts";

const PLAY_PICTURE = "M9 6v12l9-6z", PAUSE_PICTURE = "M8 6h1.5v12H8zm6.5 0H16v12h-1.5z";

export class Viewer {
  private readonly transport: Transport;
  private readonly followers: readonly Follower[];
  private readonly reviewCard: ReviewCard;
  private readonly speedMenu = find<HTMLSelectElement>("#speed");
  private readonly wake: () => void;

  /** With `hasAddress`, it follows the `#t=` of the page's address. */
  constructor(
    private readonly boards: Boards,
    private readonly soundControls: SoundControls,
    replay: GameOrMatch,
    hasAddress: boolean,
    signal: AbortSignal,
  ) {
    const [{ game, header }] = gamesOf(replay);
    const background = pageBackground(signal, () => this.refresh());
    const hints = isMatch(replay) ? null : new ReplayHints(background, TAPS_RANGE.default);
    const transport = this.transport = new Transport(replay, 1, hints);
    const names = isMatch(replay) ? namesOf(replay) : [""];
    const showsSections = hasSections(game);
    const parts = [showSeekBar, showChart, ...showsSections ? [showSections] : []];
    this.followers = parts.map((show) => show(transport, (frame) => this.seek(frame)));
    this.reviewCard = new ReviewCard(transport, names, background, (frame) => {
      this.pauseAt(frame);
      find("#stage").scrollIntoView({ block: "nearest" });
    });
    find("#sections-card").hidden = !showsSections;
    showTotals(names, transport);
    this.wake = animate(signal, (now) => this.advance(now));
    boards.seat(header.rules, names);
    offerMoment(transport, hasAddress);
    this.connectControls(signal);
    if (hasAddress) addEventListener("hashchange", () => this.followAddress(), { signal });
    transport.isPaused = prefersStillness();
    if (hasAddress) this.followAddress();
    this.refresh();
  }

  private connectControls(signal: AbortSignal): void {
    const { transport, speedMenu } = this;
    speedMenu.replaceChildren(...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`)));
    speedMenu.onchange = () => transport.setSpeed(Number(speedMenu.value));
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      button.onclick = () => this.take(button.dataset.key!);
    }
    find("#review").onclick = () => {
      // The button is about to go, and would take the focus with it.
      find("#review-title").focus();
      this.reviewCard.ask();
      this.refresh();
    };
    const help = transport.keyHelp.map(({ keys, meaning }) => keyEntry(capitalised(meaning), keys));
    find("#shortcuts").replaceChildren(...help, keyEntry("Sound", [SOUND_KEY]));
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    document.addEventListener("visibilitychange", () => transport.interrupt(), { signal });
  }

  private keyDown(event: KeyboardEvent): void {
    const names = keyNames(event);
    // Outside the player, up and down are how a keyboard scrolls the page.
    const scrolls = /^(up|down)$/.test(names[0]) && !isAimedAt(event, "#stage, #copied");
    if (isForBrowser(event) || worksControl(event) || scrolls) return;
    if (names.some((name) => this.take(name, event.repeat))) event.preventDefault();
  }

  /** Gives the transport a key, and tells a screen reader. Returns whether it was taken. */
  private take(key: string, isRepeat: boolean = false): boolean {
    const { transport } = this;
    const purpose = transport.take(key, isRepeat);
    if (purpose === null) return false;
    if (transport.soughtMistake) this.reviewCard.ask();
    this.refresh();
    this.tell(purpose);
    return true;
  }

  private tell(purpose: Purpose): void {
    const { transport } = this;
    const time = gameTime(transport.frame);
    const wells = replayScenes(transport).map(describeWell);
    const news = {
      pause: transport.isPlaying ? "Playing" : `Paused at ${time}`,
      speed: `Speed ${transport.speed}`,
      hints: transport.showsHints ? "Hints on" : "Hints off",
      move: `${time}. ${transport.isAtEnd ? describeEnding(transport.replay) : wells.join(" ")}`,
    };
    announce(news[purpose]);
  }

  /** It pauses at the address's time, so that the moment can be seen. */
  private followAddress(): void {
    const frame = frameInAddress();
    if (frame !== null) this.pauseAt(frame);
  }

  private pauseAt(frame: number): void {
    this.transport.isPaused = true;
    this.seek(frame);
  }

  private seek(frame: number): void {
    this.transport.seek(frame);
    this.refresh();
  }

  /** Shows the transport's state, and keeps up with it for as long as it plays. */
  private refresh(): void {
    const { isPlaying, speed } = this.transport;
    this.speedMenu.value = `${speed}`;
    setAria(find("#play"), "label", isPlaying ? "Pause" : "Play");
    find("#play path").setAttribute("d", isPlaying ? PAUSE_PICTURE : PLAY_PICTURE);
    this.draw();
    this.wake();
  }

  private advance(now: number): boolean {
    const { transport, transport: { frame, soughtMistake }, reviewCard } = this;
    transport.update(now, this.soundControls.sound);
    if (transport.frame !== frame && transport.isAtEnd) {
      this.refresh();
      announce(describeEnding(transport.replay));
    } else if (transport.frame !== frame || soughtMistake) this.draw();
    else reviewCard.follow();
    if (soughtMistake && !transport.soughtMistake) this.tell("move");
    return transport.isPlaying || reviewCard.isWorking;
  }

  private draw(): void {
    this.boards.draw(replayScenes(this.transport));
    for (const follow of this.followers) follow();
    this.reviewCard.follow();
  }
}
