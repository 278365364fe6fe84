import { decodeText } from "../read/encoding.ts";
import { UNPRINTABLE } from "../words/text.ts";

/** Tabs and line ends stay. A long game has millions, so they must not even match. */
const CONTROL_CODE = new RegExp(`(?![\\t\\r\\n])${UNPRINTABLE.source}`, "gu");
const LINE_OF_CODES = new RegExp(`${CONTROL_CODE.source}[^\\r\\n]*`, "gu");

/** A comment or a `meta` line may hold control codes. No line grows, so none passes the limit. */
export function withoutControlCodes(replay: Uint8Array): string {
  const standIn = (code: string): string => /\s/.test(code) ? " " : "?";
  // Line by line, since `replace` holds all of its matches at once.
  return decodeText(replay).replace(LINE_OF_CODES, (line) => line.replace(CONTROL_CODE, standIn));
}
