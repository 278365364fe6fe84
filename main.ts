// The command tree, and the one use of the command library. Each command loads its code when it runs.

import { FILE_FORMATS, listExtensions } from "./cli/export/formats.ts";
import {
  command,
  type Commands,
  type Flag,
  type Invocation,
  quickInvocation,
  spellingsOf,
  valued,
  type ValuedFlag,
  withCommandNamed,
} from "./cli/flags/tree.ts";
import {
  BOT_STRENGTH,
  DAY,
  handlingValue,
  MODE,
  MODE_OPTION,
  NAME_OR_NONE,
  oneOf,
  PACE,
  PERCENT,
  PLAYER_NAME,
  SHARD,
  SPEED,
  TEXT,
  TIME,
  upTo,
  wholeNumber,
} from "./cli/flags/values.ts";
import {
  EXIT_BAD_INPUT,
  EXIT_OK,
  print,
  printLines,
  printWith,
  safeToEcho,
  warn,
} from "./cli/output.ts";
import { giveUpUnaskedPowers } from "./cli/permissions.ts";
import { BUILT_IN_SETS } from "./engine/pieces/built_in.ts";
import { HEIGHTS, MAX_SEED, WIDTHS } from "./engine/rules.ts";
import { HANDLING_WORDS, type HandlingName } from "./game/play/handling.ts";
import { LAYOUTS } from "./game/play/keys.ts";
import { TAPS_RANGE, THEME_NAMES, VOLUME_RANGE } from "./game/settings.ts";
import { Failure } from "./replay/failure.ts";

const SAVED_GAME = 'a saved game\'s name, "last" or "best"';
const REPLAY = `a file, a share code, ${SAVED_GAME}`;
const REPLAYS = `files, folders, share codes, - for standard input, ${SAVED_GAME}`;
const DRILL = "a built-in drill's name, or a fumen: its string, its URL or a file";
const PIECE_SETS = [...BUILT_IN_SETS.keys()];
const PIECE_SET = { ...TEXT, words: PIECE_SETS };
const ON_OR_OFF = oneOf(["on", "off"] as const);
const SEED = upTo(MAX_SEED, 0);

const lettered = <Given extends Flag>(short: string, flag: Given): Given => ({ ...flag, short });
const mode = (help: string): ValuedFlag<string> => lettered("m", valued("<mode>", MODE, help));
const seed = (help: string): ValuedFlag<number> => lettered("s", valued("<n>", SEED, help));
const output = (what: string, help: string): ValuedFlag<string> =>
  lettered("o", valued(what, TEXT, help));
const force = { short: "f", help: "overwrite the file if it exists" };
/** For every command that shows a game. */
const DISPLAY = {
  theme: valued("<theme>", oneOf(THEME_NAMES), "how the game looks"),
  sound: valued("<on|off>", ON_OR_OFF, "sound effects; M turns them on and off too"),
  volume: valued("<n>", wholeNumber(VOLUME_RANGE), "how loud they are, up to 100"),
};
const layout = valued("<layout>", oneOf(LAYOUTS), "the arcade modes' keys");
const name = valued("<name>", PLAYER_NAME, "yours, for the replay (default: the config's)");
const entry = { help: "with --seed: a game for a ranking, with no undo or hints" };
const whichMode = mode('the mode of "last" or "best"');
const onlyModes = { ...mode("only this mode; repeat it for several"), repeats: true } as const;
const jobs = lettered("j", valued("<n>", upTo(256), "threads to use (default: by cores and work)"));
const from = valued("<time>", TIME, "start here, such as 1:30");
const speed = valued("<factor>", SPEED, "0.25 to 16");

const page = valued("<n>", upTo(100_000), "the fumen's page, from 1");
const clear = valued("<rows>", upTo(20), "ask for a perfect clear within this height");

const handling = (name: HandlingName, unit: string): ValuedFlag<string> =>
  valued(unit, handlingValue(name), `${name.toUpperCase()}: ${HANDLING_WORDS[name].meaning}`);
const HANDLING = {
  das: handling("das", "<frames>"),
  arr: handling("arr", "<frames>"),
  dcd: handling("dcd", "<frames>"),
  sdf: handling("sdf", "<factor>"),
};

