// The file of a player's drill records: a line of JSON for each drill.

import * as v from "valibot";
import { type DrillRecord, type DrillRecords, NO_RECORD } from "../../game/drills/record.ts";
import { bytesOf, decodeText } from "../../replay/encoding.ts";
import { orNull } from "../../replay/failure.ts";
import { joinPath, shortPath } from "../files/paths.ts";
import { readSmallFile } from "../files/read_file.ts";
import { NO_HOME, writeAtomically } from "../files/write_file.ts";
import { causeOf, located } from "../output.ts";
import type { Folders } from "./folders.ts";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Loose, so that the keys of a later release are kept. */
const LINE = v.looseObject({
  drill: v.string(),
  attempts: COUNT,
  passes: COUNT,
  streak: COUNT,
  best: v.nullable(COUNT),
  outline: v.boolean(),
});

export class DrillFile implements DrillRecords {
  warning: string | null = null;
  all = new Map<string, DrillRecord>();
  /** The lines that could not be read. They stay in the file, for their owner to mend. */
  private damaged: string[] = [];
  /** Whether the file lacks a change, so that reading it again would lose that. */
  private isBehind = false;

  constructor(private readonly folders: Folders) {
    this.attempt((path) => this.read(path));
  }

  change(name: string, change: (record: DrillRecord) => Partial<DrillRecord>): void {
    const before = this.all;
    // Another blocky may have written since.
    const isRead = this.attempt((path) => this.read(path));
    const records = this.all = new Map(this.isBehind ? [...this.all, ...before] : this.all);
    const record = records.get(name) ?? NO_RECORD;
    records.delete(name);
    records.set(name, { ...record, ...change(record) });
    this.isBehind = !isRead || !this.attempt((path) => this.write(path));
  }

  private read(path: string): void {
    const text = decodeText(readSmallFile(path) ?? new Uint8Array());
    this.all = new Map();
    this.damaged = [];
    this.warning = null;
    for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
      const record = orNull(() => v.parse(LINE, JSON.parse(line)));
      if (record) this.all.set(record.drill, record);
      else if (line.trim() !== "") {
        this.damaged.push(line);
        const file = shortPath(path, this.folders.home);
        this.warning ??= located(file, index + 1, "this record is damaged, and is left out");
      }
    }
  }

  private write(path: string): void {
    const lines = Array.from(this.all, ([drill, record]) => JSON.stringify({ drill, ...record }));
    Deno.mkdirSync(this.folders.data!, { recursive: true });
    writeAtomically(path, bytesOf(`${[...this.damaged, ...lines].join("\n")}\n`));
  }

  /** Returns whether it worked. */
  private attempt(work: (path: string) => void): boolean {
    try {
      if (this.folders.data === null) throw new Error(NO_HOME);
      work(joinPath(this.folders.data, "drills.jsonl"));
      return true;
    } catch (error) {
      this.warning = `Your record is not kept: ${causeOf(error)}`;
      return false;
    }
  }
}
