// Ways to hear blocky: by its cues, and through a PulseAudio server of the test's own.

import assert from "node:assert/strict";
import { Speaker } from "../../game/sound/speaker.ts";

/** Notes each cue as its name, and any step. */
export class Listener extends Speaker {
  heard = [];
  trouble = null;
  isClosed = false;

  constructor(private prefix = () => "") {
    super();
  }

  emit({ name, step }) {
    this.heard.push(`${this.prefix()}${name}${step ? ` ${step}` : ""}`);
  }

  close() {
    this.isClosed = true;
  }
}

/** Only a broken program makes a test wait this long. */
const GIVE_UP_MS = 20_000;
const RAW = ["--raw", "--format=s16le", "--rate=48000", "--channels=1"];

/** A server with a null sink, and all that is played to it. It adds itself to the sandbox's variables. */
export class NullSink {
  samples = [];
  #programs = [];
  #onSamples = () => {};

  static async start(box) {
    const sink = new NullSink();
    box.env.PULSE_SERVER = `unix:${box.at("socket")}`;
    const modules = [
      "module-null-sink sink_name=null rate=48000 channels=1 norewinds=1",
      `module-native-protocol-unix socket=${box.at("socket")} auth-anonymous=1`,
    ];
    const flags = ["-n", "--exit-idle-time=-1", "--log-level=info", "--use-pid-file=no"];
    const server = sink.#spawn(box, "pulseaudio", [
      ...flags,
      ...modules.flatMap((one) => ["-L", one]),
    ]);
    const started = Promise.withResolvers();
    (async () => {
      let log = "";
      for await (const text of server.stderr.pipeThrough(new TextDecoderStream())) {
        if ((log += text).includes("startup complete")) started.resolve(true);
      }
      started.resolve(log);
    })();
    assert.equal(await started.promise, true);
    sink.#record(sink.#spawn(box, "parec", [...RAW, "-d", "null.monitor", "--latency-msec=5"]));
    await sink.until(() => sink.samples.length > 0);
    return sink;
  }

  #spawn(box, name, args) {
    const env = { ...box.env, XDG_RUNTIME_DIR: box.path, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const options = { args, env, clearEnv: true, stdin: "null", stdout: "piped", stderr: "piped" };
    this.#programs.unshift(new Deno.Command(name, options).spawn());
    return this.#programs[0];
  }

  async #record({ stdout }) {
    for await (const bytes of stdout) {
      for (const sample of new Int16Array(bytes.slice().buffer)) this.samples.push(sample);
      this.#onSamples();
    }
  }

  async until(isDone) {
    const limit = AbortSignal.timeout(GIVE_UP_MS);
    while (!isDone()) {
      assert.ok(!limit.aborted, `gave up while waiting for ${isDone}`);
      await new Promise((resolve) => limit.onabort = this.#onSamples = resolve);
    }
  }

  /** Resolves as the next sound begins. */
  sound() {
    this.samples = [];
    return this.until(() => this.samples.some((sample) => sample !== 0));
  }

  /** Resolves to all that has been heard, once a tenth of a second has been silent. */
  async silence() {
    const isSilent = () => this.samples.slice(-4800).every((sample) => sample === 0);
    await this.until(() => this.samples.length > 4800 && isSilent());
    return this.samples.slice(
      this.samples.findIndex(Boolean),
      this.samples.findLastIndex(Boolean) + 1,
    );
  }

  async [Symbol.asyncDispose]() {
    for (const program of this.#programs) {
      program.kill("SIGKILL");
      await program.status;
    }
  }
}
