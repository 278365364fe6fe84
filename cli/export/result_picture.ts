import type { FullView } from "../../engine/view.ts";
import type { Moment } from "../../game/look/moments.ts";
import { headline } from "../../game/words/scores.ts";
import { attackPerMinute } from "../../replay/tally/tally.ts";
import { gameTime } from "../../replay/words/time.ts";
import type { Picture } from "./picture.ts";

const INSET = 12, BORDER = 2, LINE_HEIGHT = 16, BELOW_TITLE = 32;

/** Draws in place of the last picture how the game came out, to the frame and the point. */
export function drawResult(
  picture: Picture,
  game: FullView,
  { text, colour }: Pick<Moment, "text" | "colour">,
): void {
  const { inks, width } = picture;
  const { setup, score, level, grade, shownFrames: frames, rules: { mode } } = game;

  const facts = {
    grade: grade && `GRADE ${grade}`,
    score: `SCORE ${score}`,
    level: mode.figures.includes("level") && `LEVEL ${level}`,
    attack: game.garbage && `ATTACK/MIN ${attackPerMinute(game).toFixed(0)}`,
    lines: `LINES ${game.lines}`,
    time: `TIME ${gameTime(frames)}`,
    // That one is shown large.
    [mode.ranking.headline]: null,
  };
  const lines = Object.values(facts).filter((line) => typeof line === "string");
  const height = 100 + lines.length * LINE_HEIGHT;
  let top = picture.height - height >> 1;
  picture.fill(0, BELOW_TITLE, width, picture.height - BELOW_TITLE, inks.back);
  picture.fill(INSET, top - BORDER, width - 2 * INSET, height + 2 * BORDER, picture.inkOf(colour));
  picture.fill(INSET + BORDER, top, width - 2 * (INSET + BORDER), height, inks.back);
  top += LINE_HEIGHT;
  top += picture.centred(top, text, picture.inkOf(colour), 4) + 12;
  const figure = game.garbage
    ? `${game.garbage.sent} SENT`
    : headline({ mode: setup.mode, score, level, frames, grade: null });
  top += picture.centred(top, figure, inks.white, 6) + 14;
  lines.forEach((line, index) => picture.centred(top + index * LINE_HEIGHT, line, inks.label));
}
