// A program in a real pty, with its screen kept by a real terminal emulator.

import * as pty from "@lydell/node-pty";
import { Emulator } from "./emulator.ts";
import { BLOCKY } from "./sandbox.ts";

export const KEY = {
  left: "\x1b[D",
  right: "\x1b[C",
  up: "\x1b[A",
  down: "\x1b[B",
  shiftLeft: "\x1b[1;2D",
  shiftRight: "\x1b[1;2C",
  end: "\x1b[F",
  home: "\x1b[H",
  enter: "\r",
  // Its kitty spelling, which cannot run together with the next key.
  escape: "\x1b[27u\x1b[27;1:3u",
  backspace: "\x7f",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
  focusLost: "\x1b[O",
};

/** A key's events in the kitty protocol. `key` is a character or an arrow's name. */
export function kitty(key, modifiers = 1) {
  const arrow = { up: "A", down: "B", right: "C", left: "D" }[key];
  const event = (type) =>
    `\x1b[${arrow ? 1 : key.codePointAt(0)};${modifiers}:${type}${arrow ?? "u"}`;
  return { press: event(1), repeat: event(2), release: event(3), tap: event(1) + event(3) };
}

/** Only a broken program makes a test wait this long. */
const GIVE_UP_MS = 20_000;

export class Pty extends Emulator {
  #listeners = new Set();

  constructor(program, args, { cwd, env, columns = 80, rows = 24, keyboardFlags } = {}) {
    super({ columns, rows, keyboardFlags });
    this.process = pty.spawn(program, args, {
      name: env.TERM ?? "xterm-256color",
      cols: columns,
      rows,
      cwd,
      env,
    });
    const changed = () => this.#listeners.forEach((listener) => listener());
    this.process.onData((data) =>
      this.terminal.write(data, () => {
        this.output += data;
        changed();
      })
    );
    this.process.onExit(({ exitCode, signal }) =>
      this.terminal.write("", () => {
        this.exitCode = signal ? 128 + signal : exitCode;
        changed();
      })
    );
  }

  /** Starts blocky in a sandbox. */
  static blocky(sandbox, args, options = {}) {
    const env = { ...sandbox.env, ...options.env };
    return new Pty(Deno.execPath(), [...BLOCKY, ...args], { cwd: sandbox.path, ...options, env });
  }

  send(text) {
    if (this.exitCode === null) this.process.write(text);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  answer(text) {
    this.send(text);
  }

  /** Resolves to the first truthy value of a condition, or once the screen shows a text or pattern. */
  until(wanted) {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const settle = (finish) => {
        clearTimeout(timer);
        this.#listeners.delete(check);
        finish();
      };
      const fail = (why) => {
        failure.message = `${why} while waiting for ${wanted}\n${this.text}`;
        settle(() => reject(failure));
      };
      const check = () => {
        const value = this.shows(wanted);
        if (value) settle(() => resolve(value));
        else if (this.exitCode !== null) fail(`exited with ${this.exitCode}`);
      };
      const timer = setTimeout(() => fail("gave up"), GIVE_UP_MS);
      this.#listeners.add(check);
      check();
    });
  }

  async exited() {
    await this.until(() => this.exitCode !== null);
    return this.exitCode;
  }

  async [Symbol.asyncDispose]() {
    if (this.exitCode === null) this.process.kill("SIGKILL");
    await this.exited();
    this.terminal.dispose();
  }
}

/** `Deno.test` for a pty, whose library keeps timers and handles of its own. */
export function ptyTest(name, fn) {
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });
}
