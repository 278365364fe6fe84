import { gameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { ThemeName } from "../../tui/draw/theme_names.ts";
import { WatchScreen } from "../../tui/screens/watch.ts";
import { UserError } from "../errors.ts";
import { FileHost } from "../file_host.ts";
import { openReplay } from "../files/sources.ts";
import { requireTerminal, runScreen } from "../run_screen.ts";

export interface WatchFlags {
  readonly theme?: ThemeName;
  readonly speed?: number;
  readonly from?: number;
}

export function watch(replay: string, flags: WatchFlags): Promise<never> {
  if (replay === "-") throw new UserError("watch reads keys from standard input, so name a file");
  const { timeline } = openReplay(replay);
  requireTerminal("watch");
  return watchTimeline(timeline, flags);
}

export function watchTimeline(
  timeline: Timeline,
  { theme, speed, from = 0 }: WatchFlags,
): Promise<never> {
  const { frames } = timeline.verdict;
  if (from > frames) throw new UserError(`--from is past the replay's end, ${gameTime(frames)}`);
  return runScreen(
    new FileHost({ theme }),
    (app) => new WatchScreen(app, timeline, () => app.quit(), speed, from),
  );
}
