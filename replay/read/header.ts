// Reads the lines before the first timed one, and has the engine check what they set up.

import type { PieceDrawing, Setup } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { findMode } from "../../engine/modes.ts";
import { checkLimits, MAX_QUEUE, resolveRules } from "../../engine/rules.ts";
import type { SetupError } from "../../engine/setup_error.ts";
import { MAX_META_LINES, ReplayFault, TOO_MANY_META_LINES, unsupported } from "../format/fault.ts";
import { setUp, unknownWord } from "../suggest.ts";
import { quote } from "../words.ts";
import { foreignKind, TETRIO_KIND } from "./foreign_files.ts";
import { firstStatement, type Lines, wordsOf } from "./lines.ts";

export const FORMAT_VERSION = 1;

export const NOT_ONE_GAME = "this is a match of two games, and one game is needed here; " +
  "simulate, watch, stats and export take a match";

export type Meta = Readonly<Record<string, string>>;

export interface Header {
  readonly rules: Rules;
  readonly meta: Meta;
}

/** For each keyword: the form of what follows it, and an example for the error. */
const STATEMENTS: ReadonlyMap<string, { form: RegExp; example: string }> = new Map([
  ["mode", { form: /^[^\s@]+(@\d+)?$/, example: "mode master@1" }],
  ["seed", { form: /^\d+$/, example: "seed 42" }],
  ["queue", { form: /./, example: "queue TIZO" }],
  ["hold", { form: /^\S+$/, example: "hold T" }],
  ["well", { form: /^\S+$/, example: "well ####.#####" }],
  ["set", { form: /^\S+ \S+$/, example: "set das 10" }],
  ["size", { form: /^\d+ \d+$/, example: "size 14 20" }],
  ["piece", { form: /^\S+ \S+ \S+$/, example: "piece T purple .#./###" }],
  ["meta", { form: /./, example: "meta player ada" }],
]);

const VERSION_LINE = /^blocky\s+(\d+)$/i;
const TIDY_QUEUE = /^queue [A-Z]+$/;

export const HEADER_KEYWORDS: readonly string[] = ["blocky", ...STATEMENTS.keys()];

/** More `well`, `piece` or `set` lines than any mode takes. Reading on would only fill memory. */
const MOST_LINES_OF_A_KIND = 100;

/** Leaves `lines` just after the header's last statement. */
export function readHeader(lines: Lines): Header {
  readVersion(lines);
  const draft = new Draft(lines);
  let { number, position } = lines;
  try {
    for (let text = lines.next(); text !== null; text = lines.next()) {
      if (lines.torn || /^\d/.test(text)) break;
      draft.add(text);
      ({ number, position } = lines);
    }
  } catch (fault) {
    draft.throwEarlierFault();
    throw fault;
  }
  if (!draft.has("mode")) {
    const hint = lines.torn ? " (a last line without its newline does not count)" : "";
    throw lines.fault(`the header needs a line such as "mode master@1"${hint}`);
  }
  lines.moveTo(number, position);
  return draft.resolve();
}

/** Whether the first line that says anything is that of a replay, of whichever version. */
export function startsAsReplay(bytes: Uint8Array): boolean {
  return VERSION_LINE.test(firstStatement(bytes));
}

function readVersion(lines: Lines): void {
  const notReplay = (fault: unknown): unknown => {
    const kind = foreignKind(lines.bytes);
    const hint = kind === TETRIO_KIND ? `; "blocky import" makes one of it` : "";
    return kind ? new ReplayFault(`this is ${kind}, not a blocky replay${hint}`) : fault;
  };
  let text: string | null;
  try {
    text = lines.next();
  } catch (fault) {
    throw notReplay(fault);
  }
  if (text === null) {
    throw notReplay(new ReplayFault(`the file is empty: a replay starts with "blocky 1"`));
  }
  const version = VERSION_LINE.exec(text)?.[1];
  if (/^blocky\s+match\s/i.test(text)) throw lines.fault(NOT_ONE_GAME);
  if (version === undefined) {
    const found = `its first line is ${quote(text)}, not "blocky 1"`;
    throw notReplay(lines.fault(`this is not a blocky replay: ${found}`));
  }
  if (Number(version) !== FORMAT_VERSION && !lines.torn) {
    throw unsupported(`this release reads format version 1, not ${quote(version)}`, lines.number);
  }
}

