// A race's buttons for two thumbs. Each finger is a key of its own, down until it lifts.

import { Button } from "../../engine/api.ts";
import type { Mode } from "../../engine/mode.ts";
import { actionLabel } from "../../game/play/keys.ts";
import { type ButtonName, MOVES } from "../../replay/format/input.ts";
import { find, make, setAria } from "../dom.ts";
import { pictureOf } from "../draw/board_parts.ts";
import type { Control, ControlListener } from "./controls.ts";

/** The left thumb's and the right one's, in rows of two. */
const THUMBS: readonly (readonly ButtonName[])[] = [
  ["left", "right", "down", "drop"],
  ["ccw", "cw", "flip", "hold"],
];

export function usesFingers(): boolean {
  return document.body.classList.contains("fingers");
}

function isPlaying(): boolean {
  return document.body.classList.contains("playing");
}

/** A race is for fingers if they are the device's main way, or if one made the last click before it. */
export function followPointerKind(): void {
  const mark = (isTouch: boolean): void => {
    document.body.classList.toggle("fingers", isTouch || matchMedia("(pointer: coarse)").matches);
  };
  mark(false);
  addEventListener("pointerdown", ({ pointerType }) => {
    if (!isPlaying()) mark(pointerType === "touch");
  });
}

export class TouchButtons {
  private readonly buttons = new Map<Element | null, ButtonName>();
  /** The button under each finger that is down, by the finger's id. */
  private readonly fingers = new Map<number, ButtonName>();

  constructor(
    { buttons, keySet }: Mode,
    private readonly listener: Required<ControlListener>,
    signal: AbortSignal,
  ) {
    const thumbs = THUMBS.map((names) =>
      make(
        "div",
        ...names.filter((name) => buttons.includes(Button[name])).map((name) => {
          const button = make("button", pictureOf(name, keySet));
          button.tabIndex = -1;
          setAria(button, "label", actionLabel(name, keySet));
          this.buttons.set(button, name);
          return button;
        }),
      )
    );
    const area = find("#touch");
    area.replaceChildren(...thumbs);
    area.addEventListener("pointerdown", (event) => this.land(event), { signal });
    addEventListener("pointermove", (event) => this.slide(event), { signal });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.lift(pointerId), { signal });
    }
    // Otherwise Safari zooms at a double tap, a long press opens a menu, and a click takes the focus.
    for (const type of ["touchstart", "mousedown"]) {
      area.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
    }
    // Chromium takes a swipe for a fling even where nothing scrolls, and the next tap only stops it.
    find("#stage").addEventListener("touchmove", (event) => {
      if (usesFingers() && isPlaying()) event.preventDefault();
    }, { signal, passive: false });
  }

  /** Lights the buttons that are held, by any device. */
  light(held: readonly Control[]): void {
    for (const [button, name] of this.buttons) {
      button!.classList.toggle("lit", held.some(({ action }) => action === name));
    }
  }

  private buttonAt({ clientX, clientY }: PointerEvent): ButtonName | undefined {
    return this.buttons.get(document.elementFromPoint(clientX, clientY)?.closest("button") ?? null);
  }

  private land(event: PointerEvent): void {
    const action = this.buttonAt(event);
    if (!action) return;
    this.lift(event.pointerId);
    this.fingers.set(event.pointerId, action);
    this.listener.press({ id: `finger ${event.pointerId}`, action });
  }

  /** A thumb rolls from one move to another. It keeps any other button, however it drifts. */
  private slide(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    const to = from && this.buttonAt(event);
    if (to && to !== from && Button[from] & MOVES && Button[to] & MOVES) this.land(event);
  }

  private lift(finger: number): void {
    if (this.fingers.delete(finger)) this.listener.release(`finger ${finger}`);
  }
}
