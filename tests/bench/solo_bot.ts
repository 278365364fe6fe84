// Measures the solo bot as `blocky bot` plays: on the real engine, with its keys. Times are those of
// whole games, by their pieces.

import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { soloBot } from "../../game/play/solo_bot.ts";
import { judgeOf } from "../../game/review/hint.ts";
import { TAPS_RANGE } from "../../game/settings.ts";
import { report } from "./measure.ts";

const CLASSIC_LINES = 230;

function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** With its standard error. */
function meanOf(games, read, digits = 0) {
  const middle = mean(games.map(read));
  const error = Math.sqrt(mean(games.map((game) => (read(game) - middle) ** 2)) / games.length);
  return `${middle.toFixed(digits)} ±${error.toFixed(digits)}`;
}

/** Plays seeds from 1, and reports what `describe` says of the games. */
function measure(name, setup, count, describe, isEnough = () => false) {
  const start = performance.now();
  const games = Array.from({ length: count }, (_, index) => {
    const game = startGame(resolveRules({ ...setup, seed: index + 1 }));
    const act = soloBot(game, game, judgeOf(game, TAPS_RANGE.default));
    while (game.ending === null && !isEnough(game)) {
      act();
      game.advanceTo(game.frame + 1);
    }
    return game;
  });
  const perPiece = (performance.now() - start) / count / mean(games.map((game) => game.pieces));
  const survived = games.filter((game) => game.ending !== "topout").length;
  report(
    name,
    `${describe(games)}; ${survived} of ${count} end well; ${perPiece.toFixed(1)} ms a piece`,
  );
}

const pieces = (games) => `${meanOf(games, (game) => game.pieces, 1)} pieces`;
const score = (games) => `score ${meanOf(games, (game) => game.score)}`;
const grades = (games) =>
  [...Map.groupBy(games, (game) => game.grade || "no grade")]
    .map(([grade, { length }]) => `${grade} ${length} times`).join(", ");

export function benchDig(share) {
  measure("dig@1", { mode: "dig@1" }, share(200), pieces);
  measure("dig@2, 100 rows", { mode: "dig@2", options: { lines: 100 } }, share(20), pieces);
}

export function benchClassic(share) {
  const setup = { mode: "classic", options: { level: 18 } };
  const name = `classic, level 18 to ${CLASSIC_LINES} lines`;
  measure(name, setup, share(200), score, (game) => game.lines >= CLASSIC_LINES);
}

export function benchArcade(share) {
  for (const mode of ["master", "tap", "death@2"]) measure(mode, { mode }, share(20), grades);
}

export function benchModern(share) {
  for (const mode of ["ultra", "marathon"]) measure(mode, { mode }, share(20), score);
  measure("sprint", { mode: "sprint" }, share(20), pieces);
}