/** The header so far. Lines come in any order, so most can be judged only once all are in. */
class Draft {
  /** The parts of the setup that take one line each. */
  private readonly single: { -readonly [Key in keyof Setup]: Setup[Key] } = { mode: "" };
  private queue = "";
  private readonly well: string[] = [];
  private readonly pieces: PieceDrawing[] = [];
  private readonly options = new Map<string, number | string>();
  private readonly meta = new Map<string, string>();
  /** The numbers of the lines with each keyword, or with each `set NAME`. */
  private readonly places = new Map<string, number[]>();
  /** The queue's length after each of its lines. */
  private readonly queueLengths: number[] = [];
  private lastKeyword = "";

  constructor(private readonly lines: Lines) {}

  has(keyword: string): boolean {
    return this.places.has(keyword);
  }

  add(text: string): void {
    // A recorded queue is most of a header, and needs none of the work below.
    if (TIDY_QUEUE.test(text)) {
      this.notePlace(this.lastKeyword = "queue");
      return this.addToQueue(text.slice("queue ".length));
    }
    const [keyword, ...values] = wordsOf(text);
    const statement = STATEMENTS.get(keyword);
    this.lastKeyword = keyword;
    if (keyword === "blocky") throw this.lines.fault(`a second "blocky" line`);
    if (!statement) {
      throw this.lines.fault(unknownWord("unknown line", keyword, [...STATEMENTS.keys()]));
    }
    if (!statement.form.test(values.join(" "))) {
      throw this.lines.fault(`expected a line such as "${statement.example}", not ${quote(text)}`);
    }
    this.notePlace(keyword === "set" ? `set ${values[0]}` : keyword);
    this.store(keyword, values, text);
    if (this.places.get("meta")?.[MAX_META_LINES]) throw this.lines.fault(TOO_MANY_META_LINES);
    if (Math.max(this.well.length, this.pieces.length, this.options.size) > MOST_LINES_OF_A_KIND) {
      throw this.lines.fault(`more "${keyword}" lines than any mode takes`);
    }
  }

  private notePlace(key: string): void {
    const places = this.places.get(key);
    if (!places) this.places.set(key, [this.lines.number]);
    else if (["queue", "well", "piece", "meta"].includes(key)) places.push(this.lines.number);
    else throw this.lines.fault(`a second ${quote(key)} line; the first is line ${places[0]}`);
  }

  private store(keyword: string, values: string[], text: string): void {
    const [first, second, third] = values;
    if (keyword === "mode") this.storeMode(first);
    else if (keyword === "seed") this.single.seed = Number(first);
    else if (keyword === "hold") this.single.hold = first.toUpperCase();
    else if (keyword === "size") [this.single.width, this.single.height] = values.map(Number);
    else if (keyword === "well") this.well.push(first.toUpperCase());
    else if (keyword === "set") this.options.set(first, /^\d+$/.test(second) ? +second : second);
    else if (keyword === "meta") this.meta.set(first, text.replace(/^\S+\s+\S+\s*/, ""));
    else if (keyword === "piece") {
      this.pieces.push({ letter: first.toUpperCase(), colour: second, rows: third.split("/") });
    } else this.addToQueue(values.join("").toUpperCase());
  }

  private addToQueue(letters: string): void {
    this.queue += letters;
    this.queueLengths.push(this.queue.length);
    if (this.queue.length > MAX_QUEUE) this.judge(() => checkLimits({ queue: this.queue }));
  }

  private storeMode(id: string): void {
    setUp(() => findMode(id), (cause) => unsupported(cause, this.lines.number));
    this.single.mode = id;
  }

  /** The first fault in the file counts, so a bad line does not hide one in the lines above it. */
  throwEarlierFault(): void {
    const othersDependOnIt = ["size", "piece"].includes(this.lastKeyword);
    if (this.single.mode !== "" && !othersDependOnIt) this.resolve();
    else this.judge(() => checkLimits(this.single));
  }

  resolve(): Header {
    const setup: Setup = {
      ...this.single,
      queue: this.queue,
      well: this.well,
      options: Object.fromEntries(this.options),
      pieces: this.has("piece") ? this.pieces : undefined,
    };
    return { rules: this.judge(() => resolveRules(setup)), meta: Object.fromEntries(this.meta) };
  }

  /** Turns the engine's refusal into a fault on the line that caused it. */
  private judge<Result>(check: () => Result): Result {
    return setUp(check, (cause, error) => new ReplayFault(cause, this.lineOf(error)));
  }

  private lineOf({ field, at }: SetupError): number | undefined {
    if (typeof at === "string") return this.places.get(`set ${at}`)?.[0];
    if (field === "queue") {
      return this.places.get(field)?.[this.queueLengths.findIndex((length) => at < length)];
    }
    if (field === "width" || field === "height") return this.places.get("size")?.[0];
    return this.places.get(field === "pieces" ? "piece" : field)?.[at];
  }
}
