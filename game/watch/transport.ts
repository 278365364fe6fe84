// The one transport: it moves through a game, or both games of a match, by the clock and by keys.
// The keys are the same in the terminal and on the page.

import { type GameOrMatch, gamesOf } from "../../replay/open.ts";
import { hasSections } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { FrameClock } from "../clock.ts";
import type { Hint } from "../review/hint.ts";
import { Review, reviewsOf } from "../review/review.ts";
import type { Moment } from "../scene/moments.ts";
import type { Sound } from "../sound/sound.ts";
import { endingOf } from "../words/replay.ts";
import { Playback } from "./playback.ts";
import type { ReplayHints } from "./replay_hints.ts";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_FRAMES = 5 * FRAMES_PER_SECOND;

type Direction = 1 | -1;

/** What a key is for. */
export type Purpose = "pause" | "speed" | "hints" | "move";

/** A pair of keys: one goes back, and the other on. */
interface Move {
  readonly keys: readonly [string, string];
  readonly meaning: string;
  /** Whether it pauses, being a step to look at. */
  readonly isStep?: boolean;
  /** The frame to go to. Without one, the transport stays where it is. */
  target(transport: Transport, by: Direction): number | undefined;
}

/** The nearest mark beyond a frame. */
function nextMark(marks: readonly number[], frame: number, by: Direction): number | undefined {
  return by > 0 ? marks.find((mark) => mark > frame) : marks.findLast((mark) => mark < frame);
}

/** The nearest of the marks that each game has, in order. */
function nextInAnyGame(
  { playbacks, frame }: Pick<Transport, "playbacks" | "frame">,
  by: Direction,
  marksOf: (playback: Playback) => readonly number[],
): number | undefined {
  const nearest = playbacks.flatMap((playback) => nextMark(marksOf(playback), frame, by) ?? []);
  return nearest.sort((a, b) => by * (a - b)).at(0);
}

function mistakeFrames({ timeline }: Playback): number[] {
  return Review.of(timeline).mistakes.map(({ spawn }) => spawn.shownAt);
}

const MISTAKE: Move = {
  keys: ["j", "k"],
  meaning: "mistake",
  isStep: true,
  target: (at, by) => nextInAnyGame(at, by, mistakeFrames),
};

const SECTION: Move = {
  keys: ["b", "n"],
  meaning: "section",
  target({ splits, frame, isPlaying, speed }, by): number {
    // While it plays, a second press must reach the section before, not this one's start again.
    const slack = by < 0 && isPlaying ? FRAMES_PER_SECOND * speed : 0;
    return nextMark(splits, frame - slack, by) ?? by * Infinity;
  },
};

const MOVES: readonly Move[] = [
  {
    keys: ["left", "right"],
    meaning: "5 seconds",
    target: ({ frame }, by) => frame + by * JUMP_FRAMES,
  },
  { keys: [",", "."], meaning: "frame", isStep: true, target: ({ frame }, by) => frame + by },
  {
    keys: ["a", "s"],
    meaning: "input",
    isStep: true,
    target({ playbacks, frame }, by): number {
      // An input has acted once its frame has run, so the search is one frame earlier.
      const from = { playbacks, frame: frame - 1 };
      const found = nextInAnyGame(from, by, (game) => game.timeline.log.frames);
      return (found ?? by * Infinity) + 1;
    },
  },
  {
    keys: ["z", "x"],
    meaning: "piece",
    isStep: true,
    target: (at, by) =>
      nextInAnyGame(at, by, (game) => game.pieces.map(({ frame }) => frame + 1)) ?? by * Infinity,
  },
  SECTION,
  MISTAKE,
  { keys: ["home", "end"], meaning: "ends", target: (_, by) => by * Infinity },
];

const SPEED_KEYS: Readonly<Record<string, Direction>> = {
  down: -1,
  "-": -1,
  up: 1,
  "+": 1,
  "=": 1,
};

/** Games on one clock. One that ends before the other stays at its end. */
export class Transport {
  readonly playbacks: readonly Playback[];
  readonly longest: Playback;
  /** Of each game. They fill in only while a front end works at them. */
  readonly reviews: readonly Review[];
  /** The ends of the sections. */
  readonly splits: readonly number[];
  /** How each game comes out. */
  readonly endings: readonly Moment[];
  isPaused = false;
  showsHints = false;
  /** The way in which a mistake has been asked for, until the reviews have come far enough to say. */
  soughtMistake: Direction | null = null;
  /** Whether it stands where it does because there was none that way. */
  foundNoMistake = false;
  /** Null when it must start again from the current frame. */
  private clock: FrameClock | null = null;

