// Random games, played in spells: by the bot, by mashing the buttons, or by not playing at all.

import { Button } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import { resolveRules } from "../../engine/rules.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import type { Dice } from "./dice.ts";
import type { Script } from "./script.ts";

/** Plays until the game has so many pieces or is over, but may stop sooner. */
type Player = (recorder: Recorder, dice: Dice, pieces: number) => void;

/** Longer than any rule waits for. */
const MOST_FRAMES = 20 * 60 * 60;
const MOST_SPELLS = 40;

const bot: Player = (recorder, dice, pieces) => {
  const { game } = recorder;
  const player = new Bot(dice.oneIn(2) ? 0 : dice.skewed(2000));
  for (const button of game.buttons) recorder.release(button);
  while (game.pieces < pieces && isInPlay(recorder)) {
    player.act(game, recorder);
    pass(recorder, dice, 1);
  }
};

/** Each spell keeps to a few buttons and one pace, which finds more than an even mix of all. */
const masher: Player = (recorder, dice, pieces) => {
  const { game } = recorder;
  const buttons = dice.some(game.buttons);
  const pace = dice.pick([2, 3, 6, 20, 60]);
  const holdsOneIn = dice.pick([1, 3, 100]);
  for (let left = dice.between(1, 60); left > 0 && game.pieces < pieces; left--) {
    const button = dice.pick(buttons);
    const wasHeld = (game.held & button) !== 0;
    if (!wasHeld && (button !== Button.drop || dice.oneIn(3))) recorder.press(button);
    if (wasHeld || !dice.oneIn(holdsOneIn)) recorder.release(button);
    pass(recorder, dice, dice.below(pace));
  }
};

/** Whatever is held stays held. */
const idler: Player = (recorder, dice) => pass(recorder, dice, dice.skewed(3000));

/** The bot takes a hundred times as long as the others, so it has few games. */
const TEAMS: readonly (readonly Player[])[] = [
  ...Array(6).fill([masher]),
  ...Array(6).fill([masher, masher, idler]),
  [bot, masher, idler],
  [bot],
];

function isInPlay({ game, isOver }: Recorder): boolean {
  return !isOver && game.frame < MOST_FRAMES;
}

/** Runs frames, after which garbage may arrive in a mode that takes it. */
function pass(recorder: Recorder, dice: Dice, frames: number): void {
  const { game } = recorder;
  recorder.advanceTo(game.frame + frames);
  if (game.rules.mode.takesGarbage && dice.below(1000) < frames) {
    recorder.receive(1 + dice.skewed(15));
  }
}

/** Goes on from a game, which may have no frames yet. */
export function playOn({ setup, log, frames }: Script, dice: Dice): Script {
  const recorder = new Recorder(resolveRules(setup));
  log.feed(recorder, 0, frames);
  const { game } = recorder;
  const team = dice.pick(TEAMS);
  const goal = game.pieces + 1 + dice.skewed(dice.oneIn(10) ? 1000 : 40);
  for (let spell = 0; spell < MOST_SPELLS && game.pieces < goal && isInPlay(recorder); spell++) {
    dice.pick(team)(recorder, dice, game.pieces + 1 + dice.skewed(goal));
  }
  // The last piece gets the time to lock, so that its place shows.
  recorder.advanceTo(game.frame + 100);
  return { setup, log: recorder.log, frames: game.frame };
}
