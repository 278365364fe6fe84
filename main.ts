// The command tree. Each command loads its code only when it runs, which keeps start-up short.

// @ts-types="@commander-js/extra-typings"
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { EXIT_BAD_INPUT, EXIT_OK, UserError } from "./cli/errors.ts";
import { type FlagValue, SHARD, SOFT_DROP_FACTOR, SPEED, TIME } from "./cli/flag_values.ts";
import { wholeNumber } from "./cli/flag_values.ts";
import { print, printLines, warn } from "./cli/output.ts";
import { VERSION } from "./cli/version.ts";
import { HANDLING_OPTIONS } from "./engine/handling.ts";
import { MODE_NAMES } from "./engine/modes.ts";
import { BUILT_IN_SETS } from "./engine/pieces/built_in.ts";
import { HEIGHTS, MAX_SEED, WIDTHS } from "./engine/rules.ts";
import { printable } from "./replay/text.ts";
import { THEME_NAMES } from "./tui/draw/theme_names.ts";

function parser<Value>({ read, expected }: FlagValue<Value>): (text: string) => Value {
  return (text) => {
    const value = read(text);
    if (value === null) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

function between(range: { min: number; max: number }): (text: string) => number {
  return parser(wholeNumber(range));
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  blocky ${line}`).join("\n")}`;
}

const modeOption = new Option("-m, --mode <mode>", "the game to play").choices(MODE_NAMES);
const themeOption = new Option("--theme <theme>", "how the game looks").choices(THEME_NAMES);
const REPLAY = "a .blocky file or a share code";

const program = new Command("blocky")
  .description("Tetris The Grand Master in a terminal, where every game is a replay to verify.")
  .version(VERSION)
  .showHelpAfterError("(--help shows the usage)")
  .configureOutput({
    outputError: (text, write) => write(text.split("\n").map(printable).join("\n")),
  })
  .exitOverride((error) => Deno.exit(error.exitCode === 0 ? EXIT_OK : EXIT_BAD_INPUT))
  .addHelpText(
    "after",
    examples(
      "                        play",
      "record my.blocky        play one game into a file",
      "simulate my.blocky      verify its score",
      "help simulate           a command's flags and examples",
    ),
  );

/** A command that starts a game. Its type, with every flag, is inferred. */
function gameCommand(name: string) {
  return program.command(name)
    .addOption(modeOption)
    .option(
      "-s, --seed <n>",
      "choose the pieces; the game is then practice",
      between({ min: 0, max: MAX_SEED }),
    )
    .option("--level <n>", "marathon's starting level", between({ min: 1, max: 20 }))
    .option(
      "--lines <n>",
      "sprint's goal, or dig's rows of garbage",
      between({ min: 1, max: 1000 }),
    )
    .option("--das <frames>", "the delay before a held move repeats", between(HANDLING_OPTIONS.das))
    .option(
      "--arr <frames>",
      "the time between repeats; 0 is instant",
      between(HANDLING_OPTIONS.arr),
    )
    .option("--sdf <factor>", 'the speed of a soft drop, or "instant"', parser(SOFT_DROP_FACTOR))
    .option("--pieces <set>", `a piece file, or ${[...BUILT_IN_SETS.keys()].join(" or ")}`)
    .option("--width <n>", "the well's columns", between(WIDTHS))
    .option("--height <n>", "the well's visible rows", between(HEIGHTS))
    .addOption(themeOption);
}

gameCommand("play")
  .description("Play (the default command)")
  .option("--race <replay>", 'race a replay, a share code or your "best"')
  .addHelpText(
    "after",
    examples(
      "play --mode master",
      "play --mode sprint --lines 20 --das 7 --arr 0",
      "play --mode marathon --pieces pentomino --width 12",
      "play --mode sprint --race best",
    ),
  )
  .action(async (flags) => (await import("./cli/commands/play.ts")).play(flags));

gameCommand("record")
  .description("Play one game into a file")
  .argument("<file>", "where to write the replay")
  .option("-f, --force", "overwrite the file if it exists")
  .addHelpText(
    "after",
    examples("record my.blocky", "record my.blocky --mode 20g --seed 42 --force"),
  )
  .action(async (file, flags) => (await import("./cli/commands/play.ts")).record(file, flags));

program.command("simulate")
  .description("Verify replays, at full speed and with no screen")
  .argument("<path...>", "files, folders, share codes, or - for standard input")
  .option("--json", "print a JSON object for each replay")
  .option("-q, --quiet", "print only failures and the summary")
  .option(
    "-j, --jobs <n>",
    "threads to use (default: by cores and work)",
    between({ min: 1, max: 256 }),
  )
  .option("--shard <i/n>", "verify only share i of n", parser(SHARD))
  .option("--junit <file>", "also write a JUnit XML report")
  .option("--trace", "print the state at each piece")
  .option("--update", "write the simulated checks and result into the files")
  .addHelpText(
    "after",
    "\nExit code: 0 all verified, 1 a mismatch or incomplete, 2 invalid or unsupported.",
  )
  .addHelpText(
    "after",
    examples(
      "simulate my.blocky",
      "simulate replays --quiet --shard 1/4 --junit report.xml",
      "simulate typed-test.blocky --update",
    ),
  )
  .action(async (paths, flags) => {
    // A natural end would wait for the optimizing compiler, whose work is no longer needed.
    Deno.exit(await (await import("./cli/commands/simulate.ts")).simulate(paths, flags));
  });

program.command("watch")
  .description("Play a replay back: seek, step, or take over")
  .argument("<replay>", REPLAY)
  .option("--from <time>", "start here, such as 1:30", parser(TIME))
  .option("--speed <factor>", "0.25 to 16", parser(SPEED))
  .addOption(themeOption)
  .addHelpText("after", examples("watch my.blocky", "watch my.blocky --from 4:15 --speed 2"))
  .action(async (replay, flags) => (await import("./cli/commands/watch.ts")).watch(replay, flags));

program.command("share")
  .description("Print a replay as a one-line code")
  .argument("<replay>", REPLAY)
  .addHelpText("after", examples("share my.blocky", "watch 'blocky1:...'"))
  .action(async (replay) => (await import("./cli/commands/share.ts")).share(replay));

program.command("export")
  .description("Write a replay as a .gif, .cast, .fumen or .blocky")
  .argument("<replay>", REPLAY)
  .requiredOption("-o, --output <file>", "its extension chooses the format")
  .option("--from <time>", "start here, such as 1:30", parser(TIME))
  .option("--to <time>", "stop here", parser(TIME))
  .option("--speed <factor>", "0.25 to 16", parser(SPEED))
  .option("-f, --force", "overwrite the file if it exists")
  .addHelpText(
    "after",
    examples(
      "export my.blocky -o best.gif --from 1:00 --to 1:30 --speed 2",
      "export 'blocky1:...' -o theirs.blocky",
    ),
  )
  .action(async (replay, flags) =>
    (await import("./cli/commands/export.ts")).exportReplay(replay, flags)
  );

program.command("stats")
  .description("Study a game, or your progress over a folder of them")
  .argument("<replay...>", "files, folders or share codes")
  .option("--json", "print a JSON object for each replay")
  .addHelpText("after", examples("stats my.blocky", "stats ~/.local/share/blocky/replays"))
  .action(async (paths, flags) => {
    Deno.exitCode = await (await import("./cli/commands/stats.ts")).stats(paths, flags);
  });

program.command("scores")
  .description("List your best games")
  .addOption(new Option("-m, --mode <mode>", "only this mode").choices(MODE_NAMES))
  .option("--json", "print a JSON object for each game")
  .addHelpText("after", examples("scores", "scores --mode sprint --json"))
  .action(async (flags) => (await import("./cli/commands/scores.ts")).scores(flags));

gameCommand("bot")
  .description("Watch a bot play, or save its game")
  .option("-o, --output <file>", "write the replay instead of showing it")
  .option("-f, --force", "overwrite the file if it exists")
  .addHelpText("after", examples("bot --mode 20g", "bot --mode master --seed 1 -o bot.blocky"))
  .action(async (flags) => (await import("./cli/commands/bot.ts")).bot(flags));

program.command("bench")
  .description("Time the engine on replays")
  .argument("[path...]", "files or folders (default: twelve built-in games)")
  .option("--json", "print one JSON object")
  .addHelpText("after", examples("bench", "bench replays --json"))
  .action(async (paths, flags) => (await import("./cli/commands/bench.ts")).bench(paths, flags));

program.command("keys")
  .description("Show what the terminal sends for each key")
  .addHelpText("after", examples("keys"))
  .action(async () => (await import("./cli/commands/keys.ts")).keys());

program.command("pieces")
  .description("Print a built-in piece set, to start your own from")
  .addArgument(new Argument("<set>", "the set's name").choices([...BUILT_IN_SETS.keys()]))
  .addHelpText("after", examples("pieces cluster > my.pieces", "play --pieces my.pieces"))
  .action(async (name) => (await import("./cli/commands/pieces.ts")).pieces(name));

program.command("completions")
  .description("Print a shell's completion script")
  .addArgument(new Argument("<shell>", "its name").choices(["bash", "zsh", "fish", "powershell"]))
  .addHelpText(
    "after",
    examples(
      "completions bash >> ~/.bashrc",
      'completions zsh > "${fpath[1]}/_blocky"',
      "completions fish > ~/.config/fish/completions/blocky.fish",
    ),
  )
  .action(async (shell) => {
    if (shell === "bash") print((await import("./cli/completions.ts")).BASH_SCRIPT);
    else (await import("@bomb.sh/tab")).script(shell, "blocky", "blocky");
  });

// What the completion scripts run at each Tab.
program.command("complete", { hidden: true })
  .argument("[word...]")
  .action(async (words) => {
    printLines((await import("./cli/completions.ts")).completionsFor(program, words));
  });

try {
  // `deno task` starts in the project's folder, so the tasks say where they were called from.
  const callersFolder = Deno.env.get("BLOCKY_CWD");
  if (callersFolder) Deno.chdir(callersFolder);
  const [first = "--"] = Deno.args, namesNoCommand = /^-(?!h$|V$|-help$|-version$)/.test(first);
  const misplacedMode = Deno.args[first === "play" ? 1 : 0];
  if (MODE_NAMES.includes(misplacedMode)) {
    throw new UserError(`to play ${misplacedMode}, type: blocky play --mode ${misplacedMode}`);
  }
  await program.parseAsync(namesNoCommand ? ["play", ...Deno.args] : Deno.args, { from: "user" });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  warn(error.message);
  Deno.exit(error.exitCode);
}
