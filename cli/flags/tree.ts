// The shape of the command tree in main.ts, which is plain data, and the quick way to read a line by
// it. The command library takes as long to load as all the rest of a start, and `node:util` a quarter
// as long. So the library is left to give help, to read spellings such as `-j2`, and to word errors.

import { MODE_CHOICES } from "../../engine/modes.ts";
import { Failure } from "../../replay/failure.ts";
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

type IfRequired<Given extends Flag, Key> = Given extends { isRequired: true } ? Key : never;

type ValuesOf<Given extends Flags> =
  & { readonly [Key in keyof Given]?: ValueOf<Given[Key]> }
  & { readonly [Key in keyof Given as IfRequired<Given[Key], Key>]: ValueOf<Given[Key]> };

interface Operand {
  /** `<file>` is exactly one, `<path...>` one or more, and `[path...]` any number. */
  readonly usage: string;
  readonly help: string;
  readonly choices?: readonly string[];
}

interface Command<Given extends Flags = Flags> {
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

/** Throws a `Failure` if any of these flags was given. `why` follows the flag's name. */
export function refuseFlags<Given>(
  flags: Given,
  keys: readonly (keyof Given)[],
  why: string,
): void {
  const given = keys.find((key) => flags[key] !== undefined);
  if (given) throw new Failure(`--${longName(String(given))} ${why}`);
}

/** Such as `-j` and `--jobs`. */
export function spellingsOf(key: string, { short }: Flag): string[] {
  return [...short ? [`-${short}`] : [], `--${longName(key)}`];
}

export function takesMany({ usage }: Operand): boolean {
  return usage.includes("...");
}

export interface Invocation {
  readonly command: Command;
  readonly operands: string[];
  readonly flags: Record<string, unknown>;
}

/** The words with `play` before them, if they name no command. */
export function withCommandNamed(words: readonly string[]): string[] {
  const [first = "--"] = words;
  const misplacedMode = words[first === "play" ? 1 : 0];
  if (MODE_CHOICES.includes(misplacedMode) && first !== "versus") {
    throw new Failure(`to play ${misplacedMode}, type: blocky play --mode ${misplacedMode}`);
  }
  // No flag has a space after its dash, but a code that was copied from a list may.
  const args = words.map((word) => /^-+\s.*blocky\d+:/is.test(word) ? ` ${word}` : word);
  return /^-(?!h$|V$|-help$|-version$)/.test(first) ? ["play", ...args] : args;
}

/** Null unless the words are a command with valid flags and operands. */
export function quickInvocation(commands: Commands, [name, ...args]: string[]): Invocation | null {
  if (!Object.hasOwn(commands, name)) return null;
  const command = commands[name];
  const { given, operands, isPlain } = sortWords(command, args);
  if (!isPlain || !operandsFit(command, operands)) return null;

  const flags: Record<string, unknown> = {};
  for (const [key, { value, repeats, isRequired, conflicts }] of Object.entries(command.flags)) {
    const values = given[key]?.map((text) => value ? value.read(text) : true);
    if (!values && !isRequired) continue;
    if (!values || values.includes(null) || conflicts && conflicts in given) return null;
    flags[key] = repeats ? values : values.at(-1);
  }
  return { command, operands, flags };
}

interface Words {
  /** By a flag's key, the word after each use of it. */
  readonly given: Partial<Record<string, string[]>>;
  readonly operands: string[];
  /** Whether each word that starts with a dash is one flag, whole, and no value starts with one. */
  isPlain: boolean;
  /** The flag that ends the line, if it still needs its value. */
  awaiting?: Flag;
}

/** Tells flags from their values and from operands, in any spelling that the library takes. */
export function sortWords({ flags }: Command, args: readonly string[]): Words {
  const words: Words = { given: {}, operands: [], isPlain: !args.includes("--") };
  const isFlag = (word: string): boolean => /^-./s.test(word);
  for (let at = 0; at < args.length && args[at] !== "--"; at++) {
    const word = args[at];
    if (!isFlag(word)) words.operands.push(word);
    // The parts of `--output=x` are `--output` and `x`, and those of `-fox` are `-f`, `-o` and `-x`.
    const letters = isFlag(word) ? Array.from(word.slice(1), (letter) => `-${letter}`) : [];
    const parts = word.startsWith("--") ? word.split("=") : letters;
    for (const part of parts) {
      const key = Object.keys(flags).find((key) => spellingsOf(key, flags[key]).includes(part));
      words.isPlain &&= key !== undefined && parts.length === 1;
      if (key === undefined) break;
      const takesNext = flags[key].value && parts.indexOf(part) === parts.length - 1;
      const text = takesNext ? args[++at] : "";
      if (text === undefined) words.awaiting = flags[key];
      words.isPlain &&= text !== undefined && !isFlag(text);
      (words.given[key] ??= []).push(text);
      if (flags[key].value) break;
    }
  }
  return words;
}

function operandsFit({ operand }: Command, words: readonly string[]): boolean {
  if (!operand) return words.length === 0;
  if (words.length === 0) return operand.usage.startsWith("[");
  return (words.length === 1 || takesMany(operand)) &&
    words.every((word) => operand.choices?.includes(word) ?? true);
}
