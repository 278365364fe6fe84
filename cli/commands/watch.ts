import type { ThemeName } from "../../game/settings.ts";
import { framesOf, type GameOrMatch } from "../../replay/open.ts";
import { gameTime } from "../../replay/words.ts";
import { FileHost } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { UserError } from "../report/errors.ts";
import { openReplay } from "../store/open.ts";

interface WatchFlags {
  readonly theme?: ThemeName;
  readonly speed?: number;
  readonly from?: number;
}

export async function watch(name: string, flags: WatchFlags & { mode?: string }): Promise<never> {
  if (name === "-") throw new UserError("watch reads keys from standard input, so name a file");
  const { replay } = await openReplay(name, flags.mode);
  requireTerminal("watch");
  return watchTimeline(replay, flags);
}

export async function watchTimeline(
  replay: GameOrMatch,
  { theme, speed, from = 0 }: WatchFlags,
): Promise<never> {
  const frames = framesOf(replay);
  if (from > frames) throw new UserError(`--from is past the replay's end, ${gameTime(frames)}`);
  return runApp(await FileHost.open({ theme }), { to: "watch", replay, speed, from });
}