const GAME = {
  mode: mode("the game to play"),
  seed: seed("choose the pieces; the game is then practice"),
  level: valued("<n>", MODE_OPTION, "the starting level, in the modes that have one"),
  lines: valued("<n>", MODE_OPTION, "sprint's goal, or dig's rows of garbage"),
  ...HANDLING,
  queue: valued("<letters>", TEXT, "deal these pieces first, such as TIZO"),
  fumen: valued("<fumen>", TEXT, "start from a fumen: its string, its URL or a file"),
  page,
  pieces: valued("<set>", PIECE_SET, `a piece file, or ${PIECE_SETS.join(" or ")}`),
  width: valued("<n>", wholeNumber(WIDTHS), "the well's columns"),
  height: valued("<n>", wholeNumber(HEIGHTS), "the well's visible rows"),
};

const PLAYER = { ...DISPLAY, layout };

const taps = (whose: string): ValuedFlag<number> =>
  valued(
    "<n>",
    wholeNumber(TAPS_RANGE),
    `in classic, ${whose} taps a second (default: ${TAPS_RANGE.default})`,
  );

const PRACTICE = {
  practice: { help: "allow undo and hints; the game does not rank" },
  trainer: { help: "after a finesse fault, show the shortest keys and take the piece back" },
  taps: taps("a hint's"),
};

const OUTSIDE_BOT = {
  botCommand: {
    ...valued("<command>", TEXT, "run an outside bot that speaks the Tetris Bot Protocol"),
    repeats: true,
    needs: "shell",
  },
  pps: valued("<n>", PACE, "a bot's pieces a second"),
  think: valued("<ms>", upTo(10_000, 0), "an outside bot's time for each piece, with no screen"),
} as const;

