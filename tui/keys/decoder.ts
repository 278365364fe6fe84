// Turns the bytes that a terminal sends into events, however they are split across reads.
// deno-lint-ignore-file no-control-regex

import { MODIFIER_KEYS, nameOfCharacter } from "../../game/play/keys.ts";
import { csiKey } from "./csi_keys.ts";
import { HeldKeys, type Key, keyId, plainKey } from "./key.ts";
import { type Win32Event, win32Event, Win32Keys } from "./win32_keys.ts";

type Report =
  | { kind: "key"; key: Key }
  | { kind: "click"; column: number; row: number }
  | { kind: "paste"; text: string }
  | { kind: "focus"; gained: boolean }
  | { kind: "background"; rgb: number }
  | { kind: "flags"; flags: number }
  /** The answer to a request for the terminal's attributes, which every terminal gives. */
  | { kind: "attributes" }
  | { kind: "other" };

export type TerminalEvent = Report & { raw: string };

/** How key releases are known, if at all. */
export type Protocol = "kitty" | "win32" | "legacy";

const ESC = "\x1b";
const DISAMBIGUATE = 1, EVENT_TYPES = 2, ALL_KEYS = 8;

/**
 * An escape sequence or one character. The Linux console's `ESC [ [ A` and rxvt's `ESC [ 3 $` break
 * the rule for a sequence's end. ESC is alone if another ESC follows, but for rxvt's Alt with an arrow.
 */
