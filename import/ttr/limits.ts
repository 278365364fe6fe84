// How much an import takes on. A slow race to 1,000 lines is within all of these.

export const MAX_TTR_BYTES = 8 * 1024 * 1024;
export const MAX_TTR_FRAMES = 216_000;
export const MAX_TTR_EVENTS = 100_000;
/** Over all the searches of one try at a game. Each position costs a few clones. */
export const MAX_SEARCHED_POSITIONS = 50_000;

export const TTR_TOO_LARGE = "the file is larger than the limit of 8 MiB for a TETR.IO replay";
export const TTR_TOO_LONG = "the game is longer than the limit of one hour (216,000 frames)";
export const TOO_MANY_EVENTS = "the file has more than the limit of 100,000 events";
export const TOO_MUCH_SEARCH =
  "placing the game's pieces takes more than the limit of 50,000 searched positions";