export const COMMANDS: Commands = {
  play: command({
    summary: "Play (the default command)",
    flags: {
      ...GAME,
      ...PLAYER,
      ...PRACTICE,
      entry,
      name,
      race: valued("<replay>", TEXT, `race ${REPLAY}`),
    },
    examples: [
      "play --mode master",
      "play --mode sprint --lines 20 --das 100ms --arr 0",
      "play --mode marathon --pieces pentomino --width 12",
      "play --mode sprint --race best",
      "play --mode master --level 500 --practice",
      "play --fumen 'v115@...' --page 2",
    ],
    run: async (_, flags) => (await import("./cli/commands/play.ts")).play(flags),
  }),

  record: command({
    summary: "Play one game into a file",
    operand: { usage: "<file>", help: "where to write the replay" },
    flags: { ...GAME, ...PLAYER, ...PRACTICE, entry, name, force },
    examples: ["record my.blocky", "record ada.blocky --mode 20g --seed 42 --entry --name Ada"],
    run: async ([file], flags) =>
      (await import("./cli/commands/play.ts")).recordToFile(file, flags),
  }),

  daily: command({
    summary: "Play the day's game, which is the same for everyone",
    flags: { date: valued("<date>", DAY, "play an earlier day's"), name, ...HANDLING, ...PLAYER },
    examples: ["daily", "daily --date 2026-12-25"],
    run: async (_, flags) => (await import("./cli/commands/play.ts")).daily(flags),
  }),

  drill: command({
    summary: "Practise an opener, a perfect clear or a section",
    operand: { usage: "[drill]", help: `${DRILL} (default: list them)` },
    flags: {
      page,
      clear,
      level: valued("<n>", MODE_OPTION, "where a section of an arcade mode starts"),
      outline: valued("<on|off>", ON_OR_OFF, "show the target in the well"),
      seed: seed("choose the attempts' pieces"),
      ...HANDLING,
      ...PLAYER,
    },
    examples: [
      "drill",
      "drill tki",
      "drill master --level 500",
      "drill 'v115@...' --page 2",
      "drill 'v115@...' --clear 4",
    ],
    run: async ([name], flags) => (await import("./cli/commands/drill.ts")).drill(name, flags),
  }),

  solve: command({
    summary: "Find how a queue builds or clears a drill",
    operand: { usage: "[drill]", help: `${DRILL} (default with --clear: an empty well)` },
    flags: {
      queue: valued("<letters>", TEXT, "the pieces in order, such as TIZOSJL"),
      page,
      clear,
      output: output("<file>", "also write the solution as a replay"),
      force,
    },
    note: "Exit code: 0 solved, 1 no solution, 2 no drill, or a search past its 4 seconds.",
    examples: [
      "solve tki --queue ILOSZJT",
      "solve 'v115@...' --clear 4 --queue ITZOS -o clear.blocky",
    ],
    run: async ([name], flags) => (await import("./cli/commands/solve.ts")).solve(name, flags),
  }),

  versus: command({
    summary: "Fight our bot, an outside bot or a friend",
    flags: {
      strength: {
        ...valued("<level>", BOT_STRENGTH, `our bot's: ${BOT_STRENGTH.expected}`),
        repeats: true,
      },
      firstTo: valued("<n>", upTo(9), "the rounds that win the series"),
      listen: {
        ...valued("<[address:]port>", TEXT, "wait for a friend; a bare port is on loopback only"),
        needs: "network",
      },
      join: {
        ...valued("<line>", TEXT, "join a friend, by the line that their --listen printed"),
        needs: "network",
      },
      name,
      seed: seed("choose the pieces"),
      ...OUTSIDE_BOT,
      matches: valued("<n>", upTo(100_000), "let two bots play this many, with no screen"),
      json: { help: "print a JSON object for each match of two bots" },
      output: output("<folder>", "save the matches here"),
      force: { ...force, help: "overwrite the matches of two bots if they exist" },
      ...HANDLING,
      ...DISPLAY,
    },
    examples: [
      "versus --strength 3 --first-to 5",
      "versus --listen 7777 --name ada",
      "versus --join LINE",
      "versus --bot-command ./cold-clear-2 --pps 1.5",
      "versus --bot-command ./mine --strength 6 --matches 100",
    ],
    run: async (_, flags) => (await import("./cli/commands/versus.ts")).versus(flags),
  }),

  simulate: command({
    summary: "Verify replays and matches, at full speed and with no screen",
    operand: { usage: "<path...>", help: REPLAYS },
    flags: {
      json: { help: "print a JSON object for each replay" },
      quiet: { short: "q", help: "print only failures and the summary" },
      jobs,
      shard: valued("<i/n>", SHARD, "verify only share i of n"),
      junit: valued("<file>", TEXT, "also write a JUnit XML report"),
      force: { ...force, help: "let --junit overwrite an input or a replay" },
      trace: { help: "print the state at each piece" },
      update: { help: "write the simulated checks and result into the files" },
      mode: whichMode,
    },
    note: "Exit code: 0 all verified, 1 a mismatch or incomplete, 2 invalid or unsupported.",
    examples: [
      "simulate my.blocky",
      "simulate replays --quiet --shard 1/4 --junit report.xml",
      "simulate typed-test.blocky --update",
    ],
    run: async (paths, flags) =>
      (await import("./cli/commands/simulate.ts")).simulate(paths, flags),
  }),

  watch: command({
    summary: "Play a replay back: seek, step, or take over",
    operand: { usage: "<replay>", help: REPLAY },
    flags: { from, speed, ...PLAYER, taps: taps("a hint's"), mode: whichMode },
    examples: ["watch last", "watch best --mode sprint", "watch my.blocky --from 4:15 --speed 2"],
    run: async ([replay], flags) => (await import("./cli/commands/watch.ts")).watch(replay, flags),
  }),

  review: command({
    summary: "Grade each piece of a game, and show the costliest",
    operand: { usage: "<replay>", help: REPLAY },
    flags: { json: { help: "print one JSON object, with every piece" }, mode: whichMode },
    note: "Exit code: that of simulate. A replay with a fault is reviewed up to it.",
    examples: ["review last", "review best --mode sprint", "review my.blocky --json"],
    run: async ([replay], flags) =>
      (await import("./cli/commands/review.ts")).review(replay, flags),
  }),

  share: command({
    summary: "Print a replay as a one-line code",
    operand: { usage: "<replay>", help: REPLAY },
    flags: {
      name: valued("<name>", NAME_OR_NONE, 'the name that goes with it, or "" for none'),
      mode: whichMode,
    },
    examples: ["share my.blocky", 'share last --name ""', "watch 'blocky1:...'"],
    run: async ([replay], flags) =>
      (await import("./cli/commands/convert.ts")).share(replay, flags),
  }),

  export: command({
    summary: `Write a replay as ${listExtensions(FILE_FORMATS)}`,
    operand: { usage: "<replay>", help: REPLAY },
    flags: {
      output: { ...output("<file>", "its extension chooses the format"), isRequired: true },
      from,
      to: valued("<time>", TIME, "stop here"),
      speed,
      name: { ...name, help: "whose game it is, if the replay does not say" },
      force,
      mode: whichMode,
    },
    examples: [
      "export my.blocky -o my.html",
      "export best -o best.gif --from 1:00 --to 1:30 --speed 2",
      "export 'blocky1:...' -o theirs.blocky",
    ],
    run: async ([replay], flags) =>
      (await import("./cli/commands/convert.ts")).exportReplay(replay, flags),
  }),

  import: command({
    summary: "Turn a TETR.IO sprint into a replay",
    operand: { usage: "<file>", help: "a .ttr file, or - for standard input" },
    flags: {
      output: output("<file>", "where to write the replay (default: beside the file)"),
      force,
    },
    examples: ["import best.ttr -o best.blocky", "play --race best.ttr"],
    run: async ([file], flags) =>
      (await import("./cli/commands/convert.ts")).importGame(file, flags),
  }),

  stats: command({
    summary: "Study a game, or your progress over a folder of them",
    operand: { usage: "[replay...]", help: `${REPLAYS} (default: your replay folder)` },
    flags: { mode: onlyModes, json: { help: "print a JSON object for each replay" } },
    examples: ["stats", "stats --mode sprint", "stats last", "stats my.blocky --json"],
    run: async (paths, flags) => (await import("./cli/commands/stats.ts")).stats(paths, flags),
  }),

  scores: command({
    summary: "List your best games, or rank other people's",
    operand: { usage: "[path...]", help: `saved chats, ${REPLAYS} (default: your replay folder)` },
    flags: {
      mode: onlyModes,
      seed: {
        ...seed("rank the games dealt from this seed; repeat it for several"),
        repeats: true,
      },
      standings: { help: "a row for each player, over the seeds or else the daily games" },
      json: { help: "print a JSON object for each row" },
      csv: { help: "print a table for a spreadsheet", conflicts: "json" },
      jobs,
    },
    examples: [
      "scores",
      "scores --mode sprint --json",
      "scores entries --seed 2027 --csv > results.csv",
      "scores chat.txt --standings",
    ],
    run: async (paths, flags) => (await import("./cli/commands/scores.ts")).scores(paths, flags),
  }),

  bot: command({
    summary: "Watch a bot play, or save its game",
    flags: {
      ...GAME,
      ...PLAYER,
      output: output("<file>", "write the replay instead of showing it"),
      force,
      taps: taps("the bot's"),
      ...OUTSIDE_BOT,
    },
    examples: [
      "bot --mode 20g",
      "bot --mode classic --level 18 --taps 15",
      "bot --mode master --seed 1 -o bot.blocky",
      "bot --mode sprint --bot-command ./mine -o mine.blocky",
    ],
    run: async (_, flags) => (await import("./cli/commands/bot.ts")).bot(flags),
  }),

  bench: command({
    summary: "Time the engine on replays",
    operand: {
      usage: "[path...]",
      help: `files, folders, ${SAVED_GAME} (default: twelve built-in games)`,
    },
    flags: {
      mode: whichMode,
      against: valued(
        "<folder>",
        TEXT,
        "compare with another checkout of blocky; this runs that folder's code",
      ),
      maxSlowdown: valued("<percent>", PERCENT, "fail if this one surely takes so much longer"),
      json: { help: "print one JSON object" },
    },
    note: "Exit code: 0 timed, 1 too slow, a mismatch or incomplete, 2 any other fault.",
    examples: ["bench", "bench replays --json", "bench --against ../main --max-slowdown 5"],
    run: async (paths, flags) => (await import("./cli/commands/bench.ts")).bench(paths, flags),
  }),

  keys: command({
    summary: "Show what the terminal sends for each key",
    flags: {},
    examples: ["keys"],
    run: async () => (await import("./cli/commands/play.ts")).keys(),
  }),

  pieces: command({
    summary: "Print a built-in piece set, to start your own from",
    operand: { usage: "<set>", help: "the set's name", choices: PIECE_SETS },
    flags: {},
    examples: ["pieces cluster > my.pieces", "play --pieces my.pieces"],
    run: ([name]) => print(BUILT_IN_SETS.get(name)!),
  }),

  completions: command({
    summary: "Print a shell's completion script",
    operand: { usage: "<shell>", help: "its name", choices: ["bash", "zsh", "fish", "powershell"] },
    flags: {},
    examples: [
      "completions bash >> ~/.bashrc",
      'completions zsh > "${fpath[1]}/_blocky"',
      "completions fish > ~/.config/fish/completions/blocky.fish",
    ],
    async run([shell]): Promise<void> {
      if (shell === "bash") return print((await import("./cli/flags/completions.ts")).BASH_SCRIPT);
      const { script } = await import("@bomb.sh/tab");
      printWith(() => script(shell, "blocky", "blocky"));
    },
  }),

  // What the completion scripts run at each Tab.
  complete: command({
    operand: { usage: "[word...]", help: "" },
    flags: {},
    examples: [],
    run: async (words) =>
      printLines((await import("./cli/flags/completions.ts")).completionsFor(COMMANDS, words)),
  }),
};

