// What people read of a match.

import type { Exchange, FullView } from "../../engine/view.ts";
import { nameIn } from "../../replay/format/name.ts";
import { LAG, type Winner } from "../../replay/match/file.ts";
import { both, type Pair, SEAT_NAMES } from "../../replay/match/pair.ts";
import type { Match } from "../../replay/match/verify.ts";
import { framesOf, type GameOrMatch, isMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { gameTime } from "../../replay/time.ts";
import type { SimulatedMatch } from "../../replay/verdict.ts";
import { listed, printable, shortened } from "../../replay/words.ts";
import { factsOf, figureValue } from "../scene/figures.ts";
import { LONGEST_NAME } from "../settings.ts";

/** The name in a replay, as text that is safe to print; or empty. */
export function playerOf({ meta }: Header): string {
  return printable(shortened(nameIn(meta), LONGEST_NAME));
}

/** Against a bot, a player without a name is "you". Two with one name are told apart. */
export function playerNames(headers: Pair<Header>): Pair<string> {
  const standIn = (seat: number): string =>
    "bot" in headers[1 - seat].meta ? "you" : SEAT_NAMES[seat];
  const names = both(headers, ({ meta }, seat) => nameIn(meta) || standIn(seat));
  if (names[0] === names[1]) {
    return both(headers, (header, seat) => `${seat + 1}: ${playerOf(header)}`);
  }
  return fitNames(names, (name) => printable(shortened(name, LONGEST_NAME)));
}

/** Cuts two names short. If that would leave only what they share, they lose that part instead. */
export function fitNames(names: Pair<string>, cut: (name: string) => string): Pair<string> {
  const plain = both(names, cut);
  const [first, second] = plain.map((name) => name.replace(/(\.\.\.|…)$/, ""));
  const isCut = first !== plain[0] || second !== plain[1];
  if (!isCut || !first.startsWith(second) && !second.startsWith(first)) return plain;
  const letters = both(names, (name) => [...name]);
  const shared = [...letters[0], ""].findIndex((letter, at) => letter !== letters[1][at]);
  const from = Math.max(1, shared - 3);
  return both(letters, (name) => cut(`${name[0]}...${name.slice(from).join("")}`));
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

export function attackPerMinute(game: FullView): number {
  return Number(figureValue("attackPerMinute", factsOf(game)));
}

/** A match in one line: who won, and what each side did. */
export function describeMatch(match: Match): string {
  const { games, verdict } = match;
  const sent = games.map(({ game }) => game.garbage!.sent);
  const rates = games.map(({ game }) => attackPerMinute(game).toFixed(0));
  return [
    verdict.mode,
    describeOutcome(matchResultOf(match)),
    `rows sent ${sent.join(":")}`,
    `attack a minute ${rates.join(":")}`,
    gameTime(framesOf(match)),
  ].join("  ");
}

/** Such as "sends 4" or "blocks 2, sends 1"; empty for a lock with no attack. */
export function describeExchange({ attack, sent }: Exchange): string {
  return listed([attack > sent && `blocks ${attack - sent}`, sent > 0 && `sends ${sent}`]);
}
