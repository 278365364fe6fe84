import { MODE_NAMES } from "../../engine/modes.ts";
import { type Table, tableName } from "../../replay/ranking.ts";
import { scoreTable } from "../../replay/score_text.ts";
import { printable } from "../../replay/text.ts";
import type { StoredScore } from "../../tui/host.ts";
import { shortPath, userFolders } from "../files/folders.ts";
import { ScoreBook } from "../files/score_book.ts";
import { jsonLine, type Paint, paintWith, print, printLines, stdoutHasColour } from "../output.ts";
import { Progress } from "../progress.ts";

const BEST_GAMES = 10;

export async function scores(flags: { mode?: string; json?: boolean }): Promise<void> {
  const book = new ScoreBook(userFolders().data), progress = new Progress("verifying", 1);
  for await (const share of book.refresh()) progress.update(share);
  progress.finish();

  const names = flags.mode === undefined ? MODE_NAMES : [flags.mode];
  const tables = names.flatMap((name) =>
    book.tables().filter(({ mode }) => mode.startsWith(`${name}@`))
  );
  const best = (table: Table): StoredScore[] => book.ranked(table).slice(0, BEST_GAMES);
  if (flags.json) return print(tables.flatMap((table) => best(table).map(scoreJson)).join(""));
  if (tables.length === 0) {
    return printLines([
      `No ranked game${flags.mode ? ` of ${flags.mode}` : ""} yet: go and play one!`,
    ]);
  }
  const paint = paintWith(stdoutHasColour()), folder = book.replayFolder!;
  for (const table of tables) printLines([...tableLines(best(table), folder, paint), ""]);
  printLines([paint("dim", `The replays are in ${printable(shortPath(folder))}`)]);
}

function scoreJson(game: StoredScore, index: number): string {
  const { mode, variant, score, level, lines, pieces, grade, frames, end, date, file } = game;
  const rank = index + 1;
  return jsonLine({
    mode,
    variant,
    rank,
    score,
    level,
    lines,
    pieces,
    grade,
    frames,
    end,
    date,
    file,
  });
}

function tableLines(games: readonly StoredScore[], folder: string, paint: Paint): string[] {
  const [heading, ...rows] = scoreTable(games);
  const nameOf = ({ file }: StoredScore): string => printable(file.slice(folder.length + 1));
  return [
    paint("bold", tableName(games[0])),
    paint("dim", `  ${heading}   replay`),
    ...rows.map((row, index) => `  ${row}   ${paint("dim", nameOf(games[index]))}`),
  ];
}
