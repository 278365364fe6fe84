import type { Mode } from "../../engine/mode.ts";
import { actionLabel, actionsIn, DEFAULT_BINDINGS } from "../../game/play/keys.ts";
import { find, keyEntry } from "../dom.ts";

/** Lists a race's keys on their card, and above the boards for a window with no room beside them. */
export function showRaceKeys(mode: Mode): void {
  const { keySet } = mode;
  for (const list of [find("#race-keys"), find("#stage-keys")]) {
    const keys = actionsIn(mode, DEFAULT_BINDINGS[keySet], false)
      .map((action) => keyEntry(actionLabel(action, keySet), DEFAULT_BINDINGS[keySet][action]!));
    list.replaceChildren(...keys);
  }
}
