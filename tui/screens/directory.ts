import { loadLettering } from "../draw/lettering.ts";
import type { Route, Screen, Stage } from "./screen.ts";
import { WelcomeScreen } from "./welcome.ts";

/** The one place that builds screens. Only the welcome screen can be built before `load`. */
export class Directory {
  private inner: typeof import("./inner_screens.ts") | null = null;

  constructor(private readonly stage: Stage) {}

  async load(): Promise<void> {
    const screens = import("./inner_screens.ts");
    [this.inner] = await Promise.all([screens, loadLettering(), this.stage.host.load()]);
  }

  build(route: Route): Screen {
    const { stage } = this;
    const inner = this.inner!;
    switch (route.to) {
      case "welcome":
        return new WelcomeScreen(stage);
      case "play":
        return inner.PlayScreen.start(stage, route.plan, route.atOnce ?? false);
      case "play on":
        return inner.PlayScreen.goOn(stage, route.ended);
      case "practice":
        return new inner.PracticeScreen(stage, route.mode, route.options);
      case "try handling":
        return new inner.HandlingTrialScreen(stage);
      case "game over":
        return new inner.GameOverScreen(stage, route.ended);
      case "versus":
        return new inner.VersusScreen(stage, route.series);
      case "round over":
        return new inner.RoundOverScreen(stage, route.series, route.ended);
      case "watch":
        return new inner.WatchScreen(stage, route.played, route.speed, route.from);
      case "scores":
        return new inner.ScoresScreen(stage, route.table);
      case "progress":
        return new inner.ProgressScreen(stage, route.table);
      case "history":
        return new inner.HistoryScreen(stage);
      case "share":
        return new inner.ShareScreen(stage, route.played, route.kind);
      case "settings":
        return new inner.SettingsScreen(stage, route.during);
      case "help":
        return new inner.HelpScreen(stage);
      case "keys":
        return new inner.KeyLogScreen(stage);
    }
  }
}
