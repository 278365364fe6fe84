import { writeAll } from "../files/write_all.ts";

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_COLUMNS = 30;

/** A bar on the last line of a terminal. It writes nothing if either stream is redirected. */
export class ProgressBar {
  private readonly visible = Deno.stdout.isTerminal() && Deno.stderr.isTerminal();
  private drawAt = performance.now() + QUIET_MS;
  private line = "";

  constructor(private readonly label: string, private readonly total: number) {}

  update(done: number): void {
    if (!this.visible || performance.now() < this.drawAt) return;
    this.drawAt = performance.now() + REDRAW_MS;
    const share = Math.min(1, done / this.total);
    const bar = "#".repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, ".");
    this.show(this.line = `${this.label} [${bar}] ${Math.floor(share * 100)}%`);
  }

  /** Takes the bar away while something else is printed. */
  interrupt(printSomething: () => void): void {
    if (this.line !== "") this.show("");
    printSomething();
    if (this.line !== "") this.show(this.line);
  }

  finish(): void {
    if (this.line !== "") this.show(this.line = "");
  }

  /** Takes the bar away before an error is printed, too. */
  [Symbol.dispose](): void {
    this.finish();
  }

  private show(line: string): void {
    writeAll(Deno.stderr, `\r${line}\x1b[K`);
  }
}
