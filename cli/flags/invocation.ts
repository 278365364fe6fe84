// The quick way to read a plain command line. The command library takes as long to load as all the
// rest of a start, and `node:util` a quarter as long. So the library is left to give help, to read
// any other spelling, such as `-j2`, and to word what is wrong.

import { MODE_CHOICES } from "../../engine/modes.ts";
import { UserError } from "../report/errors.ts";
import { type Command, type Commands, type Flag, spellingsOf, takesMany } from "./tree.ts";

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
    throw new UserError(`to play ${misplacedMode}, type: blocky play --mode ${misplacedMode}`);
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
