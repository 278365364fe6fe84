import { loadLettering } from "../draw/lettering.ts";
import type { AppContext, Route, Screen } from "./screen.ts";
import { WelcomeScreen } from "./welcome.ts";

/** The one place that builds screens. Only the welcome screen can be built before `load`. */
export class Directory {
  private inner: typeof import("./inner_screens.ts") | null = null;

  constructor(private readonly app: AppContext) {}

  async load(): Promise<void> {
    const screens = import("./inner_screens.ts");
    [this.inner] = await Promise.all([screens, loadLettering(), this.app.host.load()]);
  }

  build(route: Route): Screen {
    const { app } = this;
    const inner = this.inner!;
    switch (route.to) {
      case "welcome":
        return new WelcomeScreen(app);
      case "play":
        return inner.PlayScreen.start(app, route.plan, route.atOnce ?? false);
      case "play on":
        return inner.PlayScreen.goOn(app, route.ended);
      case "practice":
        return new inner.PracticeScreen(app, route.mode, route.options);
      case "try handling":
        return new inner.HandlingTrialScreen(app);
      case "game over":
        return new inner.GameOverScreen(app, route.ended);
      case "versus":
        return new inner.VersusScreen(app, route.series);
      case "round over":
        return new inner.RoundOverScreen(app, route.series, route.ended);
      case "watch":
        return new inner.WatchScreen(app, route.replay, route.speed, route.from);
      case "scores":
        return new inner.ScoresScreen(app, route.table);
      case "progress":
        return new inner.ProgressScreen(app, route.table);
      case "history":
        return new inner.HistoryScreen(app);
      case "share":
        return new inner.ShareScreen(app, route.replay, route.kind);
      case "settings":
        return new inner.SettingsScreen(app, route.during);
      case "help":
        return new inner.HelpScreen(app);
      case "keys":
        return new inner.KeyLogScreen(app);
    }
  }
}
