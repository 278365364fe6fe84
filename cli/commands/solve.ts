// `solve`: finds the moves for a drill with a given queue, and prints them or writes their replay.

import { piecesIn, type Solution, Solver, type Steps } from "../../engine/bot/solver.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";
import { workUntil } from "../../game/clock.ts";
import { DrillDealer } from "../../game/drills/deal.ts";
import { drawingOf, isClear } from "../../game/drills/goal.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { BotPlayer } from "../../game/versus/bot_player.ts";
import { type Brain, framesPerPieceAt } from "../../game/versus/brain.ts";
import { Failure } from "../../replay/failure.ts";
import { BOT_MARK, drillMark } from "../../replay/format/marks.ts";
import { setUp } from "../../replay/suggest.ts";
import { counted, printable } from "../../replay/words.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { fumenOf } from "../export/fumen.ts";
import { checkWritable, type OutputFlags, writeOutput } from "../files/write_file.ts";
import { type DrillFlags, drillOf } from "../flags/drill.ts";
import { queueOf } from "../flags/game.ts";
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
  // A page's own `#Q=` comment serves if no queue is given.
  const { hold = goal.hold, queue = "" } = flags.queue === undefined
    ? position ?? {}
    : { queue: queueOf(flags.queue) };
  if (queue === "") throw new Failure("solve needs the pieces, as in --queue TIZOSJL");
  const setup = { mode: PRACTICE_MODE, well: goal.well, hold, queue };
  const rules = setUp(() => resolveRules(setup), (cause) => new Failure(`--queue: ${cause}`));
  if (output !== undefined) checkWritable(output, force);

  const solver = new Solver();
  const pieces = (hold ?? "") + queue;
  const solution = inTime(solver.solve({ ...goal, queue: pieces }));
  const limit = `the search stopped at its limit of ${LIMIT_SECONDS} seconds`;
  if (solution === undefined) throw new Failure(`${limit}, so the answer is not known`);
  if (solution === null) {
    // A build that no order of pieces can make is a mistake in the page, and not in the queue.
    const dealer = new DrillDealer(solver, new Random(0), goal);
    if (!isClear(goal) && inTime(dealer.anyOrder()) === null) throw dealer.noOrder();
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
    ...output === undefined ? [] : [`Replay: ${printable(output)}`],
  ]);
  return EXIT_OK;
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
