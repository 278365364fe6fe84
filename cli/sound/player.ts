// The system's program that plays raw samples. Nothing that it does can reach the game.

import { SAMPLE_RATE } from "../../game/sound/synth.ts";
import { orNull } from "../../replay/failure.ts";
import { blankLoaderVariables } from "../loader_variables.ts";

/** Each takes one channel of 16-bit samples on its standard input, and buffers little of it. */
const COMMANDS = [
  `pacat --raw --format=s16le --rate=${SAMPLE_RATE} --channels=1 --latency-msec=10`,
  `pw-cat --playback --raw --format=s16 --rate=${SAMPLE_RATE} --channels=1 --latency=10ms -`,
  // An older one refuses `--raw`, and needs none.
  `pw-cat --playback --format=s16 --rate=${SAMPLE_RATE} --channels=1 --latency=10ms -`,
  `aplay -q -t raw -f S16_LE -r ${SAMPLE_RATE} -c 1 -B 20000 -F 5000`,
  `play -q --buffer 512 -t raw -r ${SAMPLE_RATE} -e signed -b 16 -c 1 -`,
];

/** The writes that may be waiting for the pipe. */
const MOST_UNWRITTEN = 8;

const NONE_FOUND = "Sound needs a player: install pulseaudio-utils, pipewire, alsa-utils or sox.";
const ALL_STOPPED = "No sound: the system's player stopped. Is there a sound device?";

export class PcmPlayer {
  /** Why there is no sound, once every player has been tried. */
  trouble: string | null = null;
  private readonly untried = [...COMMANDS];
  private hasFoundOne = false;
  private running: { child: Deno.ChildProcess; input: WritableStreamDefaultWriter } | null = null;
  private unwritten = 0;

  constructor(private readonly onTrouble: () => void) {
    this.startNext();
  }

  /** A player that is installed may have no server or device, and then ends by itself. */
  private startNext(): void {
    this.running = null;
    const [name, ...args] = this.untried.shift()?.split(" ") ?? [];
    if (!name) return this.giveUp();
    const options = {
      args,
      // Through PulseAudio, sox would otherwise buffer a sixth of a second.
      env: { ...blankLoaderVariables(), PULSE_LATENCY_MSEC: "10" },
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    } as const;
    const child = orNull(() => new Deno.Command(name, options).spawn());
    if (!child) return this.startNext();
    this.running = { child, input: child.stdin.getWriter() };
    child.status.then(() => {
      if (!this.running) return;
      this.hasFoundOne = true;
      this.startNext();
    });
  }

  private giveUp(): void {
    this.trouble = this.hasFoundOne ? ALL_STOPPED : NONE_FOUND;
    queueMicrotask(this.onTrouble);
  }

  /** While a player takes nothing, samples are dropped: they would only come late. */
  write(samples: Int16Array): void {
    if (!this.running || this.unwritten === MOST_UNWRITTEN) return;
    this.unwritten++;
    const done = (): number => this.unwritten--;
    this.running.input.write(new Uint8Array(samples.buffer)).then(done, done);
  }

  /** A player that hangs would not heed the end of its input, nor a gentler signal. */
  close(): void {
    const { running } = this;
    this.running = null;
    orNull(() => running?.child.kill("SIGKILL"));
    running?.input.abort().catch(() => {});
  }
}
