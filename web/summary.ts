// The verdict, the result and the totals, as text. Every value is the simulated one, never a claim.

import type { Result } from "../engine/ranking.ts";
import type { Stats } from "../game/review/pieces.ts";
import { endingOf } from "../game/scene/moments.ts";
import { resultOf, tableName } from "../game/scores/result.ts";
import { remarkOn } from "../game/words/kind.ts";
import {
  attackPerMinute,
  describeEnd,
  describeOutcome,
  matchResultOf,
  namesOf,
  playerOf,
} from "../game/words/match.ts";
import {
  explainGrade,
  headline,
  localDay,
  resultFigures,
  withoutHashes,
} from "../game/words/result.ts";
import type { ReplayFault } from "../replay/format/fault.ts";
import { kindOf } from "../replay/format/kind.ts";
import { both } from "../replay/match/pair.ts";
import { type Match, SecondGameFault } from "../replay/match/verify.ts";
import { type GameOrMatch, isMatch } from "../replay/open.ts";
import type { Header } from "../replay/read/header.ts";
import { gameTime } from "../replay/time.ts";
import type { Simulated, VerdictError } from "../replay/verdict.ts";
import type { Timeline } from "../replay/verify.ts";
import { capitalised, leftToRight, listed, percent, shortened } from "../replay/words.ts";
import { entry, find, make, tableRow } from "./dom.ts";

const ENDINGS: Readonly<Record<NonNullable<Simulated["end"]>, string>> = {
  complete: "complete",
  topout: "topped out",
  quit: "ended early",
};

const LONGEST_IN_HEADING = 20;

/** What `<bdi>` does, for a name within a sentence. */
function isolated(name: string): string {
  return leftToRight(name) === name ? name : `\u2068${name}\u2069`;
}

function showVerdict(status: string, error?: VerdictError): void {
  const finding = find("#finding");
  find("#summary").dataset.status = status;
  find("#verdict").textContent = capitalised(status);
  finding.classList.toggle("fault", error !== undefined);
  finding.textContent = error
    ? describeFault(error)
    : "Your browser replayed every input to check this.";
}

function describeFault(error: VerdictError): string {
  const { line, frame } = error;
  const message = withoutHashes(error.message);
  const time = frame === undefined ? "" : `, at ${gameTime(frame + 1)}`;
  const sentence = line === undefined ? capitalised(message) : `Line ${line}${time}: ${message}`;
  return sentence.replace(/[^?]$/, "$&.");
}

/** The day on which a game was played, by the reader's clock. */
function dayOf(header: Header): string {
  const { day, isLate } = kindOf(header);
  // In another time zone, a daily game that was played on its day would seem to be late.
  if (day && !isLate) return "";
  return /^\d{4}-\d\d-\d\d/.exec(localDay(header.meta.date ?? null))?.[0] ?? "";
}

function bylineOf({ header, verdict }: Timeline): string {
  const facts = [remarkOn(kindOf(header)), verdict.end && ENDINGS[verdict.end], dayOf(header)];
  return capitalised(listed(facts, " · "));
}

/** For someone who has never heard of blocky: what this is, and whose. */
function explain({ rules }: Header, player: Node | string, grade: string = ""): void {
  const whose = player === "" ? [] : [" played by ", player];
  find("#about").replaceChildren(
    "A game of Tetris",
    ...whose,
    `, ${rules.mode.explanation}. ${grade}`.trimEnd(),
  );
}

function showGame(timeline: Timeline): void {
  const { header, game, verdict: { mode, variant, status, error, origin, player } } = timeline;
  const result = resultOf(game);
  const name = tableName({ mode, variant: "" });
  const whose = player ? `${isolated(playerOf(header))}, ` : "";
  document.title = `${whose}${name}: ${error ? status : headline(result)} · blocky`;
  find("#title").replaceChildren(
    name,
    ...variant ? [" ", make("small", variant)] : [],
  );
  explain(
    header,
    player ? make("bdi", playerOf(header)) : origin === "bot" ? "a bot" : "",
    explainGrade(game),
  );
  find("#byline").textContent = bylineOf(timeline);
  find("#result").replaceChildren(...resultEntries(result, true));
}

