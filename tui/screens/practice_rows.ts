// The rows of the practice screen: the drills, how a game is practised, and a pasted page's drills.

import {
  CLEARS,
  type Drill,
  OPENERS,
  pageDrill,
  pageDrillNamed,
  SECTIONS,
} from "../../game/drills/drills.ts";
import { likelyClearRows, MOST_ROWS } from "../../game/drills/goal.ts";
import type { DrillRecords } from "../../game/drills/record.ts";
import {
  chosenPosition,
  describeFullRows,
  describePractice,
  type Practice,
} from "../../game/start/practice.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { counted } from "../../replay/words.ts";
import type { Row } from "./menu.ts";
import { cycle } from "./screen.ts";

/** Without a value, a drill's row shows its record. */
export interface PracticeRow extends Row {
  /** What Enter starts, or why it cannot. Without this it starts a game. */
  readonly drill?: Drill | Failure;
}

/** What the arrows have chosen, besides the practice itself. */
export interface DrillChoices {
  /** For a page's clear, as rows more than the likely height. */
  moreRows: number;
  /** The arcade mode and its section, as indexes of `SECTIONS`. */
  section: { readonly mode: number; readonly index: number };
  /** The names of the drills that have been listed. They keep their order under the cursor. */
  listed: readonly string[];
}

export const POSITION = "Position";
export const NO_FUMEN = { pages: [], page: 0 } as const;
const MOST_OWN_DRILLS = 9;

export type RowGroup = [heading: string, rows: PracticeRow[]];

/** The groups that have any rows. */
export function practiceRows(
  practice: Practice,
  choices: DrillChoices,
  records: DrillRecords,
): RowGroup[] {
  const added = [...records.all.keys()].filter((name) => !choices.listed.includes(name));
  choices.listed = [...added.reverse(), ...choices.listed];
  const own = choices.listed.values().map(pageDrillNamed).filter((drill) => drill !== null)
    .take(MOST_OWN_DRILLS).toArray();
  const groups: RowGroup[] = [
    ["OPENERS", OPENERS.map(drillRow)],
    ["CLEARS", CLEARS.map(drillRow)],
    [`SECTIONS of ${SECTIONS.map(([{ section }]) => section!.mode.name).join(", ")}`, [
      sectionRow(choices),
    ]],
    ["A WHOLE GAME", [...gameRows(practice, choices), ...pageRows(practice, choices)]],
    // A page joins these when it is drilled, and must not move the row under the cursor.
    ["YOUR FUMENS", own.map(drillRow)],
  ];
  return groups.filter(([, rows]) => rows.length > 0);
}

function drillRow(drill: Drill): PracticeRow {
  return { label: drill.title, note: drill.line, drill };
}

function sectionRow(choices: DrillChoices): PracticeRow {
  const { mode, index } = choices.section;
  const nextMode = (): unknown =>
    choices.section = { mode: cycle(mode, 1, SECTIONS.length), index };
  return {
    ...drillRow(SECTIONS[mode][index]),
    adjust: (by) => choices.section = { mode, index: cycle(index, by, SECTIONS[mode].length) },
    commands: [["Tab", "mode", nextMode]],
  };
}

function gameRows(practice: Practice, choices: DrillChoices): PracticeRow[] {
  const { pages, page } = practice;
  const fullRows = describeFullRows(practice);
  const start = fullRows ? `this page, with ${fullRows}` : "this page";
  return [{
    label: "Undo and hints",
    value: describePractice(practice) ? "in every game" : "in games started here",
    note:
      "A game started here is practice: it does not rank, and you can take a piece back or ask where the bot would put it. Change this to practise in every game.",
    adjust: () => practice.isOn = !practice.isOn,
  }, {
    label: "Finesse trainer",
    value: practice.trainer ? "on" : "off",
    note:
      "When a piece takes more keys than it needs, shows the shortest keys and takes the piece back. It is for the modern modes.",
    adjust: () => practice.trainer = !practice.trainer,
  }, {
    label: "Queue",
    value: practice.queue.slice(-24) || chosenPosition(practice).queue?.slice(0, 24) || "as dealt",
    note:
      "Type the letters of the pieces to deal first, such as TIZO, or [T]IZO with T in hold. Backspace takes one away.",
    type(symbol: string): boolean {
      if (/^[a-z[\]*]$/.test(symbol)) practice.queue += symbol.toUpperCase();
      else if (symbol === "backspace") practice.queue = practice.queue.slice(0, -1);
      else return false;
      return true;
    },
  }, {
    label: POSITION,
    value: pages.length > 0 ? `page ${page + 1} of ${pages.length}` : "an empty well",
    note: pages.length > 0
      ? `Enter plays from ${start}. The arrows turn the pages, and Backspace takes the fumen away.`
      : "Paste a fumen, or its URL, to play from its well and queue, to build it or to clear it.",
    adjust(by: number): void {
      practice.page = cycle(page, by, Math.max(1, pages.length));
      choices.moreRows = 0;
    },
    type(symbol: string): boolean {
      if (symbol === "backspace") Object.assign(practice, NO_FUMEN);
      return symbol === "backspace";
    },
  }];
}

function pageRows({ pages, page }: Practice, choices: DrillChoices): PracticeRow[] {
  if (pages.length === 0) return [];
  const { rows } = pages[page];
  const height = likelyClearRows(rows) + choices.moreRows;
  return [{
    label: "Build it",
    note: "A drill: put pieces on the page's coloured cells, starting from its grey ones.",
    drill: orError(Failure, () => pageDrill(rows)),
  }, {
    label: `Clear it in ${counted(height, "row")}`,
    note:
      "A drill: empty the page's well, and lock nothing above the line. The arrows move the line.",
    drill: orError(Failure, () => pageDrill(rows, height)),
    adjust(by: number): void {
      if (height + by >= Math.max(1, rows.length) && height + by <= MOST_ROWS) {
        choices.moreRows += by;
      }
    },
  }];
}
