// The commands that open a replay on the screen: `watch`, and `play --race`.

import { tableName, tableOf } from "../../game/scores/result.ts";
import { rulesFor } from "../../game/start/header.ts";
import { race } from "../../game/start/request.ts";
import { Failure } from "../../replay/failure.ts";
import { type GameOrMatch, isSolo } from "../../replay/open.ts";
import { NOT_ONE_GAME } from "../../replay/read/header.ts";
import { refuseFlags } from "../flags/tree.ts";
import { FileHost, type ScreenFlags } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { fileError } from "../output.ts";
import { checkFrom, isSaved, oneGameOf, openReplay } from "../store/open.ts";
import { readScoreBook } from "../store/replay_folder.ts";

interface WatchFlags extends Pick<ScreenFlags, "theme" | "sound" | "volume" | "layout"> {
  readonly speed?: number;
  readonly from?: number;
}

export async function watch(name: string, flags: WatchFlags & { mode?: string }): Promise<never> {
  if (name === "-") throw new Failure("watch reads keys from standard input, so name a file");
  const { replay, source } = await openReplay(name, flags.mode);
  requireTerminal("watch");
  return watchTimeline(replay, flags, isSaved(source));
}

export async function watchTimeline(
  replay: GameOrMatch,
  { theme, sound, volume, layout, speed, from = 0 }: WatchFlags,
  isOwn: boolean = false,
): Promise<never> {
  checkFrom(replay, from);
  const host = await FileHost.open({ theme, sound, volume, layout });
  return runApp(host, ["watch", replay, { speed, from, isOwn }]);
}

const NOT_SOLO = "a versus game cannot be raced, since its garbage answered another player";

type FlagNames = readonly (keyof ScreenFlags)[];

const TABLE_FLAGS: FlagNames = ["mode", "level", "lines", "pieces", "width", "height"];
const NOT_WITH_RACE: FlagNames = ["queue", "fumen", "page", "trainer", "entry", "seed"];

/** Flags may say which table's `best` game is meant, and which mode's `last`. A file leaves no choice. */
function tableFlagsRefused(rivalName: string): FlagNames {
  if (rivalName === "best") return [];
  return rivalName === "last" ? TABLE_FLAGS.filter((name) => name !== "mode") : TABLE_FLAGS;
}

export async function playRace(rivalName: string, flags: ScreenFlags): Promise<never> {
  const refused = [...NOT_WITH_RACE, ...tableFlagsRefused(rivalName)];
  refuseFlags(flags, refused, "does not go with --race, which takes the rival's game");

  if (rivalName === "-") throw new Failure("a race reads keys from standard input, so name a file");
  const host = await FileHost.open(flags);
  const choosesTable = TABLE_FLAGS.some((name) => flags[name] !== undefined);
  const opened = rivalName === "best" && choosesTable
    ? await openReplay(await bestGame(host))
    : await openReplay(rivalName, flags.mode);
  const rival = oneGameOf(opened, NOT_ONE_GAME);
  if (!isSolo(rival)) throw fileError(opened.source.file, NOT_SOLO);
  requireTerminal("play");
  return runApp(host, ["welcome"], ["play", race(rival)]);
}

async function bestGame(host: FileHost): Promise<string> {
  const table = tableOf(rulesFor(host.request, host));
  const [best] = (await readScoreBook()).ranked(table);
  if (best) return best.file;
  throw new Failure(`there is no ranked game of ${tableName(table)} to race; --mode picks another`);
}
