import type { MatchSink } from "../../tui/host.ts";
import { isSameFile, joinPath, statOrNull } from "../files/paths.ts";
import { writeAll } from "../files/write_all.ts";
import { createNumbered } from "../files/write_file.ts";
import { causeOf } from "../report/errors.ts";

/** A round that is written while it is played. Both its games grow, so each save writes all of it. */
export class MatchFile implements MatchSink {
  path: string;
  warning: string | null = null;
  private file: Deno.FsFile | null = null;

  constructor(private readonly folder: string | null, private readonly stem: string) {
    this.path = joinPath(folder ?? ".", `${stem}.match`);
  }

  /** In place, since replacing a file makes some systems wait for the disk, and keys with them. */
  save(text: string): void {
    const bytes = new TextEncoder().encode(text);
    try {
      const named = statOrNull(this.path);
      if (this.file && named && isSameFile(this.file.statSync(), named)) {
        this.file.seekSync(0, Deno.SeekMode.Start);
        writeAll(this.file, bytes);
        this.file.truncateSync(bytes.length);
      } else {
        const { path, file } = createNumbered(this.folder, this.stem, "match", bytes);
        this.file?.close();
        this.file = file;
        this.path = path;
      }
      this.warning = null;
    } catch (error) {
      this.warning = causeOf(error);
    }
  }

  close(text: string): void {
    this.save(text);
    this.file?.close();
    this.file = null;
  }
}
