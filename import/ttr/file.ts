// Reads a `.ttr`, in either of its layouts, as one lines race.

import { decodeText, toUtf8 } from "../../replay/encoding.ts";
import { orNull } from "../../replay/failure.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { foreignKind } from "../../replay/read/foreign_files.ts";
import { checkNoGarbage, checkNotVersus, checkRules, goalOf } from "./coverage.ts";
import {
  checked,
  damaged,
  EVENT,
  FULL_EVENT,
  KEY_EVENT,
  NEW_LAYOUT,
  OLD_LAYOUT,
  OPTIONS,
  type Options,
  RESULTS,
  type Results,
} from "./schema.ts";

/** A slow race to 1,000 lines is within all of these. */
const MAX_TTR_BYTES = 8 * 1024 * 1024, MAX_TTR_FRAMES = 216_000, MAX_TTR_EVENTS = 100_000;
const TTR_TOO_LARGE = "the file is larger than the limit of 8 MiB for a TETR.IO replay";
const TTR_TOO_LONG = "the game is longer than the limit of one hour (216,000 frames)";
const TOO_MANY_EVENTS = "the file has more than the limit of 100,000 events";

export interface KeyEvent {
  readonly frame: number;
  /** How far into the frame, from 0 to 1. */
  readonly subframe: number;
  readonly key: string;
  readonly isDown: boolean;
  /** Whether the key was already down before the game began. */
  readonly hoisted: boolean;
}

export interface Race {
  /** These two are the file's own text, or empty. */
  readonly player: string;
  readonly date: string;
  readonly options: Options;
  /** The lines to clear. */
  readonly goal: number;
  readonly keys: readonly KeyEvent[];
  readonly lastFrame: number;
  readonly results: Results;
}

/** A value that is still to be checked, and its path in the file. */
type Part<Value = unknown> = readonly [value: Value, path: string];

/** What both layouts hold. */
interface Parts extends Pick<Race, "player" | "date"> {
  readonly mode: string;
  readonly frames: number;
  readonly events: Part<readonly unknown[]>;
  readonly options: Part;
  readonly results: Part;
}

/** Throws a `ReplayFault` for a file that is damaged, or whose game the model does not cover. */
export function readRace(bytes: Uint8Array): Race {
  const json = parseJson(bytes);
  checkNotVersus(json);
  const { mode, player, date, ...parts } = partsOf(json);
  const options = checked(OPTIONS, ...parts.options);
  checkRules(mode, options);
  const results = checked(RESULTS, ...parts.results);
  checkNoGarbage(results);
  return { player, date, options, goal: goalOf(options).count, results, ...readEvents(parts) };
}

function parseJson(bytes: Uint8Array): Record<string, unknown> {
  if (bytes.length > MAX_TTR_BYTES) throw new ReplayFault(TTR_TOO_LARGE);
  const text = decodeText(bytes).trim();
  if (text === "") throw new ReplayFault("the file is empty");
  if (!text.startsWith("{")) {
    const kind = /^blocky \d/m.test(text) ? "a blocky replay" : foreignKind(toUtf8(bytes));
    throw new ReplayFault(`this is ${kind ? `${kind}, ` : ""}not a TETR.IO replay`);
  }
  // The parser's own message quotes the file, control codes and all.
  const json = orNull(() => JSON.parse(text));
  if (json) return json;
  throw new ReplayFault("the file's JSON is cut short or damaged; download the replay again");
}

function partsOf(json: Record<string, unknown>): Parts {
  if ("replay" in json) return newParts(json);
  if ("data" in json && ("endcontext" in json || "gametype" in json)) return oldParts(json);
  throw new ReplayFault(
    "this is JSON, not a TETR.IO replay: it has neither replay.events nor data.events with endcontext",
  );
}

function newParts(json: unknown): Parts {
  const { gamemode, ts, users, replay } = checked(NEW_LAYOUT, json);
  return {
    mode: gamemode,
    player: users[0].username,
    date: ts,
    frames: replay.frames,
    events: [replay.events, "replay.events"],
    options: [replay.options, "replay.options"],
    results: [replay.results.stats, "replay.results.stats"],
  };
}

function oldParts(json: unknown): Parts {
  const { gametype, ts, user, data, endcontext } = checked(OLD_LAYOUT, json);
  const index = data.events.findIndex((event) => Object(event).type === "full");
  if (index < 0) throw damaged('data.events has no event of type "full", which holds the options');
  const path = `data.events.${index}`;
  return {
    mode: gametype,
    player: user.username,
    date: ts,
    frames: data.frames,
    events: [data.events, "data.events"],
    options: [checked(FULL_EVENT, data.events[index], path).data.options, `${path}.data.options`],
    results: [endcontext, "endcontext"],
  };
}

function readEvents(
  { frames, events: [events, listPath] }: Pick<Parts, "frames" | "events">,
): Pick<Race, "keys" | "lastFrame"> {
  if (events.length > MAX_TTR_EVENTS) throw new ReplayFault(TOO_MANY_EVENTS);
  const keys: KeyEvent[] = [];
  let lastFrame = frames;
  events.forEach((event, index) => {
    const path = `${listPath}.${index}`;
    const { frame, type } = checked(EVENT, event, path);
    lastFrame = Math.max(lastFrame, frame);
    if (type !== "keydown" && type !== "keyup") return;
    if (frame < (keys.at(-1)?.frame ?? 0)) throw damaged(`${path} is out of order`);
    const { key, subframe, hoisted } = checked(KEY_EVENT, event, path).data;
    keys.push({ frame, subframe, key, isDown: type === "keydown", hoisted });
  });
  if (lastFrame > MAX_TTR_FRAMES) throw new ReplayFault(TTR_TOO_LONG);
  return { keys, lastFrame };
}
