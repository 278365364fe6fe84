// Helpers for the document, its keys and its pictures. Text is only ever set as text, so nothing
// in a replay is markup.

/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

import { type Background, backgroundOf, PictureClock } from "../game/clock.ts";
import { keyLabel } from "../game/play/keys.ts";

/** An element that page.html is known to have. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  return within.querySelector<Found>(selector)!;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function makeSvg(tag: "svg" | "path", attribute: string, value: string): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute(attribute, value);
  return element;
}

/** Setting the same text again would lay the page out on every frame, and drop a selection. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAria(element: Element, name: "label" | "valuetext", text: string): void {
  if (element.getAttribute(`aria-${name}`) !== text) element.setAttribute(`aria-${name}`, text);
}

/** A row of a `dl`. */
export function entry(term: string, ...value: (Node | string)[]): HTMLElement {
  return make("div", make("dt", term), make("dd", ...value));
}

export function keyEntry(meaning: string, names: readonly string[]): HTMLElement {
  return entry(meaning, ...names.map((name) => make("kbd", keyLabel(name, true))));
}

export function tableRow(heading: Node | string, ...cells: (Node | string)[]): HTMLElement {
  const header = make("th", heading);
  header.scope = "row";
  return make("tr", header, ...cells.map((cell) => make("td", cell)));
}

/** Tells a screen reader. */
export function announce(text: string): void {
  find("#status").textContent = text;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isAimedAt({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether a key belongs to the browser, to a field or to a dialog, and so not to the game. */
export function isForBrowser(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || isAimedAt(event, ":read-write, dialog");
}

/** Whether a key would work the control that has the focus. */
export function worksControl(event: KeyboardEvent): boolean {
  return [" ", "Enter"].includes(event.key) && isAimedAt(event, "button, summary");
}

/** A control that was clicked gives the keyboard back, or Space would work it again. */
export function releaseClickedControls(): void {
  document.addEventListener("click", ({ detail: clicks }) => {
    const control = document.querySelector(":is(button, summary):focus:not(dialog *)");
    if (clicks > 0 && control) find("#stage").focus({ preventScroll: true });
  });
}

const PLACES: Readonly<Record<string, string>> = { Comma: ",", Period: "." };

/**
 * A key's names as bindings spell them. A Latin letter has only its own, as on AZERTY. Any other key
 * also has that of its place on a US keyboard: Hebrew types a slash at Q, and Greek a semicolon.
 */
export function keyNames({ key, code }: KeyboardEvent): string[] {
  if (key === " ") return ["space"];
  // The keypad's 5 without Num Lock.
  if (key === "Clear") return ["5"];
  const name = key.replace("Arrow", "").toLowerCase();
  const place = PLACES[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  return place === undefined || /^[a-z]$/.test(name) ? [name] : [name, place];
}

/**
 * Returns a function that starts calling `step` before each picture. It goes on for as long as
 * `step` returns true, so a page that stands still costs nothing.
 */
export function animate(signal: AbortSignal, step: (now: number) => boolean): () => void {
  let isRequested = false;
  const request = (clock?: PictureClock): void => {
    isRequested = true;
    requestAnimationFrame((now) => {
      const time = clock?.timeOf(now) ?? now;
      if (!signal.aborted && step(time)) request(clock ?? new PictureClock(now));
      else isRequested = false;
    });
  };
  return () => isRequested || request();
}

/** A browser waits 4 ms between nested timers, so shorter slices would get little done. */
const PAGE_SLICE_MS = 6;

/** It goes on for as long as the signal allows. */
export function pageBackground(signal: AbortSignal, redraw: () => void): Background {
  const at = (_soon: number, wake: () => void): () => void => {
    const timer = setTimeout(() => signal.aborted || wake());
    return () => clearTimeout(timer);
  };
  return backgroundOf({ now: () => performance.now(), at }, redraw, PAGE_SLICE_MS);
}
