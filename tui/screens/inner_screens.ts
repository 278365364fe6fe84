// Every screen but the first. directory.ts loads these after the first paint, which they would delay.

export { GameOverScreen } from "./game_over.ts";
export { HandlingTrialScreen } from "./handling_trial.ts";
export { PracticeScreen } from "./practice.ts";
export { HelpScreen } from "./help.ts";
export { HistoryScreen } from "./history.ts";
export { ProgressScreen } from "./progress.ts";
export { ShareScreen } from "./share.ts";
export { KeyLogScreen } from "./key_log.ts";
export { PlayScreen } from "./play.ts";
export { ScoresScreen } from "./scores.ts";
export { SettingsScreen } from "./settings.ts";
export { RoundOverScreen } from "./round_over.ts";
export { VersusScreen } from "./versus.ts";
export { WatchScreen } from "./watch.ts";
