// `bot`: our solo bot or an outside one plays a game alone.

import { Bot } from "../../engine/bot/bot.ts";
import type { Rules } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { handlingNotices, handlingOf } from "../../game/play/handling.ts";
import { PRACTICE_MODE } from "../../game/play/plans.ts";
import type { ThemeName } from "../../game/settings.ts";
import { describeSaved } from "../../game/words/result.ts";
import { BOT_MARK } from "../../replay/format/circumstances.ts";
import type { Header } from "../../replay/read/header.ts";
import { FRAMES_PER_SECOND } from "../../replay/words.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { BotPlayer } from "../bots/bot_player.ts";
import { type Brain, EXIT_FORFEIT, framesPerPieceAt, USUAL_THINK_MS } from "../bots/brain.ts";
import { randomizerOf, suitsMode, suitsWellAndPieces } from "../bots/tbp/messages.ts";
import { OutsideBrain } from "../bots/tbp/outside_brain.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import {
  checkedPractice,
  type GameFlags,
  GameMaker,
  practiceOf,
  randomSeed,
  withFumenRead,
} from "../flags/game.ts";
import { printLines, ProgressBar, UserError, warn } from "../output.ts";
import { replayFolderIn, userFolders } from "../store/folders.ts";
import { Saver, stemOf } from "../store/saver.ts";

interface BotFlags extends GameFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly theme?: ThemeName;
  readonly botCommand?: readonly string[];
  readonly pps?: number;
  /** In milliseconds. */
  readonly think?: number;
}

interface BotGame {
  readonly recorder: Recorder;
  /** Why the bot gave up, if it did. */
  readonly forfeit?: string | null;
}

/** A good bot may never lose an endless mode, so every game has a last frame. */
const ENDLESS_GAME_FRAMES = 10 * 60 * FRAMES_PER_SECOND;
const LONGEST_GAME_FRAMES = 30 * 60 * FRAMES_PER_SECOND;

export async function bot(flags: BotFlags): Promise<void> {
  const command = commandOf(flags);
  const [firstMode] = command === undefined ? MODE_NAMES : SOLO_MODES;
  const { mode = flags.fumen ? PRACTICE_MODE : firstMode, seed = randomSeed(), output } = flags;
  const usual = new GameMaker({ ...flags, mode }).strictRules(mode, seed, handlingOf(flags));
  const { rules } = checkedPractice(
    { rules: usual, meta: {} },
    practiceOf(await withFumenRead(flags)),
  );
  handlingNotices(flags).forEach(warn);
  if (output === undefined) (await import("../host/run_app.ts")).requireTerminal("bot without -o");
  else checkWritable(output, flags.force ?? false);

  const { recorder, forfeit } =
    await (command === undefined ? ownGame(rules) : outsideGame(rules, command, flags));
  if (output !== undefined) {
    writeOutput(output, recorder.text, flags.force ?? false);
    printLines(describeSaved(recorder.game, output));
  } else if (forfeit) saveInReplayFolder(recorder);
  if (forfeit) throw new UserError(forfeit, EXIT_FORFEIT);
  if (output === undefined) {
    await (await import("./watch.ts")).watchTimeline(recorder.timeline, flags);
  }
}

function commandOf({ botCommand = [], pps, think }: BotFlags): string | undefined {
  if (botCommand.length > 1) {
    throw new UserError("bot takes one --bot-command; two bots meet in versus --matches");
  }
  if (botCommand.length === 0 && (pps ?? think) !== undefined) {
    throw new UserError("--pps and --think go with --bot-command");
  }
  return botCommand[0];
}

function ownGame(rules: Rules): Promise<BotGame> {
  const player = new Bot();
  return playGame(
    { rules, meta: BOT_MARK },
    (recorder) => () => player.act(recorder.game, recorder),
  );
}

async function outsideGame(rules: Rules, command: string, flags: BotFlags): Promise<BotGame> {
  const brain = await startSoloBrain(command, rules, flags.think ?? USUAL_THINK_MS);
  try {
    const game = await playGame(
      { rules, meta: { bot: brain.name } },
      (recorder) => soloPlayer(brain, recorder, framesPerPieceAt(flags.pps)),
    );
    return { ...game, forfeit: game.recorder.game.ending === null ? brain.trouble : null };
  } finally {
    await brain.close?.();
  }
}

/** The player presses the buttons of the coming frame each time that it is called. */
async function playGame(
  { rules, meta }: Header,
  playerOf: (recorder: Recorder) => () => void | Promise<void>,
): Promise<BotGame> {
  const recorder = new Recorder(rules, meta);
  const { game } = recorder;
  const act = playerOf(recorder);
  const lastFrame = rules.mode.isEndless ? ENDLESS_GAME_FRAMES : LONGEST_GAME_FRAMES;
  using progress = new ProgressBar("playing", ENDLESS_GAME_FRAMES);
  while (!recorder.isOver && game.frame < lastFrame) {
    await act();
    recorder.advanceTo(game.frame + 1);
    progress.update(game.frame);
  }
  recorder.finish();
  return { recorder };
}

function saveInReplayFolder({ game, text }: Recorder): void {
  const { data } = userFolders();
  const folder = data && replayFolderIn(data);
  const stem = stemOf(new Date(), game.rules.mode);
  const file = new Saver({ folder, stem, extension: "blocky" }, null, folder);
  file.save(text);
  file.close();
  if (file.warning === null) printLines(describeSaved(game, file.path));
  else warn(file.warning);
}

const SOLO_MODES: readonly string[] = MODE_NAMES.map(newestMode)
  .filter((mode) => suitsMode(mode) && !mode.takesGarbage).map(({ name }) => name);

/** Rejects with a `UserError` if the protocol cannot describe the game, or the bot does not start. */
async function startSoloBrain(
  command: string,
  rules: Rules,
  thinkMs: number,
): Promise<Brain> {
  if (!suitsMode(rules.mode)) {
    const hint = `it goes with --mode ${SOLO_MODES.join(", ")}`;
    throw new UserError(`--bot-command does not apply to ${rules.mode.name}; ${hint}`);
  }
  if (!suitsWellAndPieces(rules)) {
    const modes = SOLO_MODES.join(", ");
    throw new UserError(`--bot-command needs the standard pieces and the 10x20 well of ${modes}`);
  }
  if (rules.options.sdf === "instant") {
    throw new UserError("a bot drops a row at a time, so --bot-command cannot take --sdf instant");
  }
  return await OutsideBrain.start(command, { thinkMs, randomizer: randomizerOf(rules) });
}

/**
 * Gives a function that taps the keys of the coming frame. The game stands still while the brain
 * thinks, and a new piece is steered on the frame of the last one's drop, before gravity acts on it.
 */
function soloPlayer(
  brain: Brain,
  recorder: Recorder,
  framesPerPiece: number,
): () => Promise<void> {
  const player = new BotPlayer(brain, recorder.game, recorder, framesPerPiece);
  return async () => {
    for (player.act(); player.answered; player.act()) await player.answered;
    if (brain.trouble !== null) recorder.finish();
  };
}
