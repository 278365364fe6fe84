// A run of attempts at one drill. It deals each while the one before is played, and keeps the record.

import { Solver } from "../../engine/bot/solver/solver.ts";
import { modeId } from "../../engine/modes.ts";
import { Random } from "../../engine/random.ts";
import { MAX_SEED } from "../../engine/rules.ts";
import { type Clock, inSlices, workUntil } from "../clock.ts";
import { type GameHost, SavedGame } from "../play/saved_game.ts";
import { PRACTICE_MODE } from "../start/practice.ts";
import { Attempt } from "./attempt.ts";
import { type Deal, DrillDealer } from "./deal.ts";
import type { Drill } from "./drills.ts";
import { noDrill } from "./goal.ts";
import { DrillProgress } from "./progress.ts";
import { type DrillRecord, NO_RECORD, oneAttempt } from "./record.ts";

/** More than one, so that a player can skip an attempt as soon as it starts. */
const DEALS_AHEAD = 3;
/** Only the first attempt is waited for. A page of more than a few bags may take this long. */
const FIRST_BAGS_MS = 500, FIRST_PROOF_MS = 2500;

export class DrillRun {
  private readonly solver = new Solver();
  private readonly random: Random;
  private last?: SavedGame;
  /** The pieces of the attempt in play. A section has only a seed. */
  private seed: number;
  private deal: Deal | null = null;
  private readonly upcoming: Deal[] = [];
  /** Present while an attempt is being dealt. */
  private cancelDealing?: () => void;

  /** Throws a `Failure` if it finds no pieces that reach the drill's goal. */
  constructor(
    readonly drill: Drill,
    private readonly host: GameHost,
    private readonly clock: Clock,
  ) {
    this.random = new Random(host.nextSeed());
    this.seed = this.random.below(MAX_SEED);
    if (drill.section) return;
    const dealer = this.dealer();
    this.deal = workUntil(clock, clock.now() + FIRST_BAGS_MS, dealer.bagOrder()) ??
      this.firstInAnyOrder(dealer);
  }

  private firstInAnyOrder(dealer: DrillDealer): Deal {
    const deadline = this.clock.now() + FIRST_PROOF_MS;
    const deal = workUntil(this.clock, deadline, dealer.anyOrder());
    if (deal) return deal;
    const withFlip = deal === null && workUntil(this.clock, deadline, dealer.anyOrder(true));
    if (withFlip) throw dealer.onlyWithFlip();
    if (withFlip === null) throw dealer.noOrder();
    throw noDrill("it is too large: the search for a solution passed its limit");
  }

  get record(): DrillRecord {
    return this.host.store.drills.all.get(this.drill.name) ?? NO_RECORD;
  }

  /** The best pass, or a section's best in a whole game if that is quicker. */
  get framesToBeat(): number | null {
    const { mode, level = 0 } = this.drill.section ?? {};
    const inGame = mode &&
      this.host.scores.bestSections({ mode: modeId(mode), variant: "" })[level / mode.section.size];
    const best = Math.min(this.record.best ?? Infinity, inGame ?? Infinity);
    return best === Infinity ? null : best;
  }

  /** Starts an attempt with the pieces that were last dealt. */
  attempt(): SavedGame<Attempt> {
    const { deal, seed, solver, clock, host, drill: { name, section } } = this;
    const { well, hold } = deal?.goal ?? {};
    const setup = section
      ? { mode: modeId(section.mode), options: { level: section.level } }
      : { mode: PRACTICE_MODE, well, hold, queue: deal!.queue };

    const note = deal?.isBagOrder === false ? "not in bags" : undefined;
    this.dealAhead();
    const request = { setup: { ...setup, seed }, drill: name, note };
    const progress = new DrillProgress(deal?.goal ?? null);
    const attempt = new Attempt(request, host, progress, solver, clock);
    return this.last = new SavedGame(attempt, host, this.last);
  }

  /** Moves on to new pieces. It never waits: if they are not ready, the old ones come again. */
  dealAgain(): void {
    this.seed = this.random.below(MAX_SEED);
    this.deal = this.upcoming.shift() ?? this.deal;
  }

  /** Puts an attempt in the record. */
  count({ passFrames }: Attempt): void {
    this.host.store.drills.add(this.drill.name, oneAttempt(passFrames));
  }

  showOutline(outline: boolean): void {
    this.host.store.drills.add(this.drill.name, { outline });
  }

  /** Call it as the player leaves. */
  stop(): void {
    this.cancelDealing?.();
  }

  private dealAhead(): void {
    const { deal, upcoming, clock } = this;
    if (!deal || this.cancelDealing || upcoming.length === DEALS_AHEAD) return;
    this.cancelDealing = inSlices(clock, this.dealer().deal(), (dealt) => {
      this.cancelDealing = undefined;
      if (!dealt) return;
      upcoming.push(dealt);
      this.dealAhead();
    });
  }

  private dealer(): DrillDealer {
    const { solver, random, drill: { goals }, host: { settings } } = this;
    // With its own numbers, so that a seed gives the same attempts however the work is timed.
    const own = new Random(random.below(MAX_SEED));
    const goal = goals[own.below(goals.length)];
    return new DrillDealer(solver, own, goal, settings.handling.sdf === "instant");
  }
}
