// `bot`: our solo bot or an outside one plays a game alone.

import type { Mode, Rules } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { handlingNotices } from "../../game/play/handling.ts";
import { soloBot } from "../../game/play/solo_bot.ts";
import { judgeOf } from "../../game/review/hint.ts";
import { heedsTaps, TAPS_RANGE } from "../../game/settings.ts";
import { describeFullRows, PRACTICE_MODE } from "../../game/start/practice.ts";
import { BotPlayer } from "../../game/versus/bot_player.ts";
import { type Brain, framesPerPieceAt } from "../../game/versus/brain.ts";
import { describeSaved } from "../../game/words/result.ts";
import { Failure } from "../../replay/failure.ts";
import { BOT_MARK, dateMark, tapsMark } from "../../replay/format/marks.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { type BotFlags, EXIT_FORFEIT, USUAL_THINK_MS } from "../bots/brains.ts";
import { randomizerOf, suitsMode, suitsWellAndPieces } from "../bots/tbp/messages.ts";
import { OutsideBrain } from "../bots/tbp/outside_brain.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { hasPosition, randomSeed, requestOf, strictRules, withFumenRead } from "../flags/game.ts";
import type { ScreenFlags } from "../host/file_host.ts";
import { EXIT_OK, printLines, ProgressBar, warn } from "../output.ts";
import { ownReplayFolder } from "../store/folders.ts";
import { Saver, stemOf } from "../store/saver.ts";

type Flags = ScreenFlags & BotFlags;

const SOLO_MODES: readonly string[] = MODE_NAMES.map(newestMode)
  .filter((mode) => suitsMode(mode) && !mode.takesGarbage).map(({ name }) => name);

const FRAMES_PER_MINUTE = 60 * FRAMES_PER_SECOND;
const ENDLESS_MINUTES = 10, CLASSIC_MINUTES = 15, LONGEST_MINUTES = 30;

/** A good bot may never lose an endless mode, so every game has a last frame. */
function lastFrameOf(mode: Mode): number {
  const endless = heedsTaps(mode) ? CLASSIC_MINUTES : ENDLESS_MINUTES;
  return (mode.isEndless ? endless : LONGEST_MINUTES) * FRAMES_PER_MINUTE;
}

export async function bot(flags: Flags): Promise<number> {
  const command = commandOf(flags);
  const [firstMode] = command === undefined ? MODE_NAMES : SOLO_MODES;
  const { mode = hasPosition(flags) ? PRACTICE_MODE : firstMode, seed = randomSeed(), output } =
    flags;
  const request = requestOf({ ...await withFumenRead(flags), seed }, mode);
  const rules = strictRules(request, { ...flags, mode });
  const taps = tapsFor(rules.mode, flags);
  warn([...handlingNotices(flags), describeFullRows(request.practice)].filter(Boolean));
  if (output === undefined) (await import("../host/run_app.ts")).requireTerminal("bot without -o");
  else checkWritable(output, flags.force);

  const brain = command === undefined ? null : await startSoloBrain(command, rules, flags);
  const ownMarks = { ...BOT_MARK, ...heedsTaps(rules.mode) && tapsMark(taps) };
  const recorder = new Recorder(rules, brain ? { bot: brain.name } : ownMarks);
  await playAlone(recorder, brain, framesPerPieceAt(flags.pps), taps).finally(() =>
    brain?.close?.()
  );
  const forfeit = recorder.game.ending === null && brain?.trouble;
  if (output !== undefined) {
    writeOutput(output, recorder.text, flags.force);
    printLines(describeSaved(recorder.game, output));
  } else if (forfeit) saveInReplayFolder(recorder);
  if (forfeit) warn(forfeit);
  else if (output === undefined) {
    await (await import("./watch.ts")).watchTimeline(recorder.timeline, flags);
  }
  return forfeit ? EXIT_FORFEIT : EXIT_OK;
}

function commandOf({ botCommand = [], pps, think }: Flags): string | undefined {
  if (botCommand.length > 1) {
    throw new Failure("bot takes one --bot-command; two bots meet in versus --matches");
  }
  if (botCommand.length === 0 && (pps ?? think) !== undefined) {
    throw new Failure("--pps and --think go with --bot-command");
  }
  return botCommand[0];
}

function tapsFor(mode: Mode, { taps }: Flags): number {
  if (taps === undefined || heedsTaps(mode)) return taps ?? TAPS_RANGE.default;
  const modes = MODE_NAMES.filter((name) => heedsTaps(newestMode(name))).join(", ");
  throw new Failure(`--taps does not apply to ${mode.name}; it goes with --mode ${modes}`);
}

/** Without a brain our solo bot plays. The game stands still while a brain thinks. */
async function playAlone(
  recorder: Recorder,
  brain: Brain | null,
  framesPerPiece: number,
  taps: number,
): Promise<void> {
  const { game } = recorder;
  const own = soloBot(game, recorder, judgeOf(game, taps));
  const outside = brain && new BotPlayer(brain, game, recorder, framesPerPiece);
  const lastFrame = lastFrameOf(game.rules.mode);
  const usualFrames = game.rules.mode.isEndless ? lastFrame : ENDLESS_MINUTES * FRAMES_PER_MINUTE;
  using progress = new ProgressBar("playing", usualFrames);
  while (!recorder.isOver && game.frame < lastFrame) {
    if (!outside) own();
    // A new piece is steered on the frame of the last one's drop, before gravity acts on it.
    else for (outside.act(); outside.answered; outside.act()) await outside.answered;
    if (brain?.trouble) break;
    recorder.advanceTo(game.frame + 1);
    progress.update(game.frame);
  }
  recorder.finish();
}

function saveInReplayFolder({ game, text }: Recorder): void {
  const folder = ownReplayFolder();
  const stem = stemOf({ rules: game.rules, meta: dateMark(new Date()) });
  const file = new Saver({ folder, stem, extension: "blocky" }, null, folder);
  file.save(text);
  file.close();
  if (file.warning === null) printLines(describeSaved(game, file.path));
  else warn(file.warning);
}

/** Rejects with a `Failure` if the protocol cannot describe the game, or the bot does not start. */
async function startSoloBrain(command: string, rules: Rules, flags: Flags): Promise<Brain> {
  const modes = SOLO_MODES.join(", ");
  if (!suitsMode(rules.mode)) {
    const hint = `it goes with --mode ${modes}`;
    throw new Failure(`--bot-command does not apply to ${rules.mode.name}; ${hint}`);
  }
  if (!suitsWellAndPieces(rules)) {
    throw new Failure(`--bot-command needs the standard pieces and the 10x20 well of ${modes}`);
  }
  if (rules.options.sdf === "instant") {
    throw new Failure("a bot drops a row at a time, so --bot-command cannot take --sdf instant");
  }
  return await OutsideBrain.start(command, flags.think ?? USUAL_THINK_MS, randomizerOf(rules));
}
