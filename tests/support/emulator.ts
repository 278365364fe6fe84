// A real terminal emulator, and reading its screen. pty.ts and fake_terminal.ts feed one each.

import xterm from "@xterm/headless";

export class Emulator {
  /** Everything that the program has written, as far as the emulator has shown it. */
  output = "";
  exitCode = null;

  /** `keyboardFlags` is the terminal's answer to the kitty query; without it there is none. */
  constructor({ columns = 80, rows = 24, keyboardFlags }) {
    this.terminal = new xterm.Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.terminal.onData((answer) => this.answer(answer));
    this.terminal.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
      if (keyboardFlags !== undefined) this.answer(`\x1b[?${keyboardFlags}u`);
      return true;
    });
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

  /** What was last copied. */
  get clipboard() {
    const encoded = this.output.split("\x1b]52;c;").at(-1).split("\x07")[0];
    return new TextDecoder().decode(Uint8Array.fromBase64(encoded));
  }

  paste(text) {
    this.send(`\x1b[200~${text}\x1b[201~`);
  }

  cell(x, y) {
    return this.terminal.buffer.active.getLine(y).getCell(x);
  }

  /** The value of a condition, or whether the screen shows a text or a pattern. */
  shows(wanted) {
    if (typeof wanted === "function") return wanted();
    return typeof wanted === "string" ? this.text.includes(wanted) : wanted.exec(this.text);
  }

  /** Sends keys, and waits for what they should bring. */
  press(keys, wanted) {
    this.send(keys);
    return this.until(wanted);
  }
}
