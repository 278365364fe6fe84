import { Button } from "../api.ts";
import { FOREVER } from "../controller.ts";
import { HANDLING_OPTIONS } from "../handling.ts";
import type { Mode, Rules } from "../mode.ts";
import { drawnForm } from "../pieces/form.ts";
import { Bag } from "../pieces/randomizers.ts";
import type { Random } from "../random.ts";
import { GuidelineGame, type GuidelineParts } from "./guideline_game.ts";
import { SRS_FORMS, srsKicks } from "./srs.ts";

const MARATHON_LINES = 150;
const ULTRA_FRAMES = 2 * 60 * 60;
const MAX_GARBAGE_ROWS = 18;

function starter(changes: Partial<GuidelineParts>): Mode["start"] {
  const parts = { level: () => 1, linesLeft: () => FOREVER, timeLimit: FOREVER, ...changes };
  return (rules, well, dealer) => new GuidelineGame(rules, well, dealer, parts);
}

/** Rows with one hole each, drawn from the floor up. No hole is above the one before. */
function garbageRows({ width, options }: Rules, random: Random): string[] {
  const rows: string[] = [];
  let hole = random.below(width);
  while (true) {
    rows.unshift("#".repeat(hole) + "." + "#".repeat(width - hole - 1));
    if (rows.length === options.lines) return rows;
    hole = (hole + 1 + random.below(width - 1)) % width;
  }
}

const GUIDELINE: Omit<Mode, "name" | "summary" | "start"> = {
  revision: 1,
  family: "guideline",
  buttons: Object.values(Button),
  width: 10,
  height: 20,
  forms: SRS_FORMS,
  customForm: (drawing) => drawnForm(drawing, srsKicks),
  previews: 5,
  rankedBy: "score",
  section: { measure: "lines", size: 10 },
  options: () => HANDLING_OPTIONS,
  hiddenRows: () => 20,
  randomizer: (forms) => new Bag(forms),
};

export const MARATHON: Mode = {
  ...GUIDELINE,
  name: "marathon",
  summary: "150 lines, faster every ten",
  options: () => ({ ...HANDLING_OPTIONS, level: { min: 1, max: 20, default: 1 } }),
  start: starter({
    level: (lines, { level }) => Math.max(Number(level), Math.min(15, 1 + (lines / 10 | 0))),
    linesLeft: (game) => MARATHON_LINES - game.lines,
  }),
};

export const SPRINT: Mode = {
  ...GUIDELINE,
  name: "sprint",
  summary: "Clear 40 lines against the clock",
  rankedBy: "time",
  options: () => ({ ...HANDLING_OPTIONS, lines: { min: 1, max: 1000, default: 40 } }),
  start: starter({ linesLeft: (game) => Number(game.rules.options.lines) - game.lines }),
};

export const ULTRA: Mode = {
  ...GUIDELINE,
  name: "ultra",
  summary: "Score all you can in two minutes",
  start: starter({ timeLimit: ULTRA_FRAMES }),
};

export const DIG: Mode = {
  ...GUIDELINE,
  name: "dig",
  summary: "Dig through 18 rows of garbage",
  rankedBy: "time",
  options: (height) => {
    const rows = Math.min(MAX_GARBAGE_ROWS, height - 2);
    return { ...HANDLING_OPTIONS, lines: { min: 1, max: rows, default: rows } };
  },
  startingRows: garbageRows,
  start: starter({
    linesLeft: (game) => game.wellRows().filter((row) => row.includes("#")).length,
  }),
};
