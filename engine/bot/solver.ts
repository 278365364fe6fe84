// Finds the moves that cover a drawing, which is how an opener is built and a well is cleared. It
// searches depth first, a step at a time, so that its caller can stop it or let keys go first.

import type { Piece } from "../api.ts";
import {
  emptyField,
  type Field,
  hashOf,
  heightOf,
  lockInto,
  lowestOf,
  rowsBelow,
  WIDTH,
} from "./modern/field.ts";
import { type Landing, type Move, moveOf, type Pose, poseOf, spawnPose } from "./modern/moves.ts";
import { Reach } from "./modern/reach.ts";
import { type Tetromino, TETROMINOES } from "./modern/tetrominoes.ts";
import { countBits } from "./stack.ts";

/**
 * Rows from the top, at most 20. `#` is filled already and `.` stays empty. A letter is to be covered
 * by that piece, and `*` by any.
 */
export type Target = readonly string[];

/** The pieces that it still takes. It is a fraction if no pieces can cover it. */
export function piecesIn(target: Target): number {
  return target.join("").replace(/[#.]/g, "").length / 4;
}

export interface Problem {
  /** It is solved by covering any one. The earlier ones are tried first. */
  readonly targets: readonly Target[];
  /** Whether a T must clear rows by a full spin. */
  readonly needsSpin?: boolean;
  /** A piece that is in hold comes first. */
  readonly queue: string;
  /** The letters that may follow those dealt so far, if the search may choose after the queue. */
  more?(dealt: string): string;
  /** Where any piece may come next the hold adds nothing, and only slows the search. */
  readonly leavesHold?: boolean;
  /** For a game that is under way: its piece as it stands, and whether it may still be held. */
  readonly inPlay?: { readonly piece: Piece; readonly holdSpent: boolean };
  /** Whether a soft drop goes all the way, as with `sdf instant`. */
  readonly dropsAtOnce?: boolean;
  /** Whether to use the 180 if there is no solution without it. */
  readonly mayFlip?: boolean;
}

export interface Solution {
  readonly target: Target;
  readonly moves: readonly Move[];
  /** The pieces that it was dealt: the start of the queue, and any that the search chose. */
  readonly dealt: string;
}

/** Work that pauses after each step, which takes microseconds. */
export type Steps<Result> = Generator<void, Result>;

export const LETTERS: string = Object.keys(TETROMINOES).join("");

/** Up to this height a piece can turn and shift freely above the stack. */
const LOW_STACK = 16;
const MEMORY_SLOTS = 1 << 18;

/** One serves many searches, even at once, since its memory takes longer to make than most take. */
export class Solver {
  private readonly failures = new Failures();

  /** Gives null if there is no solution. */
  *solve(problem: Problem): Steps<Solution | null> {
    // Allowing the 180 from the start takes one search, not two, to show that there is none.
    const solution = yield* this.firstSolution(problem);
    if (!solution?.moves.some(({ needsFlip }) => needsFlip)) return solution;
    return (yield* this.firstSolution({ ...problem, mayFlip: false })) ?? solution;
  }

  private *firstSolution(problem: Problem): Steps<Solution | null> {
    const reach = new Reach(problem.dropsAtOnce, problem.mayFlip);
    for (const target of problem.targets) {
      const solution = yield* new Search(problem, target, reach, this.failures).run();
      if (solution) return solution;
    }
    return null;
  }
}

/** The states that led nowhere, each as a hash of 64 bits. A newer one may take an older one's slot. */
class Failures {
  private readonly slots = new Int32Array(2 * MEMORY_SLOTS);
  private layouts = 0;

  /** Keeps one layout's states apart from those of all others. */
  nextLayoutId(): number {
    return ++this.layouts;
  }

  /** Notes a state as it is entered: if it is ever met again, it has failed. */
  isNew(field: Readonly<Field>, layoutId: number, pieces: number): boolean {
    const { slots } = this;
    const first = hashOf(field, Math.imul(layoutId, 0x9e3779b1) ^ pieces);
    const second = hashOf(field, Math.imul(pieces, 0x85ebca6b) ^ layoutId);
    const slot = 2 * ((first ^ first >>> 14) & MEMORY_SLOTS - 1);
    if (slots[slot] === first && slots[slot + 1] === second) return false;
    slots[slot] = first;
    slots[slot + 1] = second;
    return true;
  }
}

/** The cells of a target that have one of some marks. */
function cellsOf(rows: Target, marks: string): Field {
  const field = emptyField();
  for (const row of rows) {
    for (let x = 0; x < WIDTH; x++) field[x] = field[x] << 1 | Number(marks.includes(row[x]));
  }
  return field;
}

/** A target as bits, less the rows that have been cleared. */
interface Layout {
  readonly rows: Target;
  readonly id: number;
  readonly hasLetters: boolean;
  /** The cells that end up filled, and by letter those where each piece may lie. */
  readonly all: Field;
  readonly allowed: Record<string, Field>;
  /** What is left after each clear, by its rows as bits. */
  readonly afterClear: Map<number, Layout>;
}

/** A piece at rest on its own cells, and where that leads. It may be out of reach. */
interface Option extends Pose {
  readonly piece: Tetromino;
  readonly spare: string;
  /** Whether a plain drop makes it. */
  readonly isOpen: boolean;
  readonly field: Field;
  readonly layout: Layout;
  readonly roughness: number;
}

/** The search for one target. An empty hold is treated as holding the first piece, which is as good. */
class Search {
  private readonly layouts = new Map<string, Layout>();
  private readonly after = emptyField();
  private readonly isLow: boolean;

  constructor(
    private readonly problem: Problem,
    private readonly target: Target,
    private readonly reach: Reach,
    private readonly failures: Failures,
  ) {
    this.isLow = target.length <= LOW_STACK;
  }

  *run(): Steps<Solution | null> {
    const { target, problem: { queue, more } } = this;
    const pieces = piecesIn(target);
    if (!Number.isInteger(pieces) || !more && queue.length < pieces) return null;
    const field = cellsOf(target, "#");
    // Taking `#` for `*` lets layouts be equal that differ only in which rows they lost.
    const layout = this.layoutOf(target.map((row) => row.replaceAll("#", "*")));
    for (const spare of this.problem.leavesHold ? [""] : this.lettersAfter("")) {
      const solution = yield* this.extend(field, layout, spare, spare, pieces);
      if (solution) return solution;
    }
    return null;
  }

  private lettersAfter(dealt: string): string {
    return this.problem.queue[dealt.length] ?? this.problem.more?.(dealt) ?? "";
  }

  private *extend(
    field: Field,
    layout: Layout,
    spare: string,
    dealt: string,
    piecesLeft: number,
  ): Steps<Solution | null> {
    if (piecesLeft === 0) return { target: this.target, moves: [], dealt };
    const { queue, more } = this.problem;
    const usable = spare + queue.slice(dealt.length, dealt.length + piecesLeft);
    if (!more && !canBalance(field, layout.all, usable, piecesLeft)) return null;
    const letters = this.lettersAfter(dealt);
    if (!this.failures.isNew(field, layout.id, bitsOf(letters) | bitsOf(spare) << 7)) return null;
    yield;
    const inPlay = dealt.length === 1 ? this.problem.inPlay : undefined;
    // After the queue's end the spare can still be played, by holding whatever comes.
    for (const coming of letters || [""]) {
      const options: Option[] = [];
      if (coming !== "") this.addOptions(options, field, layout, coming, spare);
      if (coming !== spare && spare !== "") this.addOptions(options, field, layout, spare, coming);
      const landings: Record<string, Landing[]> = {};
      options.sort((a, b) => a.roughness - b.roughness);
      if (inPlay) {
        // A hint asks for a hold only where it must.
        const needsHold = ({ piece }: Option): number =>
          Number(piece.letter !== inPlay.piece.letter);
        options.sort((a, b) => needsHold(a) - needsHold(b));
      }
      for (const option of options) {
        const landing = this.landingOf(option, field, this.reach, landings, inPlay);
        if (!landing) continue;
        const rest = yield* this.extend(
          option.field,
          option.layout,
          option.spare,
          dealt + coming,
          piecesLeft - 1,
        );
        if (!rest) continue;
        const plain = this.problem.mayFlip
          ? this.landingOf(option, field, new Reach(this.problem.dropsAtOnce), {}, inPlay)
          : landing;
        const move = { ...moveOf(option.piece, plain ?? landing), needsFlip: plain === null };
        return { ...rest, moves: [move, ...rest.moves] };
      }
    }
    return null;
  }

  /** Adds each place where a piece would rest on cells that allow it, and leave the rest possible. */
  private addOptions(
    options: Option[],
    field: Field,
    before: Layout,
    letter: string,
    spare: string,
  ): void {
    const { after } = this;
    const piece = TETROMINOES[letter];
    const allowed = before.allowed[letter] ??= cellsOf(before.rows, `${letter}*`);
    const mustSpin = piece.spins && this.problem.needsSpin;
    for (let orientation = 0; orientation < 4; orientation++) {
      const { cells, width, twin } = piece.outlines[orientation];
      if (twin !== orientation) continue;
      for (let x = 0; x + width <= WIDTH; x++) {
        let blocked = 0;
        let rests = -1;
        for (let i = 0; i < cells.length; i++) {
          blocked |= field[x + cells[i].x] >> cells[i].y;
          rests &= allowed[x + cells[i].x] >> cells[i].y;
        }
        for (rests &= ~blocked & (blocked << 1 | 1); rests !== 0; rests &= rests - 1) {
          const y = lowestOf(rests);
          const cleared = lockInto(after, field, cells, x, y);
          if (mustSpin && cleared === 0) continue;
          // A build's letters each come in fours too.
          if (cleared === 0 && before.hasLetters && roughnessOf(after, allowed) < 0) continue;
          const layout = cleared === 0 ? before : this.without(before, cleared);
          const roughness = roughnessOf(after, layout.all);
          if (roughness < 0) continue;
          const isOpen = this.isLow && !mustSpin && blocked >> y === 0;
          const next = after.slice();
          options.push({
            piece,
            orientation,
            x,
            y,
            spare,
            isOpen,
            field: next,
            layout,
            roughness,
          });
        }
      }
    }
  }

  /** Null if the piece cannot get there. Only a tuck or a spin needs the flood, which `known` keeps. */
  private landingOf(
    { piece, orientation, x, y, isOpen }: Option,
    field: Field,
    reach: Reach,
    known: Record<string, Landing[]>,
    inPlay: Problem["inPlay"],
  ): Landing | null {
    const isInPlay = inPlay?.piece.letter === piece.letter;
    if (inPlay?.holdSpent && !isInPlay) return null;
    if (isOpen && !isInPlay) return { orientation, x, y, spin: "none" };
    const landings = known[piece.letter] ??= reach.landings(
      field,
      piece,
      isInPlay ? poseOf(inPlay.piece) : spawnPose(piece, field, 0),
    );
    const landing = landings.find((at) =>
      at.orientation === orientation && at.x === x && at.y === y
    );
    const lacksSpin = piece.spins && this.problem.needsSpin && landing?.spin !== "full";
    return landing && !lacksSpin ? landing : null;
  }

  private without(layout: Layout, cleared: number): Layout {
    const { rows, afterClear } = layout;
    if (!afterClear.has(cleared)) {
      const kept = rows.filter((_, down) => (cleared >> rows.length - 1 - down & 1) === 0);
      afterClear.set(cleared, this.layoutOf(kept));
    }
    return afterClear.get(cleared)!;
  }

  private layoutOf(rows: Target): Layout {
    const text = rows.join("");
    if (!this.layouts.has(text)) {
      const [id, all] = [this.failures.nextLayoutId(), cellsOf(rows, `${LETTERS}*`)];
      this.layouts.set(text, {
        rows,
        id,
        hasLetters: /[A-Z]/.test(text),
        all,
        allowed: {},
        afterClear: new Map(),
      });
    }
    return this.layouts.get(text)!;
  }
}

function bitsOf(letters: string): number {
  let bits = 0;
  for (let i = 0; i < letters.length; i++) bits |= 1 << LETTERS.indexOf(letters[i]);
  return bits;
}

/**
 * How untidy a field is, or -1 if the rest cannot be covered. No piece can lie across two columns
 * that have no open cells side by side, so the open cells to the left of them must come in fours.
 */
function roughnessOf(field: Readonly<Field>, all: Readonly<Field>): number {
  let cells = 0;
  let roughness = 0;
  let left = 0;
  for (let x = 0; x < WIDTH; x++) {
    const open = all[x] & ~field[x];
    if ((open & left) === 0 && (cells & 3) !== 0) return -1;
    cells += countBits(open);
    roughness += countBits(open ^ left) + 2 * countBits(open & rowsBelow(heightOf(field[x])));
    left = open;
  }
  return roughness + countBits(left);
}

/**
 * Whether `count` of the pieces can make up the difference between the open cells of the even and
 * the odd columns. J and L always change it by one pair of cells, T may, and I may by two pairs.
 */
function canBalance(field: Field, all: Field, pieces: string, count: number): boolean {
  let difference = 0;
  for (let x = 0; x < WIDTH; x++) difference = countBits(all[x] & ~field[x]) - difference;
  const pairs = Math.abs(difference) >> 1;
  let always = 0;
  let most = 0;
  for (const letter of pieces) {
    if (letter === "J" || letter === "L") always++;
    most += letter === "I" ? 2 : Number("JLT".includes(letter));
  }
  const isParityFree = pieces.includes("T") || always > 0 && pieces.length > count;
  return pairs <= most && (isParityFree || (pairs - always & 1) === 0);
}
