// Verifies a match: each replay alone, then their garbage against each other, then the winner.

import type { FullView, Placement } from "../../engine/view.ts";
import { orError } from "../failure.ts";
import { ReplayFault } from "../format/fault.ts";
import { garbageRowsOf } from "../format/input.ts";
import { nameIn } from "../format/name.ts";
import type { Header } from "../read/header.ts";
import { Reader, visitItems } from "../read/reader.ts";
import type { MatchVerdict, SimulatedMatch, VerdictError } from "../verdict.ts";
import { loadTimeline, refusal, type Timeline } from "../verify.ts";
import { counted, quote } from "../words.ts";
import { type MatchParts, splitMatch, type Winner } from "./file.ts";
import { both, type Pair } from "./pair.ts";

/** A match held whole, with what verifying it found. */
export interface Match {
  readonly bytes: Uint8Array;
  readonly file: MatchParts;
  readonly games: Pair<Timeline>;
  readonly verdict: SimulatedMatch;
}

interface Run {
  readonly bytes: Uint8Array;
  readonly timeline: Timeline;
  readonly sent: readonly TimedBatch[];
}

/** The game with the later last frame wins. */
export function winnerOf([first, second]: Pair<FullView>): Winner {
  return first.frame === second.frame ? null : first.frame > second.frame ? 1 : 2;
}

/** Throws a `ReplayFault` if the match is invalid or unsupported. */
export function loadMatch(bytes: Uint8Array): Match {
  const file = splitMatch(bytes);
  const [firstBytes, secondBytes] = file.replays;
  const firstHeader = versusHeader(firstBytes);
  const secondHeader = orError(ReplayFault, () => versusHeader(secondBytes));
  if (!(secondHeader instanceof ReplayFault)) {
    checkSameStart(firstHeader, secondHeader, secondBytes);
  }
  const first = run(firstBytes);
  const second = secondHeader instanceof ReplayFault
    ? secondHeader
    : orError(ReplayFault, () => run(secondBytes));
  if (second instanceof ReplayFault) throw new SecondGameFault(second, file, first.timeline);

  const games = both([first, second], ({ timeline }) => timeline);
  const fault = gameFault(games[0], 1) ?? gameFault(games[1], 2) ??
    garbageFault(first, second, file.lag, 2) ?? garbageFault(second, first, file.lag, 1);
  const winner = fault ? null : winnerOf(both(games, ({ game }) => game));
  const results = both(games, ({ verdict }) => verdict);
  const verdict = matchVerdict(file, results, winner, fault ?? claimFault(file, games, winner));
  return { bytes, file, games, verdict };
}

/** The second game cannot be run. A fault in the first still comes before that in a verdict. */
class SecondGameFault extends ReplayFault {
  readonly verdict: MatchVerdict;

  constructor(fault: ReplayFault, file: MatchParts, first: Timeline) {
    super(fault.message, fault.line, fault.status);
    const earlier = gameFault(first, 1);
    this.verdict = earlier
      ? matchVerdict(file, [first.verdict, refusal(fault)], null, earlier)
      : refusal(fault);
  }
}

/** The verdict on a game or a match that cannot be run. */
export function verdictOn(fault: ReplayFault): MatchVerdict {
  return fault instanceof SecondGameFault ? fault.verdict : refusal(fault);
}

/** The line of a replay's `blocky 1`, which only blank lines precede. */
function firstLineOf(replay: Uint8Array): number {
  return replay.findIndex((byte) => byte !== 10) + 1;
}

function versusHeader(replay: Uint8Array): Header {
  const { header } = new Reader(replay);
  if (header.rules.mode.takesGarbage) return header;
  const message = `a match holds games of versus, and this one is ${header.rules.setup.mode}`;
  throw new ReplayFault(message, firstLineOf(replay));
}

function checkSameStart(first: Header, second: Header, secondReplay: Uint8Array): void {
  const differing = (["mode", "seed", "queue", "hold", "well"] as const)
    .find((key) => String(first.rules.setup[key]) !== String(second.rules.setup[key]));
  if (!differing) return;
  throw new ReplayFault(`both games must have the same ${differing}`, firstLineOf(secondReplay));
}

