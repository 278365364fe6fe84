// The exported page: it opens the game or match that it holds, and then any other that it is given.

import { ReplayFault } from "../replay/format/fault.ts";
import { gamesOf, isMatch, isSolo } from "../replay/open.ts";
import { printable } from "../replay/words.ts";
import { announce, find } from "./dom.ts";
import { Boards } from "./draw/boards.ts";
import { Race } from "./race/race.ts";
import { showRaceSetup } from "./race/setup.ts";
import { acceptReplays, type Offer, type Opened, readOwnReplay, readReplay } from "./replay.ts";
import { download } from "./sharing.ts";
import { showRefusal, showSummary } from "./summary.ts";
import { Viewer } from "./watch/viewer.ts";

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

/** Only the page's own replay answers to `#t=`, since a link cannot carry another. */
function watch(opened: Opened, isOwn: boolean): void {
  const { replay } = opened;
  const signal = enter("watch");
  const [game] = gamesOf(replay);
  const { rules } = game.header;
  document.body.dataset.kind = isMatch(replay) ? "match" : isSolo(replay) ? "solo" : "versus";
  showSummary(replay);
  showRaceSetup(rules);
  new Viewer(boards, replay, isOwn, signal);
  find("#download").onclick = find("#download-match").onclick = () => download(opened);
  find("#race").onclick = () =>
    new Race(boards, game, enter("race"), {
      leave(): void {
        watch(opened, isOwn);
        find("#race").focus({ preventScroll: true });
      },
      watch: turnTo,
    });
}

function turnTo(opened: Opened): void {
  watch(opened, false);
  boards.focus();
  announce(`Opened ${find("#title").textContent}: ${opened.replay.verdict.status}`);
}

async function open({ name, read }: Offer): Promise<void> {
  try {
    turnTo(readReplay(await read()));
  } catch (fault) {
    if (!(fault instanceof ReplayFault)) throw fault;
    const place = fault.line === undefined ? "" : ` (line ${fault.line})`;
    const problem = find("#problem");
    problem.textContent = `Could not open ${printable(name)}${place}: ${fault.message}`;
    problem.scrollIntoView({ block: "nearest" });
  }
}

acceptReplays(open);
try {
  watch(readOwnReplay(), true);
} catch (fault) {
  if (!(fault instanceof ReplayFault)) throw fault;
  showRefusal(fault);
}
