// What the config may hold, and the words for a mistake in it.

import * as v from "valibot";
import { parse, TomlError } from "smol-toml";
import { HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { KeySet, OptionRange } from "../../engine/mode.ts";
import { MODE_CHOICES } from "../../engine/modes.ts";
import { describeRange, isInRange } from "../../engine/rules.ts";
import {
  describeHandling,
  type HandlingName,
  handlingNotices,
  handlingOf,
  readHandling,
} from "../../game/play/handling.ts";
import {
  actionsOf,
  KEY_SETS,
  LAYOUTS,
  NAMED_KEYS,
  parseKeyName,
  WHY_NOT_CTRL,
} from "../../game/play/keys.ts";
import {
  defaultSettings,
  LONGEST_NAME,
  PREVIEW_RANGE,
  type Settings,
  TAPS_RANGE,
  THEME_NAMES,
  VOLUME_RANGE,
} from "../../game/settings.ts";
import { plainName } from "../../replay/format/name.ts";
import { unknownWord } from "../../replay/suggest.ts";
import { printable, quote } from "../../replay/words.ts";
import { fileError } from "../output.ts";
import type { StoredSettings } from "./config.ts";

/** A mistake in a setting, by the keys that lead to it. */
export class SettingFault extends Error {
  constructor(readonly keys: readonly string[], cause: string) {
    super(cause);
  }
}

/** A setting in the wrong table is a likelier mistake than a misspelt one. */
function unknownSetting(name: string, choices: readonly string[]): string {
  if (Object.hasOwn(HANDLING_OPTIONS, name)) return `${name} belongs under a line [handling]`;
  if (Object.hasOwn(TOP_LEVEL, name)) return `${name} belongs above the first [table]`;
  if (name === "modern") return "the keys of the modern modes go under a line [keys.guideline]";
  if (name === "180") return "the action that turns 180 is called flip";
  const isAction = KEY_SETS.flatMap(actionsOf).some((action) => action === name);
  if (isAction && !choices.includes("left")) {
    return `${name} belongs under a line [keys.arcade] or [keys.guideline]`;
  }
  return unknownWord("unknown setting", name, choices);
}

function table(entries: v.ObjectEntries): v.GenericSchema {
  const message = ({ expected, input }: v.StrictObjectIssue): string =>
    expected === "never"
      ? unknownSetting(String(input), Object.keys(entries))
      : `expected a table with settings such as ${Object.keys(entries)[0]}`;
  return v.optional(v.strictObject(entries, message), {} as never);
}

function choice(what: string, choices: readonly string[]): v.GenericSchema {
  const message = ({ input }: v.PicklistIssue): string =>
    unknownWord(`unknown ${what}`, String(input), choices);
  return v.optional(v.picklist(choices, message));
}

function onOrOff(name: string): v.GenericSchema {
  return v.optional(v.boolean(`${name} must be true or false, without quotes`));
}

function inRange(name: string, range: Omit<OptionRange, "default">): v.GenericSchema {
  const message = ({ input }: v.CustomIssue): string =>
    `${name} must be ${describeRange(range)}, not ${printable(JSON.stringify(input))}` +
    (/^"\d+"$/.test(JSON.stringify(input)) ? "; write a number without quotes" : "");
  return v.optional(v.custom((value) => isInRange(value, range), message));
}

function writtenHandling(name: HandlingName): v.GenericSchema {
  const message = ({ input }: v.CustomIssue): string =>
    `${name} must be ${describeHandling(name)}, not ${printable(JSON.stringify(input))}`;
  return v.optional(v.custom((value) => readHandling(name, value) !== null, message));
}

function whyNoKey(name: string): string {
  if (/ctrl|control/.test(name)) return WHY_NOT_CTRL;
  if (!/^shift\+.$/.test(name)) return unknownWord("unknown key", name, NAMED_KEYS);
  return `Shift goes only with named keys, as in "shift+left", not ${quote(name)}`;
}

const KEY_NAME = v.pipe(
  v.string('a key is named in quotes, such as "a" or "left"'),
  v.check((name) => parseKeyName(name) !== null, ({ input }) => whyNoKey(input)),
  v.transform((name) => parseKeyName(name)!),
);

function bindings(set: KeySet): v.GenericSchema {
  const oneOrMore = v.pipe(v.unknown(), v.transform((keys) => [keys].flat()), v.array(KEY_NAME));
  return table(Object.fromEntries(actionsOf(set).map((action) => [action, v.optional(oneOrMore)])));
}

const isShortName = (name: string): boolean => [...name].length <= LONGEST_NAME;
const NAME = v.pipe(
  v.string('name must be in quotes, as in name = "Ada"'),
  v.transform(plainName),
  v.check(isShortName, `name may have at most ${LONGEST_NAME} characters`),
);

const TOP_LEVEL = {
  name: v.optional(NAME),
  mode: choice("mode", MODE_CHOICES),
  theme: choice("theme", THEME_NAMES),
  layout: choice("layout", LAYOUTS),
  sound: onOrOff("sound"),
  volume: inRange("volume", VOLUME_RANGE),
  motion: onOrOff("motion"),
  ghost: onOrOff("ghost"),
  finesse: onOrOff("finesse"),
  previews: inRange("previews", PREVIEW_RANGE),
  drop_guard: onOrOff("drop_guard"),
  taps: inRange("taps", TAPS_RANGE),
};

const SETTINGS = table({
  ...TOP_LEVEL,
  handling: table(Object.fromEntries(HANDLING_NAMES.map((name) => [name, writtenHandling(name)]))),
  keys: table({ arcade: bindings("arcade"), guideline: bindings("guideline") }),
});

/** Throws a `SettingFault` for the first mistake, or a `Failure` if the text is not TOML. */
export function parseSettings(text: string, file: string): StoredSettings {
  const document = lowerCased(parseToml(text, file));
  const result = v.safeParse(SETTINGS, document, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], message }] = result.issues;
    throw new SettingFault(path.map(({ key }) => String(key)), message);
  }

  const settings = { ...defaultSettings(), ...result.output as Partial<Settings> };
  for (const [set, chosen] of Object.entries(settings.keys)) {
    const owners = new Map<string, string>();
    for (const [action, names] of Object.entries(chosen)) {
      for (const name of new Set(names)) {
        const cause = `the key ${quote(name)} is bound to both ${owners.get(name)} and ${action}`;
        if (owners.has(name)) throw new SettingFault(["keys", set, action], cause);
        owners.set(name, action);
      }
    }
  }
  const { handling } = settings;
  return { ...settings, handling: handlingOf(handling), notices: handlingNotices(handling) };
}

