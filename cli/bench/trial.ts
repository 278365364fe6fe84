// A worker that makes one trial of `bench --against`. The two verifiers take turns game by game.

import { median, sum } from "../../game/scores/numbers.ts";
import type { verify } from "../../replay/mod.ts";

export interface TrialOrder {
  readonly libraries: readonly [ours: string, theirs: string];
  readonly loadsOursFirst: boolean;
  readonly replays: readonly Uint8Array[];
}

export type TrialResult =
  /** Their time over ours. */
  | { readonly ratio: number }
  /** `replay` is the index of the one that they failed on. */
  | { readonly fault: string; readonly replay?: number };

type Verify = typeof verify;

const WARM_UP_MS = 650, TIMED_MS = 550;
/** More would add nothing, so short replays take less time. */
const MOST_ROUNDS = 1000;

async function trial({ libraries, loadsOursFirst, replays }: TrialOrder): Promise<TrialResult> {
  const verifiers: Verify[] = [];
  let replay: number | undefined;
  try {
    for (const side of inTurn(loadsOursFirst)) {
      verifiers[side] = (await import(libraries[side])).verify;
    }
    if (typeof verifiers[1] !== "function") return { fault: "its library has no `verify`" };
    for (replay = 0; replay < replays.length; replay++) {
      for (const side of inTurn(loadsOursFirst)) {
        const { status, error } = verifiers[side](replays[replay]);
        if (status !== "verified") return { replay, fault: `${status}: ${error?.message}` };
      }
    }
  } catch (error) {
    return { replay, fault: String(error).split("\n")[0] };
  }
  runRounds(WARM_UP_MS, verifiers, replays);
  const rounds = runRounds(TIMED_MS, verifiers, replays);
  // An interruption spoils one replay's time in one round, which that replay's median leaves out.
  const [ours, theirs] = [0, 1].map((side) =>
    sum(replays.map((_, replay) => median(rounds.map((round) => round[replay][side]))))
  );
  return { ratio: theirs / ours };
}

function inTurn(oursFirst: boolean): number[] {
  return oursFirst ? [0, 1] : [1, 0];
}

/** The milliseconds by round, replay and side. */
function runRounds(
  ms: number,
  verifiers: readonly Verify[],
  replays: readonly Uint8Array[],
): number[][][] {
  const rounds: number[][][] = [];
  const end = performance.now() + ms;
  do {
    const round = replays.map(() => [0, 0]);
    // Whichever goes second finds the replay in the processor's cache, so each has both places.
    for (const sides of [inTurn(true), inTurn(false)]) {
      replays.forEach((replay, index) => {
        for (const side of sides) round[index][side] += timed(verifiers[side], replay);
      });
    }
    rounds.push(round);
  } while (performance.now() < end && rounds.length < MOST_ROUNDS);
  return rounds;
}

function timed(verify: Verify, replay: Uint8Array): number {
  const start = performance.now();
  verify(replay);
  return performance.now() - start;
}

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
scope.onmessage = async ({ data }: MessageEvent<TrialOrder>): Promise<void> =>
  scope.postMessage(await trial(data));
