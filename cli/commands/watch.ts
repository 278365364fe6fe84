// The commands that open a replay on the screen: `watch`, and `play --race`.

import { race } from "../../game/start/request.ts";
import { tableName, tableOf } from "../../game/scores/result.ts";
import type { ThemeName } from "../../game/settings.ts";
import { type GameOrMatch, isSolo } from "../../replay/open.ts";
import { NOT_ONE_GAME } from "../../replay/read/header.ts";
import { FileHost, type ScreenFlags } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { fileError, UserError } from "../output.ts";
import { userFolders } from "../store/folders.ts";
import { checkFrom, isSaved, oneGameOf, openReplay } from "../store/open.ts";
import { readScoreBook } from "../store/replay_folder.ts";

interface WatchFlags {
  readonly theme?: ThemeName;
  readonly speed?: number;
  readonly from?: number;
}

export async function watch(name: string, flags: WatchFlags & { mode?: string }): Promise<never> {
  if (name === "-") throw new UserError("watch reads keys from standard input, so name a file");
  const { replay, source } = await openReplay(name, flags.mode);
  requireTerminal("watch");
  return watchTimeline(replay, flags, isSaved(source));
}

export async function watchTimeline(
  replay: GameOrMatch,
  { theme, speed, from = 0 }: WatchFlags,
  isOwn: boolean = false,
): Promise<never> {
  checkFrom(replay, from);
  return runApp(await FileHost.open({ theme }), ["watch", replay, { speed, from, isOwn }]);
}

const NOT_SOLO = "a versus game cannot be raced, since its garbage answered another player";

export async function playRace(rivalName: string, flags: ScreenFlags): Promise<never> {
  const choices = ["mode", "level", "lines", "pieces", "width", "height"] as const;
  const given = (["seed", ...choices] as const).filter((name) => flags[name] !== undefined);
  // With `best` the flags choose the score table; a named replay leaves nothing to choose.
  const choosesTable = rivalName === "best" && given.length > 0;
  const position = (["queue", "fumen", "page", "trainer", "entry"] as const).find((name) =>
    flags[name]
  );
  const extra = position ??
    given.find((name) => choosesTable ? name === "seed" : name !== "mode" || rivalName !== "last");
  if (extra) {
    throw new UserError(`--${extra} does not go with --race, which takes the rival's game`);
  }

  if (rivalName === "-") {
    throw new UserError("a race reads keys from standard input, so name a file");
  }
  const host = await FileHost.open(flags);
  const opened = choosesTable
    ? await openReplay(await bestGame(host))
    : await openReplay(rivalName, flags.mode);
  const rival = oneGameOf(opened, NOT_ONE_GAME);
  if (!isSolo(rival)) throw fileError(opened.source.file, NOT_SOLO);
  requireTerminal("play");
  return runApp(host, ["welcome"], ["play", race(rival, () => host.settings.handling)]);
}

async function bestGame(host: FileHost): Promise<string> {
  const table = tableOf(host.newGame(host.firstMode).rules);
  const [best] = (await readScoreBook(userFolders().data)).ranked(table);
  if (best) return best.file;
  throw new UserError(
    `there is no ranked game of ${tableName(table)} to race; --mode picks another`,
  );
}
