// Every game in what someone has sent: one replay or page, or a chat with any number of codes.

import { bytesOf, decodeText } from "./encoding.ts";
import { orError } from "./failure.ts";
import { MAX_FILE_BYTES, ReplayFault } from "./format/fault.ts";
import { isPlainText } from "./open.ts";
import { decodeShareCode } from "./share/code.ts";
import { codePartsOf, hasRemainsOfCode } from "./share/envelope.ts";
import { replayInPage, withInputsUnpacked } from "./share/page.ts";

export interface Gathered {
  /** The plain text of a game or a match, or why its code cannot be read. */
  readonly content: Uint8Array | ReplayFault;
  /** For a code: its line, and how far through the text it ends, from 0 to 1. */
  readonly line?: number;
  readonly share?: number;
}

/** Nothing, if the bytes hold no game. Throws a `ReplayFault` for a page that is damaged. */
export function* gatherGames(bytes: Uint8Array): Generator<Gathered> {
  if (bytes.length > MAX_FILE_BYTES || isPlainText(bytes)) return yield { content: bytes };
  const text = decodeText(bytes);
  const inPage = replayInPage(text);
  if (inPage !== null) return yield { content: bytesOf(withInputsUnpacked(inPage)) };
  let passed = 0;
  for (const { text: part, line } of codePartsOf(text)) {
    const content = orError(ReplayFault, () => bytesOf(decodeShareCode(part)));
    const isMention = content instanceof ReplayFault && !hasRemainsOfCode(part);
    passed += part.length;
    if (!isMention) yield { content, line, share: Math.min(1, passed / text.length) };
  }
}
