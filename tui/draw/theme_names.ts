// Apart from the themes themselves, so that the command line can list them without loading them.

export const THEME_NAMES = ["auto", "dark", "light", "colorblind", "mono", "ascii"] as const;

export type ThemeName = typeof THEME_NAMES[number];
