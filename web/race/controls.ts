// What a keyboard, a finger and a gamepad all come to, so that a race knows no device.

import type { Action } from "../../game/play/keys.ts";

export interface Control {
  /** The same for its press and its release. */
  readonly id: string;
  /** A pad's Start begins a race where none is in play, and pauses one that is. */
  readonly action: Action | "start";
}

export interface ControlListener {
  press(control: Control): void;
  release?(id: string): void;
}
