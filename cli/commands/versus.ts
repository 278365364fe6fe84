import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { HANDLING_NAMES } from "../../engine/handling_options.ts";
import { VERSUS } from "../../engine/modes.ts";
import { STRENGTH } from "../../game/settings.ts";
import { framesPerPieceAt } from "../../game/versus/brain.ts";
import type { Opponent } from "../../game/versus/round.ts";
import { Series } from "../../game/versus/series.ts";
import { Failure } from "../../replay/failure.ts";
import { SEAT_NAMES } from "../../replay/match/pair.ts";
import { type BotChoice, botOpponent } from "../bots/brains.ts";
import type { SeriesFlags } from "../bots/series.ts";
import { makeFolder } from "../files/write_file.ts";
import { refuseFlags } from "../flags/tree.ts";
import { FileHost, type ScreenFlags } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";
import { printLines, warn } from "../output.ts";

interface VersusFlags extends ScreenFlags, SeriesFlags {
  /** Places in the bot's strengths, from 1. */
  readonly strength?: readonly number[];
  readonly listen?: string;
  readonly join?: string;
  readonly firstTo?: number;
}

export async function versus(flags: VersusFlags): Promise<number> {
  const bots = botsOf(flags);
  if (flags.matches !== undefined || bots.length > 1) return botAgainstBot(bots, flags);
  refuseFlags(flags, ["think", "json", "force"], "goes with two bots, as in --matches 10");
  const { strength: [strength] = [], firstTo, output } = flags;
  const screenFlags = { ...flags, mode: VERSUS.name, versus: { strength, firstTo } };
  const host = await FileHost.open(screenFlags, { matchFolder: output });
  requireTerminal("versus");
  if (output !== undefined) makeFolder(output);
  const isFriend = wantsFriend(flags);
  const bot = withPaceInName(bots[0] ?? ourBot(STRENGTH.default, flags), flags);
  const opponent = await (isFriend ? friend(host, flags) : botOpponent(bot, () => host.nextSeed()));
  const series = new Series(host, opponent, host.versus.firstTo);
  if (isFriend) return runApp(host, ["versus", series, "after Enter"]);
  // The welcome screen can call only our own bot back.
  if (flags.botCommand) return runApp(host, ["versus", series]);
  return runApp(host, ["welcome"], ["versus", series]);
}

function wantsFriend({ listen, join }: VersusFlags): boolean {
  return listen !== undefined || join !== undefined;
}

function ourBot(place: number, { pps }: VersusFlags): BotChoice {
  const strength = STRENGTHS[place - 1];
  return { strength: pps ? { ...strength, framesPerPiece: framesPerPieceAt(pps) } : strength };
}

/** So that a win against a slowed bot is not one against its strength. */
function withPaceInName(bot: BotChoice, { pps }: VersusFlags): BotChoice {
  if (!("strength" in bot) || pps === undefined) return bot;
  return { strength: { ...bot.strength, name: `${bot.strength.name} at ${pps} pps` } };
}

/** Outside bots come first. */
function botsOf(flags: VersusFlags): BotChoice[] {
  const { botCommand = [], strength = [], pps } = flags;
  if (wantsFriend(flags)) {
    refuseFlags(flags, ["strength", "botCommand", "pps", "matches"], "does not go with a friend");
  }
  return [
    ...botCommand.map((command) => ({ command, framesPerPiece: framesPerPieceAt(pps) })),
    ...strength.map((place) => ourBot(place, flags)),
  ];
}

/** Our best takes any place that is left. */
async function botAgainstBot(bots: readonly BotChoice[], flags: VersusFlags): Promise<number> {
  if (bots.length > 2) throw new Failure(`a match has two bots, and ${bots.length} were given`);
  refuseFlags(
    flags,
    ["firstTo", "name", "theme", "sound", "volume", ...HANDLING_NAMES],
    "does not go with two bots",
  );
  const best = ourBot(STRENGTHS.length, flags);
  const [first = best, second = best] = bots;
  const { playSeries } = await import("../bots/series.ts");
  return playSeries([first, second], flags);
}

async function friend(host: FileHost, flags: VersusFlags): Promise<Opponent> {
  const { listen, join } = flags;
  const name = host.settings.name || SEAT_NAMES[join === undefined ? 0 : 1];
  if (join !== undefined) {
    refuseFlags(flags, ["listen"], "does not go with --join");
    refuseFlags(flags, ["firstTo", "seed"], "is chosen by the side that listens");
    return (await import("../link/join.ts")).joinFriend(join, { name });
  }
  const { listenForFriend } = await import("../link/listen.ts");
  const { firstTo } = host.versus;
  const own = { name, firstTo, nextSeed: () => host.nextSeed() };
  return listenForFriend(listen!, own, (line, advice) => {
    printLines([line]);
    warn(advice);
  });
}
