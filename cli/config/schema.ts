// What the config may hold, and the words for what it may not.

import * as v from "valibot";
import { HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { KeySet, OptionRange } from "../../engine/mode.ts";
import { MODE_CHOICES } from "../../engine/modes.ts";
import { describeRange, isInRange } from "../../engine/rules.ts";
import { actionsOf } from "../../game/play/actions.ts";
import {
  describeHandling,
  type HandlingName,
  handlingNotices,
  handlingOf,
  readHandling,
} from "../../game/play/handling.ts";
import { printable, quote, unknownWord } from "../../replay/words/text.ts";
import { THEME_NAMES } from "../../tui/draw/theme_names.ts";
import { PREVIEW_RANGE, type Settings } from "../../tui/host.ts";
import { parseKeyName } from "../../tui/keys/bindings.ts";
import { NAMED_KEYS } from "../../tui/keys/key.ts";
import { defaultSettings, SettingFault, type StoredSettings } from "./config.ts";
import { lowerCased, parseToml } from "./parse.ts";

/** A setting in the wrong table is a likelier mistake than a misspelt one. */
function unknownSetting(name: string, choices: readonly string[]): string {
  if (Object.hasOwn(HANDLING_OPTIONS, name)) return `${name} belongs under a line [handling]`;
  if (Object.hasOwn(TOP_LEVEL, name)) return `${name} belongs above the first [table]`;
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
  return v.optional(v.picklist(choices, message));
}

function onOrOff(name: string): v.GenericSchema {
  return v.optional(v.boolean(`${name} must be true or false, without quotes`));
}

function inRange(
  name: string,
  range: Omit<OptionRange, "default">,
): v.GenericSchema {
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

const TOP_LEVEL = {
  mode: choice("mode", MODE_CHOICES),
  theme: choice("theme", THEME_NAMES),
  motion: onOrOff("motion"),
  ghost: onOrOff("ghost"),
  previews: inRange("previews", PREVIEW_RANGE),
  drop_guard: onOrOff("drop_guard"),
};

const SETTINGS = table({
  ...TOP_LEVEL,
  handling: table(
    Object.fromEntries(
      HANDLING_NAMES.map((name) => [name, writtenHandling(name)]),
    ),
  ),
  keys: table({ arcade: bindings("arcade"), guideline: bindings("guideline") }),
});

/** Throws a `SettingFault` for the first mistake, or a `UserError` if the text is not TOML. */
export function parseSettings(text: string, file: string): StoredSettings {
  const document = lowerCased(
    parseToml(text, file),
    (path) => new SettingFault(path, `${quote(path.join("."))} is set twice`),
  );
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
  return {
    ...settings,
    handling: handlingOf(settings.handling),
    notices: handlingNotices(settings.handling),
  };
}
