// `drill`: starts one, or lists them all.

import { CLEARS, type Drill, OPENERS, SECTIONS } from "../../game/drills/drills.ts";
import { fumenRowsOf } from "../../game/drills/goal.ts";
import { type DrillRecords, RECORD_LABELS, recordFigures } from "../../game/drills/record.ts";
import { DrillRun } from "../../game/drills/run.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { type DrillFlags, drillOf } from "../flags/drill.ts";
import { FileHost, type ScreenFlags } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { printLines, warn } from "../output.ts";
import { DrillFile } from "../store/drill_file.ts";
import { userFolders } from "../store/folders.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";

interface Flags extends DrillFlags, ScreenFlags {
  readonly outline?: "on" | "off";
}

export async function drill(argument: string | undefined, flags: Flags): Promise<void> {
  const { page, clear, level, outline, ...screenFlags } = flags;
  const isList = [argument, page, clear, level, outline].every((given) => given === undefined);
  if (isList && !(Deno.stdin.isTerminal() && Deno.stdout.isTerminal())) {
    return printList(new DrillFile(userFolders()));
  }
  const chosen = isList ? null : (await drillOf(argument, flags)).drill;
  const host = await FileHost.open({ ...screenFlags, mode: PRACTICE_MODE });
  const run = chosen && new DrillRun(chosen, host, SYSTEM_CLOCK);
  requireTerminal("drill");
  await host.load();
  if (!run) return runApp(host, ["practice", host.request, OPENERS[0]]);
  if (outline) run.showOutline(outline === "on");
  return runApp(host, ["practice", host.request, run.drill], ["drill", run]);
}

function printList(records: DrillRecords): void {
  records.read();
  const recordOf = ({ name }: Drill): string => {
    const record = records.all.get(name);
    const figures = record?.attempts ? recordFigures(record) : [];
    return figures.map((figure, at) => `${RECORD_LABELS[at]} ${figure}`).join(", ");
  };
  const pictured = [...OPENERS, ...CLEARS].flatMap((drill) => {
    const words = [`${drill.name} (${drill.title})`, drill.line, recordOf(drill)];
    const rows = fumenRowsOf(drill.goals[0]);
    return [...rows.map((row, at) => `${row}  ${words[at] ?? ""}`.trimEnd()), ""];
  });
  const sections = SECTIONS.flatMap((drills) => [
    `${drills[0].name} to ${drills.at(-1)!.name}: one section, against your best time for it`,
    ...drills.filter(recordOf).map((drill) => `  ${drill.name}: ${recordOf(drill)}`),
  ]);
  printLines([...pictured, ...sections]);
  warn(records.warning ?? []);
}
