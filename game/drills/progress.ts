// How far a game has got towards a drill's goal: as it is played, and again from its replay.

import { piecesIn, type Target } from "../../engine/bot/solver/problem.ts";
import type { Rules } from "../../engine/mode.ts";
import type { FullView, Placement } from "../../engine/view.ts";
import { DRILL } from "../../replay/format/marks.ts";
import type { Meta } from "../../replay/read/header.ts";
import { gameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/verify.ts";
import { Walk } from "../review/pieces.ts";
import { major, minor, type Moment } from "../scene/moments.ts";
import type { Scene } from "../scene/scene.ts";
import { CLEARS, type Drill, OPENERS, pageDrillNamed, SECTIONS } from "./drills.ts";
import { type Goal, isClear, lacksSpin, targetAfter } from "./goal.ts";

/** How an attempt came out. `words` go into a line, such as `passed in 0:05.20`. */
export interface DrillOutcome extends Moment {
  readonly words: string;
}

export class DrillProgress {
  /** By the count of pieces: what is left of each target that every lock so far has suited. */
  readonly stages: (readonly Target[])[];

  /** Without a goal it is of a section, and passes at that section's end. */
  constructor(readonly goal: Goal | null) {
    this.stages = [goal?.targets ?? []];
  }

  note(placement: Placement, { pieces }: FullView): void {
    const { goal, stages } = this;
    if (!goal) return;
    const suited = lacksSpin(goal, placement) ? [] : stages[pieces - 1];
    stages[pieces] = suited.map((target) => targetAfter(target, placement.piece))
      .filter((left) => left !== null);
  }

  /** The time in which it reached its goal, or null if it has not. */
  goalFrames({ game, tally: { splits, lastPlacement } }: Scene): number | null {
    if (!this.goal) return splits[0] ?? null;
    const isCovered = this.stages[game.pieces].some((target) => piecesIn(target) === 0);
    return isCovered ? lastPlacement!.frame + 1 : null;
  }

  /** Why it has failed, or null if it has not. */
  fault(scene: Scene): string | null {
    const { goal, stages } = this;
    const { game, tally } = scene;
    if (!goal || stages[game.pieces].length > 0) {
      return game.ending !== null && this.goalFrames(scene) === null ? "Topped out" : null;
    }
    if (isClear(goal)) return "Above the line";
    const { piece } = tally.lastPlacement!;
    const isInPlace = stages[game.pieces - 1].some((target) => targetAfter(target, piece));
    return isInPlace ? "No T-spin" : `The ${piece.letter} is misplaced`;
  }

  /** Null while it is open. */
  outcome(scene: Scene, meta: Meta): DrillOutcome | null {
    const [frames, fault] = [this.goalFrames(scene), this.fault(scene)];
    const cause = fault?.replace(/^./, (first) => first.toLowerCase());
    if (cause) return { ...minor("FAIL", "red"), words: `failed: ${cause}` };
    if (frames === null) return null;
    if (wasHelped(meta)) return { ...minor("DONE", "cyan"), words: "done with help" };
    return { ...major("PASS", "green"), words: `passed in ${gameTime(frames)}` };
  }
}

export function wasHelped(meta: Meta): boolean {
  return "undos" in meta || "hints" in meta;
}

const STOPPED: DrillOutcome = { ...minor("STOPPED", "grey"), words: "stopped" };
const UNTITLED = { title: "A drill", line: "" };
const UNKNOWN = { ...UNTITLED, ...minor("THE END", "grey"), words: "its goal is not known" };
/** A goal fills no more than the well, and a section has a hundred levels. */
const MOST_PIECES = 200;

/** Undefined unless it is an attempt at a drill. One that names no drill is known by reaching its goal. */
export function drillResultOf(
  timeline: Timeline,
): DrillOutcome & Pick<Drill, "title" | "line"> | undefined {
  const { header: { meta, rules }, game } = timeline;
  if (meta.practice !== DRILL) return;
  if (game.pieces > MOST_PIECES) return UNKNOWN;
  const ofPage = pageDrillNamed(meta.drill ?? "");
  const known = [...OPENERS, ...CLEARS, ...SECTIONS.flat(), ...ofPage ? [ofPage] : []];
  const drills = known.filter(({ name }) => name === (meta.drill ?? name));
  const results = drills.flatMap((drill) =>
    goalsFrom(rules, drill).map((goal) => {
      const progress = new DrillProgress(goal);
      const { tallied } = new Walk(timeline, (...settled) => progress.note(...settled)).to();
      return { ...drill, ...progress.outcome(tallied, meta) ?? STOPPED };
    })
  );
  const best = (...texts: string[]): typeof results[0] | undefined =>
    results.find(({ text }) => texts.includes(text));
  const named = meta.drill === undefined ? undefined : best("STOPPED") ?? results[0];
  return best("PASS", "DONE") ?? named ?? UNKNOWN;
}

/** Those of a drill's goals that start as a game does. */
function goalsFrom(rules: Rules, { goals, section }: Drill): readonly (Goal | null)[] {
  if (section) {
    return section.mode === rules.mode && section.level === rules.options.level ? [null] : [];
  }
  const stackOf = (well: readonly string[] = []): string => well.join("").replace(/^\.+/, "");
  return rules.mode.isPractice
    ? goals.filter(({ well }) => stackOf(well) === stackOf(rules.setup.well))
    : [];
}
