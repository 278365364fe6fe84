// Two bots play matches with no screen. The games stand still while either thinks.

import { MAX_SEED } from "../../engine/rules.ts";
import { BotSide, entrantOf } from "../../game/versus/bot_opponent.ts";
import { type Brain, instantBrain } from "../../game/versus/brain.ts";
import { Round } from "../../game/versus/round.ts";
import { describeOutcome, playerNames } from "../../game/words/match.ts";
import { LAG, type Winner } from "../../replay/match/file.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { gameTime } from "../../replay/time.ts";
import { counted } from "../../replay/words.ts";
import { joinPath } from "../files/paths.ts";
import { checkWritable, makeFolder, writeOutput } from "../files/write_file.ts";
import { randomSeed } from "../flags/game.ts";
import { EXIT_OK, jsonLine, print, printLines } from "../output.ts";
import {
  type BotChoice,
  type BotFlags,
  EXIT_FORFEIT,
  framesPerPieceOf,
  outsideBrain,
  USUAL_THINK_MS,
} from "./brains.ts";

/** `output` is a folder for the `.match` files. */
export interface SeriesFlags extends BotFlags {
  readonly matches?: number;
  /** That of the first match. Each one after it has the next. */
  readonly seed?: number;
  readonly json?: boolean;
}

/** Gives the exit code. */
export async function playSeries(bots: Pair<BotChoice>, flags: SeriesFlags): Promise<number> {
  const { matches = 1, seed: firstSeed = randomSeed(), output, force, json } = flags;
  const { think: thinkMs = USUAL_THINK_MS } = flags;
  const files = output === undefined ? [] : filesIn(output, matches, force);
  const brains: Brain[] = [];
  const reports: MatchReport[] = [];
  try {
    for (let index = 0; index < matches; index++) {
      for (const [seat, bot] of bots.entries()) {
        if (brains[seat]?.trouble === null) continue;
        await brains[seat]?.close?.();
        brains[seat] = "strength" in bot
          ? instantBrain(bot.strength)
          : await outsideBrain(bot.command, thinkMs);
      }
      const players: Pair<Brain> = [brains[0], brains[1]];
      const seed = (firstSeed + index) % (MAX_SEED + 1);
      const round = new Round(seed, both(players, entrantOf));
      const paces = both(bots, framesPerPieceOf);
      const sides = both(players, (brain, seat) => new BotSide(round, seat, brain, paces[seat]));
      await playRound(round, sides);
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

async function playRound(round: Round, bots: Pair<BotSide>): Promise<void> {
  while (!round.isOver) {
    const playing = bots.filter(({ side }) => !side.isOver);
    for (const { player } of playing) player.ask();
    for (const { player } of playing) await player.answered;
    for (const bot of playing) bot.runFrame();
  }
}

/** Makes the folder, and refuses before any match is played if a file cannot be written there. */
function filesIn(folder: string, count: number, mayExist?: boolean): string[] {
  makeFolder(folder);
  return Array.from({ length: count }, (_, index) => {
    const path = joinPath(folder, `${String(index + 1).padStart(`${count}`.length, "0")}.match`);
    checkWritable(path, mayExist);
    return path;
  });
}

/** Its keys are those of `--json`. All its text is safe to print, but for the file. */
interface MatchReport {
  /** From 1. */
  readonly match: number;
  readonly seed: number;
  readonly file: string | null;
  readonly winner: Winner;
  /** Those of the game that ended first. */
  readonly frames: number;
  readonly bots: Pair<{
    readonly name: string;
    readonly pieces: number;
    readonly attack: number;
    readonly forfeit: string | null;
  }>;
}

function reportOf(
  { sides, winner = null }: Round,
  brains: Pair<Brain>,
  place: Pick<MatchReport, "match" | "seed" | "file">,
): MatchReport {
  const names = playerNames(both(sides, ({ recorder }) => recorder.header));
  return {
    ...place,
    winner,
    frames: Math.min(...sides.map(({ game }) => game.frame)),
    bots: both(sides, ({ game }, seat) => ({
      name: names[seat],
      pieces: game.pieces,
      attack: game.garbage?.attack ?? 0,
      forfeit: brains[seat].trouble,
    })),
  };
}

function describeReport({ match, seed, winner, frames, bots }: MatchReport): string {
  return [
    `match ${match}`,
    `seed ${seed}`,
    gameTime(frames),
    `attack ${bots[0].attack}-${bots[1].attack}`,
    describeOutcome({ names: both(bots, ({ name }) => name), winner, lag: LAG }),
    ...bots.flatMap(({ forfeit }) => forfeit === null ? [] : `(${forfeit})`),
  ].join("  ");
}

/** Such as "ada: 3 wins, bob: 1 win, 0 draws". */
function describeTally(reports: readonly MatchReport[]): string {
  const count = (who: Winner): number => reports.filter(({ winner }) => winner === who).length;
  const [first, second] = reports[0].bots;
  return [
    `${first.name}: ${counted(count(1), "win")}`,
    `${second.name}: ${counted(count(2), "win")}`,
    counted(count(null), "draw"),
  ].join(", ");
}
