import { tableName, tableOf } from "../../replay/ranking.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { race } from "../../tui/play/plans.ts";
import { WelcomeScreen } from "../../tui/screens/welcome.ts";
import { UserError } from "../errors.ts";
import { FileHost, type ScreenFlags } from "../file_host.ts";
import { openReplay } from "../files/sources.ts";
import { checkWritable } from "../files/write_file.ts";
import { requireTerminal, runScreen } from "../run_screen.ts";

export function play(flags: ScreenFlags & { race?: string }): Promise<never> {
  if (flags.race !== undefined) return playRace(flags.race, flags);
  const host = new FileHost(flags);
  requireTerminal("play");
  return runScreen(host, (app) => new WelcomeScreen(app));
}

export function record(path: string, flags: ScreenFlags & { force?: boolean }): Promise<never> {
  const force = flags.force ?? false, host = new FileHost(flags, { path, force });
  requireTerminal("record");
  checkWritable(path, force);
  return runScreen(host, (app) => new WelcomeScreen(app));
}

async function playRace(rivalName: string, flags: ScreenFlags): Promise<never> {
  // With `best` the other flags choose the score table; a named replay leaves nothing to choose.
  const choices = ["mode", "level", "lines", "pieces", "width", "height"] as const;
  const extra = (rivalName === "best" ? ["seed"] as const : ["seed", ...choices] as const)
    .find((name) => flags[name] !== undefined);
  if (extra) {
    throw new UserError(`--${extra} does not go with --race, which takes the rival's game`);
  }

  if (rivalName === "-") {
    throw new UserError("a race reads keys from standard input, so name a file");
  }
  const host = new FileHost(flags);
  const rival = rivalName === "best" ? await bestGame(host) : openReplay(rivalName).timeline;
  requireTerminal("play");
  const { PlayScreen } = await import("../../tui/screens/play.ts");
  return runScreen(host, (app) => {
    // Made now, so that it has loaded its screens before a key can lead back to it.
    const welcome = new WelcomeScreen(app);
    return new PlayScreen(app, race(host, rival), () => app.show(welcome));
  });
}

async function bestGame(host: FileHost): Promise<Timeline> {
  await Array.fromAsync(host.scores.refresh());
  const table = tableOf(host.newGame(host.settings.mode).rules), [best] = host.scores.ranked(table);
  if (best) return openReplay(best.file).timeline;
  throw new UserError(
    `there is no ranked game of ${tableName(table)} to race; --mode picks another`,
  );
}
