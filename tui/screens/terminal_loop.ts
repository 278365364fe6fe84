// The terminal's side of live play: its keys in, and the banners of a countdown and a pause out.

import { type Bindings, bindingsFor, isGameAction } from "../../game/play/keys.ts";
import { type LiveGame, LiveLoop } from "../../game/play/loop.ts";
import type { PadKey } from "../../game/play/pad.ts";
import { type KeyHelp, labelsOf } from "../draw/key_help.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { actionFor, type Key, keyId } from "../keys/key.ts";
import type { AppContext } from "./screen.ts";

export class TerminalLoop extends LiveLoop {
  constructor(
    private readonly app: AppContext,
    private readonly game: LiveGame,
    onRun?: () => void,
  ) {
    super(game, {
      heldKeys: () => app.heldKeys.flatMap((key) => padKeyOf(key, this.bindings) ?? []),
      hasDropGuard: () => app.host.settings.drop_guard,
      onRun,
    });
  }

  /** The settings may change them during a pause. */
  get bindings(): Bindings {
    return bindingsFor(this.game.recorder.game.rules.mode.keySet, this.app.host.settings);
  }

  /** Returns whether the key is one that moves the piece or pauses. */
  take(key: Key, now: number): boolean {
    const padKey = padKeyOf(key, this.bindings);
    if (padKey) this.keyDown(padKey, now);
    else if (actionFor(this.bindings, key) === "pause") this.togglePause(now);
    else return false;
    return true;
  }

  /** A pause lists the key that resumes, and then these. */
  banner(pauseKeys: readonly KeyHelp[]): Banner | undefined {
    if (this.count !== null) return { heading: "READY", large: `${this.count}` };
    if (!this.isPaused) return undefined;
    const keys = labelsOf(this.bindings, "pause", this.app.theme.unicode);
    return { heading: "PAUSED", keys: [{ keys, meaning: "resume" }, ...pauseKeys] };
  }
}

function padKeyOf(key: Key, bindings: Bindings): PadKey | null {
  const action = actionFor(bindings, key);
  if (action === null || !isGameAction(action) || key.action === "release") return null;
  return { id: keyId(key), action, kind: key.action };
}
