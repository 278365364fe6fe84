// The one place that builds every screen but the first. The app loads it after the first paint.

import { DrillScreen } from "./drill.ts";
import { FriendsScreen } from "./friends.ts";
import { GameOverScreen } from "./game_over.ts";
import { HandlingTrialScreen } from "./handling_trial.ts";
import { HelpScreen } from "./help.ts";
import { HistoryScreen } from "./history.ts";
import { KeyLogScreen } from "./key_log.ts";
import { LayoutScreen } from "./layout.ts";
import { NameScreen } from "./name.ts";
import { PlayScreen } from "./play.ts";
import { PracticeScreen } from "./practice.ts";
import { ProgressScreen } from "./progress.ts";
import { ReviewScreen } from "./review.ts";
import { RoundOverScreen } from "./round_over.ts";
import { ScoresScreen } from "./scores.ts";
import { SettingsScreen } from "./settings.ts";
import { ShareScreen } from "./share.ts";
import { VersusScreen } from "./versus.ts";
import { WatchScreen } from "./watch.ts";

export const SCREENS = {
  "play": PlayScreen,
  "practice": PracticeScreen,
  "drill": DrillScreen,
  "try handling": HandlingTrialScreen,
  "game over": GameOverScreen,
  "versus": VersusScreen,
  "round over": RoundOverScreen,
  "watch": WatchScreen,
  "review": ReviewScreen,
  "scores": ScoresScreen,
  "progress": ProgressScreen,
  "history": HistoryScreen,
  "friends": FriendsScreen,
  "share": ShareScreen,
  "settings": SettingsScreen,
  "name": NameScreen,
  "layout": LayoutScreen,
  "help": HelpScreen,
  "keys": KeyLogScreen,
};
