import type { Depth } from "./draw/palette.ts";

/** What a terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly unicode: boolean;
  readonly light: boolean;
}

/** What the environment says of the terminal. True colour is used only where it is announced. */
export function displayFrom(env: (name: string) => string | undefined, noColour: boolean): Display {
  const term = env("TERM") ?? "", locale = env("LC_ALL") || env("LC_CTYPE") || env("LANG") || "";
  let depth: Depth = /256|kitty|alacritty|ghostty|foot|wezterm|^$/.test(term) ? "256" : "16";
  if (/^(truecolor|24bit)$/i.test(env("COLORTERM") ?? "") || term.endsWith("-direct")) {
    depth = "true";
  }
  return {
    depth: noColour || /^vt\d/.test(term) ? "none" : depth,
    unicode: locale === "" || /utf-?8/i.test(locale),
    light: /;(7|15)$/.test(env("COLORFGBG") ?? ""),
  };
}
