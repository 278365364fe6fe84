// The drills that there are: openers, clears, the arcade modes' sections, and a player's own pages.

import { piecesIn } from "../../engine/bot/solver/problem.ts";
import type { Mode } from "../../engine/mode.ts";
import { MODE_NAMES, newestMode } from "../../engine/modes.ts";
import { orNull } from "../../replay/failure.ts";
import { counted } from "../../replay/words.ts";
import { buildGoal, clearGoal, type Goal, mirrored, MOST_ROWS } from "./goal.ts";

export interface Drill {
  /** On the command line and in the record. A page's name is its drawing. */
  readonly name: string;
  readonly title: string;
  /** Whether it was made from a page. */
  readonly isOwn?: boolean;
  /** A sentence on what to do. */
  readonly line: string;
  /** An attempt has one of these. A section has none. */
  readonly goals: readonly Goal[];
  readonly section?: { readonly mode: Mode; readonly level: number };
}

/** Each form is rows from the top, with `/` between them. docs/drills.md credits the shapes. */
function opener(name: string, title: string, line: string, ...forms: string[]): Drill {
  const targets = forms.map((form) => form.split("/")).flatMap((rows) => [rows, mirrored(rows)]);
  // The openers that clear a row all do so by a T-spin.
  const needsSpin = targets[0].some((row) => !row.includes("."));
  return { name, title, line, goals: [{ well: [], targets, needsSpin }] };
}

const PCO = opener(
  "pco",
  "Perfect clear opener",
  "Six pieces, with the I kept in hold. Four more can then empty the well.",
  "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT",
  "JJJ.....SS/OOJ....SST/OOL...ZZTT/LLL....ZZT",
);

const GRACE = opener(
  "grace",
  "Grace system",
  "A block six wide, with the T kept in hold. Four more pieces can then empty the well.",
  "LLLJJJ..../LZOOSJ..../ZZOOSS..../ZIIIIS....",
  "SIIIIZ..../SSOOZZ..../JSOOZL..../JJJLLL....",
);

export const OPENERS: readonly Drill[] = [
  opener(
    "tki",
    "TKI-3",
    "A T-spin double in the first bag, on a flat I. Keep the T for the spin.",
    ".......J../L..ZZ.SJJJ/LTTTZZSSOO/LLTIIIISOO",
  ),
  opener(
    "dt-cannon",
    "DT cannon, first bag",
    "The first bag of a T-spin double that is followed by a triple.",
    "....T...../...TTTI.../....ZJILS./OO.ZZJILSS/OO.ZJJILLS",
    "....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ",
  ),
  PCO,
  opener(
    "mko",
    "MKO stacking",
    "Six pieces that leave room for a T-spin double in the next bag. Keep the T in hold.",
    "S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI",
  ),
  opener(
    "hachispin",
    "Hachispin",
    "A T-spin single in the first bag, which prepares a triple. Keep the T for the spin.",
    "......Z.../I....ZZ.../I.JJJZTTT./ILLLJOOTSS/IL...OOSS.",
  ),
  opener(
    "albatross",
    "Albatross special",
    "A T-spin double one row off the floor. Keep the T for the spin.",
    "...ZZ....I/STTTZZJJJI/SSTOOLLLJI/.S.OOL...I",
  ),
  opener(
    "std",
    "Mr. T-Spin's STD",
    "A T-spin single, on the way to a triple and a double. Keep the T for the spin.",
    "I........./I....L..../I....L..../I.S..LL..J/OOSSZZTTTJ/OO.S.ZZTJJ",
  ),
  GRACE,
];

function clearAfter({ name, goals: [{ targets }] }: Drill, title: string, hold: string): Drill {
  return {
    name: `${name}-clear`,
    title,
    line: `The opener stands, and the ${hold} is in hold. Empty the well with four pieces.`,
    goals: targets.map((rows) => ({ ...clearGoal(rows, rows.length), hold })),
  };
}

export const CLEARS: readonly Drill[] = [
  clearAfter(PCO, "After the PC opener", "I"),
  clearAfter(GRACE, "After Grace", "T"),
  {
    name: "perfect-clear",
    title: "From an empty well",
    line: "Empty the well again within four rows. The pieces always allow it.",
    goals: [clearGoal([], 4)],
  },
];

function sectionsOf(mode: Mode): Drill[] {
  const { size, last } = mode.section;
  return Array.from({ length: Math.ceil(last! / size) }, (_, index) => {
    const [level, end] = [index * size, Math.min(last!, (index + 1) * size)];
    return {
      name: `${mode.name}-${level}`,
      title: `${mode.name} ${level} to ${end}`,
      line: `Play ${mode.name} from level ${level} to ${end}, against your best time for it.`,
      goals: [],
      section: { mode, level },
    };
  });
}

/** For each mode that can start at any of its sections, those sections in order. */
export const SECTIONS: readonly (readonly Drill[])[] = MODE_NAMES.map(newestMode)
  .filter(({ section }) => section.measure === "level" && section.last !== undefined)
  .map(sectionsOf);

/** What a command takes for a built-in drill. A mode's name stands for its sections. */
export const DRILL_WORDS: readonly string[] = [
  ...[...OPENERS, ...CLEARS].map(({ name }) => name),
  ...SECTIONS.map(([{ section }]) => section!.mode.name),
];

/** To build a page, or to clear it within so many rows. Returns why not, if it is no drill. */
export function pageDrill(page: readonly string[], clearRows?: number): Drill {
  const goal = clearRows === undefined ? buildGoal(page) : clearGoal(page, clearRows);
  const target = goal.targets.at(-1)!;
  const drill = clearRows === undefined
    ? {
      name: `build:${target.join("/")}`,
      title: `Build of ${counted(piecesIn(target), "piece")}`,
      line: "Put each piece on its own colour.",
    }
    : {
      name: `clear-${target.length}:${goal.well.join("/").replace(/[A-Z]/g, "#")}`,
      title: `Clear of ${counted(target.length, "row")}`,
      line: "Empty the well, and lock nothing above the line.",
    };
  return { ...drill, isOwn: true, goals: [goal] };
}

const PAGE_NAME = /^(?:build|clear-(\d+)):((?:[.#IJLOSTZ]{10}(?:\/|$))*)$/;

/** The drill of a page, from its name in the record. Null for any other name. */
export function pageDrillNamed(name: string): Drill | null {
  const [, rows, drawing] = PAGE_NAME.exec(name) ?? [];
  if (drawing === undefined || Number(rows) > MOST_ROWS) return null;
  return orNull(() => pageDrill(drawing.match(/[^/]+/g) ?? [], rows ? Number(rows) : undefined));
}
