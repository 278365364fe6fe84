import type { ThemeName } from "../../game/settings.ts";
import { framesOf, type Played } from "../../replay/open.ts";
import { gameTime } from "../../replay/words.ts";
import { FileHost } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { UserError } from "../report/errors.ts";
import { resolveName } from "../store/names.ts";
import { openReplay } from "../store/open_replay.ts";

export interface WatchFlags {
  readonly theme?: ThemeName;
  readonly speed?: number;
  readonly from?: number;
}

export async function watch(replay: string, flags: WatchFlags & { mode?: string }): Promise<never> {
  if (replay === "-") throw new UserError("watch reads keys from standard input, so name a file");
  const { played } = await openReplay(await resolveName(replay, flags.mode));
  requireTerminal("watch");
  return watchTimeline(played, flags);
}

export async function watchTimeline(
  played: Played,
  { theme, speed, from = 0 }: WatchFlags,
): Promise<never> {
  const frames = framesOf(played);
  if (from > frames) throw new UserError(`--from is past the replay's end, ${gameTime(frames)}`);
  return runApp(await FileHost.open({ theme }), { to: "watch", played, speed, from });
}