const WHOLE =
  /^(?:\x1b\[\[[A-E]|\x1b\[\d+\$|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO\d{0,2}[@-~]|\x1b\x1b[\[O][A-Da-d]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[^\x1b]?|.)/su;
/** The start of a sequence whose rest has not come yet. */
const UNFINISHED =
  /^\x1b(?:\[\[|\[(?!\d+\$)[0-?]{0,64}[ -/]{0,4}|O\d{0,2}|\](?:\d[^\x07\x1b]{0,64}\x1b?)?)?$/;

const WIN32_SEQUENCE = /^\x1b\[([\d;]*)_/;

/**
 * ESC alone is a key, and so is Alt with `[`: neither may wait for the next key to complete it. But
 * a slow link can part an arrow's ESC from its rest.
 */
const LONE_ESCAPE_MS = 200, BROKEN_SEQUENCE_MS = 500;

const PASTE_START = "\x1b[200~", PASTE_END = "\x1b[201~";
/** A paste whose end never comes must not swallow the keys for ever. */
const BROKEN_PASTE_MS = 2000;
/** More than any share code. The rest of a longer paste is dropped. */
const LONGEST_PASTE = 8_000_000;

const OTHER: Report = { kind: "other" };

export class Decoder {
  private ownProtocol: Protocol = "legacy";
  private flags = 0;
  private pending = "";
  /** The text of a paste that has not ended, or null. */
  private pasted: string | null = null;
  private readonly text = new TextDecoder();
  private readonly win32 = new Win32Keys();
  /** Reads what older ConPTY passes on from the real terminal, a character to an event. */
  private relayed: Decoder | null = null;

  constructor(readonly held: HeldKeys = new HeldKeys()) {}

  get protocol(): Protocol {
    return this.relayed?.protocol === "kitty" ? "kitty" : this.ownProtocol;
  }

  /** How long to wait for the rest of a sequence before `flush`, or null to wait for ever. */
  get patienceMs(): number | null {
    if (this.pasted !== null) return BROKEN_PASTE_MS;
    const escapeHasOwnCode = (this.flags & DISAMBIGUATE) !== 0 || this.protocol === "win32";
    if (this.pending === "" || escapeHasOwnCode) return this.relayed?.patienceMs ?? null;
    return this.pending === ESC ? LONE_ESCAPE_MS : BROKEN_SEQUENCE_MS;
  }

  push(bytes: Uint8Array): TerminalEvent[] {
    const text = this.text.decode(bytes, { stream: true });
    // Alt comes in one read with its key, so this was Esc and then another key.
    const wasEscape = this.pasted === null && this.pending === ESC && /^[^[\]O]/.test(text);
    return [...wasEscape ? this.flush() : [], ...this.pushText(text)];
  }

  /** Stops waiting for the rest of a sequence. */
  flush(): TerminalEvent[] {
    const raw = this.pending;
    this.pending = "";
    if (this.pasted !== null) return [this.endPaste()];
    if (raw === "") return this.relayed?.flush() ?? [];
    return [{ ...(raw === ESC ? this.read(raw) : OTHER), raw }];
  }

  private pushText(text: string): TerminalEvent[] {
    this.pending += text;
    const events: TerminalEvent[] = [];
    while (this.pending !== "") {
      if (this.pasted !== null) {
        if (!this.takePasted()) break;
        events.push(this.endPaste());
        continue;
      }
      if (UNFINISHED.test(this.pending)) break;
      const raw = this.take();
      const win32 = WIN32_SEQUENCE.exec(raw);
      if (raw === PASTE_START) this.pasted = "";
      else if (win32) events.push(...this.readWin32(win32Event(win32[1]), raw));
      else events.push({ ...this.read(raw), raw });
    }
    return events;
  }

  /** Returns whether the paste has ended. What may be the start of its end stays pending. */
  private takePasted(): boolean {
    const { pending } = this;
    const end = pending.indexOf(PASTE_END);
    const length = end < 0 ? Math.max(0, pending.length - PASTE_END.length) : end;
    if (this.pasted!.length < LONGEST_PASTE) this.pasted += pending.slice(0, length);
    this.pending = pending.slice(end < 0 ? length : end + PASTE_END.length);
    return end >= 0;
  }

  private endPaste(): TerminalEvent {
    const text = this.pasted!;
    this.pasted = null;
    return { kind: "paste", text, raw: PASTE_START };
  }

  private take(): string {
    const raw = WHOLE.exec(this.pending)![0];
    this.pending = this.pending.slice(raw.length);
    return raw;
  }

  private readWin32(event: Win32Event, raw: string): TerminalEvent[] {
    if (event.virtual === 0) {
      this.relayed ??= new Decoder(this.held);
      return event.isDown ? this.relayed.pushText(String.fromCharCode(event.character)) : [];
    }
    const key = this.win32.read(event);
    if (!key) return [{ ...OTHER, raw }];
    // Older ConPTY makes up a release for every press and repeat, and sends it at once.
    const next = WIN32_SEQUENCE.exec(this.pending);
    const release = next && win32Event(next[1]);
    const isMadeUp = event.isDown && release?.virtual === event.virtual && !release.isDown &&
      !this.held.keys.some((held) => keyId(held) === keyId(key));
    if (isMadeUp) {
      this.win32.read(release);
      return [{ ...this.keyReport({ ...key, action: "tap" }), raw: raw + this.take() }];
    }
    if (!MODIFIER_KEYS.has(key.name) && key.name !== "ctrl") this.ownProtocol = "win32";
    return [{ ...this.keyReport(key), raw }];
  }

  private read(raw: string): Report {
    if (raw[0] !== ESC || raw === ESC) return this.keyReport(characterKey(raw));
    if ([...raw].length === 2) return this.keyReport(characterKey(raw.slice(1), { alt: true }));
    if (raw[1] === ESC) return OTHER;
    if (raw[1] === "]") return backgroundReport(raw);

    const parameters = raw.slice(2, -1);
    const final = raw.at(-1)!;
    if (parameters === "[") return this.keyReport(plainKey(`f${"ABCDE".indexOf(final) + 1}`));
    if (parameters[0] === "<") return clickReport(parameters.slice(1), final);
    if (parameters[0] === "?") {
      if (final === "u") return this.noteFlags(Number(parameters.slice(1)));
      return final === "c" ? { kind: "attributes" } : OTHER;
    }
    // rxvt's `ESC O a` is Ctrl with an arrow.
    if (!/^[\d:;]*$/.test(parameters) || /^.O[a-d]/s.test(raw)) return OTHER;
    if (raw[1] === "[" && (final === "I" || final === "O")) {
      if (final === "O") this.held.forget();
      return { kind: "focus", gained: final === "I" };
    }
    const key = csiKey(parameters, final);
    if (!key || this.protocol === "kitty") return this.keyReport(key);
    return key.action === "release" ? OTHER : this.keyReport({ ...key, action: "tap" });
  }

  /** Some terminals answer the query but grant only some flags, and then send no releases. */
  private noteFlags(flags: number): Report {
    this.flags = flags;
    if (flags & EVENT_TYPES && flags & ALL_KEYS) this.ownProtocol = "kitty";
    else if (this.ownProtocol === "kitty") this.ownProtocol = "legacy";
    return { kind: "flags", flags };
  }

  private keyReport(key: Key | null): Report {
    return key ? { kind: "key", key: this.held.note(key) } : OTHER;
  }
}

function characterKey(character: string, changes: Partial<Key> = {}): Key | null {
  const code = character.codePointAt(0)!;
  const name = nameOfCharacter(code);
  if (name) return plainKey(name, { text: character, ...changes });
  const isCtrlLetter = code >= 1 && code <= 26;
  return isCtrlLetter ? plainKey(String.fromCharCode(code + 96), { ...changes, ctrl: true }) : null;
}

function clickReport(parameters: string, final: string): Report {
  const [button, column, row] = parameters.split(";").map(Number);
  const isLeftPress = button === 0 && final === "M";
  return isLeftPress ? { kind: "click", column: column - 1, row: row - 1 } : OTHER;
}

function backgroundReport(raw: string): Report {
  const parts = /^\x1b\]11;rgba?:([\da-f]{2})\w*\/([\da-f]{2})\w*\/([\da-f]{2})/i.exec(raw);
  return parts ? { kind: "background", rgb: parseInt(parts.slice(1).join(""), 16) } : OTHER;
}
