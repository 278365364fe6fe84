// Measures the versus bot in real matches, against the general bot and its own lower strengths.

import { Bot } from "../../engine/bot/bot.ts";
import { keysFor } from "../../engine/bot/modern/keys.ts";
import { positionOf } from "../../engine/bot/modern/position.ts";
import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { think } from "../../engine/bot/versus/think.ts";
import { Round, Side } from "../../game/versus/round.ts";
import { report, spread } from "./measure.ts";

const BEST = STRENGTHS.at(-1);
const ENTRANT = { options: {}, meta: {} };
const LONE_PIECES = 500;
/** 0.6 rows a piece. */
const STEADY_GARBAGE = { rows: 3, everyPieces: 5 };

/** The player of one side, and what it has done in all its games. */
class Player {
  games = [];
  spins = 0;

  sitAt({ game, recorder }) {
    this.games.push(game);
    const tellSide = recorder.onPlacement;
    recorder.onPlacement = (placement) => {
      if (placement.spin === "full" && placement.cleared.length > 0) this.spins++;
      tellSide(placement);
    };
    return this.start(game, recorder);
  }

  perPiece(count) {
    const total = (of) => this.games.reduce((sum, game) => sum + of(game), 0);
    return (total(count) / total((game) => game.pieces)).toFixed(2);
  }

  get rowsPerPiece() {
    const [attack, sent] = ["attack", "sent"].map((key) =>
      this.perPiece((game) => game.garbage[key])
    );
    return `${attack} of attack, ${sent} sent`;
  }

  get spinsPerHundred() {
    return this.perPiece(() => 100 * this.spins / this.games.length);
  }
}

class Baseline extends Player {
  start(game, recorder) {
    const bot = new Bot(BEST.framesPerPiece);
    return () => bot.act(game, recorder);
  }
}

/** It chooses as a piece appears, so it knows nothing of garbage that comes before the lock. */
class Thinker extends Player {
  thinkTimes = [];
  keysTimes = [];

  constructor(strength) {
    super();
    this.strength = strength;
  }

  start(game, recorder) {
    let moves = null;
    return () => {
      moves ??= timed(this.thinkTimes, () => think(positionOf(game), this.strength));
      if (game.frame < (game.pieces + 1) * this.strength.framesPerPiece) return;
      const ways = moves.values().map((move) => timed(this.keysTimes, () => keysFor(game, move)));
      for (const button of ways.find(Boolean) ?? []) {
        recorder.press(button);
        recorder.release(button);
      }
      moves = null;
    };
  }
}

function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

/** How many matches the first player wins. */
function wins(players, matches) {
  let won = 0;
  for (let seed = 1; seed <= matches; seed++) {
    const round = new Round(seed, [ENTRANT, ENTRANT]);
    const plays = round.sides.map((side, index) => players[index].sitAt(side));
    while (!round.isOver) {
      for (const [index, side] of round.sides.entries()) {
        if (round.mayRun(side)) round.runFrame(side, plays[index]);
      }
    }
    if (round.winner === 1) won++;
  }
  return `${won} of ${matches}`;
}

/** How many games the player survives with no opponent, but for any garbage that is given. */
function survivals(player, games, garbage) {
  for (let seed = 1; seed <= games; seed++) {
    const side = new Side(seed, ENTRANT);
    const { game, recorder } = side;
    const play = player.sitAt(side);
    while (game.ending === null && game.pieces < LONE_PIECES) {
      const isDue = garbage && (game.frame + 1) % (garbage.everyPieces * BEST.framesPerPiece) === 0;
      if (isDue) recorder.receive(garbage.rows);
      play();
      recorder.advanceTo(game.frame + 1);
    }
  }
  const survived = player.games.filter((game) => game.ending === null).length;
  return `${survived} of ${games} games of ${LONE_PIECES} pieces`;
}

function againstBaseline(matches) {
  const best = new Thinker(BEST);
  const baseline = new Baseline();
  report(`${BEST.name} beats the baseline`, wins([best, baseline], matches));
  report("  rows a piece", best.rowsPerPiece);
  report("  the baseline's", baseline.rowsPerPiece);
  report("  T-spins in 100 pieces", best.spinsPerHundred);
  report("  time to think", spread(best.thinkTimes));
  report("  time to find the keys", spread(best.keysTimes));
}

function alone(games) {
  const calm = new Thinker(BEST);
  report("survives with no garbage", survivals(calm, games));
  report("  rows a piece", calm.rowsPerPiece);
  const pressed = new Thinker(BEST);
  report("survives 0.6 rows a piece", survivals(pressed, games, STEADY_GARBAGE));
  report("  rows a piece", pressed.rowsPerPiece);
  report("  the baseline survives", survivals(new Baseline(), games, STEADY_GARBAGE));
}

function ladder(matches) {
  for (let rung = 1; rung < STRENGTHS.length; rung++) {
    const [lower, upper] = [STRENGTHS[rung - 1], STRENGTHS[rung]];
    const players = [new Thinker(upper), new Thinker(lower)];
    report(`${upper.name} beats ${lower.name}`, wins(players, matches));
    report(`  ${lower.name}'s rows a piece`, players[1].rowsPerPiece);
  }
}

export function benchVersus(share) {
  againstBaseline(share(100));
  alone(share(10));
  ladder(share(20));
}