function run(bytes: Uint8Array): Run {
  const sent: TimedBatch[] = [];
  return { bytes, timeline: loadTimeline(bytes, { onPlacement: batchesInto(sent) }), sent };
}

interface Fault {
  readonly status: SimulatedMatch["status"];
  readonly error: VerdictError;
}

function mismatch(error: VerdictError): Fault {
  return { status: "mismatch", error };
}

/** Such as `game 2 (ada)`. */
function nameOf({ header: { meta } }: Timeline, game: number): string {
  const player = nameIn(meta);
  return player ? `game ${game} (${quote(player).slice(1, -1)})` : `game ${game}`;
}

function gameFault(timeline: Timeline, game: number): Fault | null {
  const { status, error } = timeline.verdict;
  if (!error) return null;
  return { status, error: { ...error, message: `${nameOf(timeline, game)}: ${error.message}` } };
}

function garbageFault(sender: Run, receiver: Run, lag: number, game: number): Fault | null {
  const name = nameOf(receiver.timeline, game);
  let fault: Fault | null = null;
  let arrived = 0;
  const end = visitItems(receiver.bytes, Infinity, (item, frame, line) => {
    const rows = typeof item === "number" ? garbageRowsOf(item) : 0;
    if (rows === 0 || fault) return;
    const cause = arrivalFault({ frame, rows }, sender.sent[arrived++], lag);
    if (cause) fault = mismatch({ message: `${name}: ${cause}`, line, frame });
  });
  const frame = receiver.timeline.game.frame - 1;
  const missing = absenceFault(sender.sent[arrived], frame, lag);
  return fault ?? (missing ? mismatch({ message: `${name}: ${missing}`, line: end, frame }) : null);
}

function claimFault({ claim }: MatchParts, games: Pair<Timeline>, winner: Winner): Fault | null {
  if (!claim || claim.winner === winner) return null;
  const [real, claimed] = [winner, claim.winner].map((game) =>
    game ? nameOf(games[game - 1], game) : "none"
  );
  const message = `the winner is ${real}, not ${claimed} as claimed`;
  return mismatch({ message, line: claim.line });
}

function matchVerdict(
  { lag }: MatchParts,
  games: SimulatedMatch["games"],
  winner: Winner,
  fault: Fault | null,
): SimulatedMatch {
  const [{ mode, seed }] = games;
  return { status: "verified", mode, seed, lag, winner, games, ...fault };
}

/** Rows of garbage, and the frame on which they were sent or taken. */
export interface TimedBatch {
  readonly frame: number;
  readonly rows: number;
}

/** A listener that lists each batch that its game sends. */
export function batchesInto(sent: TimedBatch[]): (placement: Placement) => void {
  return ({ frame, exchange }) => {
    if (exchange?.sent) sent.push({ frame, rows: exchange.sent });
  };
}

/** Why a `garbage` line is not the arrival of the batch whose turn it is, or null if it is. */
export function arrivalFault(
  line: TimedBatch,
  sent: TimedBatch | undefined,
  lag: number,
): string | null {
  if (!sent) return "this garbage was never sent";
  const batch = `the batch that was sent on frame ${sent.frame}`;
  if (line.rows !== sent.rows) return `${batch} had ${counted(sent.rows, "row")}, not ${line.rows}`;
  if (line.frame > sent.frame && line.frame <= sent.frame + lag) return null;
  return `${batch} must arrive on frame ${sent.frame + 1} to ${sent.frame + lag}`;
}

/** Why a batch may not still be on its way after a game's last frame, or null if it may. */
export function absenceFault(
  sent: TimedBatch | undefined,
  lastFrame: number,
  lag: number,
): string | null {
  if (!sent || lastFrame < sent.frame + lag) return null;
  return `the batch of ${counted(sent.rows, "row")} that was sent on frame ${sent.frame} ` +
    `did not arrive by frame ${sent.frame + lag}`;
}
