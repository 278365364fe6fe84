// The file of a player's drill records. Lines of JSON are only ever added to it, so no fault in
// reading it, and no second blocky, can lose a count.

import * as v from "valibot";
import {
  type DrillRecord,
  type DrillRecords,
  NO_RECORD,
  recordAfter,
} from "../../game/drills/record.ts";
import { decodeText } from "../../replay/encoding.ts";
import { Failure, orNull } from "../../replay/failure.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "../../replay/format/fault.ts";
import { folderOf, joinPath, shortPath, statOrNull } from "../files/paths.ts";
import { BoundedReader } from "../files/read_file.ts";
import { appendLines, NO_HOME } from "../files/write_file.ts";
import { causeOf, located } from "../output.ts";
import type { Folders } from "./folders.ts";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const DRILL = { drill: v.string(), outline: v.optional(v.boolean()) };
/** Some attempts, a choice of outline, or both. */
const LINE = v.union([
  v.object({ ...DRILL, attempts: COUNT, passes: COUNT, streak: COUNT, best: v.nullable(COUNT) }),
  v.strictObject(DRILL),
]);

export class DrillFile implements DrillRecords {
  readonly all = new Map<string, DrillRecord>();
  private readFault: string | null = null;
  private writeFault: string | null = null;
  /** What the file lacks so far. */
  private unsaved: (Partial<DrillRecord> & { drill: string })[] = [];

  constructor(private readonly folders: Folders) {}

  get warning(): string | null {
    return this.writeFault ?? this.readFault;
  }

  private get path(): string {
    if (this.folders.data === null) throw new Failure(NO_HOME);
    return joinPath(this.folders.data, "drills.jsonl");
  }

  read(): void {
    this.readFault = null;
    try {
      const lines = this.storedText().split(/\r\n|\r|\n/);
      this.all.clear();
      lines.forEach((line, index) => this.take(line, index + 1));
      for (const { drill, ...news } of this.unsaved) this.count(drill, news);
    } catch (error) {
      this.readFault = `Your earlier records cannot be read: ${causeOf(error)}`;
    }
  }

  add(drill: string, news: Partial<DrillRecord>): void {
    this.count(drill, news);
    this.unsaved.push({ drill, ...news });
    this.save();
  }

  /** Tries once more to save what is left, and otherwise gives it to the player to keep. */
  partingLines(): string[] {
    if (this.unsaved.length > 0) this.save();
    if (!this.writeFault) return [];
    const lines = this.unsaved.map((line) => JSON.stringify(line));
    return [`${this.writeFault}. Add these lines to drills.jsonl:`, ...lines];
  }

  private storedText(): string {
    if (!statOrNull(this.path)) return "";
    const bytes = new BoundedReader(MAX_FILE_BYTES).readFile(this.path);
    if (!bytes) throw new Failure(FILE_TOO_LARGE);
    return decodeText(bytes);
  }

  private take(line: string, number: number): void {
    const text = line.trim();
    if (text === "") return;
    // A throw is slow, and a file of some other kind would have one for each line.
    const news = text.startsWith("{") && orNull(() => v.parse(LINE, JSON.parse(text)));
    if (news) return this.count(news.drill, news);
    const damaged = "this record is damaged, and is left out";
    this.readFault ??= located(shortPath(this.path, this.folders.home), number, damaged);
  }

  private count(drill: string, news: Partial<DrillRecord>): void {
    const record = recordAfter(this.all.get(drill) ?? NO_RECORD, news);
    this.all.delete(drill);
    this.all.set(drill, record);
  }

  private save(): void {
    try {
      Deno.mkdirSync(folderOf(this.path), { recursive: true });
      appendLines(this.path, this.unsaved.map((line) => JSON.stringify(line)));
      this.unsaved = [];
      this.writeFault = null;
    } catch (error) {
      this.writeFault = `Your record is not kept: ${causeOf(error)}`;
    }
  }
}
