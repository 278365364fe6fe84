// The card of a race's result. It keeps every race until the page is closed, so that no key, paste
// or later race loses one.

import { type RaceResult, raceResult, resultOf } from "../../game/scores/result.ts";
import { playerOf } from "../../game/words/match.ts";
import { headline, resultFigures } from "../../game/words/result.ts";
import { gamesOf, type Opened } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { gameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/verify.ts";
import { capitalised } from "../../replay/words.ts";
import { find, tableRow } from "../dom.ts";
import { copy, download } from "../sharing.ts";

const HEADINGS: Readonly<Record<RaceResult, string>> = {
  unfinished: "You did not finish",
  won: "You win!",
  lost: "The replay wins",
  tied: "A dead heat",
};

/** Why a rival's game is not all there. */
const DOUBTS: Readonly<Record<string, string>> = {
  incomplete: "The replay is cut off",
  mismatch: "The replay stops at a false claim",
};

/** For each race so far, what shows it. */
const results: (() => void)[] = [];

export function rivalName({ header, verdict }: Timeline): string {
  return verdict.player ? playerOf(header) : "Replay";
}

/** Shows who won and by which figures, and offers the player's own replay. */
export function addResult(opened: Opened, rival: Timeline, watch: () => void): void {
  const [played] = gamesOf(opened.replay);
  const [own, theirs] = [resultOf(played.game), resultOf(rival.game)];
  const heading = HEADINGS[raceResult(own, theirs)];
  const doubt = DOUBTS[rival.verdict.status];
  const rows = resultFigures([own, theirs])
    .map(({ label, values }) => tableRow(capitalised(label), ...values));
  const code = find<HTMLTextAreaElement>("#race-code");
  const show = (): void => {
    find("#winner").textContent = heading;
    find("#against").textContent = rivalName(rival);
    find("#doubt").textContent = doubt
      ? `${doubt} at ${gameTime(rival.game.frame)}, so you raced only a part of its game.`
      : "";
    find("#comparison").replaceChildren(...rows);
    code.value = encodeShareCode(played);
    find("#race-copy").onclick = () => copy(code, find("#race-copy"));
    find("#race-download").onclick = () => download(opened);
    find("#race-watch").onclick = watch;
  };
  const races = find<HTMLSelectElement>("#races");
  const label = `Race ${results.push(show)}: ${headline(own)}`;
  races.add(new Option(label, "", false, true));
  races.onchange = () => results[races.selectedIndex]();
  show();
  find("#outcome").hidden = false;
  // Not a button, which a drop that came too late would press.
  find("#winner").focus();
}
