// How a run's replays are shared out among machines, threads and batches.

import { statOrNull } from "../files/paths.ts";
import type { Source } from "../store/sources.ts";

/** One share of a set: number `index`, from 1, of `count`. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Dealt like cards, so shares differ by at most one file, and neighbours of like size part. */
export function shardOf(sources: readonly Source[], { index, count }: Shard): Source[] {
  return sources.filter((_, position) => position % count === index - 1);
}

/** A worker must have about this much to verify before it repays its start and its warm-up. */
const BYTES_PER_WORKER = 40_000_000;
/** Opening a file and reading its header take as long as this many bytes of inputs. */
const BYTES_PER_FILE = 10_000;
const SAMPLE_FILES = 16;
const LARGEST_BATCH = 32;

function sizeOf({ file }: Source): number {
  return statOrNull(file)?.size ?? 0;
}

/** The threads that a run is worth, judged by the sizes of a few of its files. */
export function defaultJobs(sources: readonly Source[], cores: number): number {
  if (sources.length < 2) return 1;
  const sample = shardOf(sources, { index: 1, count: Math.ceil(sources.length / SAMPLE_FILES) });
  const meanSize = sample.reduce((sum, source) => sum + sizeOf(source), 0) / sample.length;
  const worth = Math.floor(sources.length * (meanSize + BYTES_PER_FILE) / BYTES_PER_WORKER);
  return Math.max(1, Math.min(cores, worth));
}

/** Large enough to make messages cheap, and small enough that the threads finish together. */
export function batchesOf(sources: readonly Source[], jobs: number): Source[][] {
  const size = Math.min(LARGEST_BATCH, Math.ceil(sources.length / (jobs * 16)));
  const batches: Source[][] = [];
  for (let start = 0; start < sources.length; start += size) {
    batches.push(sources.slice(start, start + size));
  }
  return batches;
}
