// Rows for a program or a spreadsheet: `--json` and `--csv`.

import { plainName } from "../../replay/format/name.ts";
import { printable } from "../../replay/words.ts";
import { jsonLine, print } from "../output.ts";

export interface RecordFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Row<Key extends string> = Readonly<Record<Key, string | number | boolean | null>>;

/** Prints these keys of each row. Returns false, having printed nothing, unless the flags ask for it. */
export async function printRecords<Key extends string>(
  keys: readonly Key[],
  rows: readonly Row<Key>[],
  { json, csv }: RecordFlags,
): Promise<boolean> {
  const recordOf = (row: Row<Key>): object =>
    Object.fromEntries(keys.map((key) => [key, row[key]]));
  if (csv) print(await csvOf(keys, rows));
  else if (json) print(rows.map((row) => jsonLine(recordOf(row))).join(""));
  return Boolean(csv || json);
}

/**
 * The library guards a cell's first character. But a spreadsheet may trim a cell, and where a comma
 * is the decimal mark it starts a new one at each semicolon, even inside our quotes.
 */
const HIDDEN_FORMULA = /(^(?=[\s"])|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Nothing in it can act as a formula in a spreadsheet, or as a control code on a terminal. */
async function csvOf<Key extends string>(
  keys: readonly Key[],
  rows: readonly Row<Key>[],
): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const cells = rows.map((row) =>
    keys.map((key) => key === "player" && row[key] ? plainName(`${row[key]}`) : row[key])
  );
  return stringify([[...keys], ...cells], {
    // Without it Excel does not read the file as UTF-8.
    bom: true,
    escape_formulas: true,
    quoted_match: ";",
    cast: { string: (text) => printable(text).replace(HIDDEN_FORMULA, "$&'"), boolean: String },
  });
}
