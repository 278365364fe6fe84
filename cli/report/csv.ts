import { stringify } from "csv-stringify/sync";
import { printable } from "../../replay/words.ts";
import { RECORD_KEYS, type ScoreRecord } from "./scores.ts";

/** Nothing in it can act as a formula in a spreadsheet, or as a control code on a terminal. */
export function csvOf(records: readonly ScoreRecord[]): string {
  const rows = records.map((record) => RECORD_KEYS.map((key) => record[key]));
  return stringify([[...RECORD_KEYS], ...rows], {
    escape_formulas: true,
    // Where a comma is the decimal mark, a spreadsheet starts a new cell at a semicolon.
    quoted_match: ";",
    cast: { string: printable, boolean: String },
  });
}
