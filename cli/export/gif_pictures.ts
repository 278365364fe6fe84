// The pictures of a GIF: one game's, or those of a match side by side, and then the result.

import type { FullView } from "../../engine/view.ts";
import type { Moment } from "../../game/look/moments.ts";
import { rankingOf, resultOf, tableName, tableOf } from "../../game/scores/result.ts";
import type { Playback } from "../../game/watch/playback.ts";
import { namesOf } from "../../game/words/match.ts";
import { endingOf, headline, resultFigures } from "../../game/words/result.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { attackPerMinute } from "../../replay/tally/tally.ts";
import { Bitmap } from "./bitmap.ts";
import { Picture } from "./picture.ts";

export class GifPictures extends Bitmap {
  private readonly pictures: readonly Picture[];

  constructor(private readonly replay: GameOrMatch) {
    const names = isMatch(replay) ? namesOf(replay) : [];
    const pictures = gamesOf(replay).map(({ header: { rules } }, index) =>
      new Picture(rules, titleOf(names[index], index) ?? tableName(tableOf(rules)))
    );
    const [{ width, height, palette }] = pictures;
    super(width * pictures.length, height);
    this.pictures = pictures;
    // The games of a match have one mode, and so one palette.
    this.palette.push(...palette);
  }

  /** Returns whether anything changed. */
  draw(playbacks: readonly Playback[]): boolean {
    const changes = playbacks.map(({ game, tally }, index) =>
      this.pictures[index].draw(game, tally)
    );
    if (changes.includes(true)) this.join();
    return changes.includes(true);
  }

  drawResults(playbacks: readonly Playback[]): void {
    const { replay } = this;
    const isOver = playbacks.every(({ isAtEnd }) => isAtEnd);
    playbacks.forEach(({ game }, index) => {
      const outcome = isOver
        ? endingOf(replay, index)
        : { text: "SO FAR", colour: "grey" } as const;
      drawResult(this.pictures[index], game, outcome);
    });
    this.join();
  }

  private join(): void {
    this.pictures.forEach(({ pixels, width, height }, index) => {
      for (let y = 0; y < height; y++) {
        this.pixels.set(
          pixels.subarray(y * width, (y + 1) * width),
          y * this.width + index * width,
        );
      }
    });
  }
}

/** The pixel font has only ASCII. */
function titleOf(name: string | undefined, index: number): string | undefined {
  return name === undefined || /^[ -~]+$/.test(name) ? name : `player ${index + 1}`;
}

const INSET = 12, BORDER = 2, LINE_HEIGHT = 16, BELOW_TITLE = 32;

/** Draws in place of the last picture how the game came out, to the frame and the point. */
function drawResult(
  picture: Picture,
  game: FullView,
  { text, colour }: Pick<Moment, "text" | "colour">,
): void {
  const { inks, width } = picture;
  const result = resultOf(game);
  const large = game.garbage ? null : rankingOf(result).headline(result);
  const hasLevels = game.rules.mode.figures.includes("level");
  const lines = resultFigures([result]).filter(({ kind }) =>
    kind !== large && (kind !== "level" || hasLevels)
  )
    .map(({ label, values }) => `${label} ${values[0]}`);
  if (game.garbage) lines.splice(1, 0, `attack/min ${attackPerMinute(game).toFixed(0)}`);
  const height = 100 + lines.length * LINE_HEIGHT;
  let top = picture.height - height >> 1;
  picture.fill(0, BELOW_TITLE, width, picture.height - BELOW_TITLE, inks.back);
  picture.fill(INSET, top - BORDER, width - 2 * INSET, height + 2 * BORDER, picture.inkOf(colour));
  picture.fill(INSET + BORDER, top, width - 2 * (INSET + BORDER), height, inks.back);
  top += LINE_HEIGHT;
  top += picture.centred(top, text, picture.inkOf(colour), 4) + 12;
  const figure = game.garbage ? `${game.garbage.sent} SENT` : headline({ ...result, grade: null });
  top += picture.centred(top, figure, inks.white, 6) + 14;
  lines.forEach((line, index) => picture.centred(top + index * LINE_HEIGHT, line, inks.label));
}
