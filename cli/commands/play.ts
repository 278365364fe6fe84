// `play`, `record`, `daily` and `keys`.

import { newestMode } from "../../engine/modes.ts";
import { today } from "../../game/start/daily.ts";
import { dailyGame } from "../../game/start/request.ts";
import { Failure } from "../../replay/failure.ts";
import type { OutputFlags } from "../files/write_file.ts";
import { withFumenRead } from "../flags/game.ts";
import { FileHost, type ScreenFlags } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";

export async function play(flags: ScreenFlags & { race?: string }): Promise<never> {
  if (flags.race !== undefined) return (await import("./watch.ts")).playRace(flags.race, flags);
  const greetsNewcomer = flags.mode === undefined;
  const host = await FileHost.open({ ...await withFumenRead(flags), greetsNewcomer });
  requireTerminal("play");
  return runApp(host, ["welcome"]);
}

export async function recordToFile(path: string, flags: ScreenFlags & OutputFlags): Promise<never> {
  const force = flags.force ?? false;
  if (flags.mode && newestMode(flags.mode).takesGarbage) {
    throw new Failure("a match is more than one replay; blocky versus -o FOLDER records them");
  }
  const host = await FileHost.open(await withFumenRead(flags), { target: { path, force } });
  requireTerminal("record");
  await host.checkTarget();
  return runApp(host, ["welcome"]);
}

export async function daily({ date, ...flags }: ScreenFlags & { date?: string }): Promise<never> {
  const latest = today(SYSTEM_CLOCK);
  const day = date ?? latest;
  if (day > latest) throw new Failure(`${day} is still to come: today is ${latest}`);
  const host = await FileHost.open(flags);
  requireTerminal("daily");
  return runApp(host, ["welcome", day], ["play", dailyGame(day, day === latest)]);
}

export async function keys(): Promise<never> {
  requireTerminal("keys");
  return runApp(await FileHost.open({}), ["keys"]);
}
