// The one place that builds every screen but the first. The app loads it after the first paint.

import { GameOverScreen } from "./game_over.ts";
import { HandlingTrialScreen } from "./handling_trial.ts";
import { HelpScreen } from "./help.ts";
import { HistoryScreen } from "./history.ts";
import { KeyLogScreen } from "./key_log.ts";
import { PlayScreen } from "./play.ts";
import { PracticeScreen } from "./practice.ts";
import { ProgressScreen } from "./progress.ts";
import { RoundOverScreen } from "./round_over.ts";
import { ScoresScreen } from "./scores.ts";
import type { AppContext, Route, Screen } from "./screen.ts";
import { SettingsScreen } from "./settings.ts";
import { ShareScreen } from "./share.ts";
import { VersusScreen } from "./versus.ts";
import { WatchScreen } from "./watch.ts";

export function buildScreen(app: AppContext, route: Exclude<Route, { to: "welcome" }>): Screen {
  switch (route.to) {
    case "play":
      return PlayScreen.start(app, route.plan, route.atOnce ?? false);
    case "play on":
      return PlayScreen.goOn(app, route.ended);
    case "practice":
      return new PracticeScreen(app, route.mode, route.options);
    case "try handling":
      return new HandlingTrialScreen(app);
    case "game over":
      return new GameOverScreen(app, route.ended);
    case "versus":
      return new VersusScreen(app, route.series);
    case "round over":
      return new RoundOverScreen(app, route.series, route.ended);
    case "watch":
      return new WatchScreen(app, route.replay, route.speed, route.from);
    case "scores":
      return new ScoresScreen(app, route.table);
    case "progress":
      return new ProgressScreen(app, route.table);
    case "history":
      return new HistoryScreen(app);
    case "share":
      return new ShareScreen(app, route.replay, route.as);
    case "settings":
      return new SettingsScreen(app, route.during);
    case "help":
      return new HelpScreen(app);
    case "keys":
      return new KeyLogScreen(app);
  }
}
