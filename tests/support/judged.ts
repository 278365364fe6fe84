import { soloBot } from "../../game/play/solo_bot.ts";
import { judgeOf } from "../../game/review/hint.ts";

/** Lets the bot play on for so many pieces. */
export function playOn(game, pieces, { taps = 12, controls = game } = {}) {
  const placed = [];
  game.onSettle = (placement) => placed.push(placement);
  const act = soloBot(game, controls, judgeOf(game, taps));
  while (game.ending === null && placed.length < pieces) {
    act();
    game.advanceTo(game.frame + 1);
  }
  return placed;
}

/** Columns of about one height, with overhangs and no full row. */
export function roughWell(random, height) {
  const tops = Array.from({ length: 10 }, () => height - random.below(4));
  return Array.from({ length: height }, (_, down) => {
    const gap = random.below(10);
    return tops.map((top, x) => x !== gap && height - down <= top && random.below(4) ? "#" : ".")
      .join("");
  });
}
