// What people read of a match.

import type { Exchange, FullView } from "../../engine/view.ts";
import { LAG, type Winner } from "../../replay/match/file.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import type { Match } from "../../replay/match/verify.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";
import type { SimulatedMatch } from "../../replay/verdict.ts";
import { printable, shortened } from "../../replay/words.ts";
import { SEAT_NAMES } from "../scores/ladder.ts";
import { LONGEST_NAME } from "../settings.ts";

/** The name in a replay, as text that is safe to print; or empty. */
export function playerOf({ meta }: Header): string {
  return printable(shortened(meta.player || meta.bot || "", LONGEST_NAME));
}

/** Against a bot, a player without a name is "you". Two with one name are told apart. */
export function playerNames(headers: Pair<Header>): Pair<string> {
  const names = both(
    headers,
    (header, seat) =>
      playerOf(header) || ("bot" in headers[1 - seat].meta ? "you" : SEAT_NAMES[seat]),
  );
  return names[0] === names[1] ? both(names, (name, index) => `${index + 1}: ${name}`) : names;
}

export function namesOf({ games }: Match): Pair<string> {
  return playerNames(both(games, ({ header }) => header));
}

/** Who played a match, and how it came out. Without a result it has no winner. */
export interface MatchResult {
  readonly names: Pair<string>;
  readonly winner?: Winner;
  readonly lag: number;
}

export function matchResultOf(match: Match): MatchResult {
  return { names: namesOf(match), winner: verifiedWinner(match.verdict), lag: match.verdict.lag };
}

/** Such as "ada beat bob", "ada and bob drew" or, with no result, "ada against bob". */
export function describeOutcome({ names, winner, lag }: MatchResult): string {
  const outcome = winner === undefined
    ? names.join(" against ")
    : winner === null
    ? `${names.join(" and ")} drew`
    : `${names[winner - 1]} beat ${names[2 - winner]}`;
  return lag === LAG ? outcome : `${outcome} (lag ${lag}, not the usual ${LAG})`;
}

/** A longer lag lets garbage come late or never, so it is told wherever the result is. */
export function unusualLag(replay: GameOrMatch): string | null {
  return isMatch(replay) && replay.verdict.lag !== LAG ? `lag ${replay.verdict.lag}` : null;
}

/** A match that is not verified has no result to tell. */
export function verifiedWinner({ status, winner }: SimulatedMatch): Winner | undefined {
  return status === "verified" ? winner : undefined;
}

/** Such as "bob resigned at 0:04.96". */
export function describeEnd({ games, verdict }: Match, names: Pair<string>): string {
  const winner = verifiedWinner(verdict);
  if (winner === undefined) return "no result";
  const loser = winner === 1 ? 1 : 0;
  const { end, frames } = games[loser].verdict;
  const how = winner === null
    ? "both games ended"
    : `${names[loser]} ${end === "quit" ? "resigned" : "topped out"}`;
  return `${how} at ${gameTime(frames)}`;
}

/** Rows of attack, whether they were sent or spent on cancelling. */
export function attackPerMinute({ garbage, frame }: FullView): number {
  return garbage && frame > 0 ? garbage.attack * 60 * FRAMES_PER_SECOND / frame : 0;
}

/** A match in one line: who won, and what each side did. */
export function describeMatch(match: Match): string {
  const { games, verdict } = match;
  const [sent, rates] = [
    games.map(({ game }) => game.garbage!.sent),
    games.map(({ game }) => attackPerMinute(game).toFixed(0)),
  ];
  return [
    verdict.mode,
    describeOutcome(matchResultOf(match)),
    `rows sent ${sent.join(":")}`,
    `attack a minute ${rates.join(":")}`,
    gameTime(Math.max(...games.map(({ game }) => game.frame))),
  ].join("  ");
}

/** Such as "sends 4" or "blocks 2, sends 1"; empty for a lock with no attack. */
export function describeExchange({ attack, sent }: Exchange): string {
  const parts = [attack > sent && `blocks ${attack - sent}`, sent > 0 && `sends ${sent}`];
  return parts.filter(Boolean).join(", ");
}
