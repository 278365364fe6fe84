// Covers one target by placing the pieces in turn, depth first. That suits a build, whose letters
// leave few choices, and a tall clear, until what is left of it is low enough to be cut.

import { emptyField, type Field, hashOf, lockInto, lowestOf, WIDTH } from "../field.ts";
import { blockedRows, findPose, type Landing, type Pose, poseOf } from "../modern/moves.ts";
import { LETTERS, type Tetromino, TETROMINOES } from "../modern/tetrominoes.ts";
import type { Steps } from "../work.ts";
import { canBalance, roughnessOf } from "./bounds.ts";
import type { Failures } from "./failures.ts";
import { isLow, type LowClears } from "./low_clear.ts";
import type { Mover } from "./mover.ts";
import { cellsOf, piecesIn, type Problem, type Solution, type Target } from "./problem.ts";

/** Up to this height a piece can turn and shift freely above the stack. */
const FREE_HEIGHT = 16;

/** What the searches of a solver share. */
export interface Tools {
  readonly failures: Failures;
  readonly lowClears: LowClears;
  readonly mover: Mover;
}

/** A target as bits, less the rows that have been cleared. */
interface Layout {
  readonly rows: Target;
  readonly salt: number;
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
export class Search {
  private readonly layouts = new Map<string, Layout>();
  private readonly after = emptyField();

  constructor(
    private readonly problem: Problem,
    private readonly target: Target,
    private readonly tools: Tools,
  ) {}

  *run(): Steps<Solution | null> {
    const { target, problem: { queue, more, inPlay } } = this;
    const pieces = piecesIn(target);
    if (!Number.isInteger(pieces) || !more && queue.length < pieces) return null;
    const field = cellsOf(target, "#");
    if (!inPlay && this.mayCut(target, pieces)) {
      return yield* this.cut(field, target, queue[0], queue[0], pieces);
    }
    // Taking `#` for `*` lets layouts be equal that differ only in which rows they lost.
    const layout = this.layoutOf(target.map((row) => row.replaceAll("#", "*")));
    const firstSpares = this.problem.leavesHold ? [""] : this.lettersAfter("");
    for (const spare of firstSpares) {
      const solution = yield* this.extend(field, layout, spare, spare, pieces);
      if (solution) return solution;
    }
    return null;
  }

  private lettersAfter(dealt: string): string {
    return this.problem.queue[dealt.length] ?? this.problem.more?.(dealt) ?? "";
  }

  /** The pieces of the queue from which the rest must be chosen. */
  private usable(spare: string, dealt: string, piecesLeft: number): string {
    return spare + this.problem.queue.slice(dealt.length, dealt.length + piecesLeft);
  }

  private mayCut(rows: Target, piecesLeft: number): boolean {
    const { more, needsSpin } = this.problem;
    return !more && !needsSpin && isLow(rows.length, piecesLeft) &&
      rows.every((row) => /^[#*]+$/.test(row));
  }

  private *cut(
    field: Field,
    { length: rows }: Target,
    spare: string,
    dealt: string,
    piecesLeft: number,
  ): Steps<Solution | null> {
    const { lowClears, mover } = this.tools;
    const usable = this.usable(spare, dealt, piecesLeft);
    const moves = yield* lowClears.solve(field, rows, piecesLeft, usable, mover);
    return moves && { target: this.target, moves, dealt: dealt + usable.slice(1) };
  }

  private *extend(
    field: Field,
    layout: Layout,
    spare: string,
    dealt: string,
    piecesLeft: number,
  ): Steps<Solution | null> {
    if (piecesLeft === 0) return { target: this.target, moves: [], dealt };
    const { problem: { more }, tools: { mover } } = this;
    const usable = this.usable(spare, dealt, piecesLeft);
    if (!more && !canBalance(field, layout.all, usable, piecesLeft)) return null;
    const letters = this.lettersAfter(dealt);
    if (!this.isNew(field, layout, bitsOf(letters) | bitsOf(spare) << 7)) return null;
    const inPlay = dealt.length === 1 ? this.problem.inPlay : undefined;
    if (!inPlay && this.mayCut(layout.rows, piecesLeft)) {
      return yield* this.cut(field, layout.rows, spare, dealt, piecesLeft);
    }
    yield;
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
        if (!this.landingOf(option, field, mover, landings, inPlay)) continue;
        const rest = yield* this.extend(
          option.field,
          option.layout,
          option.spare,
          dealt + coming,
          piecesLeft - 1,
        );
        if (!rest) continue;
        const move = mover.moveBy(
          option.piece,
          (by) => this.landingOf(option, field, by, {}, inPlay),
        );
        return { ...rest, moves: [move!, ...rest.moves] };
      }
    }
    return null;
  }

  /** Notes a state as it is entered: if it is ever met again, it has failed. */
  private isNew(field: Field, { salt }: Layout, pieces: number): boolean {
    const first = hashOf(field, salt ^ pieces);
    const second = hashOf(field, Math.imul(pieces, 0x85ebca6b) + salt | 0);
    if (this.tools.failures.has(first, second)) return false;
    this.tools.failures.add(first, second);
    return true;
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
      const outline = piece.outlines[orientation];
      const { cells, width, twin } = outline;
      if (twin !== orientation) continue;
      for (let x = 0; x + width <= WIDTH; x++) {
        const blocked = blockedRows(field, outline, x);
        let rests = -1;
        for (let i = 0; i < cells.length; i++) rests &= allowed[x + cells[i].x] >> cells[i].y;
        for (rests &= ~blocked & (blocked << 1 | 1); rests !== 0; rests &= rests - 1) {
          const y = lowestOf(rests);
          const cleared = lockInto(after, field, cells, x, y);
          if (mustSpin && cleared === 0) continue;
          // A build's letters each come in fours too.
          if (cleared === 0 && before.hasLetters && roughnessOf(after, allowed) < 0) continue;
          const layout = cleared === 0 ? before : this.without(before, cleared);
          const roughness = roughnessOf(after, layout.all);
          if (roughness < 0) continue;
          const isOpen = this.target.length <= FREE_HEIGHT && !mustSpin && blocked >> y === 0;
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
    option: Option,
    field: Field,
    mover: Mover,
    known: Record<string, Landing[]>,
    inPlay: Problem["inPlay"],
  ): Landing | null {
    const { piece, orientation, x, y, isOpen } = option;
    const isInPlay = inPlay?.piece.letter === piece.letter;
    if (inPlay?.holdSpent && !isInPlay) return null;
    if (isOpen && !isInPlay) return { orientation, x, y, spin: "none" };
    known[piece.letter] ??= mover.landings(
      field,
      piece,
      isInPlay ? poseOf(inPlay.piece) : undefined,
    );
    const landing = findPose(known[piece.letter], option);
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
      this.layouts.set(text, {
        rows,
        salt: this.tools.failures.nextSalt(),
        hasLetters: /[A-Z]/.test(text),
        all: cellsOf(rows, `${LETTERS}*`),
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
