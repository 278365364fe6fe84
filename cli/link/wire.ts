// Messages over a connection, one to a line: JSON, sealed, in base64.

import type { Clock } from "../../game/clock.ts";
import { type Link, LinkFault } from "../../game/versus/messages.ts";
import { bytesOf, joinBytes } from "../../replay/encoding.ts";
import { orNull } from "../../replay/failure.ts";
import type { Message } from "./greetings.ts";
import { type End, knockOf, newSalt, saltInKnock, Seal } from "./seal.ts";

/** With its newline. The longest honest message, a `ready` full of escapes, takes about 7 KiB. */
const MAX_MESSAGE_BYTES = 8 * 1024;
/** Several times what the frames within the lag bound can take. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** How long the last messages may take to leave. */
const LINGER_MS = 1000;
const NEWLINE = 10;

export class Wire implements Link {
  private readonly unread = new Uint8Array(MAX_MESSAGE_BYTES);
  private unreadLength = 0;
  private unsent: Uint8Array = new Uint8Array();
  private writing: Promise<void> | null = null;
  private isOpen = true;
  /** Undefined until `secure` has ended. */
  private seals!: { own: Seal; other: Seal };

  constructor(private readonly connection: Deno.TcpConn, private readonly clock: Clock) {
    connection.setNoDelay(true);
  }

  get hasMessage(): boolean {
    return this.lineEnd >= 0;
  }

  /** Agrees on the keys. A host throws a `LinkFault` for a stranger, having told them nothing. */
  async secure(secret: string, end: End): Promise<void> {
    const own = newSalt();
    if (end === "guest") this.sendLine(knockOf(secret, own));
    const line = await this.receiveLine();
    const other = end === "guest" ? line : saltInKnock(secret, line);
    if (other?.length !== own.length) {
      throw new LinkFault("the other end is not blocky, or has another version");
    }
    if (end === "host") this.sendLine(own);
    const salts = end === "guest" ? own + other : other + own;
    this.seals = {
      own: new Seal(secret, salts, end),
      other: new Seal(secret, salts, end === "host" ? "guest" : "host"),
    };
  }

  async receive(): Promise<unknown> {
    const line = await this.receiveLine();
    const json = orNull(() => this.seals.other.open(line));
    if (json === null) throw new LinkFault("a message was garbled on the way");
    try {
      return JSON.parse(json);
    } catch {
      throw new LinkFault("a message was malformed");
    }
  }

  send(message: Message): void {
    this.sendLine(this.seals.own.seal(JSON.stringify(message)));
  }

  /** Never waits. What is sent in one turn leaves in one write, after the turn has painted. */
  private sendLine(line: string): void {
    if (!this.isOpen) return;
    this.unsent = joinBytes([this.unsent, bytesOf(`${line}\n`)]);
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

  private async receiveLine(): Promise<string> {
    while (!this.hasMessage) await this.readMore();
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