/** The text as TOML allows it: without lone carriage returns or no-break spaces. */
export function strictToml(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replaceAll("\u00a0", " ");
}

/** A parsed document with its keys and text in lower case, but for the player's name. */
function lowerCased(value: unknown, path: string[] = []): unknown {
  if (typeof value === "string") return path.join() === "name" ? value : value.toLowerCase();
  if (Array.isArray(value)) return value.map((item) => lowerCased(item, path));
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const key = written.toLowerCase();
    const keys = [...path, key];
    if (entries.has(key)) throw new SettingFault(keys, `${quote(keys.join("."))} is set twice`);
    entries.set(key, lowerCased(item, keys));
  }
  return Object.fromEntries(entries);
}

/** Throws a `Failure` that names the line. */
function parseToml(text: string, file: string): unknown {
  try {
    return parse(strictToml(text));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = printable(error.message.split("\n")[0].replace("Invalid TOML document: ", ""));
    const hint = hintFor(text.split(/\r\n|\r|\n/)[error.line - 1] ?? "");
    throw fileError(file, `${cause}; ${hint}`, error.line);
  }
}

/** The likely mend for a line that is not TOML. */
function hintFor(line: string): string {
  if (/^\s*(```|~~~)/.test(line)) return "remove this Markdown fence";
  if (/^[^#]*[\u2018-\u201e]/.test(line)) return 'use straight quotes, as in theme = "light"';
  const bare = /=\s*(\p{L}[^"#]*?|[\d.]+ ?ms)\s*(#.*)?$/iu.exec(line);
  return bare
    ? `did you mean ${quote(bare[1])}, in quotes?`
    : 'expected a line such as das = 10 or theme = "light"';
}
