import { Button } from "../api.ts";
import { DEATH, MASTER } from "../arcade/modes.ts";
import { DEATH_RANKING } from "../arcade/scoring.ts";
import type { Mode, OwnFigure } from "../mode.ts";
import { History } from "../pieces/randomizers.ts";
import type { Ranking } from "../ranking.ts";
import type { FullView } from "../view.ts";
import { invisibleRollConditions, timeLimitConditions } from "./conditions.ts";
import { DeathGrading } from "./death_grading.ts";
import { MasterGrading, TAP_GRADES } from "./master_grading.ts";
import { DEATH_2_SPEED, TAP_SPEED } from "./speed.ts";
import { TapGame, type TapParts } from "./tap_game.ts";

const { left, right, down, drop, ccw, cw, flip } = Button;

// A mode is only ever asked about games that it started.
const own = (game: FullView): TapGame => game as TapGame;
const hidden = (game: FullView): MasterGrading => own(game).grading as MasterGrading;

function starter(parts: TapParts): Mode["start"] {
  return (rules, well, dealer) => new TapGame(rules, well, dealer, parts);
}

const WITH_ROLL: Ranking = {
  ...DEATH_RANKING,
  figures: ["grade", "roll", "score", "level", "lines", "time", "length"],
  standing: (game) => own(game).standing,
};

const ROLL_LEFT: OwnFigure = {
  label: "ROLL LEFT",
  read(game: FullView): string | null {
    const frames = own(game).rollFramesLeft;
    if (frames === null) return null;
    const seconds = (frames + 59) / 60 | 0;
    return `${seconds / 60 | 0}:${`${seconds % 60}`.padStart(2, "0")}`;
  },
};

const COMMON: Mode = {
  ...MASTER,
  buttons: [left, right, down, drop, ccw, cw, flip],
  downNeedsRelease: true,
  figures: ["grade", "score", "level", "lines", "time", ROLL_LEFT],
  randomizer: (forms) => new History(forms, "ZSSZ", 6),
};

export const TAP: Mode = {
  ...COMMON,
  name: "tap",
  description: "The arcade sequel: it speeds up, then the pauses shrink. Big, quick clears earn " +
    "grades. At level 999, survive a minute in which the stack vanishes.",
  explanation: "by the arcade sequel's rules: 999 levels, then a minute with a vanishing stack",
  explainNow(game: FullView): string | null {
    if (!own(game).roll || game.ending !== null) return null;
    return hidden(game).qualifies
      ? "The invisible roll: pieces vanish as they lock, so it is played from memory."
      : "The fading roll: pieces vanish five seconds after they lock.";
  },
  secrets: [
    { label: "RANK", read: (game) => hidden(game).rank },
    { label: "POINTS", read: (game) => hidden(game).points },
    { label: "CHAIN", read: (game) => hidden(game).chain },
    {
      label: "TETRISES",
      read: (game) => hidden(game).isWhole && !own(game).roll ? hidden(game).tetrises : null,
    },
    { label: "ROLL LINES", read: (game) => own(game).roll?.lines ?? null },
  ],
  conditions: {
    heading: "For the invisible roll",
    of: (game) => invisibleRollConditions(hidden(game), game.level),
  },
  titles: { GM: "Grand Master", "GM+": "Grand Master+" },
  // The level parts the games that never left grade 9, which have no time to compare.
  ranking: { ...WITH_ROLL, grades: TAP_GRADES, order: () => ["grade", "roll", "time", "level"] },
  start: starter({
    speeds: TAP_SPEED,
    grading: (startingLevel) => new MasterGrading(startingLevel),
    roll: { frames: 3701, startsEmpty: true, forgivesLastFrame: true },
  }),
};

export const DEATH_2: Mode = {
  ...COMMON,
  name: "death",
  revision: 2,
  description:
    "For experts. Pieces land as they appear, and stick sooner and sooner. Reach level " +
    "500 within 3:25 to be allowed to go on to 999.",
  explanation: DEATH.explanation,
  conditions: {
    heading: "To play on to 999",
    of: (game) => timeLimitConditions(own(game).grading as DeathGrading, game.level),
  },
  ranking: { ...WITH_ROLL, order: () => ["grade", "level", "roll", "time"] },
  start: starter({
    speeds: DEATH_2_SPEED,
    grading: (startingLevel) => new DeathGrading(startingLevel),
    roll: { frames: 1982, startsEmpty: false, forgivesLastFrame: false },
  }),
};
