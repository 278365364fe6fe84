// The shape of the command tree in main.ts. It is plain data, and names no library.

import type { FlagValue } from "./values.ts";

export interface Flag<Value = unknown> {
  readonly help: string;
  /** One letter. */
  readonly short?: string;
  /** Such as `<n>`, and how to read it. A flag without them is only on or off. */
  readonly placeholder?: string;
  readonly value?: FlagValue<Value>;
  /** Whether each use adds a value. Otherwise the last one counts. */
  readonly repeats?: boolean;
  readonly isRequired?: boolean;
  /** The key of a flag that it does not go with. */
  readonly conflicts?: string;
  /** What a command can do only with this flag. */
  readonly needs?: Power;
}

export type Power = "network" | "shell";

/** By key: `firstTo` is spelt `--first-to`. */
type Flags = Readonly<Record<string, Flag>>;

type ValueOf<Given extends Flag> = Given extends { value: FlagValue<infer Value> }
  ? Given extends { repeats: true } ? Value[] : Value
  : true;

type ValuesOf<Given extends Flags> =
  & { readonly [Key in keyof Given]?: ValueOf<Given[Key]> }
  & {
    readonly [Key in keyof Given as Given[Key] extends { isRequired: true } ? Key : never]: ValueOf<
      Given[Key]
    >;
  };

interface Operand {
  /** `<file>` is exactly one, `<path...>` one or more, and `[path...]` any number. */
  readonly usage: string;
  readonly help: string;
  readonly choices?: readonly string[];
}

export interface Command<Given extends Flags = Flags> {
  /** A command without one is hidden. */
  readonly summary?: string;
  readonly operand?: Operand;
  readonly flags: Given;
  readonly note?: string;
  readonly examples: readonly string[];
  /** May return the exit code. */
  run(operands: string[], flags: ValuesOf<Given>): Promise<number | void> | void;
}

export type Commands = Readonly<Record<string, Command>>;

/** Checks that a command's flags are those that its code takes. */
export function command<const Given extends Flags>(definition: Command<Given>): Command {
  return definition as Command;
}

export type ValuedFlag<Value> = Flag<Value> & { value: FlagValue<Value> };

export function valued<Value>(
  placeholder: string,
  value: FlagValue<Value>,
  help: string,
): ValuedFlag<Value> {
  return { placeholder, value, help };
}

export function longName(key: string): string {
  return key.replace(/[A-Z]/g, "-$&").toLowerCase();
}

/** Such as `-j` and `--jobs`. */
export function spellingsOf(key: string, { short }: Flag): string[] {
  return [...short ? [`-${short}`] : [], `--${longName(key)}`];
}

export function takesMany({ usage }: Operand): boolean {
  return usage.includes("...");
}
