// An animated GIF. Each frame holds only the pixels that changed, which keeps the file small.

import { GifWriter } from "omggif";
import { joinBytes } from "../../replay/encoding.ts";
import type { Bitmap } from "./bitmap.ts";
import { type Clip, pictures } from "./clip.ts";
import { GifPictures } from "./gif_pictures.ts";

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
  const palette = Array.from(
    { length: 2 ** Math.ceil(Math.log2(transparent + 1)) },
    (_, i) => picture.palette[i] ?? 0,
  );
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
    keepOutput(
      writer.addFrame(left, top, width, height, pixels, {
        delay,
        transparent,
        disposal: LEAVE_IN_PLACE,
      }),
    );
  };

  const shown = new Uint8Array(picture.pixels.length).fill(transparent);
  const show = (seconds: number): void => {
    const patch = changes(picture, shown, transparent);
    if (!patch) return;
    writeWaiting(seconds);
    waiting = { patch, seconds };
    shown.set(picture.pixels);
  };
  for (const { playbacks, frame, seconds } of pictures(clip, PICTURES_PER_SECOND)) {
    if (picture.draw(playbacks)) show(seconds);
    if (frame < clip.to) continue;
    picture.drawResults(playbacks);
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
