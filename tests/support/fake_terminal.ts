// The whole app, with real files, on an emulator and a clock that the test turns.

import assert from "node:assert/strict";
import { FileHost } from "../../cli/host/file_host.ts";
import { displayFrom } from "../../cli/host/run_app.ts";
import { foldersFor } from "../../cli/store/folders.ts";
import { openSaved } from "../../cli/store/open.ts";
import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { race } from "../../game/start/request.ts";
import { Series } from "../../game/versus/series.ts";
import { App } from "../../tui/app.ts";
import { Emulator } from "./emulator.ts";
import { untilRunning } from "./game_screen.ts";
import { instantOpponent } from "./instant_opponent.ts";
import { KEY, ptyTest } from "./pty.ts";
import { Sandbox } from "./sandbox.ts";

export class FakeClock {
  #time = 0;
  #timers = new Set();
  /** The date at time 0. */
  origin = Date.UTC(2026, 2, 2, 3);

  now() {
    return this.#time;
  }

  date() {
    return new Date(this.origin + this.#time);
  }

  at(time, wake) {
    // Like a real timer, it counts whole milliseconds, and takes at least one.
    const timer = { time: Math.max(Math.ceil(time), this.#time + 1), wake };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  get isIdle() {
    return this.#timers.size === 0;
  }

  /** Runs the next timer if it is due by then, and returns whether one was. */
  runNext(until = Infinity) {
    const [timer] = [...this.#timers].sort((a, b) => a.time - b.time);
    if (!timer || timer.time > until) return false;
    this.#timers.delete(timer);
    this.#time = Math.max(this.#time, timer.time);
    timer.wake();
    return true;
  }

  pass(milliseconds) {
    const end = this.#time + milliseconds;
    while (this.runNext(end));
    this.#time = end;
  }

  /** Moves on without waking anything, as when the machine is busy. */
  stall(milliseconds) {
    this.#time += milliseconds;
  }
}

const GIVE_UP_MS = 120_000;

export class FakeTerminal extends Emulator {
  clock = new FakeClock();
  stopJob = null;
  isRaw = false;
  /** What came after raw mode had ended, and so went to the shell. */
  leftInShell = "";
  #reading = Promise.withResolvers();
  #take = null;
  #listener = null;
  #latency = 0;
  #onWrite = null;

  /**
   * Starts the app. `flags` are the command's, by name; `record` and `watch` name a file, as those
   * commands do. `latency` is the round trip of the terminal's answers. A long game's review takes
   * seconds, so none is worked out without `reviews`.
   */
  static async start(box, { record, force = false, watch, ...flags } = {}, options = {}) {
    const tty = new FakeTerminal(options);
    if (options.date) tty.clock.origin = new Date(options.date).getTime();
    const env = (name) => ({ ...box.env, TERM: "xterm-256color", ...options.env })[name];
    const target = record && { path: box.at(record), force };
    tty.host = await FileHost.open(flags, { target }, foldersFor("linux", env));
    if (flags.entry && record) await tty.host.checkTarget();
    // A worker's answers would come by the real clock.
    tty.host.challengeBot = ({ strength, firstTo }) => {
      const bot = instantOpponent(STRENGTHS[strength - 1], () => tty.host.nextSeed());
      tty.opponent = bot;
      return Promise.resolve(new Series(tty.host, bot, firstTo));
    };
    await tty.host.load();
    await Array.fromAsync(tty.host.store.replays.refresh());
    await Array.fromAsync(tty.host.store.friends.refresh());
    const display = displayFrom(env, Boolean(env("NO_COLOR")));
    const replay = (name) => openSaved(box.at(name)).replay;
    const routes = watch ? [["watch", replay(watch)]] : [["welcome"]];
    if (flags.race) {
      routes.push(["play", race(replay(flags.race))]);
    }
    tty.#latency = options.latency ?? 0;
    tty.app = new App({ host: tty.host, terminal: tty, clock: tty.clock, display });
    if (!options.reviews) tty.app.work.follow = () => null;
    tty.exit = tty.app.run(routes);
    await Promise.race([tty.#reading.promise, tty.exit]);
    tty.wait(tty.#latency + 1);
    return tty;
  }

  size() {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  setRaw(raw) {
    this.isRaw = raw;
  }

  write(text) {
    this.output += text;
    // The public `write` waits for a real timer.
    this.terminal._core.writeSync(text);
    this.#onWrite?.();
  }

  read(take) {
    this.#take = take;
    this.#reading.resolve();
  }

  listen(listener) {
    this.#listener = listener;
  }

  answer(text) {
    this.clock.at(this.clock.now() + this.#latency, () => this.send(text));
  }

  send(text) {
    if (this.isRaw) this.#take(new TextEncoder().encode(text));
    else this.leftInShell += text;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.#listener.resized();
  }

  wait(milliseconds) {
    this.clock.pass(milliseconds);
  }

  /** Turns the clock until a condition holds, or the screen shows a text or a pattern. */
  until(wanted) {
    const limit = this.clock.now() + GIVE_UP_MS;
    while (true) {
      const value = this.shows(wanted);
      if (value) return value;
      assert.ok(this.clock.runNext(limit), `never saw ${wanted}\n${this.text}`);
    }
  }

  /** Waits for real work, such as loading code and writing a file, to bring something. */
  async eventually(wanted) {
    while (!this.shows(wanted)) await new Promise((resolve) => this.#onWrite = resolve);
    return this.shows(wanted);
  }

  exited() {
    this.until(() => !this.isRaw);
    return this.exit;
  }

  [Symbol.dispose]() {
    this.#listener.ended(0);
    this.terminal.dispose();
  }
}

/** Starts a game from the welcome screen, and waits out the countdown. */
export async function playing(box, flags, options) {
  const tty = await FakeTerminal.start(box, flags, options);
  tty.press(KEY.enter, "READY");
  untilRunning(tty);
  return tty;
}

/** A test with a sandbox, whose emulator keeps timers of its own. */
export function screenTest(name, test) {
  ptyTest(name, async () => {
    using box = new Sandbox();
    await test(box);
  });
}
