// How an exported page holds its replay or match: as the text of one hidden element. A very long
// game is packed, which means that a share code stands in for its timed lines.

import { startGame } from "../../engine/start.ts";
import { bytesOf, decodeText, TextBuilder } from "../encoding.ts";
import { ReplayFault } from "../format/fault.ts";
import { applyInput, type Input } from "../format/input.ts";
import { splitMatch } from "../match/file.ts";
import { both, type Pair } from "../match/pair.ts";
import { Reader, visitItems } from "../read/reader.ts";
import type { Timeline } from "../verify.ts";
import { UNPRINTABLE } from "../words.ts";
import { checkLine, inputsLine } from "../write/spelling.ts";
import { decodeShareCode, encodeShareCode } from "./code.ts";

export const REPLAY_ELEMENT_ID = "blocky-replay";

const REPLAY_ELEMENT = new RegExp(`<pre\\s+id="${REPLAY_ELEMENT_ID}"[^<>]*>([^<]*)(</pre>)?`);
/** By this a page is known even if it was cut before its replay. */
const PAGE_TITLE = "<title>A blocky replay</title>";

/** All that a browser escapes in text when it saves a page again. */
const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&nbsp;": "\u00a0",
};

/** Far more than the longest packed replay. */
const MOST_CHARACTERS = 16_000_000;

function checkLength(escapedLength: number): void {
  if (escapedLength <= MOST_CHARACTERS) return;
  throw new ReplayFault("a page's replay is limited to 16,000,000 characters");
}

/** Counted, since escaping a text that is far past the limit would take gigabytes. */
function lengthOnceEscaped(text: string): number {
  let { length } = text;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "&") length += "amp;".length;
    else if (text[at] === "<" || text[at] === ">") length += "lt;".length;
  }
  return length;
}

export function replayElement(replay: string): string {
  checkLength(lengthOnceEscaped(replay));
  const escaped = replay.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  // A browser drops the first line end, which must not be one of the replay's.
  return `<pre id="${REPLAY_ELEMENT_ID}" hidden>\n${escaped}</pre>`;
}

/** The text that a browser would find in the element, or null if this is not an exported page. */
export function replayInPage(html: string): string | null {
  const found = REPLAY_ELEMENT.exec(html);
  if (!found && !html.slice(0, 2000).includes(PAGE_TITLE)) return null;
  const [, escaped = "", endTag] = found ?? [];
  if (!endTag) throw new ReplayFault("this page is damaged or cut short: ask for the file again");
  checkLength(escaped.length);
  return escaped.replace(/^(\r\n|\r|\n)/, "").replace(
    /&\w{2,4};/g,
    (name) => ENTITIES[name] ?? name,
  );
}

/** A comment or a `meta` line may hold control codes. No line grows, so none passes the limit. */
export function withoutControlCodes(replay: Uint8Array): string {
  // Tabs and line ends stay. A long game has millions, so they must not even match.
  const codes = new RegExp(`(?![\\t\\r\\n])${UNPRINTABLE.source}`, "gu");
  const linesOfCodes = new RegExp(`${codes.source}[^\\r\\n]*`, "gu");
  const standIn = (code: string): string => /\s/.test(code) ? " " : "?";
  // Line by line, since `replace` holds all of its matches at once.
  return decodeText(replay).replace(linesOfCodes, (line) => line.replace(codes, standIn));
}

const PACKED_INPUTS = /^blocky\d+:.*(\r\n|\r|\n)/gm;
/** A match has two games. Each code costs a run of its game, so any more are left as they are. */
const MOST_PACKED_GAMES = 2;
export const TIMED_LINE = /^[^\S\r\n]*\d/m;
const END_LINE = /^[^\S\r\n]*\d\S*\s+end\b/im;

/** A verified replay with a share code in place of all between its header and its end line. */
export function withInputsPacked(replay: string, timeline: Timeline): string {
  const header = replay.slice(0, replay.search(TIMED_LINE));
  return `${header}${encodeShareCode(timeline)}\n${replay.slice(replay.search(END_LINE))}`;
}

/** A verified match with the inputs of each game packed. */
export function withMatchPacked(match: string, games: Pair<Timeline>): string {
  const { replays } = splitMatch(bytesOf(match));
  const texts = both(replays, (replay) => decodeText(replay).replace(/^\n+/, ""));
  const header = match.slice(0, -texts.join("").length);
  return header + both(texts, (text, index) => withInputsPacked(text, games[index])).join("");
}

/** The code gives only inputs and checks, so the header and end that people see are the ones judged. */
export function withInputsUnpacked(replay: string): string {
  let count = 0;
  return replay.replace(
    PACKED_INPUTS,
    (code) => ++count > MOST_PACKED_GAMES ? code : inputsWithChecks(decodeShareCode(code)),
  );
}

/**
 * A replay's inputs with a check for each piece, as a recorder writes them, but without the end.
 * A `Recorder` would also keep all that an undo needs, which is many times the text.
 */
function inputsWithChecks(replay: string): string {
  const bytes = bytesOf(replay);
  const reader = new Reader(bytes);
  const game = startGame(reader.header.rules);
  const text = new TextBuilder();
  let inputs: Input[] = [];
  let inputsFrame = 0;
  let hasSettled = false;
  game.onSettle = () => hasSettled = true;

  const runTo = (frame: number): void => {
    if (inputs.length > 0) text.add(`${inputsLine(inputsFrame, inputs)}\n`);
    inputs = [];
    inputsFrame = frame;
    // A press that ended the game may have settled a piece too.
    do {
      game.advanceTo(game.frame + 1);
      if (hasSettled) text.add(`${checkLine(game)}\n`);
      hasSettled = false;
    } while (game.frame < frame && game.ending === null);
  };
  visitItems(bytes, Infinity, (item, frame) => {
    if (typeof item !== "number") return;
    if (frame > inputsFrame) runTo(frame);
    inputs.push(item);
    applyInput(game, item);
  });
  reader.skipRest();
  runTo((reader.end?.frame ?? 0) + 1);
  return decodeText(text.bytes);
}
