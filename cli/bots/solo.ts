// An outside bot alone in one of the guideline modes.

import type { Rules } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { UserError } from "../report/errors.ts";
import { BotPlayer } from "./bot_player.ts";
import type { Brain } from "./brain.ts";
import { OutsideBrain } from "./tbp/outside_brain.ts";
import { randomizerOf, suitsMode, suitsWellAndPieces } from "./tbp/position.ts";

export const SOLO_MODES: readonly string[] = MODE_NAMES.map(newestMode)
  .filter((mode) => suitsMode(mode) && !mode.takesGarbage).map(({ name }) => name);

/** Rejects with a `UserError` if the protocol cannot describe the game, or the bot does not start. */
export async function startSoloBrain(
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
export function soloPlayer(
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
