// The verdict, the result and the totals, as text. Every value is the simulated one, never a claim.

import type { Result } from "../engine/ranking.ts";
import { resultOf, tableName } from "../game/scores/result.ts";
import type { Stats } from "../game/scores/stats.ts";
import {
  attackPerMinute,
  describeEnd,
  describeOutcome,
  matchResultOf,
  namesOf,
} from "../game/words/match.ts";
import { headline, resultFigures } from "../game/words/result.ts";
import { sourceOf } from "../replay/format/circumstances.ts";
import type { ReplayFault } from "../replay/format/fault.ts";
import { type Match, SecondGameFault } from "../replay/match/verify.ts";
import { type GameOrMatch, isMatch } from "../replay/open.ts";
import type { Meta } from "../replay/read/header.ts";
import type { Simulated, VerdictError } from "../replay/verdict.ts";
import type { Timeline } from "../replay/verify.ts";
import { capitalised, gameTime, percent } from "../replay/words.ts";
import { entry, find, make, tableRow } from "./dom.ts";
import { playerOf } from "./replay.ts";

const ENDINGS: Readonly<Record<NonNullable<Simulated["end"]>, string>> = {
  complete: "complete",
  topout: "topped out",
  quit: "ended early",
};

function showVerdict(status: string, error?: VerdictError): void {
  const finding = find("#finding");
  find("#summary").dataset.status = status;
  find("#verdict").textContent = capitalised(status);
  finding.classList.toggle("fault", error !== undefined);
  finding.textContent = error
    ? describeFault(error)
    : "Your browser replayed every input to check this.";
}

function describeFault({ line, frame, message }: VerdictError): string {
  const time = frame === undefined ? "" : `, at ${gameTime(frame + 1)}`;
  const sentence = line === undefined ? capitalised(message) : `Line ${line}${time}: ${message}`;
  return sentence.replace(/[^?]$/, "$&.");
}

/** When a game was played, and where if it was imported. */
function provenanceOf(meta: Meta): string[] {
  const date = /^\d{4}-\d\d-\d\d/.exec(meta.date ?? "")?.[0];
  const source = sourceOf(meta);
  return [date, source && `imported from ${source}`].flatMap((fact) => fact ?? []);
}

function bylineOf(timeline: Timeline): (Node | string)[] {
  const { header, verdict: { end, origin, practice } } = timeline;
  const player = playerOf(timeline);
  const facts = [
    origin === "bot" ? "bot game" : practice !== null && "practice",
    end && ENDINGS[end],
    ...provenanceOf(header.meta),
  ].filter(Boolean).join(" · ");
  if (player === null) return [capitalised(facts)];
  return ["Played by ", make("bdi", player), facts && ` · ${facts}`];
}

function showGame(timeline: Timeline): void {
  const { mode, variant, status, error } = timeline.verdict;
  const result = resultOf(timeline.game);
  const name = tableName({ mode, variant: "" });
  document.title = `${name}: ${error ? status : headline(result)} · blocky`;
  find("#title").replaceChildren(name, ...variant ? [" ", make("small", variant)] : []);
  find("#byline").replaceChildren(...bylineOf(timeline));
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
  const outcome = describeOutcome(matchResultOf(match));
  document.title = `${outcome}${verdict.error ? `: ${verdict.status}` : ""} · blocky`;
  find("#title").textContent = outcome;
  find("#byline").textContent = [
    "Versus",
    describeEnd(match, namesOf(match)),
    ...provenanceOf(games[0].header.meta),
  ].filter(Boolean).join(" · ");
}

export function showSummary(replay: GameOrMatch): void {
  if (isMatch(replay)) showMatch(replay);
  else showGame(replay);
  showVerdict(replay.verdict.status, replay.verdict.error);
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
