// Runs one replay, and gathers as much about it as the flags will show.

import type { FullView, Placement } from "../../engine/view.ts";
import { describeVerdict } from "../../game/words/result.ts";
import { leadUpTo } from "../../replay/explain.ts";
import { runReplay } from "../../replay/verify.ts";
import { type Finding, type TraceStep, traceStep } from "./report.ts";

export interface JobOptions {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly trace?: boolean;
  readonly update?: boolean;
  readonly junit?: string;
  readonly colour?: boolean;
}

export type GameFinding = Omit<Finding, "file" | "changes">;

export function examineGame(
  bytes: Uint8Array,
  options: JobOptions,
  onProgress?: (share: number) => void,
): GameFinding {
  const trace: TraceStep[] = [];
  const onPlacement = (placement: Placement, game: FullView): void =>
    void trace.push(traceStep(placement, game));
  const { verdict, comparisons } = runReplay(bytes, {
    onPlacement: options.trace ? onPlacement : undefined,
    onProgress,
  });
  const explains = verdict.status === "mismatch" &&
    (!options.json || options.junit !== undefined);
  return {
    verdict,
    result: options.json && options.junit === undefined ? "" : describeVerdict(verdict),
    trace: options.trace ? trace : undefined,
    mismatch: explains
      ? { verdict, comparisons, ...leadUpTo(bytes, verdict.error!.line!) }
      : undefined,
  };
}
