// Two bots play matches with no screen. The games stand still while either thinks.

import { MAX_SEED } from "../../engine/rules.ts";
import { Round } from "../../game/play/round.ts";
import { both, type Pair } from "../../replay/match/file.ts";
import { joinPath } from "../files/paths.ts";
import { checkWritable, makeFolder, writeOutput } from "../files/write_file.ts";
import { randomSeed } from "../flags/game.ts";
import { EXIT_OK } from "../report/errors.ts";
import { jsonLine, print, printLines } from "../report/output.ts";
import { BotSide, entrantOf } from "./bot_side.ts";
import { type Brain, EXIT_FORFEIT } from "./brain.ts";
import { type BotChoice, framesPerPieceOf, USUAL_THINK_MS } from "./choice.ts";
import { instantBrain } from "./own_brain.ts";
import { describeReport, describeTally, type MatchReport, reportOf } from "./series_report.ts";
import { OutsideBrain } from "./tbp/outside_brain.ts";

export interface SeriesOptions {
  readonly matches: number;
  /** That of the first match. Each one after it has the next. */
  readonly seed?: number;
  readonly thinkMs?: number;
  /** A folder for the `.match` files. */
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** Gives the exit code. */
export async function playSeries(bots: Pair<BotChoice>, options: SeriesOptions): Promise<number> {
  const { matches, seed: firstSeed = randomSeed(), output, force = false, json } = options;
  const { thinkMs = USUAL_THINK_MS } = options;
  const files = output === undefined ? [] : filesIn(output, matches, force);
  const brains: Brain[] = [];
  const reports: MatchReport[] = [];
  try {
    for (let index = 0; index < matches; index++) {
      for (const [seat, bot] of bots.entries()) {
        if (brains[seat]?.trouble === null) continue;
        await brains[seat]?.close?.();
        brains[seat] = await startBrain(bot, thinkMs);
      }
      const players: Pair<Brain> = [brains[0], brains[1]];
      const seed = (firstSeed + index) % (MAX_SEED + 1);
      const round = new Round(seed, both(players, entrantOf));
      await playRound(
        round,
        both(bots, (bot, seat) => new BotSide(round, seat, players[seat], framesPerPieceOf(bot))),
      );
      const file = files.at(index) ?? null;
      if (file !== null) writeOutput(file, round.text, force);
      const report = reportOf(round, players, { match: index + 1, seed, file });
      reports.push(report);
      print(json ? jsonLine(report) : `${describeReport(report)}\n`);
    }
  } finally {
    await Promise.all(brains.map((brain) => brain.close?.()));
    if (!json && reports.length > 0) printLines([describeTally(reports)]);
  }
  const hasForfeit = reports.some(({ bots }) => bots.some(({ forfeit }) => forfeit !== null));
  return hasForfeit ? EXIT_FORFEIT : EXIT_OK;
}

function startBrain(bot: BotChoice, thinkMs: number): Brain | Promise<Brain> {
  if ("strength" in bot) return instantBrain(bot.strength);
  return OutsideBrain.start(bot.command, { thinkMs, randomizer: "seven_bag" });
}

async function playRound(round: Round, bots: Pair<BotSide>): Promise<void> {
  while (!round.isOver) {
    const playing = bots.filter(({ side }) => !side.isOver);
    for (const { pilot } of playing) pilot.ask();
    for (const { pilot } of playing) await pilot.answered;
    for (const bot of playing) bot.runFrame();
  }
}

/** Makes the folder, and refuses before any match is played if a file cannot be written there. */
function filesIn(folder: string, count: number, mayExist: boolean): string[] {
  makeFolder(folder);
  return Array.from({ length: count }, (_, index) => {
    const path = joinPath(folder, `${String(index + 1).padStart(`${count}`.length, "0")}.match`);
    checkWritable(path, mayExist);
    return path;
  });
}
