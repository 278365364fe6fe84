// The card of a race's keys and handling. The browser keeps the handling, where it is allowed to.

import { type Handling, HANDLING_NAMES } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import {
  describeHandling,
  HANDLING_WORDS,
  type HandlingName,
  handlingNotices,
  readHandling,
} from "../../game/play/handling.ts";
import { actionLabel, actionsIn, DEFAULT_BINDINGS } from "../../game/play/keys.ts";
import { orNull } from "../../replay/failure.ts";
import { find, keyEntry, make } from "../dom.ts";

const ADJUSTABLE = [
  ...HANDLING_NAMES.map((name) => `${name.toUpperCase()} is ${HANDLING_WORDS[name].meaning}.`),
  "A time such as 133ms will do for frames. They apply from the next start.",
].join(" ");
const FIXED = "This mode's handling is part of its rules, so it is the same for everyone.";

/** What has been chosen. It stands in for storage that the browser refuses. */
const chosen = new Map<HandlingName, string>();

/** Undefined if the player has set none. */
function recall(name: HandlingName): number | string | undefined {
  const text = chosen.get(name) ?? orNull(() => localStorage.getItem(`blocky.${name}`));
  return readHandling(name, text) ?? undefined;
}

function remember(name: HandlingName, value: number | string): void {
  chosen.set(name, `${value}`);
  orNull(() => localStorage.setItem(`blocky.${name}`, `${value}`));
}

export function chosenHandling(): Handling {
  return Object.fromEntries(HANDLING_NAMES.map((name) => [name, recall(name)]));
}

function fieldOf(name: HandlingName, { mode, height }: Rules): HTMLElement {
  const input = make("input");
  const label = make("label", name.toUpperCase(), input);
  // The value from before the typing, since `13` is passed on the way to a wrong `133`.
  let settled = recall(name) ?? mode.options(height)[name].default;
  label.className = "label";
  input.name = name;
  input.autocomplete = "off";
  input.value = `${settled}`;
  input.oninput = () => {
    const value = readHandling(name, input.value);
    const allowed = describeHandling(name);
    const fault = `${name.toUpperCase()} must be ${allowed}. It stays at ${settled}.`;
    const [notice] = value === null ? [fault] : handlingNotices({ [name]: input.value });
    input.setCustomValidity(value === null ? fault : "");
    find("#handling-hint").textContent = notice ?? ADJUSTABLE;
    remember(name, value ?? settled);
  };
  // To delete or replace what has just been typed is to start another value.
  let wasTyping = false;
  input.onbeforeinput = ({ inputType }) => {
    const isTyping = inputType.startsWith("insert");
    const startsOver = !isTyping || input.selectionStart !== input.selectionEnd;
    if (wasTyping && startsOver) settled = recall(name)!;
    wasTyping = isTyping;
  };
  input.onchange = () => {
    input.value = `${settled = recall(name)!}`;
    input.setCustomValidity("");
  };
  input.setAttribute("aria-describedby", "handling-hint");
  return label;
}

export function showRaceSetup(rules: Rules): void {
  const { keySet } = rules.mode;
  const keys = actionsIn(rules.mode, false)
    .map((action) => keyEntry(actionLabel(action, keySet), DEFAULT_BINDINGS[keySet][action]!));
  find("#race-keys").replaceChildren(...keys);
  const settings = HANDLING_NAMES.filter((name) => name in rules.options);
  find("#handling").replaceChildren(...settings.map((name) => fieldOf(name, rules)));
  find("#handling-hint").textContent = settings.length > 0 ? ADJUSTABLE : FIXED;
}
