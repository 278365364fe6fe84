// Plays a race's keys by TETR.IO's rules, to learn what each piece did. The rules are those that
// Triangle (github.com/halp1/triangle) has.

import { Button, type Cell } from "../../engine/api.ts";
import { AutoShift, type Direction } from "./auto_shift.ts";
import type { KeyEvent, Race } from "./file.ts";
import { ModelPiece, ModelWell } from "./piece.ts";

/** A shift or turn that fitted, or with no button a row reached by soft drop. */
export interface Move {
  readonly frame: number;
  /** The piece's lowest row just before the button. */
  readonly row: number;
  readonly button: Button | null;
}

export interface PlayedPiece {
  readonly letter: string;
  /** The frame of the hold that brought it into play, if one did. Its moves come after that. */
  readonly holdFrame: number | null;
  readonly moves: readonly Move[];
  readonly lockFrame: number;
  readonly cells: readonly Cell[];
}

export interface PlayedRace {
  /** The letters of every piece that was dealt. */
  readonly queue: string;
  readonly pieces: readonly PlayedPiece[];
  readonly lines: number;
}

const INSTANT_SDF = 41;
/** In rows a frame. */
const INSTANT_GRAVITY = 400;
/** In rows, however short the time that passes. */
const LEAST_SOFT_FALL = 0.05, SPENT_FALL = 20;
/** With `safelock`, how many passings of time a hard drop is ignored for after a lock by delay. */
const SAFE_PASSES = 7;

/** Each key that turns, and by how many quarters clockwise. */
const QUARTERS: ReadonlyMap<string, number> = new Map([
  ["rotateCW", 1],
  ["rotate180", 2],
  ["rotateCCW", 3],
]);
const TURN_BUTTONS = [Button.cw, Button.flip, Button.ccw];

/** Stops at the goal, a block out or the race's last frame. */
export function playKeys(race: Race): PlayedRace {
  const game = new ModelGame(race);
  const { keys, lastFrame } = race;
  let next = 0;
  for (; game.frame <= lastFrame && !game.isOver; game.frame++) {
    let time = 0;
    for (; keys[next]?.frame === game.frame; next++) {
      const event = keys[next];
      if (event.subframe > time) {
        game.pass(event.subframe - time);
        time = event.subframe;
      }
      game.take(event);
    }
    game.pass(1 - time);
  }
  return { queue: game.queue, pieces: game.pieces, lines: game.lines };
}

class ModelGame {
  frame = 0;
  queue = "";
  lines = 0;
  isOver = false;
  readonly pieces: PlayedPiece[] = [];
  private readonly well = new ModelWell();
  private readonly dealer: Generator<string, never>;
  private readonly autoShift: AutoShift;
  private piece!: ModelPiece;
  private moves: Move[] = [];
  private inHold: string | null = null;
  private holdFrame: number | null = null;
  private readonly keysDown = new Set<string>();
  private safePasses = 0;

  constructor(private readonly race: Race) {
    this.dealer = dealPieces(race.options.seed, race.options.no_szo);
    this.autoShift = new AutoShift(race.options.handling);
    this.spawn(this.deal());
  }

  take({ key, isDown, hoisted }: KeyEvent): void {
    if (this.isOver || !this.allows(key)) return;
    if (isDown) this.keysDown.add(key);
    else this.keysDown.delete(key);
    if (key === "moveLeft" || key === "moveRight") {
      const direction = key === "moveLeft" ? -1 : 1;
      if (!isDown) return this.autoShift.release(direction);
      this.autoShift.press(direction, hoisted);
      this.shift(direction);
    } else if (isDown) this.press(key);
  }

  /** Lets a frame or a part of one pass. */
  pass(frames: number): void {
    if (this.isOver) return;
    for (let due = this.autoShift.pass(frames); due > 0; due--) {
      this.shift(this.autoShift.direction);
    }
    if (this.safePasses > 0) this.safePasses--;
    if (this.fall(this.rowsToFall(frames)) || !this.piece.rest(frames)) return;
    if (this.race.options.handling.safelock) this.safePasses = SAFE_PASSES;
    this.lock();
  }

  private get isSoftDropping(): boolean {
    return this.keysDown.has("softDrop");
  }

  private allows(key: string): boolean {
    const { allow180, allow_harddrop, display_hold } = this.race.options;
    if (key === "rotate180") return allow180;
    if (key === "hardDrop") return allow_harddrop;
    return key !== "hold" || display_hold;
  }

