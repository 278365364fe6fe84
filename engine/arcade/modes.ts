import { Button } from "../api.ts";
import type { Mode } from "../mode.ts";
import { drawnForm, headroom } from "../pieces/form.ts";
import { Bag, History } from "../pieces/randomizers.ts";
import { ArcadeGame, type ArcadeParts } from "./arcade_game.ts";
import { ARS_FORMS, wallKick } from "./ars.ts";
import { DEATH_SCORING, MASTER_SCORING } from "./scoring.ts";
import { DEATH_SPEED, MASTER_SPEED, MAX_LEVEL, TWENTY_G_SPEED } from "./speed.ts";

const { left, right, down, drop, ccw, cw } = Button;
const WITH_SONIC_DROP = [left, right, down, drop, ccw, cw];

const MASTER_PARTS: ArcadeParts = {
  speeds: MASTER_SPEED,
  scoring: MASTER_SCORING,
  ghostUntil: 100,
};

function starter(changes: Partial<ArcadeParts>): Mode["start"] {
  const parts = { ...MASTER_PARTS, ...changes };
  return (rules, well, dealer) => new ArcadeGame(rules, well, dealer, parts);
}

export const MASTER: Mode = {
  name: "master",
  revision: 1,
  summary: "The arcade game: level 999, grades 9 to GM",
  family: "arcade",
  buttons: [left, right, down, ccw, cw],
  width: 10,
  height: 20,
  forms: ARS_FORMS,
  customForm: null,
  previews: 1,
  rankedBy: "score",
  section: { measure: "level", size: 100 },
  options: () => ({}),
  hiddenRows: (forms) => Math.max(...forms.map(headroom)),
  randomizer: (forms) => new History(forms, "ZZZZ", 4),
  start: starter({}),
};

export const BLOCKY: Mode = {
  ...MASTER,
  name: "blocky",
  summary: "Master with a sonic drop, a ghost and a bag",
  buttons: WITH_SONIC_DROP,
  customForm: (drawing) => drawnForm(drawing, () => wallKick),
  randomizer: (forms) => new Bag(forms),
  start: starter({ ghostUntil: MAX_LEVEL + 1 }),
};

export const TWENTY_G: Mode = {
  ...MASTER,
  name: "20g",
  summary: "Master at full gravity from the first piece",
  start: starter({ speeds: TWENTY_G_SPEED }),
};

export const DEATH: Mode = {
  ...MASTER,
  name: "death",
  summary: "Full gravity, shrinking delays, a time limit",
  buttons: WITH_SONIC_DROP,
  rankedBy: "level",
  randomizer: (forms) => new History(forms, "SZSZ", 6),
  start: starter({ speeds: DEATH_SPEED, scoring: DEATH_SCORING }),
};
