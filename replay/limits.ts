// The limits of the format. The limits of a well are the engine's.

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_LINE_BYTES = 64 * 1024;
export const MAX_FRAME = 5_184_000;
export const MAX_INPUTS_PER_FRAME = 256;

export const FILE_TOO_LARGE = "the file is larger than the limit of 64 MiB";
