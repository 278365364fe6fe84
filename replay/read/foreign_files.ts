// Names files that are not replays at all.
// deno-lint-ignore-file no-control-regex

export const TETRIO_KIND = "a TETR.IO replay (JSON)";

const KINDS: readonly [start: RegExp, kind: string][] = [
  [/^\x89PNG/, "a PNG picture"],
  [/^\xff\xd8\xff/, "a JPEG picture"],
  [/^GIF8[79]a/, "a GIF picture"],
  [/^RIFF....WEBP/s, "a WebP picture"],
  [/^%PDF-/, "a PDF document"],
  [/^PK\x03\x04/, "a ZIP archive"],
  [/^\x1f\x8b/, "a gzip archive"],
  [/^\{\\rtf/, "a rich-text document"],
  [/^\s*\{.*"(gamemode|gametype|ismulti|endcontext|subframe|hoisted)"/s, TETRIO_KIND],
  [/^\s*\{.*"frames":\s*\d+,\s*"events"/s, TETRIO_KIND],
  [/^\s*\{\s*"version": ?[23],.*"(width|term)"/s, "an asciicast recording (JSON)"],
  // A line of a chat may start with `[12:01]` or `<ada>`.
  [/^\s*(\{\s*["}]|\[[\s\[]*([{"]|[\d.]*(,\s*[-\d"{[]|[\s\]]*$)))/, "JSON"],
  [/^\s*<([?!]|html\b|[a-z][\w:-]*(\s+[\w:-]+=|\/?>\s*<|>[^<]*<\/))/i, "HTML or XML"],
  [/^#NullpoMino|^0\.(r\.\d+|ruleopt\.\w+)=/m, "a NullpoMino replay"],
  [/^\s*[vmd]1(10|15)@/, "a fumen"],
  [/^\s*N4Ig/, "a Jstris replay"],
  [/(^|\s)(?=\S*\d)[A-Za-z0-9+/]{70}/, "perhaps a share code without its start"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer"],
  [/^(\0?[ -~\r\n]\0){4}/, "UTF-16 text without a byte-order mark"],
  [/\0/, "binary data"],
];

/** What a file is, such as "a PNG picture", if its first bytes give it away. */
export function foreignKind(bytes: Uint8Array): string | null {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  return KINDS.find(([pattern]) => pattern.test(start))?.[1] ?? null;
}
