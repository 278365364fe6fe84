// The card of a race's keys and handling. The browser keeps the handling, where it is allowed to.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { describeRange, isInRange } from "../../engine/rules.ts";
import { actionLabel, actionsIn, DEFAULT_BINDINGS } from "../../game/play/keys.ts";
import { orNull } from "../../replay/format/fault.ts";
import { find, keyEntry, make } from "../dom.ts";

type Setting = keyof Handling;

const ADJUSTABLE = "DAS is the frames before a held move repeats, and ARR those between repeats. " +
  "SDF multiplies a soft drop, or is “instant”. DCD holds a repeat back after a turn or a new " +
  "piece. They apply from the next start.";
const FIXED = "This mode's handling is part of its rules, so it is the same for everyone.";

/** What has been typed and found valid. It stands in for storage that the browser refuses. */
const chosen = new Map<Setting, string>();

function recall(name: Setting): string {
  return chosen.get(name) ?? orNull(() => localStorage.getItem(`blocky.${name}`)) ?? "";
}

function remember(name: Setting, text: string): void {
  chosen.set(name, text);
  orNull(() => localStorage.setItem(`blocky.${name}`, text));
}

function parse(name: Setting, text: string): number | string | undefined {
  const value = /^\d+$/.test(text) ? Number(text) : text;
  return isInRange(value, HANDLING_OPTIONS[name]) ? value : undefined;
}

export function chosenHandling(): Handling {
  return Object.fromEntries(HANDLING_NAMES.map((name) => [name, parse(name, recall(name))]));
}

function fieldOf(name: Setting, { mode, height }: Rules): HTMLElement {
  const input = make("input");
  const label = make("label", name.toUpperCase(), input);
  label.className = "label";
  input.name = name;
  input.autocomplete = "off";
  input.value = `${parse(name, recall(name)) ?? mode.options(height)[name].default}`;
  input.oninput = () => {
    const text = input.value.trim().toLowerCase();
    const isValid = parse(name, text) !== undefined;
    const fault = `${name.toUpperCase()} must be ${describeRange(HANDLING_OPTIONS[name])}.`;
    input.setCustomValidity(isValid ? "" : fault);
    find("#handling-hint").textContent = isValid ? ADJUSTABLE : fault;
    if (isValid) remember(name, text);
  };
  input.setAttribute("aria-describedby", "handling-hint");
  return label;
}

export function showRaceSetup(rules: Rules): void {
  const { keySet } = rules.mode;
  find("#race-keys").replaceChildren(
    ...actionsIn(rules.mode, false).map((action) =>
      keyEntry(actionLabel(action, keySet), DEFAULT_BINDINGS[keySet][action]!)
    ),
  );
  const settings = HANDLING_NAMES.filter((name) => name in rules.options);
  find("#handling").replaceChildren(...settings.map((name) => fieldOf(name, rules)));
  find("#handling-hint").textContent = settings.length > 0 ? ADJUSTABLE : FIXED;
}
