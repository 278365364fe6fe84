// The exported page: it opens the game or match that it holds, and then any other that it is given.

import { orError } from "../replay/failure.ts";
import { ReplayFault } from "../replay/format/fault.ts";
import { gamesOf, isMatch, isSolo, type Opened, readReplay } from "../replay/open.ts";
import { printable } from "../replay/words.ts";
import { announce, find, releaseClickedControls } from "./dom.ts";
import { Boards } from "./draw/boards.ts";
import { Gamepads } from "./race/gamepad.ts";
import { HandlingFields } from "./race/handling.ts";
import { showRaceKeys } from "./race/keys.ts";
import { Race } from "./race/race.ts";
import type { Raced } from "./race/raced.ts";
import { Results } from "./race/results.ts";
import { followPointerKind } from "./race/touch.ts";
import { acceptReplays, readFile, readOwnReplay } from "./replay.ts";
import { offerReplay } from "./sharing.ts";
import { SoundControls } from "./sound.ts";
import { showRefusal, showSummary } from "./summary.ts";
import { Viewer } from "./watch/viewer.ts";

const own = orError(ReplayFault, readOwnReplay);
const boards = new Boards();
const handling = new HandlingFields();
const soundControls = new SoundControls();
const results = new Results(turnTo);
const gamepads = new Gamepads();
/** Aborting it ends the viewer or the race, with its listeners and its animation. */
let view = new AbortController();

function enter(name: "watch" | "race"): AbortSignal {
  view.abort();
  view = new AbortController();
  document.body.dataset.view = name;
  find("#problem").textContent = "";
  return view.signal;
}

/** With `raced`, the game is one of that race's two, and the race's card stands beside it. */
function watch(opened: Opened, raced?: Raced): void {
  const { replay } = opened;
  const signal = enter("watch");
  const rival = raced?.rival ?? opened;
  const [game] = gamesOf(rival.replay);
  document.body.dataset.kind = isMatch(replay) ? "match" : isSolo(replay) ? "solo" : "versus";
  showSummary(replay);
  showRaceKeys(game.header.rules.mode);
  handling.show(game.header.rules);
  results.show(raced ?? results.latestAgainst(opened));
  // Only the page's own replay answers to `#t=`, since a link cannot carry another.
  new Viewer(boards, soundControls, replay, opened === own, signal);
  find("#back").hidden = opened === own || own instanceof ReplayFault;
  find("#race-title").textContent = opened === rival ? "Can you beat it?" : "This is your game";
  find("#race").textContent = opened === rival ? "Race it" : "Race again";
  offerReplay(opened, (take) => opened === rival ? take(opened) : raced!.giveOut(take));
  gamepads.listener = {
    press: ({ action }) => action === "start" && isSolo(rival.replay) && find("#race").click(),
  };
  find("#race").onclick = () =>
    new Race({ boards, soundControls, results, gamepads }, rival, enter("race"), () => {
      watch(rival);
      find("#race").focus({ preventScroll: true });
    });
}

function turnTo(opened: Opened, raced?: Raced): void {
  watch(opened, raced);
  boards.focus();
  announce(`Opened ${find("#title").textContent}: ${opened.replay.verdict.status}`);
}

async function open(offer: File | string): Promise<void> {
  const isText = typeof offer === "string";
  try {
    turnTo(readReplay(isText ? offer : await readFile(offer)));
  } catch (fault) {
    if (!(fault instanceof ReplayFault)) throw fault;
    const name = isText ? "that text" : printable(offer.name);
    const place = fault.line === undefined ? "" : ` (line ${fault.line})`;
    const problem = find("#problem");
    problem.textContent = `Could not open ${name}${place}: ${fault.message}`;
    problem.scrollIntoView({ block: "nearest" });
  }
}

find("#cut-short").remove();
releaseClickedControls();
followPointerKind();
acceptReplays(open);
addEventListener("beforeunload", (event) => {
  if (results.hasUntaken) event.preventDefault();
});
if (own instanceof ReplayFault) showRefusal(own);
else {
  find("#back").onclick = () => turnTo(own);
  watch(own);
}
