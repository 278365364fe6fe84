// Turns a command's flags into a way to practise.

import { type Practice, withPractice } from "../../game/play/practice.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { decodeText } from "../../replay/read/encoding.ts";
import type { Header } from "../../replay/read/header.ts";
import { counted } from "../../replay/words/text.ts";
import { statOrNull } from "../files/paths.ts";
import { readSmallFile } from "../files/small_file.ts";
import { UserError } from "../report/errors.ts";

export interface PracticeFlags {
  readonly practice?: boolean;
  readonly trainer?: boolean;
  readonly queue?: string;
  readonly fumen?: string;
  readonly page?: number;
  /** The fumen's pages, once `withFumenRead` has read them. */
  readonly pages?: readonly StartingPosition[];
}

/** Loads the library only for a command that has a fumen. */
export async function withFumenRead<Flags extends PracticeFlags>(flags: Flags): Promise<Flags> {
  const { fumen, page } = flags;
  if (fumen === undefined) {
    if (page !== undefined) {
      throw new UserError("--page picks a page of a --fumen, so it needs one");
    }
    return flags;
  }
  const { positionsIn } = await import("../../import/fumen.ts");
  const { locatingFaults } = await import("../store/sources.ts");
  // `export` writes a fumen to a file, which is then the handiest way to give it back.
  const text = statOrNull(fumen)?.isFile ? decodeText(readSmallFile(fumen)!) : fumen;
  const pages = locatingFaults({ file: "--fumen" }, () => positionsIn(text));
  if (page !== undefined && page > pages.length) {
    throw new UserError(
      `--page ${page} is past the end: this fumen has ${counted(pages.length, "page")}`,
    );
  }
  return { ...flags, pages };
}

export function practiceOf(
  { practice, trainer, queue = "", pages = [], page = 1 }: PracticeFlags,
): Practice {
  const letters = queue.replace(/[\s,]/g, "").toUpperCase();
  return {
    isOn: practice ?? false,
    trainer: trainer ?? false,
    queue: letters,
    pages,
    page: page - 1,
  };
}

/** Throws a `UserError` if the mode cannot be practised so. */
export function checkedPractice(header: Header, practice: Practice): Header {
  const result = withPractice(header, practice);
  if (typeof result === "string") throw new UserError(`in ${header.rules.mode.name}: ${result}`);
  return result;
}
