import { Bot } from "../../engine/bot/bot.ts";
import type { Setup } from "../../engine/mod.ts";
import { MODE_NAMES } from "../../engine/modes.ts";
import { BOT_MARK } from "../../replay/marks.ts";
import { record } from "../../replay/mod.ts";
import { printable } from "../../replay/text.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { loadTimeline } from "../../replay/timeline.ts";
import type { ThemeName } from "../../tui/draw/theme_names.ts";
import { describeResult } from "../describe.ts";
import { checkWritable, writeOutput } from "../files/write_file.ts";
import { type GameFlags, GameMaker, handlingOf, randomSeed } from "../game_flags.ts";
import { printLines } from "../output.ts";
import { Progress } from "../progress.ts";

interface BotFlags extends GameFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly theme?: ThemeName;
}

/** A good bot never loses at `cluster`, so every game has a last frame. */
const ENDLESS_GAME_FRAMES = 10 * 60 * FRAMES_PER_SECOND;
const LONGEST_GAME_FRAMES = 30 * 60 * FRAMES_PER_SECOND;

export async function bot(flags: BotFlags): Promise<void> {
  const { mode = MODE_NAMES[0], seed = randomSeed(), output } = flags;
  const rules = new GameMaker({ ...flags, mode }).strictRules(mode, seed, handlingOf(flags));
  if (output === undefined) (await import("../run_screen.ts")).requireTerminal("bot without -o");
  else checkWritable(output, flags.force ?? false);

  const lastFrame = rules.mode.family === "cluster" ? ENDLESS_GAME_FRAMES : LONGEST_GAME_FRAMES;
  const bytes = new TextEncoder().encode(playGame(rules.setup, lastFrame));
  const timeline = loadTimeline(bytes);
  if (output === undefined) return (await import("./watch.ts")).watchTimeline(timeline, flags);
  writeOutput(output, bytes);
  printLines([describeResult(timeline.verdict), `Replay: ${printable(output)}`]);
}

function playGame(setup: Setup, lastFrame: number): string {
  const recording = record(setup, BOT_MARK), { game } = recording, player = new Bot();
  const progress = new Progress("playing", ENDLESS_GAME_FRAMES);
  while (game.ending === null && game.frame < lastFrame) {
    player.act(game, recording);
    recording.advanceTo(game.frame + 1);
    progress.update(game.frame);
  }
  progress.finish();
  return recording.finish();
}
