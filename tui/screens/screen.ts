// What a screen is, what it may ask of the app and of the world outside, and the routes between screens.

import type { Steps } from "../../engine/bot/work.ts";
import type { Mode } from "../../engine/mode.ts";
import type { Background, Clock } from "../../game/clock.ts";
import type { Action } from "../../game/play/keys.ts";
import type { LiveLoop } from "../../game/play/loop.ts";
import type { GameHost } from "../../game/play/saved_game.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { VersusChoice } from "../../game/settings.ts";
import type { SystemSound } from "../../game/sound/sound.ts";
import type { Practice } from "../../game/start/practice.ts";
import type { GameRequest } from "../../game/start/request.ts";
import type { Series } from "../../game/versus/series.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import type { Theme } from "../draw/theme.ts";
import type { Protocol, TerminalEvent } from "../keys/decoder.ts";
import type { Key } from "../keys/key.ts";
import type { SCREENS } from "./build.ts";

/** One thing that fills the window. Times are in milliseconds, by the app's clock. */
export interface Screen {
  /** The smallest window in which it can be drawn. */
  readonly size: Size;
  readonly takesClicks?: boolean;
  /** Whether it reads what its keys type. */
  readonly takesText?: boolean;
  /** The key for sound is the app's, unless the screen takes every key or these have it bound. */
  readonly takesEveryKey?: boolean;
  readonly keys?: { actionOf(key: Key): Action | null };
  /** The game that is played on it. The app tells this of releases and interruptions. */
  readonly loop?: LiveLoop;
  draw(canvas: Canvas): void;
  /** Whether a key should act only once however long it is held. The default is `isMenuCommand`. */
  actsOnce?(key: Key): boolean;
  /** A key has gone down or repeated. */
  keyDown(key: Key, now: number): void;
  keyUp?(key: Key): void;
  /** Text was pasted. It never acts as keys. */
  paste?(text: string): Promise<void> | void;
  /** The screen that it led to has handed something back. */
  resume?(choices: Choices): void;
  /** Sees everything that the terminal sends, before it is acted on. */
  observe?(event: TerminalEvent): void;
  /** Catches up with the clock. Returns when to be called again, or null to sleep until a key. */
  update?(now: number): number | null;
  /** What it does between keys, for as long as it is in view. Meanwhile it is often drawn again. */
  work?(): Steps<true>;
  /** The player cannot see or reach the screen: focus is lost, or the window is too small. */
  interrupt?(): void;
  /** The program is ending, perhaps by a crash. Short of that, it waits for what this returns. */
  close?(): Promise<void> | void;
}

/** What was chosen on a screen, and holds for the one before it too. */
export interface Choices {
  readonly practice?: Practice;
  /** The bot's strength to offer next, and whether to take it on at once. */
  readonly strength?: number;
  readonly fightsNow?: boolean;
}

/** What a screen may ask of the program around it. */
export interface AppContext {
  readonly host: Host;
  readonly theme: Theme;
  readonly protocol: Protocol;
  readonly clock: Clock;
  readonly background: Background;
  /** The keys that are down, the earliest first. Empty on a terminal without releases. */
  readonly heldKeys: readonly Key[];
  /** Null while it is off. */
  readonly sound: SystemSound | null;
  /** The `Failure` that the last key or paste threw, for the screen to show. Empty if none did. */
  readonly warning: string;
  /** Goes to a screen from which `back` leads to this one. */
  open(...route: Route): void;
  /** Goes to a screen in this one's place. */
  replace(...route: Route): void;
  /** Leaves this screen, and with the last one the program. */
  back(choices?: Choices): void;
  quit(): void;
  /** Draws again, for a change that no key or timer made. */
  refresh(): void;
  /** Shows a few words for a moment, over any screen. */
  say(text: string, how?: "as trouble"): void;
  /** Asks the terminal to put text on the clipboard. It may not, and never says. */
  copy(text: string): void;
}

/** Starts a game of a mode, after the question that a newcomer to the arcade keys is asked. */
export function withLayoutChosen(app: AppContext, { keySet }: Mode, start: () => void): void {
  const { asksLayout, settings } = app.host;
  if (asksLayout && keySet === "arcade" && !settings.layout) app.open("layout", start);
  else start();
}

export const MENU_SIZE: Size = { columns: 76, rows: 22 };

/** The screens on the way to a game and back fit half a wide window. */
export const NARROW_MENU_SIZE: Size = { columns: 54, rows: 22 };

/** For this long a result takes no keys: a player whose game has just ended is still pressing them. */
export const IGNORE_KEYS_MS = 1000;

export function isMenuCommand({ name }: Key): boolean {
  return name === "enter" || name === "space" || name === "escape";
}

/** Moves through a list, round its ends. */
export function cycle(index: number, by: number, length: number): number {
  return (index + by + length) % length;
}

/** The item so many after one, round the list's ends. */
export function itemBeside<Item>(items: readonly Item[], item: Item, by: number): Item {
  return items[cycle(items.indexOf(item), by, items.length)];
}

type Screens = typeof SCREENS;
type ArgumentsOf<Class> = Class extends new (app: AppContext, ...rest: infer Rest) => Screen ? Rest
  : never;

/** A screen's name, and then what its constructor takes after the app. */
export type Route =
  | [name: "welcome", day?: string]
  | { [Name in keyof Screens]: [name: Name, ...ArgumentsOf<Screens[Name]>] }[keyof Screens];

export interface Host extends GameHost {
  /** The games that friends have sent. */
  readonly friends: ScoreBook;
  /** As the flags give it. Its mode is theirs or the config's, or else the last one played. */
  readonly request: GameRequest & { readonly practice: Practice };
  /** What the player should know of the flags and the config, such as a value that was rounded. */
  readonly notices: readonly string[];

  /** The strength is absent unless a flag gives one. */
  readonly versus: { readonly strength?: number; readonly firstTo: number };
  /** Whether a player who has chosen no layout is asked for one. */
  readonly asksLayout: boolean;
  /** Loads the code for sound, and starts the system's player. `onTrouble` is told if it has none. */
  openSound(onTrouble: () => void): Promise<SystemSound>;
  challengeBot(choice: VersusChoice): Promise<Series>;
  /** A path as short as it can be shown. */
  shortPath(path: string): string;
  /** Loads the store, whose code would delay the first paint. No key is read until then. */
  load(): Promise<void>;
}
