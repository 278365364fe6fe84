// An animated GIF. Each frame holds only the pixels that changed, which keeps the file small.

import { GifWriter } from "omggif";
import { joinBytes } from "../../replay/read/encoding.ts";
import { type Clip, LAST_PICTURE_SECONDS, pictures } from "./clip.ts";
import { Picture } from "./picture.ts";

const PICTURES_PER_SECOND = 20;
const LEAVE_IN_PLACE = 1;

/** A rectangle of pixels, transparent where nothing changed. */
interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export function exportClip(clip: Clip): Uint8Array {
  const picture = new Picture(clip.timeline.header.rules), transparent = picture.palette.length;
  const palette = Array.from(
    { length: 2 ** Math.ceil(Math.log2(transparent + 1)) },
    (_, i) => picture.palette[i] ?? 0,
  );
  // LZW spends at most twelve bits on a pixel.
  const buffer = new Uint8Array(2 * picture.pixels.length + 1024), parts: Uint8Array[] = [];
  const writer = new GifWriter(buffer, picture.width, picture.height, { palette, loop: 0 });
  const keepOutput = (length: number): void => {
    parts.push(buffer.slice(0, length));
    writer.setOutputBufferPosition(0);
  };

  // A frame's delay is known only when the next change comes.
  let waiting: { patch: Patch; seconds: number } | null = null, end = 0;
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
  for (const { playback, seconds } of pictures(clip, PICTURES_PER_SECOND)) {
    picture.draw(playback.game, playback.tally);
    const patch = changes(picture, shown, transparent);
    end = seconds;
    if (!patch) continue;
    writeWaiting(seconds);
    waiting = { patch, seconds };
    shown.set(picture.pixels);
  }
  writeWaiting(end + LAST_PICTURE_SECONDS);
  keepOutput(writer.end());
  return joinBytes(parts);
}

function changes(picture: Picture, shown: Uint8Array, transparent: number): Patch | null {
  const { pixels, width: stride } = picture;
  let left = stride, right = -1, top = -1, bottom = -1;
  for (let y = 0, at = 0; y < picture.height; y++) {
    for (let x = 0; x < stride; x++, at++) {
      if (pixels[at] === shown[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      if (top < 0) top = y;
      bottom = y;
    }
  }
  if (top < 0) return null;

  const width = right - left + 1;
  const height = bottom - top + 1;
  const changed = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (top + y) * stride + left; x < width; x++, at++) {
      changed[y * width + x] = pixels[at] === shown[at] ? transparent : pixels[at];
    }
  }
  return { left, top, width, height, pixels: changed };
}
