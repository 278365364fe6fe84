// `simulate --junit`: the report, and where it may be written.

import { orNull } from "../../replay/failure.ts";
import { LAG } from "../../replay/match/file.ts";
import { holdsGame } from "../../replay/open.ts";
import { printable } from "../../replay/words.ts";
import { type FileIdentity, isSameFile, statOrNull } from "../files/paths.ts";
import { checkWritable } from "../files/write_file.ts";
import { fileError } from "../output.ts";
import { NO_REPLAY, REPLAY_NAME, SourceReader, STDIN } from "../store/sources.ts";
import { type Finding, reportLines } from "./report.ts";

function escape(text: string): string {
  return printable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A false claim is a failure; a file that cannot be run is an error. */
export function junitCase(finding: Finding): string {
  const { verdict } = finding;
  const file = escape(finding.file);
  const suite = "mode" in verdict ? verdict.mode : "unread";
  const open = `    <testcase classname="${suite}" name="${file}" file="${file}"`;
  if (!verdict.error) {
    if (!("lag" in verdict) || verdict.lag === LAG) return `${open}/>\n`;
    return `${open}><system-out>${escape(finding.result!)}</system-out></testcase>\n`;
  }
  const { message, line } = verdict.error;
  const tag = "mode" in verdict ? "failure" : "error";
  const body = reportLines({ ...finding, trace: [] }, (_, text) => text).map(escape).join("\n");
  return `${open}${line === undefined ? "" : ` line="${line}"`}>\n` +
    `      <${tag} type="${verdict.status}" message="${escape(message)}">${body}</${tag}>\n` +
    "    </testcase>\n";
}

export function emptyFolderCase(file: string): string {
  return junitCase({ file, verdict: { status: "invalid", error: { message: NO_REPLAY } } });
}

/** Jenkins fails a build whose report has no test case. */
const EMPTY_SHARD_CASE = '    <testcase classname="blocky" name="empty shard">\n' +
  '      <skipped message="no replay falls in this shard"/>\n    </testcase>\n';

export function junitReport(
  cases: readonly string[],
  { failures, errors, time }: { failures: number; errors: number; time: string },
): string {
  const isEmpty = cases.length === 0;
  const tests = isEmpty ? [EMPTY_SHARD_CASE] : cases;
  const totals = `tests="${tests.length}" failures="${failures}" errors="${errors}" time="${time}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n` +
    `  <testsuite name="blocky" ${totals}${isEmpty ? ' skipped="1"' : ""}>\n` +
    `${tests.join("")}  </testsuite>\n</testsuites>\n`;
}

/** An old report is overwritten unasked, so `--junit *.txt` must not be taken at its word. */
export async function checkReportPath(
  path: string,
  inputs: readonly string[],
  force?: boolean,
): Promise<void> {
  const refuse = (what: string): never => {
    const cause = `--junit needs the name of a report, not of ${what}; --force overwrites it`;
    throw fileError(path, cause);
  };
  const old = statOrNull(path);
  if (!force && (REPLAY_NAME.test(path) || old?.isFile && mayBeGame(path))) refuse("a replay");
  if (!force && old?.isFile && await isAmong(old, inputs)) refuse("an input");
  checkWritable(path, true);
}

async function isAmong(file: Deno.FileInfo, inputs: readonly string[]): Promise<boolean> {
  for (const input of inputs) {
    const found = input === STDIN ? await statOfStdin() : statOrNull(input);
    if (found && isSameFile(file, found)) return true;
  }
  return false;
}

/** `Deno.stdin` has no `stat`, and `/dev/stdin` needs every permission. */
async function statOfStdin(): Promise<FileIdentity | null> {
  const { fstatSync } = await import("node:fs");
  return orNull(() => fstatSync(0));
}

/** A file that cannot be read may be one, for all that is known. */
function mayBeGame(path: string): boolean {
  return orNull(() => holdsGame(new SourceReader().read({ file: path }))) ?? true;
}
