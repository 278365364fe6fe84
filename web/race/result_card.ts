// The card of a race's result: who won, by which figures, and the player's own replay.

import { type RaceResult, raceResult, resultOf } from "../../game/scores/result.ts";
import { playerOf } from "../../game/words/match.ts";
import { resultFigures } from "../../game/words/result.ts";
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

/** A race that is over. */
export interface Raced {
  readonly played: Opened;
  readonly rival: Opened;
  /** Whether the player has copied or downloaded their game. */
  isTaken: boolean;
}

export function rivalName({ header, verdict }: Timeline): string {
  return verdict.player ? playerOf(header) : "Replay";
}

export function fillResultCard(raced: Raced, watchPlayed: () => void): void {
  const [[played], [rival]] = [gamesOf(raced.played.replay), gamesOf(raced.rival.replay)];
  const [own, theirs] = [resultOf(played.game), resultOf(rival.game)];
  const doubt = DOUBTS[rival.verdict.status];
  const rows = resultFigures([own, theirs])
    .map(({ label, values }) => tableRow(capitalised(label), ...values));
  find("#winner").textContent = HEADINGS[raceResult(own, theirs)];
  find("#against").textContent = rivalName(rival);
  find("#doubt").textContent = doubt
    ? `${doubt} at ${gameTime(rival.game.frame)}, so you raced only a part of its game.`
    : "";
  find("#comparison").replaceChildren(...rows);

  const code = find<HTMLTextAreaElement>("#race-code");
  code.value = encodeShareCode(played);
  code.oncopy = () => void (raced.isTaken = true);
  find("#race-copy").onclick = async () => {
    if (await copy(code, find("#race-copy"))) raced.isTaken = true;
  };
  find("#race-download").onclick = () => {
    download(raced.played);
    raced.isTaken = true;
  };
  find("#race-watch").onclick = watchPlayed;
}
