// The pictures of a GIF: one game's, or those of a match side by side.

import { fateOf, outcomeOf } from "../../game/look/moments.ts";
import { tableName, tableOf } from "../../game/scores/ranking.ts";
import type { Playback } from "../../game/watch/playback.ts";
import { namesOf, resultOfMatch } from "../../game/words/match.ts";
import { gamesOf, isMatch, type Played } from "../../replay/match/played.ts";
import { Bitmap } from "./bitmap.ts";
import { Picture } from "./picture.ts";
import { drawResult } from "./result_picture.ts";

export class Reel extends Bitmap {
  private readonly pictures: readonly Picture[];

  constructor(private readonly played: Played) {
    const names = isMatch(played) ? namesOf(played) : [];
    const pictures = gamesOf(played).map(({ header: { rules } }, index) =>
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
    const { played } = this;
    const isOver = playbacks.every(({ isAtEnd }) => isAtEnd);
    playbacks.forEach(({ game }, index) => {
      const outcome = isMatch(played)
        ? fateOf(resultOfMatch(played.verdict), index)
        : outcomeOf(game);
      drawResult(this.pictures[index], game, isOver ? outcome : { text: "SO FAR", colour: "grey" });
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
