// How an exported page holds its replay or match: as the text of one hidden element. A page may
// come packed, with a share code in place of its timed lines. None is written so, as it loses comments.

import { bytesOf, decodeText } from "../encoding.ts";
import { ReplayFault } from "../format/fault.ts";
import { NAME_KEYS, plainName } from "../format/name.ts";
import { UNPRINTABLE } from "../words.ts";
import { updateReplay } from "../write/update.ts";
import { decodeShareCode } from "./code.ts";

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

/** With the page around it, this stays within the limit of a file. */
const MOST_CHARACTERS = 60_000_000;

function checkLength(escapedLength: number): void {
  if (escapedLength <= MOST_CHARACTERS) return;
  throw new ReplayFault("a page's replay is limited to 60,000,000 characters");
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
  const text = escaped.replace(/^(\r\n|\r|\n)/, "");
  return text.replace(/&\w{2,4};/g, (name) => ENTITIES[name] ?? name);
}

const NAME_LINES = new RegExp(
  `^([ \\t]*meta[ \\t]+(?:${NAME_KEYS.join("|")})[ \\t]+)(.*)`,
  "gim",
);

/** A comment or a `meta` line may hold control codes. No line grows, so none passes the limit. */
export function withoutControlCodes(replay: Uint8Array): string {
  // Tabs and line ends stay. A long game has millions, so they must not even match.
  const codes = new RegExp(`(?![\\t\\r\\n])${UNPRINTABLE.source}`, "gu");
  const linesOfCodes = new RegExp(`${codes.source}[^\\r\\n]*`, "gu");
  const standIn = (code: string): string => /\s/.test(code) ? " " : "?";
  const text = decodeText(replay).replace(NAME_LINES, (_, lead, name) => lead + plainName(name));
  // Line by line, since `replace` holds all of its matches at once.
  return text.replace(linesOfCodes, (line) => line.replace(codes, standIn));
}

const PACKED_INPUTS = /^blocky\d+:.*(\r\n|\r|\n)/gm;
/** A match has two games. Each code costs a run of its game, so any more are left as they are. */
const MOST_PACKED_GAMES = 2;
export const TIMED_LINE = /^[^\S\r\n]*\d/m;
const END_LINE = /^[^\S\r\n]*\d\S*\s+end\b/im;

/** The code gives only inputs and checks, so the header and end that people see are the ones judged. */
export function withInputsUnpacked(replay: string): string {
  let count = 0;
  const unpacked = (code: string): string =>
    ++count > MOST_PACKED_GAMES ? code : inputsWithChecks(decodeShareCode(code));
  return replay.replace(PACKED_INPUTS, unpacked);
}

/** A replay's inputs with a check for each piece, as a recorder writes them, but without the end. */
function inputsWithChecks(replay: string): string {
  const text = decodeText(updateReplay(bytesOf(replay)).bytes);
  return text.slice(text.search(TIMED_LINE), text.search(END_LINE));
}
