// An animated GIF. Each frame holds only the pixels that changed, which keeps the file small.

import { GifWriter } from "omggif";
import { drillResultOf } from "../../game/drills/progress.ts";
import { factsOf, figuresIn } from "../../game/scene/figures.ts";
import { replayScenes, type Scene } from "../../game/scene/scene.ts";
import { isFinished, rankingOf, tableName, tableOf } from "../../game/scores/result.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { fitNames, namesOf, playerOf, unusualLag } from "../../game/words/match.ts";
import { headlineFigure, resultFigures } from "../../game/words/result.ts";
import { joinBytes } from "../../replay/encoding.ts";
import { DRILL } from "../../replay/format/marks.ts";
import { SEAT_NAMES } from "../../replay/match/pair.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { gameTime } from "../../replay/time.ts";
import { shortened } from "../../replay/words.ts";
import { type Clip, pictures } from "./clip.ts";
import { Bitmap, Picture } from "./picture.ts";

const PICTURES_PER_SECOND = 20;
const LAST_WELL_SECONDS = 1, RESULT_SECONDS = 3;
const LEAVE_IN_PLACE = 1;

/** A rectangle of pixels, transparent where nothing changed. */
interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export function gifOf(clip: Clip): Uint8Array {
  const picture = new GifPictures(clip.replay);
  const transparent = picture.palette.length;
  const colours = 2 ** Math.ceil(Math.log2(transparent + 1));
  const palette = Array.from({ length: colours }, (_, i) => picture.palette[i] ?? 0);
  // LZW spends at most twelve bits on a pixel.
  const buffer = new Uint8Array(2 * picture.pixels.length + 1024);
  const parts: Uint8Array[] = [];
  const writer = new GifWriter(buffer, picture.width, picture.height, { palette, loop: 0 });
  const keepOutput = (length: number): void => {
    parts.push(buffer.slice(0, length));
    writer.setOutputBufferPosition(0);
  };

  // A frame's delay is known only when the next change comes.
  let waiting: { patch: Patch; seconds: number } | null = null;
  const writeWaiting = (until: number): void => {
    if (!waiting) return;
    const { left, top, width, height, pixels } = waiting.patch;
    const delay = Math.round((until - waiting.seconds) * 100);
    const options = { delay, transparent, disposal: LEAVE_IN_PLACE };
    keepOutput(writer.addFrame(left, top, width, height, pixels, options));
  };

  const shown = new Uint8Array(picture.pixels.length).fill(transparent);
  const show = (seconds: number): void => {
    const patch = changes(picture, shown, transparent);
    if (!patch) return;
    writeWaiting(seconds);
    waiting = { patch, seconds };
    shown.set(picture.pixels);
  };
  for (const { transport, seconds } of pictures(clip, PICTURES_PER_SECOND)) {
    if (picture.draw(transport)) show(seconds);
    if (transport.frame < clip.to) continue;
    picture.drawResults(transport);
    show(seconds + LAST_WELL_SECONDS);
    writeWaiting(seconds + LAST_WELL_SECONDS + RESULT_SECONDS);
  }
  keepOutput(writer.end());
  return joinBytes(parts);
}

function changes(picture: Bitmap, shown: Uint8Array, transparent: number): Patch | null {
  const { pixels, width: stride } = picture;
  let left = stride;
  let right = -1;
  let top = -1;
  let bottom = -1;
  // Four pixels at a time.
  const [now, before] = [pixels, shown].map(({ buffer }) => new Uint32Array(buffer));
  for (let word = 0; word < now.length; word++) {
    if (now[word] === before[word]) continue;
    const x = word * 4 % stride;
    left = Math.min(left, x);
    right = Math.max(right, x + 3);
    bottom = Math.floor(word * 4 / stride);
    if (top < 0) top = bottom;
  }
  if (top < 0) return null;

  const width = right - left + 1;
  const height = bottom - top + 1;
  const changed = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (top + y) * stride + left + x;
      changed[y * width + x] = pixels[at] === shown[at] ? transparent : pixels[at];
    }
  }
  return { left, top, width, height, pixels: changed };
}