  private press(key: string): void {
    const quarters = QUARTERS.get(key);
    if (quarters) this.turn(quarters);
    else if (key === "hold") this.hold();
    else if (key === "hardDrop" && this.safePasses === 0) {
      while (this.piece.stepDown(1));
      this.lock();
    }
  }

  private rowsToFall(frames: number): number {
    const { g, handling: { sdf } } = this.race.options;
    const penalty = this.piece.turnPenalty * frames;
    if (this.piece.isSpent) return SPENT_FALL + penalty;
    if (!this.isSoftDropping) return g * frames + penalty;
    if (sdf === INSTANT_SDF) return INSTANT_GRAVITY * frames + penalty;
    return sdf * Math.max(g * frames, LEAST_SOFT_FALL) + penalty;
  }

  /** Returns whether the piece fell all the way. The floor ends even an endless fall. */
  private fall(rows: number): boolean {
    const { piece } = this;
    const from = piece.bottom;
    let left = rows;
    while (left > 0 && piece.stepDown(Math.min(1, left))) left--;
    if (this.isSoftDropping && piece.bottom < from) this.note(piece.bottom, null);
    return left <= 0;
  }

  /** With `may20g`, an instant soft drop acts between one shift and the next. */
  private fallIfInstant(): void {
    const { may20g, sdf } = this.race.options.handling;
    if (may20g && sdf === INSTANT_SDF && this.isSoftDropping) this.fall(Infinity);
  }

  private shift(direction: Direction): void {
    this.autoShift.isAtWall = !this.piece.shift(direction);
    if (this.autoShift.isAtWall) return;
    this.note(this.piece.bottom, direction < 0 ? Button.left : Button.right);
    this.fallIfInstant();
  }

  private turn(quarters: number): void {
    const row = this.piece.bottom;
    if (!this.piece.turn(quarters)) return;
    this.note(row, TURN_BUTTONS[quarters - 1]);
    this.autoShift.cut();
  }

  private hold(): void {
    if (this.holdFrame !== null) return;
    const incoming = this.inHold ?? this.deal();
    this.inHold = this.piece.letter;
    this.holdFrame = this.frame;
    this.spawn(incoming);
  }

  private lock(): void {
    const { piece: { letter, cells }, holdFrame, moves } = this;
    this.pieces.push({ letter, holdFrame, moves, lockFrame: this.frame, cells });
    this.lines += this.well.lock(cells);
    this.holdFrame = null;
    if (this.lines >= this.race.goal) this.isOver = true;
    else this.spawn(this.deal());
  }

  private deal(): string {
    const letter = this.dealer.next().value;
    this.queue += letter;
    return letter;
  }

  private spawn(letter: string): void {
    this.piece = new ModelPiece(letter, this.well);
    this.moves = [];
    this.autoShift.cut();
    this.autoShift.isAtWall = false;
    if (this.piece.isBlocked) this.isOver = true;
    else this.takeKeysDown();
  }

  /** A player may set `ihs` or `irs` so that a key which is still down acts on each new piece. */
  private takeKeysDown(): void {
    const { keysDown, race: { options: { handling: { ihs, irs } } } } = this;
    if (ihs === "hold" && keysDown.has("hold") && this.holdFrame === null) return this.hold();
    let quarters = 0;
    for (const [key, turn] of QUARTERS) if (irs === "hold" && keysDown.has(key)) quarters += turn;
    if (quarters % 4 !== 0) this.turn(quarters % 4);
    this.fallIfInstant();
  }

  private note(row: number, button: Button | null): void {
    this.moves.push({ frame: this.frame, row, button });
  }
}

const MODULUS = 2147483647, MULTIPLIER = 16807;
const UNSHUFFLED = "ZLOSIJT";

/** The letters that a seed deals in TETR.IO, without end. `avoidsSzo` keeps S, Z and O from coming first. */
export function* dealPieces(seed: number, avoidsSzo: boolean): Generator<string, never> {
  let state = seed % MODULUS;
  // One negative seed would still leave 0, which the generator never gets out of.
  if (state <= 0) state = Math.max(1, state + MODULUS - 1);
  for (let isFirst = true;; isFirst = false) {
    const bag = [...UNSHUFFLED];
    for (let place = bag.length - 1; place > 0; place--) {
      state = state * MULTIPLIER % MODULUS;
      const other = Math.floor((state - 1) / (MODULUS - 1) * (place + 1));
      [bag[place], bag[other]] = [bag[other], bag[place]];
    }
    while (isFirst && avoidsSzo && "SZO".includes(bag[0])) bag.push(bag.shift()!);
    yield* bag;
  }
}
