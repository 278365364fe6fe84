import { MAX_FILE_BYTES } from "../format/limits.ts";
import { startsAsMatch } from "../match/file.ts";
import { decodeText } from "../read/encoding.ts";
import { startsAsReplay } from "../read/header.ts";
import { decodeShareCode } from "./code.ts";
import { withInputsUnpacked } from "./packing.ts";
import { replayInPage } from "./page.ts";
import { hasShareCode } from "./prefix.ts";

/** The bytes as they are, or the replay or match in the share code or page that they hold. */
export function unwrapReplay(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_FILE_BYTES || startsAsReplay(bytes) || startsAsMatch(bytes)) return bytes;
  const text = decodeText(bytes);
  const inPage = replayInPage(text);
  if (inPage !== null) return new TextEncoder().encode(withInputsUnpacked(inPage));
  return hasShareCode(text) ? new TextEncoder().encode(decodeShareCode(text)) : bytes;
}
