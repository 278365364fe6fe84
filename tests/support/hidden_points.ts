// Holds the engine to the `# grade … rank … points …` comments of a conformance game.

import { secretsOf } from "../../game/scene/figures.ts";
import { runReplay } from "../../replay/verify.ts";
import { textOf } from "./fixtures.ts";

/** The comments that a replay has, and those that the engine would write after its scored clears. */
export function gradeComments(bytes: Uint8Array): { written: string[]; simulated: string[] } {
  const simulated: string[] = [];
  let isRolling = false;
  runReplay(bytes, {
    onPlacement({ cleared }, game): void {
      const [rank, points] = secretsOf(game);
      if (!rank || cleared.length === 0 || isRolling) return;
      simulated.push(`# grade ${game.grade} rank ${rank.value} points ${points.value}`);
      isRolling = game.level === 999;
    },
  });
  return { written: textOf(bytes).match(/^# grade .*/gm) ?? [], simulated };
}
