import { Button } from "../api.ts";
import type { Mode } from "../mode.ts";
import { type Coloured, type Form, neverKick, picturedForm } from "../pieces/form.ts";
import { SecondRoll } from "../pieces/randomizers.ts";
import { BY_SCORE_AND_LEVEL } from "../ranking.ts";
import { Well } from "../well.ts";
import { ClassicGame, TAPS } from "./classic_game.ts";
import { ROWS_ABOVE } from "./ring.ts";

/** The orientations, clockwise. The centre is the third cell of the third row. */
const PICTURES: Readonly<Record<string, string[]>> = {
  I: ["//####", "..#/..#/..#/..#"],
  J: ["//.###/...#", "/..#/..#/.##", "/.#/.###", "/..##/..#/..#"],
  L: ["//.###/.#", "/.##/..#/..#", "/...#/.###", "/..#/..#/..##"],
  O: ["//.##/.##"],
  S: ["//..##/.##", "/..#/..##/...#"],
  T: ["//.###/..#", "/..#/.##/..#", "/..#/.###", "/..#/..##/..#"],
  Z: ["//.##/..##", "/...#/..##/..#"],
};

/** Each level has two colours, and the pieces that are their own mirror images are white. */
// deno-fmt-ignore
const LEVEL_COLOURS: readonly (readonly Coloured[])[] = [
  ["blue", "cyan"], ["green", "lime"], ["magenta", "pink"], ["blue", "green"], ["magenta", "teal"],
  ["teal", "purple"], ["red", "brown"], ["purple", "red"], ["blue", "red"], ["red", "orange"],
].map(([first, second]) =>
  Object.keys(PICTURES).map((letter) => ({
    letter,
    colour: "JS".includes(letter) ? first : "LZ".includes(letter) ? second : "white",
    sharesColour: !"IJL".includes(letter),
  }))
);

const FORMS: readonly Form[] = LEVEL_COLOURS[0].map((look) => ({
  ...picturedForm(look.letter, look.colour, neverKick, PICTURES[look.letter]),
  ...look,
}));

const ROLLED = [..."TJZOSLI"].map((letter) => FORMS.find((form) => form.letter === letter)!);

export const CLASSIC: Mode = {
  name: "classic",
  revision: 1,
  group: "classic",
  description: "The NES game, frame for frame. You see one piece ahead, and a piece locks as it " +
    "lands. Score all you can before the speed wins.",
  explanation: "by the rules of the 1989 NES game: for the highest score, as it speeds up",
  buttons: [Button.left, Button.right, Button.down, Button.ccw, Button.cw],
  keySet: "guideline",
  dropLocks: false,
  taps: TAPS,
  width: 10,
  height: 20,
  forms: FORMS,
  levelColours: LEVEL_COLOURS,
  customForm: null,
  previews: 1,
  previewPlace: "side",
  spawnsAboveWell: false,
  figures: ["score", "lines", "level", "tetrisRate", "burn", "drought", "time"],
  milestones: ["transitionScore", "level29Score"],
  dasCharge: (game) => (game as ClassicGame).dasCharge,
  sounds: ["move", "turn", "lock", "clear", "tetris", "level", "topout"],
  perfectClearName: "perfect clear",
  isEndless: true,
  judge: "classic",
  ranking: BY_SCORE_AND_LEVEL,
  section: { measure: "lines", size: 10, isForScore: true },
  options: () => ({
    level: { min: 0, max: 29, default: 0, label: "Starting level" },
    phase: { min: 0, max: 3, default: 0, isAddition: true, sharesTable: true },
  }),
  // No starting row may lie above the well, but a piece may turn there.
  hiddenRows: () => 0,
  randomizer: () => new SecondRoll(ROLLED),
  start(rules, given, dealer): ClassicGame {
    const well = new Well(given.width, given.height + ROWS_ABOVE);
    well.load(given.toText());
    return new ClassicGame(rules, well, dealer);
  },
};
