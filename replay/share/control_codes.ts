import { decodeText } from "../read/encoding.ts";
import { UNPRINTABLE } from "../words/text.ts";

/** A comment or a `meta` line may hold control codes. No line grows, so none passes the limit. */
export function withoutControlCodes(replay: Uint8Array): string {
  const standIn = (code: string): string => /\s/.test(code) ? " " : "?";
  return decodeText(replay).replace(
    UNPRINTABLE,
    (code) => /[\t\r\n]/.test(code) ? code : standIn(code),
  );
}
