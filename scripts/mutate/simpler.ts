// The ways to make a game simpler. Each gives edits to try in turn, from the end of the game to its
// start, so that an edit that is kept does not move what the later ones refer to.

import type { Setup } from "../../engine/api.ts";
import { eachFrame, entriesOf, logOf, type Script } from "./script.ts";

type Edit = (script: Script) => Script;

export const SIMPLIFICATIONS: readonly ((script: Script) => Iterable<Edit>)[] = [
  laterStarts,
  plainerSetups,
  fewerInputs,
  shorterWaits,
];

/** The same game without a span of its frames. */
function withoutFrames({ setup, log, frames }: Script, from: number, to: number): Script {
  const kept = entriesOf(log).filter(([frame]) => frame < from || frame >= to);
  const moved = (frame: number): number => frame < from ? frame : Math.max(from, frame - to + from);
  return {
    setup,
    frames: moved(frames),
    log: logOf(kept.map(([at, input]) => [moved(at), input])),
  };
}

/** Starts from the well, the level and the queue with which a later piece appeared. */
function* laterStarts(script: Script): Generator<Edit> {
  const spawns: { frame: number; setup: Setup; letter: string; next: string }[] = [];
  eachFrame(script, (game) => {
    const { piece, pieces, level, next, stored, rules: { options } } = game;
    if (!piece || pieces < spawns.length) return;
    const setup = {
      ...script.setup,
      options: { ...script.setup.options, ...("level" in options && { level }) },
      well: game.wellRows().map((row) => row.replace(/\w/g, "#")),
      hold: stored ?? undefined,
    };
    spawns.push({ frame: game.frame - 1, setup, letter: piece.letter, next });
  });
  for (let back = 1; back <= spawns.length; back += Math.ceil(back / 4)) {
    const [{ frame, setup, letter, next }, ...later] = spawns.slice(-back);
    const queue = letter + next + later.map((spawn) => spawn.next.at(-1)).join("");
    const rest = withoutFrames(script, 0, frame);
    const log = logOf(entriesOf(rest.log).filter(([at]) => at > 0));
    yield () => ({ ...rest, log, setup: { ...setup, queue } });
  }
}

/** Spans of a list: all of it, its halves, its quarters and so on. */
function* spansOf(length: number): Generator<[from: number, to: number]> {
  for (let size = length; size > 0; size >>= 1) {
    for (let to = length; to > 0; to -= size) yield [Math.max(0, to - size), to];
  }
}

function* plainerSetups({ setup }: Script): Generator<Edit> {
  const edit = (change: (setup: Setup) => Partial<Setup>): Edit => (script) => ({
    ...script,
    setup: { ...script.setup, ...change(script.setup) },
  });
  yield edit(() => ({ width: undefined, height: undefined }));
  for (const key of ["pieces", "hold", "seed"]) yield edit(() => ({ [key]: undefined }));
  for (const name in setup.options) {
    yield edit(({ options: { [name]: _, ...options } = {} }) => ({ options }));
  }
  for (const [from, to] of spansOf(setup.well?.length ?? 0)) {
    yield edit(({ well = [] }) => ({ well: well.toSpliced(from, to - from) }));
  }
  for (let size = setup.queue?.length ?? 0; size > 0; size >>= 1) {
    yield edit(({ queue = "" }) => ({ queue: queue.slice(0, -size) }));
  }
}

function* fewerInputs(script: Script): Generator<Edit> {
  for (const [from, to] of spansOf(script.log.inputs.length)) {
    yield (game) => ({ ...game, log: logOf(entriesOf(game.log).toSpliced(from, to - from)) });
  }
}

function* shorterWaits({ log, frames }: Script): Generator<Edit> {
  const stops = [0, ...new Set(log.frames), frames];
  for (let index = stops.length - 2; index > 0; index--) {
    const start = stops[index - 1] + 1;
    for (let wait = stops[index] - start; wait > 0; wait >>= 1) {
      yield (script) => withoutFrames(script, start, start + wait);
    }
  }
}
