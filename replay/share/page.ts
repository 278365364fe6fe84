// How an exported page holds its replay or match: as the text of one hidden element.

import { ReplayFault } from "../format/fault.ts";

export const REPLAY_ELEMENT_ID = "blocky-replay";

const REPLAY_ELEMENT = new RegExp(`<pre\\s+id="${REPLAY_ELEMENT_ID}"[^<>]*>([^<]*)(</pre>)?`);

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
  if (!found) return null;
  const [, escaped, endTag] = found;
  if (!endTag) throw new ReplayFault("the replay in this page is damaged or cut short");
  checkLength(escaped.length);
  return escaped.replace(/^(\r\n|\r|\n)/, "").replace(
    /&\w{2,4};/g,
    (name) => ENTITIES[name] ?? name,
  );
}
