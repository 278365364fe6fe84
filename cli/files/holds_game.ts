import { decodeText } from "../../replay/read/encoding.ts";
import { foreignKind } from "../../replay/read/foreign_files.ts";
import { hasShareCode } from "../../replay/share/prefix.ts";

/** Whether bytes are a game in any form: a replay, a share code, an export or another game's. */
export function holdsGame(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  // A report may quote a replay.
  if (/^\s*(<\?xml[^>]*>\s*)?<testsuite/.test(text)) return false;
  return /blocky\s+\d+\s/i.test(text) || hasShareCode(text) ||
    foreignKind(bytes) !== null && !text.startsWith("<");
}
