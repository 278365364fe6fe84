// A mode's keys as the player has bound them: what each does, and the help that says so.

import type { Mode } from "../../engine/mode.ts";
import {
  type Action,
  actionLabel,
  actionsIn,
  type Bindings,
  bindingsFor,
  boundAction,
  isGameAction,
  isSlide,
  keyLabel,
  MODIFIER_KEYS,
} from "../../game/play/keys.ts";
import { BUTTON_NAMES, buttonIndex } from "../../replay/format/input.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import type { KeyHelp } from "../draw/key_help.ts";
import type { Key } from "../keys/key.ts";
import type { AppContext } from "./screen.ts";

const NEWCOMER_GAMES = 5;

export class GameKeys {
  constructor(private readonly app: AppContext, private readonly mode: Mode) {}

  /** The settings may change them during a pause. */
  private get bindings(): Bindings {
    return bindingsFor(this.mode.keySet, this.app.host.settings);
  }

  actionOf(key: Key): Action | null {
    return actionFor(this.bindings, key);
  }

  labels(action: Action): string[] {
    const names = this.bindings[action] ?? [];
    return names.length === 0 ? ["-"] : names.map((name) => keyLabel(name, this.app.theme.unicode));
  }

  /** The first of them, for where there is room for one. */
  label(action: Action): string {
    return this.labels(action)[0];
  }

  line(action: Action, meaning: string = actionLabel(action, this.mode.keySet)): KeyHelp {
    const side = /turn (left|right)/.exec(meaning)?.[1];
    const short = side ? `turn ${side[0].toUpperCase()}` : meaning;
    return { keys: this.labels(action), meaning, short, action, isGameKey: isGameAction(action) };
  }

  /** Every key. Those that go to the wall are listed only on a terminal without releases. */
  help(isPractice: boolean): KeyHelp[] {
    const { bindings, app: { theme, protocol } } = this;
    const help = actionsIn(this.mode, bindings, isPractice).filter((action) => !isSlide(action))
      .map((action) => this.line(action));
    if (protocol !== "legacy") return help;
    const isUsual = bindings.wall_left?.[0] === "shift+left" &&
      bindings.wall_right?.[0] === "shift+right";
    const keys = isUsual
      ? `Shift+${theme.glyphs.left}${theme.glyphs.right}`
      : `${this.label("wall_left")} ${this.label("wall_right")}`;
    const toWall = { keys: [keys], meaning: "to wall", short: "wall", isGameKey: true };
    return help.toSpliced(2, 0, toWall);
  }

  /** One key for each thing that a newcomer must know. */
  mainHelp(): KeyHelp[] {
    const { mode, bindings } = this;
    // The arrows are what a newcomer reaches for, where they are bound.
    const main = (action: Action): string => {
      const arrow = bindings[action]?.findIndex((name) => /^(left|right|up|down)$/.test(name)) ??
        -1;
      return this.labels(action).at(arrow >= 0 || action === "cw" ? arrow : 0)!;
    };
    const others = actionsIn(mode, bindings, false).filter((name) =>
      ["down", "drop", "hard_drop", "hold"].includes(name)
    );
    return [
      { keys: [`${main("left")} ${main("right")}`], meaning: "move" },
      { keys: [`${main("cw")} ${this.labels("ccw").at(-1)}`], meaning: "turn" },
      ...others.map((action) => ({ ...this.line(action), keys: [main(action)] })),
      { keys: [this.label("pause")], meaning: "pause" },
    ];
  }

  /** Whether the player has had only a few games with this set of keys, as far as is known yet. */
  get areNew(): boolean {
    const { scores } = this.app.host;
    return !scores.isIndexing && scores.gamesWith(this.mode.keySet) < NEWCOMER_GAMES;
  }

  /** The keys of a way to place a piece, a line each. Without releases, a slide has its own key. */
  finesseHelp(way: readonly FinesseMove[]): KeyHelp[] {
    const lines = way.map(({ button, slides }) => {
      const action = BUTTON_NAMES[buttonIndex(button)];
      const meaning = slides ? "to wall" : action === "left" || action === "right" ? "tap" : "turn";
      const toWall = action === "left" ? "wall_left" : "wall_right";
      const key = this.label(slides && this.app.protocol === "legacy" ? toWall : action);
      return { keys: [key], meaning, short: slides ? "wall" : meaning };
    });
    return [...lines, { keys: [this.label("drop")], meaning: "hard drop", short: "drop" }];
  }
}

export function actionFor(bindings: Bindings, key: Key): Action | null {
  // `shift` means both Shift keys.
  const actionOfModifier = (name: string): Action | null =>
    boundAction(bindings, [name, MODIFIER_KEYS.get(name) ?? name]);
  if (MODIFIER_KEYS.has(key.name)) return actionOfModifier(key.name);

  /** A modifier that is itself a game key changes no other key. */
  const modifies = (modifier: "shift" | "alt"): boolean => {
    const down = key.modifierKeys.filter((name) => MODIFIER_KEYS.get(name) === modifier);
    const names = down.length > 0 ? down : [modifier];
    return key[modifier] && names.some((name) => !actionOfModifier(name));
  };
  if (key.ctrl || modifies("alt")) return null;
  const typed = key.place === "keypad" ? key.name : key.symbol;
  return boundAction(bindings, [key.name, typed], modifies("shift"));
}
