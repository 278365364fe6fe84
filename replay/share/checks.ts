import { startGame } from "../../engine/start.ts";
import { applyInput, type Input } from "../format/input.ts";
import { decodeText } from "../read/encoding.ts";
import { Reader, visitItems } from "../read/reader.ts";
import { checkLine, inputsLine } from "../write/spelling.ts";
import { TextBuilder } from "../write/text_builder.ts";

/**
 * A replay's inputs with a check for each piece, as a recorder writes them, but without the end.
 * A `Recorder` would also keep all that an undo needs, which is many times the text.
 */
export function inputsWithChecks(replay: string): string {
  const bytes = new TextEncoder().encode(replay);
  const reader = new Reader(bytes);
  const game = startGame(reader.header.rules);
  const text = new TextBuilder();
  let inputs: Input[] = [];
  let inputsFrame = 0;
  let hasSettled = false;
  game.onSettle = () => hasSettled = true;

  const runTo = (frame: number): void => {
    if (inputs.length > 0) text.add(`${inputsLine(inputsFrame, inputs)}\n`);
    inputs = [];
    inputsFrame = frame;
    // A press that ended the game may have settled a piece too.
    do {
      game.advanceTo(game.frame + 1);
      if (hasSettled) text.add(`${checkLine(game)}\n`);
      hasSettled = false;
    } while (game.frame < frame && game.ending === null);
  };
  visitItems(bytes, Infinity, (item, frame) => {
    if (typeof item !== "number") return;
    if (frame > inputsFrame) runTo(frame);
    inputs.push(item);
    applyInput(game, item);
  });
  reader.skipRest();
  runTo((reader.end?.frame ?? 0) + 1);
  return decodeText(text.bytes);
}
