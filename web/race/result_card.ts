// The card of a race's result: who won, by which figures, and the player's own replay.

import { type RaceResult, raceResult, resultOf } from "../../game/scores/result.ts";
import { playerOf } from "../../game/words/match.ts";
import { resultFigures } from "../../game/words/result.ts";
import { gamesOf } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { gameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/verify.ts";
import { capitalised } from "../../replay/words.ts";
import { find, tableRow } from "../dom.ts";
import { copy, download } from "../sharing.ts";
import { askForName, ownName } from "./name.ts";
import { Raced } from "./raced.ts";

function headingOf(result: RaceResult, { header, verdict }: Timeline): string {
  const lost = `${verdict.player ? playerOf(header) : "The replay"} wins`;
  return { unfinished: "You did not finish", won: "You win!", lost, tied: "A dead heat" }[result];
}

/** Why a rival's game is not all there. */
const DOUBTS: Readonly<Record<string, string>> = {
  incomplete: "The replay is cut off",
  mismatch: "The replay stops at a false claim",
};

export function rivalName({ header, verdict }: Timeline): string {
  return verdict.player ? playerOf(header) : "Replay";
}

export function fillResultCard(raced: Raced, watchPlayed: () => void): void {
  const [[played], [rival]] = [gamesOf(raced.played.replay), gamesOf(raced.rival.replay)];
  const [own, theirs] = [resultOf(played.game), resultOf(rival.game)];
  const doubt = DOUBTS[rival.verdict.status];
  const rows = resultFigures([own, theirs])
    .map(({ label, values }) => tableRow(capitalised(label), ...values));
  find("#winner").textContent = headingOf(raceResult(own, theirs), rival);
  find("#against").textContent = rivalName(rival);
  find("#doubt").textContent = doubt
    ? `${doubt} at ${gameTime(rival.game.frame)}, so you raced only a part of its game.`
    : "";
  find("#comparison").replaceChildren(...rows);

  find("#race-watch").onclick = watchPlayed;
  offerGame(raced);
}

function offerGame(raced: Raced): void {
  const code = find<HTMLTextAreaElement>("#race-code");
  const name = ownName();
  code.value = encodeShareCode(gamesOf(raced.played.replay)[0]);
  // Otherwise it could be copied by hand before the question.
  code.hidden = find("#race-signed").hidden = name === null;
  find("#race-signed label").textContent = `Your code, ${name ? `as ${name}` : "with no name"}`;
  find("#race-rename").onclick = () => askForName(() => offerGame(raced));
  code.oncopy = () => void (raced.isTaken = true);
  find("#race-copy").onclick = () =>
    raced.giveOut(async () => {
      offerGame(raced);
      if (await copy(code, find("#race-copy"))) raced.isTaken = true;
    });
  find("#race-download").onclick = () =>
    raced.giveOut((played) => {
      offerGame(raced);
      download(played);
      raced.isTaken = true;
    });
}
