// Reading what a bot writes, within limits that keep a flood from slowing the game.

import { printable } from "../../../replay/words.ts";
import { BotFault } from "./messages.ts";

const LONGEST_LINE = 256 * 1024;
const MOST_LINES = 5000, MOST_CHARACTERS = 1024 * 1024;
const ALLOWANCE_MS = 1000;
const TAIL_CHARACTERS = 200;

/** One of a bot's two output streams. */
export class Output {
  private lines = 0;
  private characters = 0;
  private renewAt = 0;
  private latest = "";

  constructor(
    private readonly name: string,
    private readonly stream: ReadableStream<BufferSource>,
  ) {}

  /** The last that it wrote, as one line that is safe to print. */
  get tail(): string {
    const text = this.latest.trim().replace(/\s+/g, " ");
    const isCut = text.length > TAIL_CHARACTERS;
    return printable(isCut ? `...${text.slice(-TAIL_CHARACTERS)}` : text);
  }

  /** Grants a new allowance, as each second does. A bot that is asked more often may say more. */
  renew(): void {
    this.lines = this.characters = 0;
    this.renewAt = performance.now() + ALLOWANCE_MS;
  }

  /** Hands over each line until the stream ends. Throws a `BotFault` at a limit. */
  async read(take: (line: string) => void = () => {}): Promise<void> {
    let unfinished = "";
    for await (const text of this.stream.pipeThrough(new TextDecoderStream())) {
      this.latest = (this.latest + text).slice(-2 * TAIL_CHARACTERS);
      const lines = (unfinished + text).split("\n");
      if (lines.some((line) => line.length > LONGEST_LINE)) {
        throw this.flood("a line of more than 256 KiB");
      }
      unfinished = lines.pop()!;
      this.spend(lines.length, text.length);
      for (const line of lines) take(line);
    }
    take(unfinished);
  }

  private spend(lines: number, characters: number): void {
    if (performance.now() >= this.renewAt) this.renew();
    this.lines += lines;
    this.characters += characters;
    if (this.lines > MOST_LINES) throw this.flood("more than 5,000 lines in a second");
    if (this.characters > MOST_CHARACTERS) throw this.flood("more than 1 MiB in a second");
  }

  private flood(what: string): BotFault {
    return new BotFault(`flooded its ${this.name} with ${what}`);
  }
}
