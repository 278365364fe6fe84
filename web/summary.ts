// The verdict, the result and the totals, as text. Every value is the simulated one, never a claim.

import type { Result } from "../engine/ranking.ts";
import { drillResultOf } from "../game/drills/progress.ts";
import {
  factsOf,
  type Figure,
  type FigureKind,
  figuresIn,
  PACE_FIGURES,
  SCORE_FIGURES,
} from "../game/scene/figures.ts";
import { resultOf, tableName } from "../game/scores/result.ts";
import type { Transport } from "../game/watch/transport.ts";
import { remarkOn } from "../game/words/kind.ts";
import {
  describeEnd,
  describeOutcome,
  fitNames,
  matchResultOf,
  namesOf,
  playerOf,
} from "../game/words/match.ts";
import { endingOf, titleOf } from "../game/words/replay.ts";
import {
  explainGrade,
  headline,
  localDay,
  resultFigures,
  withoutHashes,
} from "../game/words/result.ts";
import type { ReplayFault } from "../replay/format/fault.ts";
import { kindOf } from "../replay/format/kind.ts";
import { plainName } from "../replay/format/name.ts";
import { both } from "../replay/match/pair.ts";
import { type Match, verdictOn } from "../replay/match/verify.ts";
import { type GameOrMatch, isMatch } from "../replay/open.ts";
import type { Header } from "../replay/read/header.ts";
import { gameTime } from "../replay/time.ts";
import type { Simulated, VerdictError } from "../replay/verdict.ts";
import type { Timeline } from "../replay/verify.ts";
import { capitalised, leftToRight, listed, shortened } from "../replay/words.ts";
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

/** For someone who has never heard of blocky: what this is, and whose. */
function explain(what: string, player: Node | string, rest: string): void {
  const whose = player === "" ? [] : [" played by ", player];
  find("#about").replaceChildren(what, ...whose, rest.trimEnd());
}

function showGame(timeline: Timeline): void {
  const { header, game, verdict: { mode, variant, status, error, origin, end } } = timeline;
  const player = plainName(header.meta.player ?? "");
  const result = resultOf(game);
  const drill = drillResultOf(timeline);
  const name = drill?.title ?? tableName({ mode, variant: "" });
  const whose = player ? `${isolated(playerOf(header))}, ` : "";
  const who = player ? make("bdi", playerOf(header)) : origin === "bot" ? "a bot" : "";
  const facts = [remarkOn(kindOf(header)), drill?.words ?? (end && ENDINGS[end]), dayOf(header)];
  document.title = `${whose}${name}: ${error ? status : drill?.words ?? headline(result)} · blocky`;
  find("#title").replaceChildren(name, ...variant && !drill ? [" ", make("small", variant)] : []);
  if (drill) explain("A Tetris drill", who, `. ${drill.line}`);
  else explain("A game of Tetris", who, `, ${game.rules.mode.explanation}. ${explainGrade(game)}`);
  find("#byline").textContent = capitalised(listed(facts, " · "));
  showFigures("#result", resultFigures([result]).filter((one) => isInHeading(one, result)));
}

/** The heading has room for three of a result's figures, and the others stand with the totals. */
function isInHeading({ kind }: Figure, { grade }: Result): boolean {
  return kind === "score" || kind === "time" || kind === (grade === null ? "lines" : "grade");
}

function showFigures(selector: string, figures: readonly Figure[]): void {
  const entries = figures.map(({ label, value }) => entry(capitalised(label), value));
  find(selector).replaceChildren(...entries);
}

function showMatch(match: Match): void {
  const { games, verdict } = match;
  const fitted = fitNames(namesOf(match), (name) => shortened(name, LONGEST_IN_HEADING));
  const names = both(fitted, isolated);
  const outcome = describeOutcome({ ...matchResultOf(match), names });
  explain("A game of Tetris", "", `, ${games[0].header.rules.mode.explanation}.`);
  document.title = `${outcome}${verdict.error ? `: ${verdict.status}` : ""} · blocky`;
  find("#title").textContent = outcome;
  const facts = ["Versus", describeEnd(match, names), dayOf(games[0].header)];
  find("#byline").textContent = listed(facts, " · ");
}

export function showSummary(replay: GameOrMatch): void {
  if (isMatch(replay)) showMatch(replay);
  else showGame(replay);
  showVerdict(replay.verdict.status, replay.verdict.error);
}

/** The verdict and the result, for a screen reader at the replay's end. */
export function describeEnding(replay: GameOrMatch): string {
  const result = isMatch(replay) ? [titleOf(replay)] : [
    endingOf(replay, 0).text.toLowerCase(),
    ...resultFigures([resultOf(replay.game)]).map(({ label, value }) => `${label} ${value}`),
  ];
  return `The end: ${result.join(", ")}. ${capitalised(replay.verdict.status)}.`;
}

/** For a page whose own replay cannot be run. */
export function showRefusal(fault: ReplayFault): void {
  find("#title").textContent = "This replay cannot be played";
  const { status, error } = verdictOn(fault);
  showVerdict(status, error);
}

/** Of one game, or of each player of a match. */
export function showTotals(names: readonly string[], { playbacks }: Transport): void {
  const games = playbacks.map(({ timeline, lastTally }) => factsOf(timeline.game, lastTally));
  const fill = (selector: string, kinds: readonly FigureKind[]): void => {
    const figures = games.map((facts) => figuresIn(facts, kinds, "narrow"));
    const labels = ["Player", ...figures[0].map(({ label }) => capitalised(label))];
    const headings = labels.map((label) => make("th", label));
    for (const heading of headings) heading.scope = "col";
    const rows = figures.map((own, index) =>
      tableRow(make("bdi", names[index]), ...own.map(({ value }) => value))
    );
    find(selector).replaceChildren(make("thead", make("tr", ...headings)), make("tbody", ...rows));
  };
  if (games.length > 1) {
    fill("#players", ["attackPerMinute", "sent", "piecesPerSecond"]);
    return fill("#player-details", ["pieces", "lines", "received"]);
  }
  const kinds = [
    "pieces",
    ...PACE_FIGURES,
    ...SCORE_FIGURES,
    "attackPerMinute",
    "sent",
    "received",
  ] as const;
  const results = resultFigures(games).filter((one) => !isInHeading(one, games[0]));
  showFigures("#details", [...results, ...figuresIn(games[0], kinds, "narrow")]);
}
