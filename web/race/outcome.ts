// The end of a race: who won, and the player's own replay to take away.

import { type RaceResult, raceResult } from "../../game/play/race.ts";
import { type Score, scoreOf } from "../../game/scores/ranking.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { gameTime } from "../../replay/words/time.ts";
import { find, tableRow } from "../dom.ts";
import type { Replay } from "../replay.ts";
import { copy, download } from "../sharing.ts";

const ROWS: Readonly<Record<string, (game: Score) => string | number | null>> = {
  Score: (game) => game.score,
  Grade: (game) => game.grade,
  Level: (game) => game.level,
  Lines: (game) => game.lines,
  Time: (game) => gameTime(game.frames),
};

const HEADINGS: Readonly<Record<RaceResult, string>> = {
  unfinished: "You did not finish",
  won: "You win!",
  lost: "The replay wins",
  tied: "A dead heat",
};

export function showOutcome(played: Replay, rival: Timeline, watch: () => void): void {
  const [own, theirs] = [played.games[0], rival].map(({ header, game }) =>
    scoreOf(header, game, EMPTY_TALLY)
  );
  const code = find<HTMLTextAreaElement>("#race-code");
  find("#winner").textContent = HEADINGS[raceResult(own, theirs)];
  find("#comparison").replaceChildren(
    ...Object.entries(ROWS).filter(([, read]) => read(own) !== null)
      .map(([label, read]) => tableRow(label, `${read(own)}`, `${read(theirs)}`)),
  );
  code.value = encodeShareCode(played.games[0]);
  find("#race-copy").onclick = () => copy(code, find("#race-copy"));
  find("#race-download").onclick = () => download(played);
  find("#race-watch").onclick = watch;
  find("#outcome").hidden = false;
  // Not a button, which a drop that came too late would press.
  find("#winner").focus();
}
