import type { Depth } from "./colour.ts";

/** What a terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly unicode: boolean;
  /** As 0xrrggbb, or null if the terminal has not said. */
  readonly background: number | null;
}

/** What the environment says of the terminal. True colour is used only where it is announced. */
export function displayFrom(env: (name: string) => string | undefined, noColour: boolean): Display {
  const term = env("TERM") ?? "";
  const locale = env("LC_ALL") || env("LC_CTYPE") || env("LANG") || "";
  // Plain `xterm` promises only 8 colours, but whatever goes by that name today has 256.
  let depth: Depth = /256|xterm|tmux|kitty|alacritty|ghostty|foot|wezterm|^$/.test(term)
    ? "256"
    : "16";
  if (/^(truecolor|24bit)$/i.test(env("COLORTERM") ?? "") || term.endsWith("-direct")) {
    depth = "true";
  }
  return {
    depth: noColour || /^vt\d/.test(term) ? "none" : depth,
    unicode: locale === "" || /utf-?8/i.test(locale),
    background: /;(7|15)$/.test(env("COLORFGBG") ?? "") ? 0xffffff : null,
  };
}
