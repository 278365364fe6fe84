// The terminal's side of live play: its keys in, and the banners of a countdown and a pause out.

import { type Action, isGameAction } from "../../game/play/keys.ts";
import { type LiveGame, LiveLoop } from "../../game/play/loop.ts";
import type { PadKey } from "../../game/play/pad.ts";
import type { KeyHelp } from "../draw/key_help.ts";
import type { Banner } from "../draw/panels/banner.ts";
import { type Key, keyId } from "../keys/key.ts";
import type { GameKeys } from "./game_keys.ts";
import type { AppContext } from "./screen.ts";

export class TerminalLoop extends LiveLoop {
  constructor(
    app: AppContext,
    live: LiveGame,
    private readonly keys: GameKeys,
    onRun?: () => void,
  ) {
    super(live, {
      heldKeys: () => app.heldKeys.flatMap((key) => padKeyOf(key, keys.actionOf(key)) ?? []),
      hasDropGuard: () => app.host.settings.drop_guard,
      sound: () => app.sound,
      onRun,
    });
  }

  /** Returns whether the key is one that moves the piece or pauses. */
  take(key: Key, now: number): boolean {
    const action = this.keys.actionOf(key);
    const padKey = padKeyOf(key, action);
    if (padKey) this.keyDown(padKey, now);
    else if (action === "pause") this.togglePause(now);
    return padKey !== null || action === "pause";
  }

  /** A pause lists the key that resumes, and then these. */
  banner(...pauseKeys: KeyHelp[]): Banner | undefined {
    if (this.count !== null) return { heading: "READY", large: `${this.count}` };
    const keys = [this.keys.line("pause", "resume"), ...pauseKeys];
    return this.isPaused ? { heading: "PAUSED", keys } : undefined;
  }
}

function padKeyOf(key: Key, action: Action | null): PadKey | null {
  if (action === null || !isGameAction(action) || key.action === "release") return null;
  return { id: keyId(key), action, kind: key.action };
}
