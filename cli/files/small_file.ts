import { causeOf, located, UserError } from "../report/errors.ts";
import { BoundedReader } from "./bounded_reader.ts";

const MAX_BYTES = 1024 * 1024;

/** Reads a file that a person wrote, such as the config. Returns null if there is none. */
export function readSmallFile(path: string): Uint8Array | null {
  let bytes: Uint8Array | null;
  try {
    bytes = new BoundedReader(MAX_BYTES).readFile(path);
  } catch (error) {
    const { NotFound, NotADirectory } = Deno.errors;
    if (error instanceof NotFound || error instanceof NotADirectory) return null;
    throw new UserError(located(path, undefined, `cannot be read: ${causeOf(error)}`));
  }
  if (bytes) return bytes;
  throw new UserError(located(path, undefined, "the file is larger than the limit of 1 MiB"));
}
