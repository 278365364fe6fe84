// `solve`: finds the moves for a drill with a given queue, and prints them or writes their replay.

import type { Setup } from "../../engine/api.ts";
import { piecesIn, type Solution } from "../../engine/bot/solver/problem.ts";
import { Solver } from "../../engine/bot/solver/solver.ts";
import type { Steps } from "../../engine/bot/work.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";
import { workUntil } from "../../game/clock.ts";
import { DrillDealer } from "../../game/drills/deal.ts";
import { drawingOf, type Goal, isClear } from "../../game/drills/goal.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { readQueue } from "../../game/start/queue.ts";
import { BotPlayer } from "../../game/versus/bot_player.ts";
import { type Brain, framesPerPieceAt } from "../../game/versus/brain.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { Failure } from "../../replay/failure.ts";
import { BOT_MARK, drillMark } from "../../replay/format/marks.ts";
import { setUp } from "../../replay/suggest.ts";
import { counted, printable } from "../../replay/words.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { fumenOf } from "../export/fumen.ts";
import { checkWritable, type OutputFlags, writeOutput } from "../files/write_file.ts";
import { type DrillFlags, drillOf } from "../flags/drill.ts";
import { EXIT_OK, printLines, warn } from "../output.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";

interface SolveFlags extends DrillFlags, OutputFlags {
  readonly queue?: string;
}

const EXIT_NO_SOLUTION = 1;
/** From the program's start. */
const LIMIT_SECONDS = 4;
const PIECES_PER_SECOND = 1;

export async function solve(argument: string | undefined, flags: SolveFlags): Promise<number> {
  const { output, force } = flags;
  const { drill, position } = await drillOf(argument, flags);
  const [goal] = drill.goals;
  if (!goal) throw new Failure(`${drill.name} is a section, which has no solution to find`);
  const given = flags.queue === undefined ? quizFor(goal, position) : readQueue(flags.queue);
  if (!given.queue && !given.hold) {
    throw new Failure("solve needs the pieces, as in --queue TIZOSJL");
  }
  const { hold, queue = "" } = { hold: goal.hold, ...given };
  const setup = { mode: PRACTICE_MODE, well: goal.well, hold, queue };
  const source = flags.queue === undefined ? "the page's #Q= comment" : "--queue";
  const rules = setUp(() => resolveRules(setup), (cause) => new Failure(`${source}: ${cause}`));
  if (output !== undefined) checkWritable(output, force);

  const solver = new Solver();
  const pieces = (hold ?? "") + queue;
  const solution = inTime(solver.solve({ ...goal, queue: pieces, mayFlip: true }));
  const limit = `the search stopped at its limit of ${LIMIT_SECONDS} seconds`;
  if (solution === undefined) throw new Failure(`${limit}, so the answer is not known`);
  if (solution === null) {
    // A build that no order of pieces can make is a mistake in the page, and not in the queue.
    const dealer = new DrillDealer(solver, new Random(0), goal);
    if (!isClear(goal) && inTime(dealer.anyOrder(true)) === null) throw dealer.noOrder();
    const least = Math.min(...goal.targets.map(piecesIn).filter(Number.isInteger));
    const shortage = pieces.length < least ? `: it takes ${counted(least, "piece")}` : "";
    warn(`there is no solution with this queue${shortage}`);
    return EXIT_NO_SOLUTION;
  }

  const meta = { ...drillMark(drill.name), ...BOT_MARK };
  const { timeline, text } = played(new Recorder(rules, meta), solution);
  if (output !== undefined) writeOutput(output, text, force);
  const drawing = drawingOf(solution);
  const clip = { replay: timeline, from: 0, to: timeline.game.frame, onProgress(): void {} };
  printLines([
    ...drawing,
    `Order: ${solution.moves.map(({ letter }) => letter).join("")}`,
    fumenOf(clip, drawing).trimEnd(),
    ...flipLines(solution),
    ...output === undefined ? [] : [`Replay: ${printable(output)}`],
  ]);
  return EXIT_OK;
}

/** A clear starts with the page's piece in play already placed, and a build has yet to place it. */
function quizFor(goal: Goal, position?: StartingPosition): Pick<Setup, "queue" | "hold"> {
  return (isClear(goal) ? position?.piecesLeft : position) ?? {};
}

function flipLines({ moves }: Solution): string[] {
  const flipped = moves.flatMap(({ letter, needsFlip }, at) =>
    needsFlip ? [`piece ${at + 1} (${letter})`] : []
  );
  return flipped.length > 0 ? [`Needs the 180: ${flipped.join(", ")}`] : [];
}

/** Gives undefined once the limit has passed. */
function inTime<Result>(steps: Steps<Result>): Result | undefined {
  return workUntil(SYSTEM_CLOCK, LIMIT_SECONDS * 1000, steps);
}

function played(recorder: Recorder, { moves }: Solution): Recorder {
  const { game } = recorder;
  const brain: Brain = {
    name: "",
    trouble: null,
    suggest: () => moves.slice(game.pieces, game.pieces + 1),
  };
  const player = new BotPlayer(brain, game, recorder, framesPerPieceAt(PIECES_PER_SECOND));
  while (game.pieces < moves.length) {
    player.act();
    recorder.advanceTo(game.frame + 1);
  }
  recorder.finish();
  return recorder;
}
