// The fields of a race's handling. The browser keeps each value that the player confirms.

import { type Handling, HANDLING_NAMES } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import {
  describeHandling,
  HANDLING_WORDS,
  type HandlingName,
  handlingNotices,
  readHandling,
} from "../../game/play/handling.ts";
import { find, make } from "../dom.ts";
import { recall, remember } from "../memory.ts";

const ADJUSTABLE = [
  ...HANDLING_NAMES.map((name) => `${name.toUpperCase()} is ${HANDLING_WORDS[name].meaning}.`),
  "A time such as 133ms will do for frames. They apply from the next start.",
].join(" ");
const FIXED = "This mode's handling is part of its rules, so it is the same for everyone.";

/** Undefined if the player has set none. */
function chosen(name: HandlingName): number | string | undefined {
  return readHandling(name, recall(name)) ?? undefined;
}

export function chosenHandling(): Handling {
  return Object.fromEntries(HANDLING_NAMES.map((name) => [name, chosen(name)]));
}

class Field {
  readonly label: HTMLElement;
  private readonly input = make("input");
  /** Whether it holds typing that has not been confirmed. */
  private isDraft = false;

  /** `usual` is the mode's own value, which is shown but never saved. */
  constructor(private readonly name: HandlingName, private readonly usual: number | string) {
    const { input } = this;
    this.label = make("label", name.toUpperCase(), input);
    this.label.className = "label";
    input.name = name;
    input.autocomplete = "off";
    input.setAttribute("aria-describedby", "handling-hint");
    input.oninput = () => this.check();
    input.onkeydown = ({ key }) => {
      if (key === "Enter") this.confirm();
      else if (key === "Escape") this.reset();
    };
    input.onblur = () => {
      // A field stays the active element when its whole window loses the focus.
      if (document.activeElement !== input) this.confirm();
    };
    this.reset();
  }

  private get saved(): number | string {
    return chosen(this.name) ?? this.usual;
  }

  /** Drops any draft. */
  reset(): void {
    this.isDraft = false;
    this.input.value = `${this.saved}`;
    this.input.setCustomValidity("");
  }

  refresh(): void {
    if (!this.isDraft) this.reset();
  }

  private check(): void {
    const { name, input, saved } = this;
    const isRefused = readHandling(name, input.value) === null;
    const fault = `${name.toUpperCase()} must be ${describeHandling(name)}. It stays at ${saved}.`;
    const [notice] = isRefused ? [fault] : handlingNotices({ [name]: input.value });
    this.isDraft = true;
    input.setCustomValidity(isRefused ? fault : "");
    find("#handling-hint").textContent = notice ?? ADJUSTABLE;
  }

  private confirm(): void {
    const value = readHandling(this.name, this.input.value);
    if (this.isDraft && value !== null) remember(this.name, `${value}`);
    this.reset();
  }
}

export class HandlingFields {
  private fields: readonly Field[] = [];

  constructor() {
    // A page that comes back from the browser's history was told of no change meanwhile.
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => this.fields.forEach((field) => field.refresh()));
    }
  }

  show({ mode, height, options }: Rules): void {
    // Removing a field takes its focus, which would confirm its draft.
    for (const field of this.fields) field.reset();
    this.fields = HANDLING_NAMES.filter((name) => name in options)
      .map((name) => new Field(name, mode.options(height)[name].default));
    find("#handling").replaceChildren(...this.fields.map(({ label }) => label));
    find("#handling-hint").textContent = this.fields.length > 0 ? ADJUSTABLE : FIXED;
  }
}
