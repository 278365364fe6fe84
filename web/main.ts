// The exported page: it opens the game or match that it holds, and then any other that it is given.

import { orError } from "../replay/failure.ts";
import { ReplayFault } from "../replay/format/fault.ts";
import { gamesOf, isMatch, isSolo, type Opened, readReplay } from "../replay/open.ts";
import { printable } from "../replay/words.ts";
import { announce, find, releaseClickedControls } from "./dom.ts";
import { Boards } from "./draw/boards.ts";
import { Race } from "./race/race.ts";
import { showRaceSetup } from "./race/setup.ts";
import { acceptReplays, readFile, readOwnReplay } from "./replay.ts";
import { download } from "./sharing.ts";
import { showRefusal, showSummary } from "./summary.ts";
import { Viewer } from "./watch/viewer.ts";

const own = orError(ReplayFault, readOwnReplay);
const boards = new Boards();
/** Aborting it ends the viewer or the race, with its listeners and its animation. */
let view = new AbortController();

function enter(name: "watch" | "race"): AbortSignal {
  view.abort();
  view = new AbortController();
  document.body.dataset.view = name;
  find("#problem").textContent = "";
  return view.signal;
}

/** `rival` is what "Race it" races, which for a game just raced is still the game that it raced. */
function watch(opened: Opened, rival: Opened = opened): void {
  const { replay } = opened;
  const signal = enter("watch");
  const [game] = gamesOf(rival.replay);
  document.body.dataset.kind = isMatch(replay) ? "match" : isSolo(replay) ? "solo" : "versus";
  showSummary(replay);
  showRaceSetup(game.header.rules);
  // Only the page's own replay answers to `#t=`, since a link cannot carry another.
  new Viewer(boards, replay, opened === own, signal);
  find("#back").hidden = opened === own || own instanceof ReplayFault;
  find("#race-title").textContent = opened === rival ? "Can you beat it?" : "This is your game";
  find("#race").textContent = opened === rival ? "Race it" : "Race again";
  find("#download").onclick = find("#download-match").onclick = () => download(opened);
  find("#race").onclick = () =>
    new Race(boards, game, enter("race"), {
      leave(): void {
        watch(rival);
        find("#race").focus({ preventScroll: true });
      },
      watch: (played) => turnTo(played, rival),
    });
}

function turnTo(opened: Opened, rival?: Opened): void {
  watch(opened, rival);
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
acceptReplays(open);
if (own instanceof ReplayFault) showRefusal(own);
else {
  find("#back").onclick = () => turnTo(own);
  watch(own);
}
