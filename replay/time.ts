// A game's time, which is counted in frames, as people read and type it.

export const FRAMES_PER_SECOND = 60;

export function padded(value: number, digits: number = 2): string {
  return `${value}`.padStart(digits, "0");
}

/** Frames as `m:ss.cc`, or `h:mm:ss.cc` from an hour on. The decimals are cut, never rounded. */
export function gameTime(frames: number, decimals: number = 2): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const fraction = Math.floor(frames % FRAMES_PER_SECOND * 10 ** decimals / FRAMES_PER_SECOND);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${start}:${padded(seconds % 60)}${decimals > 0 ? `.${padded(fraction, decimals)}` : ""}`;
}

/** Reads `90`, `1:30`, `1:30.5` or `0:01:30` as frames. */
export function parseGameTime(text: string): number | null {
  if (!/^\d+(:[0-5]?\d){0,2}(\.\d+)?$/.test(text)) return null;
  const seconds = text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return Math.round(seconds * FRAMES_PER_SECOND);
}
