// The exchange of messages with a bot's process. Its first fault ends the exchange and the process.

import { bytesOf } from "../../../replay/encoding.ts";
import { quote } from "../../../replay/words.ts";
import { BotFault, type BotMessage, readMessage } from "./messages.ts";
import { Output } from "./output.ts";
import { GuardedProcess } from "./process.ts";

const MOST_UNASKED_MESSAGES = 100;
const MOST_UNREAD_BYTES = 64 * 1024;
/** The time that a bot has to exit after `quit`, and that its pipes have to empty after it exits. */
const PARTING_MS = 500;
const TICKS_PER_SECOND = 10;

type MessageOf<Type> = Extract<BotMessage, { type: Type }>;

export class Channel {
  /** What the bot did wrong, worded to follow "it", with the end of its standard error. */
  fault: string | null = null;
  onFault?: () => void;
  private readonly process: GuardedProcess;
  private readonly stdout: Output;
  private readonly stderr: Output;
  private readonly inbox: BotMessage[] = [];
  private unreadBytes = 0;
  private wake?: () => void;
  private closed: Promise<void> | null = null;

  constructor(command: string) {
    this.process = new GuardedProcess(command);
    const { child } = this.process;
    this.stdout = new Output("output", child.stdout);
    this.stderr = new Output("standard error", child.stderr);
    this.listen();
  }

  /** It never waits. A write that fails is no fault of itself: the exit or the silence will be. */
  send(message: { readonly type: string } & Record<string, unknown>): void {
    if (this.closed) return;
    const bytes = bytesOf(`${JSON.stringify(message)}\n`);
    this.unreadBytes += bytes.length;
    this.process.input.write(bytes).then(() => this.unreadBytes -= bytes.length, () => {});
    if (this.unreadBytes > MOST_UNREAD_BYTES) this.fail("does not read its input");
  }

  /** The next message, which must be of this type and in time. Null once the exchange has ended. */
  async receive<Type extends BotMessage["type"]>(
    type: Type,
    seconds: number,
  ): Promise<MessageOf<Type> | null> {
    this.stdout.renew();
    this.stderr.renew();
    using _ = deadline(seconds, () => this.fail(`sent no "${type}" within ${seconds} seconds`));
    if (this.inbox.length === 0 && !this.closed) await new Promise<void>((go) => this.wake = go);
    if (this.closed) return null;
    const message = this.inbox.shift()!;
    if (message.type === type) return message as MessageOf<Type>;
    this.fail(`sent "${message.type}" when "${type}" was due`);
    return null;
  }

  fail(cause: string): void {
    if (this.closed) return;
    const { tail } = this.stderr;
    this.fault = tail === "" ? cause : `${cause}; its standard error ended with: ${tail}`;
    this.close();
    this.onFault?.();
  }

  /** Settles when nothing of the bot is left running. */
  close(): Promise<void> {
    if (this.closed) return this.closed;
    this.unreadBytes = 0;
    this.send({ type: "quit" });
    this.process.input.close().catch(() => {});
    this.wake?.();
    return this.closed = briefly(this.process.child.status).then(() => this.process.kill());
  }

  private async listen(): Promise<void> {
    const { status } = this.process.child;
    const [said, logged] = [this.stdout.read((line) => this.take(line)), this.stderr.read()]
      .map((reading) => reading.catch((error) => this.failIfFault(error)));
    // A child of the bot may keep its pipes open, and a bot may close them and live on.
    await Promise.race([status, said]);
    let cause = "closed its output";
    const exited = status.then(({ code, signal }) => {
      cause = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    });
    await briefly(Promise.all([exited, said, logged]));
    this.fail(cause);
  }

  private failIfFault(error: unknown): void {
    if (!(error instanceof BotFault)) throw error;
    this.fail(error.message);
  }

  private take(line: string): void {
    const message = this.closed ? null : readMessage(line);
    if (!message) return;
    if (message.type === "error") throw new BotFault(`refused to play: ${quote(message.reason)}`);
    if (this.inbox.push(message) > MOST_UNASKED_MESSAGES) {
      throw new BotFault("flooded its output with messages that were not asked for");
    }
    this.wake?.();
  }
}

/** It counts ticks, so that time for which blocky was suspended is not held against a bot. */
export function deadline(seconds: number, onPassed: () => void): Disposable {
  let ticks = seconds * TICKS_PER_SECOND;
  const ticker = setInterval(() => --ticks === 0 && onPassed(), 1000 / TICKS_PER_SECOND);
  return { [Symbol.dispose]: () => clearInterval(ticker) };
}

/** Waits for something that ought to happen at once, but not for ever. */
async function briefly(event: Promise<unknown>): Promise<void> {
  const { promise: late, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, PARTING_MS);
  await Promise.race([event, late]);
  clearTimeout(timer);
}
