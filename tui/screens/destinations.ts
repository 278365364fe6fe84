// Where the welcome screen leads. It loads these after its first paint, which they would delay.

export { HelpScreen } from "./help.ts";
export { PlayScreen } from "./play.ts";
export { ScoresScreen } from "./scores.ts";
export { SettingsScreen } from "./settings.ts";
