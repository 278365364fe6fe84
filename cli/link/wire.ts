// Messages over a connection, one to a line: a checksum, a space, and JSON.

import { Buffer } from "node:buffer";
import type { Clock } from "../../game/clock.ts";
import { type Link, LinkFault } from "../../game/versus/messages.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { hex } from "../../replay/words.ts";
import type { Message } from "./greetings.ts";

/** With its newline. The longest honest message, a `ready` full of escapes, takes about 5 KiB. */
const MAX_MESSAGE_BYTES = 8 * 1024;
/** Several times what the frames within the lag bound can take. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** How long the last messages may take to leave. */
const LINGER_MS = 1000;
const NEWLINE = 10;

/** The checksum covers the message's number too, so one that is lost or repeated shows. */
function sealed(number: number, json: string): string {
  return `${hex(checksum(`${number} ${json}`))} ${json}`;
}

export class Wire implements Link {
  private readonly unread = new Uint8Array(MAX_MESSAGE_BYTES);
  private unreadLength = 0;
  private messagesRead = 0;
  private unsent: Uint8Array = new Uint8Array();
  private messagesSent = 0;
  private writing: Promise<void> | null = null;
  private isOpen = true;

  constructor(private readonly connection: Deno.TcpConn, private readonly clock: Clock) {
    connection.setNoDelay(true);
  }

  get hasMessage(): boolean {
    return this.lineEnd >= 0;
  }

  async receive(): Promise<unknown> {
    while (!this.hasMessage) await this.readMore();
    const line = this.takeLine();
    const json = line.slice(line.indexOf(" ") + 1);
    if (line !== sealed(this.messagesRead++, json)) {
      throw new LinkFault("a message was garbled on the way");
    }
    try {
      return JSON.parse(json);
    } catch {
      throw new LinkFault("a message was malformed");
    }
  }

  /** Never waits. What is sent in one turn leaves in one write, after the turn has painted. */
  send(message: Message): void {
    if (!this.isOpen) return;
    const line = `${sealed(this.messagesSent++, JSON.stringify(message))}\n`;
    this.unsent = Buffer.concat([this.unsent, Buffer.from(line)]);
    if (this.unsent.length > MAX_UNSENT_BYTES) this.cut();
    else queueMicrotask(() => this.flush());
  }

  /** Closes once all has been sent. The write starts now, in case the process is ending. */
  async close(): Promise<void> {
    this.flush();
    const cancel = this.clock.at(this.clock.now() + LINGER_MS, () => this.cut());
    await this.writing;
    cancel();
    this.cut();
  }

  /** Closes at once. A `receive` that is waiting throws. */
  cut(): void {
    if (this.isOpen) this.connection.close();
    this.isOpen = false;
  }

  private get lineEnd(): number {
    return this.unread.subarray(0, this.unreadLength).indexOf(NEWLINE);
  }

  private async readMore(): Promise<void> {
    if (this.unreadLength === MAX_MESSAGE_BYTES) {
      throw new LinkFault(`a message was longer than the limit of ${MAX_MESSAGE_BYTES / 1024} KiB`);
    }
    const room = this.unread.subarray(this.unreadLength);
    const count = await this.connection.read(room).catch(() => null);
    if (count === null) throw new HangUp();
    this.unreadLength += count;
  }

  private takeLine(): string {
    const end = this.lineEnd;
    const line = new TextDecoder().decode(this.unread.subarray(0, end));
    this.unread.copyWithin(0, end + 1, this.unreadLength);
    this.unreadLength -= end + 1;
    return line;
  }

  private flush(): void {
    if (this.unsent.length > 0) this.writing ??= this.writeUnsent();
  }

  private async writeUnsent(): Promise<void> {
    while (this.unsent.length > 0) {
      // Only reading reports a failure, since a goodbye may still be waiting there.
      const count = await this.connection.write(this.unsent).catch(() => Infinity);
      this.unsent = this.unsent.subarray(count);
    }
    this.writing = null;
  }
}

/** The connection closed or broke, as opposed to carrying something wrong. */
export class HangUp extends LinkFault {
  constructor() {
    super("the connection was lost");
  }
}
