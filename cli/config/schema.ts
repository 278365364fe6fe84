// What the config may hold, and the words for what it may not.

import { parse, TomlError } from "smol-toml";
import * as v from "valibot";
import { HANDLING_OPTIONS } from "../../engine/handling.ts";
import { MODE_NAMES } from "../../engine/modes.ts";
import { describeRange, isInRange } from "../../engine/rules.ts";
import { printable, quote, unknownWord } from "../../replay/text.ts";
import { THEME_NAMES } from "../../tui/draw/theme_names.ts";
import type { Settings } from "../../tui/host.ts";
import { actionsOf, type KeySet, parseKeyName } from "../../tui/keys/bindings.ts";
import { NAMED_KEYS } from "../../tui/keys/key.ts";
import { located, UserError } from "../errors.ts";
import { lineOfKey, lowerCased } from "./toml_text.ts";

/** A setting in the wrong table is a likelier mistake than a misspelt one. */
function unknownSetting(name: string, choices: readonly string[]): string {
  if (Object.hasOwn(HANDLING_OPTIONS, name)) return `${name} belongs under a line [handling]`;
  if (name === "mode" || name === "theme") return `${name} belongs above the first [table]`;
  const isAction = actionsOf("guideline").some((action) => action === name);
  if (isAction && !choices.includes("left")) {
    return `${name} belongs under a line [keys.arcade] or [keys.guideline]`;
  }
  return unknownWord("unknown setting", name, choices);
}

function table<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema {
  const message = ({ expected, input }: v.StrictObjectIssue): string =>
    expected === "never"
      ? unknownSetting(String(input), Object.keys(entries))
      : `expected a table with settings such as ${Object.keys(entries)[0]}`;
  return v.optional(v.strictObject(entries, message), {} as never);
}

function choice(what: string, choices: readonly string[]): v.GenericSchema {
  const message = ({ input }: v.PicklistIssue): string =>
    unknownWord(`unknown ${what}`, String(input), choices);
  return v.optional(v.picklist(choices, message), choices[0]);
}

function handlingValue(name: keyof typeof HANDLING_OPTIONS): v.GenericSchema {
  const range = HANDLING_OPTIONS[name];
  const message = ({ input }: v.CustomIssue): string =>
    `${name} must be ${describeRange(range)}, not ${printable(JSON.stringify(input))}` +
    (/^"\d+"$/.test(JSON.stringify(input)) ? "; write a number without quotes" : "");
  return v.optional(v.custom((value) => isInRange(value, range), message));
}

const KEY_NAME = v.pipe(
  v.string('a key is named in quotes, such as "a" or "left"'),
  v.check(
    (name) => parseKeyName(name) !== null,
    ({ input }) =>
      /^shift\+.$/.test(input)
        ? `Shift goes only with named keys, as in "shift+left", not ${quote(input)}`
        : unknownWord("unknown key", input, NAMED_KEYS),
  ),
  v.transform((name) => parseKeyName(name)!),
);

function bindings(set: KeySet): v.GenericSchema {
  const oneOrMore = v.pipe(v.unknown(), v.transform((keys) => [keys].flat()), v.array(KEY_NAME));
  return table(Object.fromEntries(actionsOf(set).map((action) => [action, v.optional(oneOrMore)])));
}

const SETTINGS = table({
  mode: choice("mode", MODE_NAMES),
  theme: choice("theme", THEME_NAMES),
  handling: table({
    das: handlingValue("das"),
    arr: handlingValue("arr"),
    sdf: handlingValue("sdf"),
  }),
  keys: table({ arcade: bindings("arcade"), guideline: bindings("guideline") }),
});

/** Throws a `UserError` that names the line of the first mistake. Empty text gives the defaults. */
export function parseSettings(text: string, file: string): Settings {
  const mistake = (path: readonly string[], cause: string): UserError =>
    new UserError(located(file, lineOfKey(text, path), cause));
  const document = lowerCased(
    parseToml(text, file),
    (path) => mistake(path, `${quote(path.join("."))} is set twice`),
  );
  const result = v.safeParse(SETTINGS, document, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], message }] = result.issues;
    throw mistake(path.map(({ key }) => String(key)), message);
  }

  const settings = result.output as Settings;
  for (const [set, chosen] of Object.entries(settings.keys)) {
    const owners = new Map<string, string>();
    for (const [action, names] of Object.entries(chosen)) {
      for (const name of new Set(names)) {
        const cause = `the key ${quote(name)} is bound to both ${owners.get(name)} and ${action}`;
        if (owners.has(name)) throw mistake(["keys", set, action], cause);
        owners.set(name, action);
      }
    }
  }
  return settings;
}

function parseToml(text: string, file: string): unknown {
  try {
    return parse(text.replace(/\r(?!\n)/g, "\n").replaceAll("\u00a0", " "));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = printable(error.message.split("\n")[0].replace("Invalid TOML document: ", ""));
    const hint = hintFor(text.split(/\r\n|\r|\n/)[error.line - 1] ?? "");
    throw new UserError(located(file, error.line, `${cause}; ${hint}`));
  }
}

/** The likely mend for a line that is not TOML. */
function hintFor(line: string): string {
  if (/^\s*(```|~~~)/.test(line)) return "remove this Markdown fence";
  if (/^[^#]*[\u2018-\u201e]/.test(line)) return 'use straight quotes, as in theme = "light"';
  const bare = /=\s*([a-z][\w+]*)\s*(#.*)?$/i.exec(line);
  return bare
    ? `did you mean "${bare[1]}", in quotes?`
    : 'expected a line such as das = 10 or theme = "light"';
}
