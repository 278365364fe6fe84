import type { Playback } from "../../game/watch/playback.ts";
import { dateMark } from "../../replay/format/circumstances.ts";
import type { Header } from "../../replay/read/header.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { readReplay, type Replay } from "../replay.ts";
import { type HeldKeys, Keyboard } from "./keyboard.ts";

/** One go at a race: the game as it is played and written down, with the rival kept level. */
export class Attempt {
  readonly recorder: Recorder;
  readonly keyboard: Keyboard;
  pauses = 0;
  private readonly date = dateMark(new Date());

  constructor(private readonly header: Header, private readonly rival: Playback, held: HeldKeys) {
    this.recorder = new Recorder(header.rules);
    this.keyboard = new Keyboard(this.recorder, held);
    rival.seek(0);
  }

  runTo(frame: number): void {
    const { recorder } = this;
    while (recorder.game.frame < frame && !recorder.isOver) this.keyboard.runFrame();
    this.rival.seek(recorder.game.frame);
  }

  /** Ends the game, and verifies the text that the player will be given. */
  finish(): Replay {
    const { recorder, header: { rules, meta }, date, pauses } = this;
    // Keys that came just before the end still count.
    while (this.keyboard.hasPress && !recorder.isOver) this.runTo(recorder.game.frame + 1);
    recorder.finish();
    return readReplay(
      headerText(rules.setup, { ...meta, ...date, pauses: `${pauses}` }) + recorder.lines,
    );
  }
}
