// The games that friends have sent, from a command's arguments: replays, pages and saved chats.

import { canRun, underName } from "../../game/scores/score_book.ts";
import type { FileSummary } from "../../game/scores/summary.ts";
import { storedName } from "../config/config.ts";
import { isSaved } from "./open.ts";
import { findSources, SENT_NAME, type Source } from "./sources.ts";
import { Gatherer, summariseAll } from "./summaries.ts";

interface Sent {
  readonly files: FileSummary[];
  /** The folders that had no game. */
  readonly empty: string[];
  /** How many files in the folders held none, or were not named as if they might. */
  readonly passedOver: number;
}

export async function readSent(args: readonly string[], jobs?: number): Promise<Sent> {
  const { sources, empty, passedOver } = await findSources(args, SENT_NAME);
  const found = await summariseAll(numberCodes(sources), new Gatherer(), jobs);
  const name = await storedName();
  const files = found.flatMap((inFile, at) => {
    const needsName = name && inFile.some((file) => canRun(file) && !file.player);
    if (!needsName || !isSaved(sources[at])) return inFile;
    return inFile.map((file) => canRun(file) ? underName(file, name) : file);
  });
  const barren = sources.filter((_, at) => found[at].length === 0);
  const emptied = new Set(barren.map(({ folder }) => folder!));
  sources.forEach(({ folder }, at) => found[at].length > 0 && emptied.delete(folder!));
  return { files, empty: [...empty, ...emptied], passedOver: passedOver + barren.length };
}

/** All share codes have one name, and a table must tell them apart. */
function numberCodes(sources: readonly Source[]): Source[] {
  let codes = 0;
  return sources.map((source) =>
    source.code === undefined ? source : { ...source, file: `${source.file} (code ${++codes})` }
  );
}