const SUMMARY = "Tetris The Grand Master in a terminal, where every game is a replay to verify.";
const FIRST_STEPS = [
  "                        play",
  "daily                   play the day's game",
  "versus                  fight the bot",
  "record my.blocky        play one game into a file",
  "simulate my.blocky      verify its score",
  "review last             see what to do better",
  "help simulate           a command's flags and examples",
];

/** Reads any command line. For help, or a mistake, it prints and exits. */
export async function libraryInvocation(args: string[]): Promise<Invocation> {
  const { Argument, Command, InvalidArgumentError, Option } = await import("commander");
  const { VERSION } = await import("./cli/version.ts");
  const examples = (lines: readonly string[]): string =>
    `\nExamples:\n${lines.map((line) => `  blocky ${line}`).join("\n")}`;
  const optionOf = (key: string, flag: Flag): InstanceType<typeof Option> => {
    const { placeholder = "", help, value, repeats, isRequired = false, conflicts = [] } = flag;
    const spelling = `${spellingsOf(key, flag).join(", ")} ${placeholder}`.trim();
    const option = new Option(spelling, help).makeOptionMandatory(isRequired).conflicts(conflicts);
    if (!value) return option;
    // For the help to list. The parser below takes the place of the one that this sets.
    if (value.choices) option.choices(value.choices);
    return option.argParser((text, earlier: unknown) => {
      const read = value.read(text);
      if (read === null) throw new InvalidArgumentError(`Expected ${value.expected}.`);
      return repeats ? [earlier ?? [], read].flat() : read;
    });
  };

  const program = new Command("blocky").description(SUMMARY).version(VERSION)
    .showHelpAfterError("(--help shows the usage)")
    .configureOutput({
      writeOut: print,
      outputError: (text, write) => write(safeToEcho(text, args)),
    })
    .exitOverride(({ exitCode }) => Deno.exit(exitCode === 0 ? EXIT_OK : EXIT_BAD_INPUT))
    .addHelpText("after", examples(FIRST_STEPS));
  const found = Promise.withResolvers<Invocation>();
  for (const [name, command] of Object.entries(COMMANDS)) {
    const { summary = "", operand, note } = command;
    const branch = program.command(name, { hidden: summary === "" }).description(summary)
      .addHelpText("after", (note ? `\n${note}\n` : "") + examples(command.examples))
      .action(() => found.resolve({ command, operands: branch.args, flags: branch.opts() }));
    for (const [key, flag] of Object.entries(command.flags)) branch.addOption(optionOf(key, flag));
    if (!operand) continue;
    const argument = new Argument(operand.usage, operand.help);
    branch.addArgument(operand.choices ? argument.choices(operand.choices) : argument);
  }
  program.parse(args, { from: "user" });
  return found.promise;
}

async function main(): Promise<number> {
  // `deno task` starts in the project's folder, so the tasks say where they were called from.
  const callersFolder = Deno.env.get("BLOCKY_CWD");
  if (callersFolder) Deno.chdir(callersFolder);
  const args = withCommandNamed(Deno.args);
  giveUpUnaskedPowers(COMMANDS, args);
  const { command, operands, flags } = quickInvocation(COMMANDS, args) ??
    await libraryInvocation(args);
  return await command.run(operands, flags as never) ?? Deno.exitCode;
}

// The tests import the tree and both of its readers.
if (import.meta.main) {
  try {
    // A natural end would wait for the optimizing compiler, whose work is no longer needed.
    Deno.exit(await main());
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn(error.message);
    Deno.exit(EXIT_BAD_INPUT);
  }
}
