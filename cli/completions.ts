// Answers a shell that asks how a command line may go on, in the protocol of Cobra's scripts.

import { BUILT_IN_SETS } from "../engine/pieces/built_in.ts";

interface Flag {
  readonly flags: string;
  readonly long?: string;
  readonly short?: string;
  readonly description: string;
  /** Whether it takes a value. */
  readonly required: boolean;
  readonly argChoices?: readonly string[];
}

/** As much of the command tree as completing needs. */
export interface CommandNode {
  name(): string;
  description(): string;
  readonly registeredArguments: readonly {
    readonly variadic: boolean;
    readonly argChoices?: readonly string[];
  }[];
  createHelp(): {
    visibleCommands(command: CommandNode): readonly CommandNode[];
    visibleOptions(command: CommandNode): readonly Flag[];
  };
}

interface Offer {
  readonly words: readonly (readonly [word: string, description?: string])[];
  /** Whether the shell should try file names when no word fits. */
  readonly files?: boolean;
}

/** Words that a flag knows besides its files or numbers. */
const KNOWN_WORDS: Readonly<Record<string, readonly string[]>> = {
  "--pieces": [...BUILT_IN_SETS.keys()],
  "--race": ["best"],
  "--sdf": ["instant"],
};
const TAKES_FILE = /<(file|replay|set)>/;
const MAY_TRY_FILES = ":0", NO_FILES = ":4";

/** The lines to print for the words after `blocky`. The last word is the one being typed. */
export function completionsFor(program: CommandNode, words: readonly string[]): string[] {
  const last = words.at(-1) ?? "", joined = /^(--[^=]+)=(.*)$/s.exec(last);
  const before = [...words.slice(0, -1), ...joined ? [joined[1]] : []], typed = joined?.[2] ?? last;
  const offer = offerAfter(program, before, typed);
  return [
    ...offer.words.filter(([word]) => word.startsWith(typed)).map((entry) => entry.join("\t")),
    offer.files ? MAY_TRY_FILES : NO_FILES,
  ];
}

function offerAfter(program: CommandNode, before: readonly string[], typed: string): Offer {
  const help = program.createHelp(), commands = help.visibleCommands(program);
  const wantsFlag = typed.startsWith("-");
  if (before.length === 0 ? !wantsFlag : before.join() === "help") {
    return { words: commands.map((command) => [command.name(), command.description()]) };
  }
  // Flags with no command before them are `play`'s.
  const isNamed = before.length > 0 && !before[0].startsWith("-");
  const command = commands.find((command) => command.name() === (isNamed ? before[0] : "play"));
  if (!command) return { words: [] };

  const flags = [...help.visibleOptions(command), ...isNamed ? [] : help.visibleOptions(program)];
  let awaiting: Flag | undefined, operands = 0;
  for (const word of before.slice(isNamed ? 1 : 0)) {
    if (awaiting) awaiting = undefined;
    else if (!/^-./.test(word)) operands++;
    else awaiting = flags.find((flag) => flag.required && [flag.long, flag.short].includes(word));
  }
  if (awaiting) {
    const values = awaiting.argChoices ?? KNOWN_WORDS[awaiting.long!] ?? [];
    return { words: values.map((value) => [value]), files: TAKES_FILE.test(awaiting.flags) };
  }
  if (wantsFlag) {
    return { words: [...new Map(flags.map(({ long, description }) => [long!, description]))] };
  }
  const operand = command.registeredArguments.find(({ variadic }, i) => variadic || i === operands);
  const choices = operand?.argChoices;
  return { words: choices?.map((choice) => [choice]) ?? [], files: operand && !choices };
}

/**
 * The other shells' scripts come from a library. Its script for bash needs the bash-completion
 * package, never offers a file, and evaluates the line, so that Tab would run a `$(...)` in it.
 */
export const BASH_SCRIPT = `# bash completion for blocky

_blocky() {
  local word words=() line
  # bash makes three words of --mode=master.
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD}"; do
    [[ $word == = ]] || words+=("$word")
  done
  [[ \${COMP_WORDS[COMP_CWORD]} == = ]] && words+=("")

  COMPREPLY=()
  while IFS=$'\\t' read -r line _; do
    case $line in
      ${MAY_TRY_FILES}) ;;
      ${NO_FILES}) compopt +o default 2>/dev/null ;;
      *) COMPREPLY+=("$line") ;;
    esac
  done <<<"$(blocky complete -- "\${words[@]}" 2>/dev/null)"
}

complete -o default -F _blocky blocky
`;
