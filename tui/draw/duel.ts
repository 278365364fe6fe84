// Two games side by side: for playing a match, watching one, and its cast.

import { momentsOf } from "../../game/look/moments.ts";
import type { Playback } from "../../game/watch/playback.ts";
import { type Figure, figuresOf } from "../../game/words/figures.ts";
import { namesOf } from "../../game/words/match.ts";
import { endingOf } from "../../game/words/result.ts";
import { both, type Pair } from "../../replay/match/file.ts";
import type { Match } from "../../replay/match/verify.ts";
import type { Canvas } from "./canvas.ts";
import { type DuelPlace, layOutDuel } from "./duel_layout.ts";
import { type Layout, seekBarRow } from "./layout.ts";
import { wrap } from "./lettering.ts";
import { type Banner, drawBanner } from "./panels/banner.ts";
import { drawFigures } from "./panels/figures.ts";
import { drawHold, drawNext } from "./panels/previews.ts";
import { type Player, type Preferences, SHOW_ALL, type View } from "./panels/view.ts";
import { drawMoments, drawPlayersWell } from "./panels/well.ts";
import type { Theme } from "./theme.ts";

interface DuelPlayer extends Player {
  readonly name: string;
  readonly banner?: Banner;
}

interface Duel {
  readonly players: Pair<DuelPlayer>;
  /** Figures of both, such as the rounds won. The time follows them, unless a seek bar has it. */
  readonly standing?: readonly Figure[];
  readonly preferences?: Preferences;
  readonly hidden?: boolean;
  /** Whether a seek bar will be drawn. In a short window it takes the place of the floor. */
  readonly hasSeekBar?: boolean;
}

const NAME_ROWS = 2;

/** Returns where the first game went. */
export function drawDuel(canvas: Canvas, theme: Theme, duel: Duel): Layout {
  const { players, standing = [], hasSeekBar = false, preferences = SHOW_ALL, hidden = false } =
    duel;
  const places = layOutDuel(players[0].game.rules, theme, canvas);
  const [{ main: layout }] = places;
  const lostRows = Number(hasSeekBar && seekBarRow(canvas, layout) < layout.bottom);
  const bottom = layout.bottom - lostRows;
  const views = both(players, ({ game, tally }, index): View => (
    { canvas, theme, layout: places[index].main, game, tally, hidden, preferences }
  ));
  both(views, (view, index) => drawSide(view, places[index], players[index].name, bottom));

  // The clock is that of the game which has come further.
  const { game, tally } = players[Number(players[1].game.frame > players[0].game.frame)];
  const shared = [...standing, ...hasSeekBar ? [] : figuresOf(game, tally).filter(isClock)];
  const middle = {
    ...views[0],
    layout: { ...layout, leftEnd: layout.right + layout.rightColumns },
  };
  drawFigures(middle, shared, bottom - 2 * shared.length, bottom);
  both(players, ({ banner }, index) => banner && drawBanner(views[index], banner));
  return layout;
}

function isClock({ kind }: Figure): boolean {
  return kind === "time";
}

function drawSide(view: View, place: DuelPlace, name: string, bottom: number): void {
  const { canvas, theme, game, tally, hidden, layout: { leftEnd, leftColumns } } = view;
  const moments = hidden ? [] : momentsOf(game, tally);
  const figures = figuresOf(game, tally).filter((figure) => !isClock(figure));
  const isRoomy = bottom - place.freeRow > 20;
  const figuresTop = bottom - figures.length * (isRoomy ? 3 : 2) + Number(isRoomy);
  const nameLines = wrap(name, leftColumns).slice(0, NAME_ROWS);
  const nameTop = figuresTop - nameLines.length - Number(isRoomy);

  drawHold(view);
  drawNext({ ...view, layout: place.previews });
  drawPlayersWell(view, moments);
  drawMoments(view, place.freeRow, nameTop, moments);
  nameLines.forEach((line, row) => canvas.textLeftOf(leftEnd, nameTop + row, line, theme.accent));
  drawFigures(view, figures, figuresTop, bottom);
}

/** The games of a match as they are played back. Once both are at their end, each has its fate. */
export function replayedPlayers(match: Match, playbacks: readonly Playback[]): Pair<DuelPlayer> {
  const isOver = playbacks.every(({ isAtEnd }) => isAtEnd);
  return both(namesOf(match), (name, index) => {
    const { game, tally } = playbacks[index];
    const heading = endingOf(match, index).text;
    return { name, game, tally, banner: isOver ? { heading } : undefined };
  });
}
