// Daily games: played on the screens, and as friends send them.

import { dailySetup } from "../../replay/format/daily.ts";
import { toShareCode } from "../../replay/mod.ts";
import { FakeTerminal } from "./fake_terminal.ts";
import { typed } from "./fixtures.ts";
import { untilRunning } from "./game_screen.ts";
import { KEY } from "./pty.ts";

/** Wednesdays, whose game is `ultra`, in which a game that is given up has a score. */
export const WEDNESDAYS = ["2026-12-16", "2026-12-23", "2026-12-30"];

/** Each drop scores, so more of them make a better try. */
export function drop(tty, count) {
  for (let done = 0; done < count; done++) {
    tty.send(" ");
    tty.wait(300);
  }
}

/** On a local date, from the top of the welcome screen. */
export async function daily(box, date, flags = {}) {
  const tty = await FakeTerminal.start(box, flags, { date });
  tty.press(KEY.home + KEY.enter, "READY");
  untilRunning(tty);
  return tty;
}

/** A day's game of hard drops. `day` may end in " late". */
export function dailyGame(day, player, drops) {
  const { mode, seed, options = {} } = dailySetup(day.slice(0, 10));
  return typed(
    `mode ${mode}`,
    `seed ${seed}`,
    ...Object.entries(options).map(([name, value]) => `set ${name} ${value}`),
    "meta entry 1",
    `meta daily ${day}`,
    ...player ? [`meta player ${player}`] : [],
    ...Array.from({ length: drops }, (_, index) => `${index * 60 + 30} drop`),
    "600 end quit",
  );
}

/** A saved chat with a line for each game, which is given as `dailyGame` takes it. */
export function chatOf(...games) {
  return games.map((game) => `[12:01] <${game[1]}> gg ${toShareCode(dailyGame(...game))}\n`).join(
    "",
  );
}
