// A program in a real pty, with its screen kept by a real terminal emulator.

import * as pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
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
  escape: "\x1b[27u",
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
const GIVE_UP_MS = 30_000;

export class Pty {
  /** Everything that the program has written, as far as the emulator has shown it. */
  output = "";
  exitCode = null;
  #listeners = new Set();

  /** `keyboardFlags` is the terminal's answer to the kitty query; without it there is none. */
  constructor(program, args, { cwd, env, columns = 80, rows = 24, keyboardFlags } = {}) {
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = pty.spawn(program, args, {
      name: env.TERM ?? "xterm-256color",
      cols: columns,
      rows,
      cwd,
      env,
    });
    this.terminal.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
      if (keyboardFlags !== undefined) this.send(`\x1b[?${keyboardFlags}u`);
      return true;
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

  get lines() {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => active.getLine(active.baseY + y).translateToString(),
    );
  }

  get text() {
    return this.lines.map((line) => line.trimEnd()).join("\n");
  }

  cell(x, y) {
    return this.terminal.buffer.active.getLine(y).getCell(x);
  }

  /** Resolves to the first truthy value of a condition, or once the screen shows a text or pattern. */
  until(wanted) {
    const test = typeof wanted === "function"
      ? wanted
      : () => typeof wanted === "string" ? this.text.includes(wanted) : wanted.exec(this.text);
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
        const value = test();
        if (value) settle(() => resolve(value));
        else if (this.exitCode !== null) fail(`exited with ${this.exitCode}`);
      };
      const timer = setTimeout(() => fail("gave up"), GIVE_UP_MS);
      this.#listeners.add(check);
      check();
    });
  }

  /** Sends keys, and waits for what they should bring. */
  press(keys, wanted) {
    this.send(keys);
    return this.until(wanted);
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
