import type { Setup } from "./api.ts";

/** A setup that the rules refuse. It says which part, so that a reader can name the line. */
export class SetupError extends Error {
  override name = "SetupError";

  constructor(
    message: string,
    readonly field: keyof Setup,
    /** The place within the field: a row, a form, a queue letter or an option's name. */
    readonly at: number | string = 0,
    /** Present when the cause is a word that is not one of a known few. */
    readonly unknown?: { word: string; choices: readonly string[] },
  ) {
    super(message);
  }
}
