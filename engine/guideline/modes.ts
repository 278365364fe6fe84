import { Button } from "../api.ts";
import { TIMED_HANDLING_OPTIONS } from "../handling_options.ts";
import type { Mode, OptionRange } from "../mode.ts";
import { drawnForm } from "../pieces/form.ts";
import { Bag } from "../pieces/randomizers.ts";
import { BY_SCORE, BY_SCORE_AND_LEVEL, BY_TIME } from "../ranking.ts";
import { pileToDig, risingRows } from "./dig.ts";
import { GuidelineGame, type GuidelineParts } from "./guideline_game.ts";
import { SRS_FORMS, srsKicks } from "./srs.ts";

const MARATHON_LINES = 150;
const ULTRA_FRAMES = 2 * 60 * 60;
const VERSUS_FRAMES = 10 * 60 * 60;
const MAX_GARBAGE_ROWS = 18;

function guidelineStarter(changes: Partial<GuidelineParts>): Mode["start"] {
  const parts = { level: () => 1, ...changes };
  return (rules, well, dealer) => new GuidelineGame(rules, well, dealer, parts);
}

function withHandling(own: Record<string, OptionRange>): Record<string, OptionRange> {
  return { ...TIMED_HANDLING_OPTIONS, ...own };
}

const PACE = ["time", "piecesPerSecond", "keysPerPiece"] as const;

const GUIDELINE: Omit<Mode, "name" | "description" | "explanation" | "start"> = {
  revision: 1,
  group: "modern",
  buttons: Object.values(Button),
  keySet: "guideline",
  dropLocks: true,
  width: 10,
  height: 20,
  forms: SRS_FORMS,
  customForm: (drawing) => drawnForm(drawing, srsKicks),
  previews: 5,
  previewPlace: "side",
  spawnsAboveWell: true,
  figures: ["score", "lines", ...PACE],
  perfectClearName: "perfect clear",
  isEndless: false,
  judge: "score",
  ranking: BY_SCORE,
  section: { measure: "lines", size: 10 },
  options: () => TIMED_HANDLING_OPTIONS,
  // deno-fmt-ignore
  sounds: [
    "move", "turn", "drop", "hold", "lock", "clear", "tetris", "spin", "combo", "backToBack",
    "perfect", "garbage", "danger", "level", "count", "go", "finish", "topout",
  ],
  hiddenRows: () => 20,
  randomizer: (forms) => new Bag(forms),
};

export const MARATHON: Mode = {
  ...GUIDELINE,
  name: "marathon",
  description: "Clear 150 lines for the highest score, a little faster every ten. You see five " +
    "pieces ahead, and can put one aside for later.",
  explanation: "for the highest score in 150 lines",
  ranking: BY_SCORE_AND_LEVEL,
  figures: ["score", "level", "lines", "time", "piecesPerSecond"],
  options: () => withHandling({ level: { min: 1, max: 20, default: 1, label: "Starting level" } }),
  start: guidelineStarter({
    level: (lines, { level }) => Math.max(Number(level), Math.min(15, 1 + (lines / 10 | 0))),
    linesLeft: (game) => MARATHON_LINES - game.lines,
  }),
};

export const SPRINT: Mode = {
  ...GUIDELINE,
  name: "sprint",
  description: "Clear the lines as fast as you can. Only the time counts, and the pieces never " +
    "fall faster.",
  explanation: "against the clock: clear the lines as fast as you can",
  judge: "sprint",
  ranking: BY_TIME,
  figures: ["lines", ...PACE],
  options: () =>
    withHandling({ lines: { min: 1, max: 1000, default: 40, label: "Lines to clear" } }),
  start: guidelineStarter({ linesLeft: (game) => Number(game.rules.options.lines) - game.lines }),
};

export const ULTRA: Mode = {
  ...GUIDELINE,
  name: "ultra",
  description: "Score all you can in two minutes. Four rows at once, a T twisted into a gap, and " +
    "one clear after another earn the most.",
  explanation: "for the highest score in two minutes",
  start: guidelineStarter({ timeLimit: ULTRA_FRAMES }),
};

export const DIG: Mode = {
  ...GUIDELINE,
  name: "dig",
  description: "You start on a pile of grey rows, each with one hole. Clear them all as fast as " +
    "you can.",
  explanation: "against the clock: clear away the grey rows",
  judge: "dig",
  ranking: BY_TIME,
  figures: [{ label: "ROWS LEFT", read: (game) => game.linesLeft }, ...PACE],
  options: (height) => {
    const rows = Math.min(MAX_GARBAGE_ROWS, height - 2);
    return withHandling({ lines: { min: 1, max: rows, default: rows, label: "Rows to dig" } });
  },
  startingRows: pileToDig,
  start: guidelineStarter({ linesLeft: (_, well) => well.garbageRows }),
};

export const DIG_2: Mode = {
  ...DIG,
  revision: 2,
  description:
    "Clear the grey rows, each with one hole, as fast as you can. More rise from below " +
    "until all have come.",
  options: () => withHandling({ lines: { min: 1, max: 1000, default: 18, label: "Rows to dig" } }),
  startingRows: undefined,
  start: guidelineStarter({ linesLeft: (_, well) => well.garbageRows, risingRows }),
};

export const ZEN: Mode = {
  ...GUIDELINE,
  name: "zen",
  description: "Play for as long as you like. A piece waits until you drop it, U takes it back, " +
    "and H shows a good place for it.",
  explanation: "with no goal and no hurry",
  figures: ["score", "lines", "pieces", "time", "keysPerPiece"],
  isEndless: true,
  isPractice: true,
  options: () => withHandling({ level: { min: 0, max: 20, default: 0, label: "Falling speed" } }),
  start: guidelineStarter({
    level: (_, { level }) => Math.max(1, Number(level)),
    waits: ({ level }) => level === 0,
  }),
};

export const VERSUS: Mode = {
  ...GUIDELINE,
  name: "versus",
  description: "Clear two rows or more to push grey rows into the other well. The last one " +
    "standing wins.",
  explanation: "for two: clears push grey rows into the other well, and the last one standing wins",
  customForm: null,
  figures: [
    "attackPerMinute",
    { label: "ROWS SENT", read: (game) => game.garbage!.sent },
    "piecesPerSecond",
    "time",
  ],
  isPractice: true,
  takesGarbage: true,
  judge: "attack",
  start: guidelineStarter({ timeLimit: VERSUS_FRAMES }),
};