  /** Without `hints`, as in a match, it offers none. */
  constructor(
    readonly replay: GameOrMatch,
    public speed: number = 1,
    private readonly hints: ReplayHints | null = null,
  ) {
    const playbacks = this.playbacks = gamesOf(replay).map((game) => new Playback(game));
    this.reviews = reviewsOf(replay);
    this.endings = playbacks.map((_, index) => endingOf(replay, index));
    this.longest = playbacks.toSorted((a, b) => b.length - a.length)[0];
    this.splits = hasSections(playbacks[0].game) ? playbacks[0].lastTally.splits : [];
  }

  get length(): number {
    return this.longest.length;
  }

  get frame(): number {
    return this.longest.frame;
  }

  get isAtEnd(): boolean {
    return this.longest.isAtEnd;
  }

  get isPlaying(): boolean {
    return !this.isPaused && !this.isAtEnd;
  }

  get hint(): Hint | null {
    return this.showsHints ? this.hints!.of(this.longest) : null;
  }

  /** The names of its keys, beside what they do. */
  get keyHelp(): readonly { keys: readonly string[]; meaning: string }[] {
    const [jump, ...steps] = MOVES;
    const bySection = { keys: ["0-9"], meaning: "to a section" };
    return [
      { keys: ["space"], meaning: "pause" },
      jump,
      { keys: ["down", "up"], meaning: "speed" },
      ...this.splits.length === 0
        ? steps.filter((move) => move !== SECTION)
        : [...steps.slice(0, -1), bySection, ...steps.slice(-1)],
      ...this.hints ? [{ keys: ["h"], meaning: "hints" }] : [],
    ];
  }

  seek(frame: number): void {
    this.interrupt();
    this.soughtMistake = null;
    this.foundNoMistake = false;
    for (const playback of this.playbacks) playback.seek(frame);
  }

  private goToSoughtMistake(): void {
    const { soughtMistake: by, frame } = this;
    if (by === null) return;
    const target = MISTAKE.target(this, by);
    const needed = by < 0 ? frame : target ?? Infinity;
    if (this.reviews.some((review) => review.reviewedUntil < needed)) return;
    this.seek(target ?? frame);
    this.foundNoMistake = target === undefined;
  }

  /** Returns when the next picture is due, or null if it stands still. Only the first game is heard. */
  update(now: number, sound: Sound | null = null): number | null {
    this.goToSoughtMistake();
    if (!this.isPlaying) return this.clock = null;
    const clock = this.clock ??= new FrameClock(this.frame - 1, now, this.speed);
    const due = Math.max(this.frame, clock.framesDue(now));
    const advance = (): void => this.playbacks.forEach((playback) => playback.seek(due));
    if (sound && this.speed === 1) sound.follow(this.playbacks[0], advance);
    else advance();
    // Faster than real time, several frames share one picture.
    return this.isAtEnd ? null : clock.deadlineOf(this.frame + Math.ceil(this.speed) - 1);
  }

  /** Time that has passed unseen is not made up. */
  interrupt(): void {
    this.clock = null;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.interrupt();
  }

  /** At the end, it starts again. */
  togglePause(): void {
    this.isPaused = this.isPlaying;
    this.seek(this.isAtEnd ? 0 : this.frame);
  }

  /** Acts on a key, by its name. Returns what the key is for, or null if it is not one of these. */
  take(key: string, isRepeat: boolean = false): Purpose | null {
    if (key === "h" && this.hints) {
      if (!isRepeat) this.showsHints = !this.showsHints;
      return "hints";
    }
    if (key === "space") {
      if (!isRepeat) this.togglePause();
      return "pause";
    }
    if (Object.hasOwn(SPEED_KEYS, key)) {
      this.setSpeed(nextMark(SPEEDS, this.speed, SPEED_KEYS[key]) ?? this.speed);
      return "speed";
    }
    const move = MOVES.find(({ keys }) => keys.includes(key));
    const by = key === move?.keys[0] ? -1 : 1;
    if (move === MISTAKE) {
      this.soughtMistake = by;
      this.goToSoughtMistake();
    } else if (move) this.seek(move.target(this, by) ?? this.frame);
    else if (/^\d$/.test(key)) this.seek([0, ...this.splits][Number(key)] ?? this.frame);
    else return null;
    this.isPaused ||= Boolean(move?.isStep);
    return "move";
  }
}
