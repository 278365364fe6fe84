// The quick way to read a plain command line. The command library takes as long to load as all the
// rest of a start, and `node:util` a quarter as long. So the library is left to give help, to read
// any other spelling, such as `-j2`, and to word what is wrong.

import { MODE_CHOICES } from "../../engine/modes.ts";
import { UserError } from "../report/errors.ts";
import { type Command, type Commands, spellingsOf, takesMany } from "./tree.ts";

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
  const words = sortWords(command, args);
  if (!words || !operandsFit(command, words.operands)) return null;

  const flags: Record<string, unknown> = {};
  for (const [key, { value, repeats, isRequired, conflicts }] of Object.entries(command.flags)) {
    const given = words.values[key]?.map((text) => value ? value.read(text) : true);
    if (!given && !isRequired) continue;
    if (!given || given.includes(null) || conflicts && conflicts in words.values) {
      return null;
    }
    flags[key] = repeats ? given : given.at(-1);
  }
  return { command, operands: words.operands, flags };
}

interface Words {
  /** By the flag's key. */
  readonly values: Partial<Record<string, string[]>>;
  readonly operands: string[];
}

/** Null unless each word that starts with a dash is one flag, whole, and no value starts with one. */
function sortWords({ flags }: Command, args: string[]): Words | null {
  const words: Words = { values: {}, operands: [] };
  const isFlag = (word: string): boolean => /^-./s.test(word);
  for (let at = 0; at < args.length; at++) {
    const word = args[at];
    if (!isFlag(word)) {
      words.operands.push(word);
      continue;
    }
    const key = Object.keys(flags).find((key) => spellingsOf(key, flags[key]).includes(word));
    if (key === undefined) return null;
    const text = flags[key].value ? args[++at] : "";
    if (text === undefined || isFlag(text)) return null;
    (words.values[key] ??= []).push(text);
  }
  return words;
}

function operandsFit({ operand }: Command, words: readonly string[]): boolean {
  if (!operand) return words.length === 0;
  if (words.length === 0) return operand.usage.startsWith("[");
  return (words.length === 1 || takesMany(operand)) &&
    words.every((word) => operand.choices?.includes(word) ?? true);
}
