// Gamepads with the standard layout. A browser only tells their state, so they are polled.

import { orNull } from "../../replay/failure.ts";
import { animate } from "../dom.ts";
import type { Control, ControlListener } from "./controls.ts";

type Action = Control["action"];

/** By their numbers: four face buttons, four at the shoulders, Select and Start, and the cross. */
// deno-fmt-ignore
const BUTTONS: Readonly<Record<number, Action>> = {
  0: "ccw", 1: "cw", 2: "flip", 3: "hold",
  4: "hold", 5: "hold", 6: "hold", 7: "hold",
  8: "restart", 9: "start",
  12: "drop", 13: "down", 14: "left", 15: "right",
};

/** How far the stick must go to press, and come back to release. The gap keeps a tremor from tapping. */
const STICK_PRESS = 0.6, STICK_RELEASE = 0.4;

export class Gamepads {
  listener?: ControlListener;
  /** Starts polling, which goes on while a pad is connected. */
  readonly wake = animate(new AbortController().signal, () => this.poll());
  private down = new Map<string, Action>();

  constructor() {
    addEventListener("gamepadconnected", this.wake);
    this.wake();
  }

  private poll(): boolean {
    // A frame's policy may forbid pads, and a page from plain HTTP may have none.
    const pads = (orNull(() => [...navigator.getGamepads()]) ?? [])
      .filter((pad): pad is Gamepad => pad?.mapping === "standard");
    const before = this.down;
    this.down = new Map(pads.flatMap((pad) => downOn(pad, before)));
    for (const [id] of before) if (!this.down.has(id)) this.listener?.release?.(id);
    for (const [id, action] of this.down) {
      if (!before.has(id) && !document.querySelector("dialog[open]")) {
        this.listener?.press({ id, action });
      }
    }
    return pads.length > 0;
  }
}

/** The stick has no drop, which a thumb on its way sideways would set off. */
function downOn(pad: Gamepad, before: ReadonlyMap<string, Action>): [id: string, Action][] {
  const { index, buttons, axes: [x, y] } = pad;
  const idOf = (control: string): string => `pad ${index} ${control}`;
  const leans = [["left", -x], ["right", x], ["down", y]] as const;
  const pushed = leans.filter(([way, lean]) =>
    lean > (before.has(idOf(way)) ? STICK_RELEASE : STICK_PRESS)
  );
  const pressed = Object.entries(BUTTONS).filter(([number]) => buttons[Number(number)]?.pressed);
  return [
    ...pushed.map(([way]): [string, Action] => [idOf(way), way]),
    ...pressed.map(([number, action]): [string, Action] => [idOf(number), action]),
  ];
}
