// Turns the bytes that a terminal sends into events, however they are split across reads.
// deno-lint-ignore-file no-control-regex

import { csiKey } from "./csi_keys.ts";
import { type Key, nameOfCharacter, plainKey } from "./key.ts";
import { Win32Keys } from "./win32_keys.ts";

export type Report =
  | { kind: "key"; key: Key }
  | { kind: "click"; column: number; row: number }
  | { kind: "focus"; gained: boolean }
  | { kind: "background"; light: boolean }
  | { kind: "flags"; flags: number }
  | { kind: "other" };

export type TerminalEvent = Report & { raw: string };

/** How key releases are known, if at all. */
export type Protocol = "kitty" | "win32" | "legacy";

const ESC = "\x1b";
const DISAMBIGUATE = 1, EVENT_TYPES = 2, ALL_KEYS = 8;

/** An escape sequence or one character. ESC is alone if another ESC follows. */
const WHOLE =
  /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[^\x1b]?|.)/su;
/** The start of a sequence whose rest has not come yet. */
const UNFINISHED = /^\x1b(?:\[[0-?]{0,64}[ -/]{0,4}|O|\](?:\d[^\x07\x1b]{0,64}\x1b?)?)?$/;

/** ESC alone is a key, and so is Alt with `[`: neither may wait for the next key to complete it. */
const LONE_ESCAPE_MS = 40, BROKEN_SEQUENCE_MS = 500;

const OTHER: Report = { kind: "other" };

export class Decoder {
  protocol: Protocol = "legacy";
  private flags = 0;
  private pending = "";
  private readonly text = new TextDecoder();
  private readonly win32 = new Win32Keys();

  /** How long to wait for the rest of a sequence before `flush`, or null to wait for ever. */
  get patienceMs(): number | null {
    const escapeHasOwnCode = (this.flags & DISAMBIGUATE) !== 0 || this.protocol === "win32";
    if (this.pending === "" || escapeHasOwnCode) return null;
    return this.pending === ESC ? LONE_ESCAPE_MS : BROKEN_SEQUENCE_MS;
  }

  push(bytes: Uint8Array): TerminalEvent[] {
    this.pending += this.text.decode(bytes, { stream: true });
    const events: TerminalEvent[] = [];
    while (this.pending !== "" && !UNFINISHED.test(this.pending)) events.push(this.take());
    return events;
  }

  /** Stops waiting for the rest of a sequence. */
  flush(): TerminalEvent[] {
    const raw = this.pending;
    this.pending = "";
    return raw === "" ? [] : [{ ...(raw === ESC ? this.read(raw) : OTHER), raw }];
  }

  private take(): TerminalEvent {
    const raw = WHOLE.exec(this.pending)![0];
    this.pending = this.pending.slice(raw.length);
    return { ...this.read(raw), raw };
  }

  private read(raw: string): Report {
    if (raw[0] !== ESC || raw === ESC) return keyReport(characterKey(raw));
    if ([...raw].length === 2) return keyReport(characterKey(raw.slice(1), { alt: true }));
    if (raw[1] === "]") return backgroundReport(raw);

    const parameters = raw.slice(2, -1), final = raw.at(-1)!;
    if (parameters[0] === "<") return clickReport(parameters.slice(1), final);
    if (parameters[0] === "?") return final === "u" ? this.noteFlags(+parameters.slice(1)) : OTHER;
    if (!/^[\d:;]*$/.test(parameters)) return OTHER;
    if (raw[1] === "[" && (final === "I" || final === "O")) {
      this.win32.forgetHeld();
      return { kind: "focus", gained: final === "I" };
    }
    if (final === "_") {
      this.protocol = "win32";
      return keyReport(this.win32.read(parameters));
    }
    const key = csiKey(parameters, final);
    if (!key || this.protocol === "kitty") return keyReport(key);
    return key.action === "release" ? OTHER : keyReport({ ...key, action: "tap" });
  }

  /** Some terminals answer the query but grant only some flags, and then send no releases. */
  private noteFlags(flags: number): Report {
    this.flags = flags;
    if (flags & EVENT_TYPES && flags & ALL_KEYS) this.protocol = "kitty";
    else if (this.protocol === "kitty") this.protocol = "legacy";
    return { kind: "flags", flags };
  }
}

function keyReport(key: Key | null): Report {
  return key ? { kind: "key", key } : OTHER;
}

function characterKey(character: string, changes: Partial<Key> = {}): Key | null {
  const code = character.codePointAt(0)!, name = nameOfCharacter(code);
  if (name) return plainKey(name, changes);
  const isCtrlLetter = code >= 1 && code <= 26;
  return isCtrlLetter ? plainKey(String.fromCharCode(code + 96), { ...changes, ctrl: true }) : null;
}

function clickReport(parameters: string, final: string): Report {
  const [button, column, row] = parameters.split(";").map(Number);
  return button === 0 && final === "M"
    ? { kind: "click", column: column - 1, row: row - 1 }
    : OTHER;
}

function backgroundReport(raw: string): Report {
  const parts = /^\x1b\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(raw);
  if (!parts) return OTHER;
  const [red, green, blue] = parts.slice(1).map((part) => parseInt(part, 16));
  return { kind: "background", light: 0.3 * red + 0.6 * green + 0.1 * blue > 140 };
}
