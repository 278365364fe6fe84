// The shape of the parts of a `.ttr` that an import reads. Any other key is let be.

import * as v from "valibot";
import { ReplayFault } from "../../replay/format/fault.ts";
import { listed } from "../../replay/words.ts";

const AN_OBJECT = "an object", A_LIST = "a list";
const NOT_NEGATIVE = "a number, 0 or more", A_COUNT = "a whole number, 0 or more";
const A_FRACTION = "a number from 0 to 1", A_WHOLE_NUMBER = "a whole number";

const TEXT = v.string("text");
const FLAG = v.boolean("true or false");
const AMOUNT = v.pipe(v.number(NOT_NEGATIVE), v.finite(NOT_NEGATIVE), v.minValue(0, NOT_NEGATIVE));
const COUNT = v.pipe(v.number(A_COUNT), v.integer(A_COUNT), v.minValue(0, A_COUNT));
const SHARE = v.pipe(v.number(A_FRACTION), v.minValue(0, A_FRACTION), v.maxValue(1, A_FRACTION));
const LIST = v.custom<unknown[]>(Array.isArray, A_LIST);
/** For what only describes a game, and is not worth refusing it for. */
const LABEL = v.fallback(v.string(), "");
const USER = v.fallback(v.object({ username: LABEL }), { username: "" });

export const OLD_LAYOUT = v.object({
  gametype: LABEL,
  ts: LABEL,
  user: USER,
  data: v.object({ frames: v.nullish(COUNT, 0), events: LIST }, AN_OBJECT),
  endcontext: v.optional(v.unknown()),
}, AN_OBJECT);

export const NEW_LAYOUT = v.object({
  gamemode: LABEL,
  ts: LABEL,
  users: v.fallback(v.tuple([USER]), [{ username: "" }]),
  replay: v.object({
    frames: v.nullish(COUNT, 0),
    events: LIST,
    options: v.unknown(),
    results: v.nullish(v.object({ stats: v.optional(v.unknown()) }, AN_OBJECT), {}),
  }, AN_OBJECT),
}, AN_OBJECT);

export const EVENT = v.object({ frame: COUNT, type: TEXT }, AN_OBJECT);

export const FULL_EVENT = v.object({ data: v.object({ options: v.unknown() }, AN_OBJECT) });

export const KEY_EVENT = v.object({
  data: v.object({
    key: TEXT,
    subframe: v.nullish(SHARE, 0),
    hoisted: v.nullish(FLAG, false),
  }, AN_OBJECT),
});

const HANDLING = v.object({
  das: v.nullish(AMOUNT, 10),
  arr: v.nullish(AMOUNT, 2),
  dcd: v.nullish(AMOUNT, 0),
  sdf: v.nullish(AMOUNT, 6),
  cancel: v.nullish(FLAG, false),
  safelock: v.nullish(FLAG, true),
  may20g: v.nullish(FLAG, false),
  irs: v.nullish(TEXT, "tap"),
  ihs: v.nullish(TEXT, "tap"),
}, AN_OBJECT);

/** A file leaves out most options that are at TETR.IO's defaults, which are given here. */
export const OPTIONS = v.object({
  seed: v.nullish(v.pipe(v.number(A_WHOLE_NUMBER), v.safeInteger(A_WHOLE_NUMBER)), 0),
  no_szo: v.nullish(FLAG, false),
  g: v.nullish(AMOUNT, 0.02),
  handling: v.nullish(HANDLING, {}),
  allow180: v.nullish(FLAG, false),
  allow_harddrop: v.nullish(FLAG, true),
  display_hold: v.nullish(FLAG, true),

  objective: v.nullish(v.object({ type: v.nullish(TEXT), count: v.nullish(COUNT) }, AN_OBJECT)),
  objective_type: v.nullish(TEXT, "none"),
  objective_count: v.nullish(COUNT, 0),

  boardwidth: v.nullish(AMOUNT, 10),
  boardheight: v.nullish(AMOUNT, 20),
  map: v.nullish(TEXT, ""),
  kickset: v.nullish(TEXT, "SRS+"),
  bagtype: v.nullish(TEXT, "7-bag"),
  survivalmode: v.nullish(TEXT, "none"),
  levels: v.nullish(FLAG, false),
  masterlevels: v.nullish(FLAG, false),
  gincrease: v.nullish(AMOUNT, 0),
  are: v.nullish(AMOUNT, 0),
  lineclear_are: v.nullish(AMOUNT, 0),
  locktime: v.nullish(AMOUNT, 30),
  lockresets: v.nullish(AMOUNT, 15),
  infinitemovement: v.nullish(FLAG, false),
  infinite_movement: v.nullish(FLAG, false),
  infinite_hold: v.nullish(FLAG, false),
}, AN_OBJECT);

export const RESULTS = v.object({
  lines: COUNT,
  piecesplaced: COUNT,
  garbage: v.nullish(
    v.object({ received: v.nullish(AMOUNT, 0), cleared: v.nullish(AMOUNT, 0) }, AN_OBJECT),
    {},
  ),
}, AN_OBJECT);

export type Options = v.InferOutput<typeof OPTIONS>;
export type Handling = Options["handling"];
export type Results = v.InferOutput<typeof RESULTS>;

export function damaged(cause: string): ReplayFault {
  return new ReplayFault(`this TETR.IO replay is damaged: ${cause}`);
}

/** `path` is where the value is in the file. No message quotes a value, which may be huge. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  path?: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const place = listed([path, v.getDotPath(issue)], ".");
  const fault = issue.input === undefined ? "is missing" : `must be ${issue.message}`;
  throw damaged(`${place} ${fault}`);
}
