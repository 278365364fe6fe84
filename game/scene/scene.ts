// One well at one moment, as data. The terminal, the page and the GIF each only draw it.

import type { Target } from "../../engine/bot/solver/problem.ts";
import type { ColourName } from "../../engine/pieces/drawings.ts";
import type { FullView } from "../../engine/view.ts";
import { isMatch } from "../../replay/open.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { listed } from "../../replay/words.ts";
import type { Session } from "../play/session.ts";
import { type Hint, hintAdvice } from "../review/hint.ts";
import { isMistake } from "../review/grades.ts";
import type { Review } from "../review/review.ts";
import type { Playback } from "../watch/playback.ts";
import type { Transport } from "../watch/transport.ts";
import { namesOf, playerOf } from "../words/match.ts";
import { withoutHashes } from "../words/result.ts";
import {
  colourOfGrade,
  describeKeys,
  describeLoss,
  describeProgress,
  labelOf,
} from "../words/review.ts";
import { minor, type Moment, momentsOf, outcomeOf } from "./moments.ts";

export interface Scene {
  readonly game: FullView;
  readonly tally: Tally;
  /** Whose well it is, where there are two. */
  readonly name?: string;
  /** What is outlined: the place for one piece, and a drill's target. */
  readonly hint?: Hint | null;
  readonly target?: Target;
  /** A word on the piece in play. It takes the place of what has just happened. */
  readonly label?: Moment;
  /** A sentence for someone who does not know what the mode is doing now. */
  readonly explanation?: string | null;
  /** The buttons to show as down, as bits. */
  readonly litButtons?: number;
  readonly banner?: Notice;
  /** A pause shows no pieces, so that it gives no time to think. */
  readonly isHidden?: boolean;
}

/** What stands over a well. */
export interface Notice {
  readonly heading: string;
  readonly colour?: ColourName;
  readonly lines?: readonly string[];
}

/** All that is said beside the well, the most important first. */
export function momentsFor({ game, tally, hint, label, isHidden }: Scene): Moment[] {
  if (isHidden) return [];
  const advice = (hint ? hintAdvice(hint, game) : []).map((text) => minor(text, "cyan"));
  return label ? [label, ...advice] : [...advice, ...momentsOf(game, tally)];
}

function sceneOf({ game, tally, litButtons, isAtEnd }: Playback): Scene {
  return { game, tally, litButtons: tally.isImported ? undefined : isAtEnd ? 0 : litButtons };
}

export function noticeOf({ text, colour }: Moment): Notice {
  return { heading: text, colour };
}

/** The player's well, and then the rival's if it is a race. */
export function liveScenes(session: Session, isHidden: boolean): Scene[] {
  const { game, tally, hint, lesson, rival } = session;
  const own = { game, tally, hint: hint ?? lesson?.piece, isHidden };
  if (!rival) return [own];
  const banner = rival.isAtEnd ? noticeOf(outcomeOf(rival.game)) : undefined;
  return [own, { ...sceneOf(rival), name: playerOf(rival.timeline.header), banner, isHidden }];
}

/** The name of a costly move that is about to be made, its cost, and the better place. */
function mistakeIn(review: Review, game: FullView): Partial<Scene> | undefined {
  const piece = review.pieces.at(game.pieces);
  if (!piece || game.frame < piece.spawn.shownAt) return;
  if (!isMistake(piece) && !review.summary?.costliest.includes(piece)) return;
  const cost = `It costs ${describeLoss(piece.loss, review.scale)}.`;
  return {
    hint: piece.better ?? piece,
    label: minor(labelOf(piece), colourOfGrade(piece)),
    explanation: listed([cost, piece.keys && `Shorter: ${describeKeys(piece.keys)}.`], " "),
  };
}

function searchLabel({ soughtMistake, foundNoMistake, reviews }: Transport): Moment | undefined {
  if (soughtMistake) return minor(describeProgress(reviews), "grey");
  if (foundNoMistake) return minor("no more mistakes", "grey");
}

/** A well for each game of a replay, where its transport stands. */
export function replayScenes(transport: Transport): Scene[] {
  const { replay, playbacks, reviews, isPaused, hint } = transport;
  const names = isMatch(replay) ? namesOf(replay) : [];
  return playbacks.map((playback, index) => {
    const { game, isAtEnd } = playback;
    return {
      ...sceneOf(playback),
      name: names[index],
      hint,
      label: searchLabel(transport),
      explanation: isAtEnd ? null : game.rules.mode.explainNow?.(game),
      banner: isAtEnd ? lastNotice(transport, index) : undefined,
      ...isPaused && !isAtEnd && !transport.soughtMistake && mistakeIn(reviews[index], game),
    };
  });
}

/** A fault is told over the well that has it. One that is the match's own goes to the first. */
function lastNotice({ replay, playbacks, endings }: Transport, index: number): Notice {
  const faulty = Math.max(0, playbacks.findIndex(({ timeline }) => timeline.verdict.error));
  const { status, error } = replay.verdict;
  if (!error || index !== faulty) return noticeOf(endings[index]);
  const lines = [`line ${error.line}`, "", withoutHashes(error.message)];
  return { heading: status.toUpperCase(), colour: "red", lines };
}