class GifPictures extends Bitmap {
  private readonly pictures: readonly Picture[];

  constructor(replay: GameOrMatch) {
    const { rules } = gamesOf(replay)[0].header;
    const pictures = titlesOf(replay).map((title) => new Picture(rules, title));
    const [{ width, height, palette }] = pictures;
    super(width * pictures.length, height);
    this.pictures = pictures;
    // The games of a match have one mode, and so one palette.
    this.palette.push(...palette);
  }

  /** Returns whether anything changed. */
  draw(transport: Transport): boolean {
    const changes = replayScenes(transport).map((scene, index) => this.pictures[index].draw(scene));
    if (changes.includes(true)) this.join();
    return changes.includes(true);
  }

  drawResults(transport: Transport): void {
    const { replay } = transport;
    replayScenes(transport).forEach((scene, index) =>
      drawResult(this.pictures[index], scene, replay)
    );
    this.join();
  }

  private join(): void {
    this.pictures.forEach(({ pixels, width, height }, index) => {
      for (let y = 0; y < height; y++) {
        const row = pixels.subarray(y * width, (y + 1) * width);
        this.pixels.set(row, y * this.width + index * width);
      }
    });
  }
}

const LONGEST_IN_TITLE = 20;

/** The pixel font has only ASCII: a name loses its accents, and another script is left out. */
function titlesOf(replay: GameOrMatch): readonly string[] {
  const fit = (name: string): string =>
    shortened(name.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, ""), LONGEST_IN_TITLE);
  if (isMatch(replay)) {
    return fitNames(namesOf(replay), fit).map((name, seat) =>
      /\w/.test(name) ? name : SEAT_NAMES[seat]
    );
  }
  const name = replay.header.meta.player ? fit(playerOf(replay.header)) : "";
  const game = drillResultOf(replay)?.title ?? tableName(tableOf(replay.header.rules));
  return [/\w/.test(name) ? `${name}: ${game}` : game];
}

const INSET = 12, BORDER = 2, LINE_HEIGHT = 16, BELOW_TITLE = 29;

/** Draws in place of the last picture how the game came out, to the frame and the point. */
function drawResult(picture: Picture, { game, banner }: Scene, replay: GameOrMatch): void {
  const lag = unusualLag(replay);
  const isDrill = !isMatch(replay) && replay.header.meta.practice === DRILL;
  const { inks, width } = picture;
  const { heading: text, colour = "grey" } = banner ?? { heading: "SO FAR" };
  const result = factsOf(game);
  const soloLarge = isFinished(result) ? rankingOf(result).headline(result) : "lines";
  const large = game.garbage ? null : isDrill ? "time" : soloLarge;
  const lines = [...resultFigures([result]), ...figuresIn(result, ["attackPerMinute"], "in play")]
    .filter(({ kind }) => kind !== large)
    .map(({ label, value }) => `${label} ${value}`);
  if (lag) lines.push(`unusual ${lag}`);
  const height = 100 + lines.length * LINE_HEIGHT;
  let top = picture.height - height >> 1;
  picture.fill(0, BELOW_TITLE, width, picture.height - BELOW_TITLE, inks.back);
  picture.fill(INSET, top - BORDER, width - 2 * INSET, height + 2 * BORDER, picture.inkOf(colour));
  picture.fill(INSET + BORDER, top, width - 2 * (INSET + BORDER), height, inks.back);
  top += LINE_HEIGHT;
  top += picture.centred(top, text, picture.inkOf(colour), 4) + 12;
  const soloFigure = isDrill ? gameTime(game.frame) : headlineFigure(result);
  const figure = game.garbage ? `${game.garbage.sent} SENT` : soloFigure;
  top += picture.centred(top, figure, inks.white, 6) + 14;
  lines.forEach((line, index) => picture.centred(top + index * LINE_HEIGHT, line, inks.label));
}
