import { Button } from "../api.ts";
import type { Mode, OptionRange } from "../mode.ts";
import { drawnForm, headroom } from "../pieces/form.ts";
import { Bag, History } from "../pieces/randomizers.ts";
import { ArcadeGame, type ArcadeParts } from "./arcade_game.ts";
import { ARS_FORMS, wallKick } from "./ars.ts";
import { DEATH_RANKING, DeathScoring, MASTER_RANKING, MasterScoring } from "./scoring.ts";
import { DEATH_SPEED, MASTER_SPEED, MAX_LEVEL, TWENTY_G_SPEED } from "./speed.ts";

const { left, right, down, drop, ccw, cw } = Button;
const WITH_SONIC_DROP = [left, right, down, drop, ccw, cw];

const STARTING_LEVEL: OptionRange = {
  min: 0,
  max: MAX_LEVEL - 1,
  default: 0,
  label: "Starting level",
  isAddition: true,
};

const MASTER_PARTS: ArcadeParts = {
  speeds: MASTER_SPEED,
  scoring: (isWhole) => new MasterScoring(isWhole),
  ghostUntil: 100,
};

function arcadeStarter(changes: Partial<ArcadeParts>): Mode["start"] {
  const parts = { ...MASTER_PARTS, ...changes };
  return (rules, well, dealer) => new ArcadeGame(rules, well, dealer, parts);
}

export const MASTER: Mode = {
  name: "master",
  revision: 1,
  group: "arcade",
  description:
    "Tetris The Grand Master, as in the arcade. It speeds up until pieces land as they " +
    "appear. Play fast and well to climb from grade 9 to Grand Master.",
  explanation: "by the arcade's Grand Master rules: it speeds up through 999 levels",
  buttons: [left, right, down, ccw, cw],
  keySet: "arcade",
  dropLocks: false,
  width: 10,
  height: 20,
  forms: ARS_FORMS,
  customForm: null,
  previews: 1,
  previewPlace: "above",
  spawnsAboveWell: false,
  figures: ["grade", "nextGrade", "score", "level", "lines", "time"],
  // deno-fmt-ignore
  sounds: [
    "next", "initialTurn", "land", "lock", "clear", "tetris", "fall", "section", "grade",
    "count", "go", "finish", "topout",
  ],
  perfectClearName: "bravo",
  titles: { GM: "Grand Master" },
  isEndless: false,
  judge: "arcade",
  ranking: MASTER_RANKING,
  section: { measure: "level", size: 100, last: MAX_LEVEL },
  options: () => ({ level: STARTING_LEVEL }),
  hiddenRows: (forms) => Math.max(...forms.map(headroom)),
  randomizer: (forms) => new History(forms, "ZZZZ", 4),
  start: arcadeStarter({}),
};

export const BLOCKY: Mode = {
  ...MASTER,
  name: "blocky",
  description: "Clear rows as the pieces fall faster and faster, and earn a grade. A ghost shows " +
    "where each will land.",
  explanation: "in which the pieces fall faster and faster through 999 levels",
  buttons: WITH_SONIC_DROP,
  customForm: (drawing) => drawnForm(drawing, () => wallKick),
  randomizer: (forms) => new Bag(forms),
  start: arcadeStarter({ ghostUntil: MAX_LEVEL + 1 }),
};

export const TWENTY_G: Mode = {
  ...MASTER,
  name: "20g",
  description:
    "The arcade game at its top speed: each piece lands as it appears, and you have half " +
    "a second to slide and turn it before it sticks.",
  explanation: "at the arcade's top speed: each piece lands as it appears",
  start: arcadeStarter({ speeds: TWENTY_G_SPEED }),
};

export const DEATH: Mode = {
  ...MASTER,
  name: "death",
  description:
    "For experts. Pieces land as they appear, and stick sooner and sooner. Reach level " +
    "500 within 3:25 to be allowed to go on.",
  explanation: "at top speed, with less and less time for each piece",
  buttons: WITH_SONIC_DROP,
  ranking: DEATH_RANKING,
  randomizer: (forms) => new History(forms, "SZSZ", 6),
  start: arcadeStarter({ speeds: DEATH_SPEED, scoring: (isWhole) => new DeathScoring(isWhole) }),
};
