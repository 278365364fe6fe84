// The figures of whole games: a list for one game, and a table for the players of a match.

import type { Stats } from "../game/scores/stats.ts";
import { attackPerMinute } from "../replay/tally/tally.ts";
import { percent } from "../replay/words/text.ts";
import { entry, find, make, tableRow } from "./dom.ts";

/** Null where a game has no such figure. */
const TOTALS = {
  "Level": ({ game }) => `${game.level}`,
  "Lines": ({ game }) => `${game.lines}`,
  "Pieces": ({ game }) => `${game.pieces}`,
  "Pieces/s": ({ piecesPerSecond }) => piecesPerSecond.toFixed(2),
  "Keys/piece": ({ keysPerPiece }) => keysPerPiece?.toFixed(2) ?? null,
  "Tetris rate": ({ tetrisRate }) => percent(tetrisRate),
  "Attack/min": ({ game }) => game.garbage && attackPerMinute(game).toFixed(1),
  "Rows sent": ({ game: { garbage } }) => garbage && `${garbage.sent}`,
  "Received": ({ game: { garbage } }) => garbage && `${garbage.received}`,
} satisfies Record<string, (stats: Stats) => string | null>;

type Total = keyof typeof TOTALS;

export function showTotals(stats: Stats): void {
  find("#details").replaceChildren(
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
      tableRow(make("bdi", names[index]), ...totals.map((total) => TOTALS[total](stats) ?? "–"))
    );
    find(selector).replaceChildren(make("thead", make("tr", ...headings)), make("tbody", ...rows));
  };
  fill("#players", ["Attack/min", "Rows sent", "Pieces/s"]);
  fill("#player-details", ["Pieces", "Lines", "Received"]);
}