/** The heading has room for three of a result's figures, and the others stand with the totals. */
function resultEntries(result: Result, isForHeading: boolean): HTMLElement[] {
  const inHeading = ["score", "time", result.grade === null ? "lines" : "grade"];
  return resultFigures([result]).filter(({ kind }) => inHeading.includes(kind) === isForHeading)
    .map(({ label, values }) => entry(capitalised(label), values[0]));
}

function showMatch(match: Match): void {
  const { games, verdict } = match;
  const names = both(namesOf(match), (name) => isolated(shortened(name, LONGEST_IN_HEADING)));
  const outcome = describeOutcome({ ...matchResultOf(match), names });
  explain(games[0].header, "");
  document.title = `${outcome}${verdict.error ? `: ${verdict.status}` : ""} · blocky`;
  find("#title").textContent = outcome;
  find("#byline").textContent = listed([
    "Versus",
    describeEnd(match, names),
    dayOf(games[0].header),
  ], " · ");
}

export function showSummary(replay: GameOrMatch): void {
  if (isMatch(replay)) showMatch(replay);
  else showGame(replay);
  showVerdict(replay.verdict.status, replay.verdict.error);
}

/** The verdict and the result, for a screen reader at the replay's end. */
export function describeEnding(replay: GameOrMatch): string {
  const result = isMatch(replay) ? [describeOutcome(matchResultOf(replay))] : [
    endingOf(replay, 0).text.toLowerCase(),
    ...resultFigures([resultOf(replay.game)]).map(({ label, values }) => `${label} ${values[0]}`),
  ];
  return `The end: ${result.join(", ")}. ${capitalised(replay.verdict.status)}.`;
}

/** For a page whose own replay cannot be run. */
export function showRefusal(fault: ReplayFault): void {
  find("#title").textContent = "This replay cannot be played";
  if (fault instanceof SecondGameFault) showVerdict(fault.verdict.status, fault.verdict.error);
  else showVerdict(fault.status, fault);
}

/** Null where a game has no such figure. */
const TOTALS = {
  "Pieces": ({ game }) => `${game.pieces}`,
  "Pieces/s": ({ piecesPerSecond }) => piecesPerSecond.toFixed(2),
  "Keys/piece": ({ keysPerPiece }) => keysPerPiece?.toFixed(2) ?? null,
  "Tetris rate": ({ tetrisRate }) => percent(tetrisRate),
  "Attack/min": ({ game }) => game.garbage && attackPerMinute(game).toFixed(1),
  "Rows sent": ({ game: { garbage } }) => garbage && `${garbage.sent}`,
  "Received": ({ game: { garbage } }) => garbage && `${garbage.received}`,
} satisfies Record<string, (stats: Stats) => string | null>;

const OF_A_PLAYER = { ...TOTALS, "Lines": ({ game }: Stats): string => `${game.lines}` };

type Total = keyof typeof OF_A_PLAYER;

export function showTotals(stats: Stats): void {
  find("#details").replaceChildren(
    ...resultEntries(resultOf(stats.game), false),
    ...Object.entries(TOTALS).flatMap(([label, read]) => {
      const value = read(stats);
      return value === null ? [] : entry(label, value);
    }),
  );
}

export function showPlayerTotals(names: readonly string[], games: readonly Stats[]): void {
  const fill = (selector: string, totals: readonly Total[]): void => {
    const headings = ["Player", ...totals].map((label) => make("th", label));
    for (const heading of headings) heading.scope = "col";
    const rows = games.map((stats, index) =>
      tableRow(
        make("bdi", names[index]),
        ...totals.map((total) => OF_A_PLAYER[total](stats) ?? "–"),
      )
    );
    find(selector).replaceChildren(make("thead", make("tr", ...headings)), make("tbody", ...rows));
  };
  fill("#players", ["Attack/min", "Rows sent", "Pieces/s"]);
  fill("#player-details", ["Pieces", "Lines", "Received"]);
}
