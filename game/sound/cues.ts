// Which sounds a stretch of play makes: a pure function of the game before it and after it.

import type { SoundName } from "../../engine/mode.ts";
import { type FullView, Phase, type Placement } from "../../engine/view.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { isInDanger } from "../scene/moments.ts";
import type { GameInView } from "./sound.ts";

/** `step` raises the pitch, by so many notes of a scale. */
export interface Cue {
  readonly name: SoundName;
  readonly step: number;
}

/** What sounds depend on. A game changes in place, so this is a copy. */
export type Snapshot =
  & Pick<
    FullView,
    "phase" | "pieces" | "presses" | "lines" | "level" | "grade" | "ending" | "holdSpent" | "piece"
  >
  & { readonly tally: Tally; readonly isInDanger: boolean };

export function snapshotOf({ game, tally }: GameInView): Snapshot {
  const { phase, pieces, presses, lines, level, grade, ending, holdSpent, piece } = game;
  return {
    phase,
    pieces,
    presses,
    lines,
    level,
    grade,
    ending,
    holdSpent,
    piece,
    tally,
    isInDanger: isInDanger(game),
  };
}

/** For each sound: whether it came, or the step at which it did. */
type Heard = Partial<Record<SoundName, boolean | number>>;

/** Those that the game's mode has. */
export function cuesSince(before: Snapshot, played: GameInView): Cue[] {
  const { game, tally } = played;
  const heard: Heard = {
    ...pieceSounds(before, game),
    ...clearSounds(before, game),
    ...tally.lastPlacement?.frame !== before.tally.lastPlacement?.frame &&
      featSounds(tally.lastPlacement!),
    danger: isInDanger(game) && !before.isInDanger,
    level: game.level > before.level,
    section: tally.splits.length > before.tally.splits.length && game.ending === null,
    grade: game.grade !== before.grade,
    finish: game.ending === "complete" && before.ending === null,
    topout: game.ending === "topout" && before.ending === null,
  };
  return game.rules.mode.sounds.flatMap((name) => {
    const step = heard[name] ?? false;
    return step === false ? [] : { name, step: step === true ? 0 : step };
  });
}

function pieceSounds({ piece: was, ...before }: Snapshot, game: FullView): Heard {
  const { piece, rules: { forms, mode } } = game;
  if (!was) {
    const next = forms.findIndex(({ letter }) => letter === game.next[0]);
    return piece ? { next, initialTurn: piece.orientation !== 0, land: piece.room === 0 } : {};
  }
  if (game.pieces > before.pieces || game.phase !== Phase.active) {
    const isDropped = mode.dropLocks && game.presses > before.presses;
    return { drop: isDropped, lock: !isDropped };
  }
  if (!piece) return {};
  if (game.holdSpent && !before.holdSpent) return { hold: true };
  const turn = piece.orientation !== was.orientation;
  const move = !turn && piece.cells[0][0] !== was.cells[0][0];
  return { turn, move, land: piece.room === 0 && was.room > 0 };
}

/** Where a clear takes time it is heard as it begins, which may be long before its lines count. */
function clearSounds(before: Snapshot, game: FullView): Heard {
  const [wasClearing, isClearing] = [before.phase === Phase.clear, game.phase === Phase.clear];
  if (wasClearing) return { fall: !isClearing };
  const rows = game.lines - before.lines || (isClearing ? fullRowsShown(game) : 0);
  return { clear: rows > 0 && rows < 4 && rows - 1, tetris: rows >= 4 };
}

function fullRowsShown({ shownStack, width, height }: FullView): number {
  const isFull = (y: number): boolean =>
    Array.from({ length: width }, (_, x) => shownStack.letterAt(x, y)).every((cell) =>
      cell !== "."
    );
  return Array.from({ length: height }, (_, y) => y).filter(isFull).length;
}

function featSounds({ spin, combo, backToBack, perfect, exchange }: Placement): Heard {
  const garbage = (exchange?.entered ?? 0) > 0;
  return { spin: spin !== "none", combo: combo > 0 && combo - 1, backToBack, perfect, garbage };
}
