// The page's sound: its button, its key and its volume, which the browser remembers.

import { SOUND_KEY } from "../game/play/keys.ts";
import { VOLUME_RANGE } from "../game/settings.ts";
import type { Cue } from "../game/sound/cues.ts";
import { Speaker } from "../game/sound/speaker.ts";
import { gainAt, SAMPLE_RATE, samplesOf } from "../game/sound/synth.ts";
import { announce, find, isForBrowser, keyNames } from "./dom.ts";
import { recall, remember } from "./memory.ts";

class WebSpeaker extends Speaker {
  readonly context = new AudioContext({ latencyHint: "interactive" });
  private readonly gain = new GainNode(this.context);

  constructor() {
    super();
    this.gain.connect(this.context.destination);
  }

  setVolume(volume: number): void {
    this.gain.gain.value = gainAt(volume);
  }

  protected emit(cue: Cue): void {
    const samples = samplesOf(cue);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.gain);
    source.start();
  }
}

export class SoundControls {
  private isOn = recall("sound") === "on";
  /** Null while it is off, or the browser does not yet allow it. */
  sound: WebSpeaker | null = null;
  private readonly button = find("#sound");
  private readonly slider = find<HTMLInputElement>("#volume");

  constructor() {
    const { button, slider } = this;
    slider.value = recall("volume") ?? `${VOLUME_RANGE.default}`;
    slider.onchange = () => {
      remember("volume", slider.value);
      this.update();
      this.sound?.play("go");
    };
    button.onclick = () => this.toggle();
    addEventListener("keydown", (event) => {
      const isOwn = keyNames(event).includes(SOUND_KEY) && !isForBrowser(event) && !event.repeat;
      if (isOwn) this.toggle();
    });
    // A browser lets a page make sound only once it has been touched.
    for (const type of ["keydown", "click"]) addEventListener(type, () => this.update());
    this.update();
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    remember("sound", this.isOn ? "on" : "off");
    this.update();
    this.sound?.play("go");
    announce(this.isOn ? "Sound on" : "Sound off");
  }

  private update(): void {
    const { isOn, button, slider } = this;
    button.ariaPressed = `${isOn}`;
    slider.hidden = !isOn;
    if (isOn && navigator.userActivation.isActive) this.sound ??= new WebSpeaker();
    this.sound?.setVolume(slider.valueAsNumber);
    if (isOn) return;
    this.sound?.context.close();
    this.sound = null;
  }
}
