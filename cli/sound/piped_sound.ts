// The terminal's sound: it mixes the effects, and pipes them to a player just ahead of the clock.

import type { Settings } from "../../game/settings.ts";
import type { Cue } from "../../game/sound/cues.ts";
import type { SystemSound } from "../../game/sound/sound.ts";
import { Speaker } from "../../game/sound/speaker.ts";
import { gainAt, samplesIn, samplesOf } from "../../game/sound/synth.ts";
import { PcmPlayer } from "./player.ts";

/** What has been written cannot be changed, so an effect over another starts up to this late. */
const AHEAD_MS = 24;
const REFILL_MS = 6;
const LOUDEST_SAMPLE = 0x7fff;

export class PipedSound extends Speaker implements SystemSound {
  private readonly player: PcmPlayer;
  private waiting: Cue[] = [];
  /** What is left of each effect that is sounding. */
  private voices: Float32Array[] = [];
  /** The time at which the player will have played all that it has. */
  private writtenUntil = 0;
  /** Absent in silence, which costs no wake-ups. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly settings: Pick<Settings, "volume">, onTrouble: () => void) {
    super();
    this.player = new PcmPlayer(onTrouble);
  }

  get trouble(): string | null {
    return this.player.trouble;
  }

  /** The work is left to a timer, so that the picture that answers a key goes first. */
  protected emit(cue: Cue): void {
    if (this.trouble !== null) return;
    this.waiting.push(cue);
    this.timer ??= setTimeout(() => this.refill());
  }

  private refill(): void {
    this.voices.push(...this.waiting.splice(0).map(samplesOf));
    const now = performance.now();
    const from = Math.max(now, this.writtenUntil);
    this.writtenUntil = Math.max(from, now + AHEAD_MS);
    this.player.write(this.mix(samplesIn(this.writtenUntil) - samplesIn(from)));
    this.timer = this.voices.length > 0 ? setTimeout(() => this.refill(), REFILL_MS) : undefined;
  }

  private mix(length: number): Int16Array {
    const gain = gainAt(this.settings.volume);
    const mixed = new Int16Array(length);
    for (let at = 0; at < length; at++) {
      let sum = 0;
      for (const voice of this.voices) sum += voice[at] ?? 0;
      // Many effects at once bend towards the limit, and never pass it.
      mixed[at] = Math.tanh(gain * sum) * LOUDEST_SAMPLE;
    }
    this.voices = this.voices.map((voice) => voice.subarray(length)).filter(({ length }) => length);
    return mixed;
  }

  close(): void {
    clearTimeout(this.timer);
    this.player.close();
  }
}
