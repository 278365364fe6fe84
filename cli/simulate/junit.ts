import { printable } from "../../replay/words/text.ts";
import { paintWith } from "../report/output.ts";
import { NO_REPLAY } from "../store/sources.ts";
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
  if (!verdict.error) return `${open}/>\n`;
  const { message, line } = verdict.error;
  const tag = "mode" in verdict ? "failure" : "error";
  const body = reportLines({ ...finding, trace: [] }, paintWith(false)).map(escape).join("\n");
  return `${open}${line === undefined ? "" : ` line="${line}"`}>\n` +
    `      <${tag} type="${verdict.status}" message="${escape(message)}">${body}</${tag}>\n` +
    "    </testcase>\n";
}

export function emptyFolderCase(file: string): string {
  return junitCase({ file, verdict: { status: "invalid", error: { message: NO_REPLAY } } });
}

export function junitReport(
  cases: readonly string[],
  totals: { tests: number; failures: number; errors: number; time: string },
): string {
  const attributes = Object.entries(totals).map(([name, value]) => `${name}="${value}"`).join(" ");
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${attributes}>\n` +
    `  <testsuite name="blocky" ${attributes}>\n${cases.join("")}  </testsuite>\n</testsuites>\n`;
}
