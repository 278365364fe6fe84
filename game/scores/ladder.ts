// The player's record in versus, from the summaries of their matches.

import { botName, STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { SEAT_NAMES } from "../../replay/match/pair.ts";
import { said } from "../../replay/words.ts";
import { highest } from "./numbers.ts";
import type { GameSummary } from "./summary.ts";

const SEAT_IN_FILE_NAME = new RegExp(`-(${SEAT_NAMES.join("|")})(-\\d+)?\\.match$`);

/** A round with a result, as the player had it. */
export interface OwnRound {
  readonly game: GameSummary;
  readonly opponent: string;
  readonly outcome: "won" | "lost" | "drawn";
  readonly attackPerMinute: number;
  readonly winsSeries: boolean;
}

interface VersusRecord extends Record<OwnRound["outcome"], number> {
  readonly opponent: string;
}

/** Against a friend, the file's name tells the player's seat, or else their own name does. */
function ownSeat(copies: readonly GameSummary[], name: string): number | undefined {
  const { sides } = copies[0].match!;
  const people = [0, 1].filter((seat) => !sides[seat].isBot);
  if (people.length < 2) return people[0];
  const seatNames = new Set(said(copies.map(({ file }) => SEAT_IN_FILE_NAME.exec(file)?.[1])));
  if (seatNames.size === 1) return SEAT_NAMES.findIndex((seatName) => seatNames.has(seatName));
  const named = people.filter((seat) => name !== "" && sides[seat].name === name);
  return named.length === 1 ? named[0] : undefined;
}

/** The same for the host's and the guest's file of one match. */
export function matchIdentity({ date, seed, frames, score, presses, match }: GameSummary): string {
  return JSON.stringify([date, seed, frames, score, presses, match]);
}

/** A match counts once. It is left out if it has no result, or the player has no seat in it. */
export function ownRoundsOf(games: readonly GameSummary[], name: string = ""): OwnRound[] {
  return [...Map.groupBy(games, matchIdentity).values()].flatMap((copies): OwnRound | [] => {
    const [game] = copies;
    const { winner, sides } = game.match ?? {};
    const seat = winner === undefined ? undefined : ownSeat(copies, name);
    if (seat === undefined) return [];
    const { attackPerMinute, isMatchPoint } = sides![seat];
    const outcome = winner === null ? "drawn" : winner === seat + 1 ? "won" : "lost";
    const opponent = sides![1 - seat].name || "a friend";
    const winsSeries = isMatchPoint && outcome === "won";
    return { game, opponent, outcome, attackPerMinute, winsSeries };
  });
}

/** The place of one of our bot's strengths, from 1, by its name in a match. 0 for any other name. */
function strengthOf(opponent: string): number {
  return STRENGTHS.findIndex((strength) => botName(strength) === opponent) + 1;
}

/** Each of our bot's strengths in order, played or not, and then the others, the most played first. */
export function recordsOf(rounds: readonly OwnRound[]): VersusRecord[] {
  const byOpponent = Map.groupBy(rounds, ({ opponent }) => opponent);
  const others = [...byOpponent].sort(([, a], [, b]) => b.length - a.length).map(([name]) => name);
  return Array.from(new Set([...STRENGTHS.map(botName), ...others]), (opponent) => {
    const record = { opponent, won: 0, lost: 0, drawn: 0 };
    for (const { outcome } of byOpponent.get(opponent) ?? []) record[outcome]++;
    return record;
  });
}

/** The strength after that of a bot which has been beaten, if there is one. */
export function strengthAfter(opponent: string): number | undefined {
  const place = strengthOf(opponent);
  return place > 0 && place < STRENGTHS.length ? place + 1 : undefined;
}

/** A heading, and a row for each opponent who has been played. */
export function recordTable(rounds: readonly OwnRound[]): string[][] {
  const rows = recordsOf(rounds).filter(({ won, lost, drawn }) => won + lost + drawn > 0)
    .map(({ opponent, won, lost, drawn }) => [opponent, `${won}`, `${lost}`, `${drawn}`]);
  const columns = rounds.some(({ outcome }) => outcome === "drawn") ? 4 : 3;
  return [["opponent", "won", "lost", "drawn"], ...rows].map((row) => row.slice(0, columns));
}

/** The highest of our bot's strengths that has lost a series to the player, or 0. */
export function highestBeaten(rounds: readonly OwnRound[]): number {
  const deciders = rounds.filter(({ winsSeries }) => winsSeries);
  return highest(deciders.map(({ opponent }) => strengthOf(opponent)));
}
