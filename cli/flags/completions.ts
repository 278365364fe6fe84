// Answers a shell that asks how a command line may go on, in the protocol of Cobra's scripts.

import { DRILL_WORDS } from "../../game/drills/drills.ts";
import { orNull } from "../../replay/failure.ts";
import { ownReplayFolder } from "../store/folders.ts";
import { GAME_WORDS } from "../store/open.ts";
import { type Commands, type Flag, longName, sortWords, takesMany } from "./tree.ts";

interface Offer {
  /** Each may have a tab and a description after it. */
  readonly words: readonly string[];
  /** Whether the shell should try file names when no word fits. */
  readonly files?: boolean;
}

/** What the command library adds to the tree. */
const HELP_COMMAND = "help\tdisplay help for command";
const HELP_FLAG = "--help\tdisplay help for command";
const VERSION_FLAG = "--version\toutput the version number";

const TAKES_FILE = /<(file|folder|set)>/;
const TAKES_REPLAY = /^.(replay|path)\b/;
const MAY_TRY_FILES = ":0", NO_FILES = ":4";

/** The lines to print for the words after `blocky`. The last word is the one being typed. */
export function completionsFor(commands: Commands, words: readonly string[]): string[] {
  const last = words.at(-1) ?? "";
  const joined = /^(--[^=]+)=(.*)$/s.exec(last);
  const before = [...words.slice(0, -1), ...joined ? [joined[1]] : []];
  const typed = joined?.[2] ?? last;
  const { words: offered, files } = offerAfter(commands, before, typed);
  return [...offered.filter((word) => word.startsWith(typed)), files ? MAY_TRY_FILES : NO_FILES];
}

function offerAfter(commands: Commands, before: readonly string[], typed: string): Offer {
  const visible = Object.entries(commands).filter(([, { summary }]) => summary);
  const wantsFlag = typed.startsWith("-");
  if (before.length === 0 ? !wantsFlag : before.join() === "help") {
    return {
      words: [...visible.map(([name, { summary }]) => `${name}\t${summary}`), HELP_COMMAND],
    };
  }
  // Flags with no command before them are `play`'s.
  const isNamed = before.length > 0 && !before[0].startsWith("-");
  const command = visible.find(([name]) => name === (isNamed ? before[0] : "play"))?.[1];
  if (!command) return { words: [] };

  const { awaiting, operands } = sortWords(command, before.slice(isNamed ? 1 : 0));
  if (awaiting) return valueOffer(awaiting, typed);
  if (wantsFlag) {
    const own = Object.entries(command.flags).map(([key, { help }]) =>
      `--${longName(key)}\t${help}`
    );
    return { words: [...own, HELP_FLAG, ...isNamed ? [] : [VERSION_FLAG]] };
  }
  const { operand } = command;
  if (!operand || operands.length > 0 && !takesMany(operand)) return { words: [] };
  if (TAKES_REPLAY.test(operand.usage)) return replayOffer(typed);
  if (operand.usage.includes("drill")) return { words: DRILL_WORDS, files: true };
  return { words: operand.choices ?? [], files: !operand.choices };
}

function valueOffer({ value, placeholder = "" }: Flag, typed: string): Offer {
  if (TAKES_REPLAY.test(placeholder)) return replayOffer(typed);
  return { words: value?.choices ?? value?.words ?? [], files: TAKES_FILE.test(placeholder) };
}

/** A shell offers files only when no word fits, so the words give way to any file that does. */
function replayOffer(typed: string): Offer {
  const folder = ownReplayFolder();
  if (namesIn(".").some((name) => name.startsWith(typed))) return { words: [], files: true };
  const saved = folder === null || typed === "" ? [] : namesIn(folder);
  // None that would need quoting, or act on a terminal.
  const plain = saved.filter((name) => /^[\w.-]+\.(blocky|match)$/i.test(name)).sort();
  return { words: [...GAME_WORDS, ...plain], files: true };
}

function namesIn(folder: string): string[] {
  return orNull(() => Array.from(Deno.readDirSync(folder), ({ name }) => name)) ?? [];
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
