// Two games side by side: for playing a match, watching one, and its cast. Without room for four
// panels, the second game has one for all.
//
//   hold              next    hold              next        hold              next           hold
//   moments | well |          moments | well |              moments | well |        | well | next
//   figures           time    figures                       figures           time           figures

import type { Rules } from "../../engine/mode.ts";
import { type Figure, figuresOf } from "../../game/scene/figures.ts";
import { momentsFor, replayScenes } from "../../game/scene/scene.ts";
import { defaultSettings } from "../../game/settings.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { fitNames, unusualLag } from "../../game/words/match.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { type CellSize, USUAL_CELL } from "./blocks.ts";
import { type Canvas, type Size, wrapTo } from "./canvas.ts";
import {
  boxColumns,
  figuresEnd,
  largestCell,
  type Layout,
  MARGIN,
  MIN_ROWS,
  spareCells,
} from "./layout.ts";
import { drawBanner } from "./panels/banner.ts";
import { drawFigures } from "./panels/figures.ts";
import { drawHold, drawNext, FOOT_ROWS } from "./panels/previews.ts";
import { drawMoments, drawPlayersWell } from "./panels/well.ts";
import { drawScene, type SoloScene, type View } from "./scene.ts";
import type { Theme } from "./theme.ts";
import { wellColumns, wellRows } from "./well_view.ts";

interface Duel extends Pick<SoloScene, "preferences" | "hasSeekBar"> {
  readonly players: Pair<SoloScene>;
  /** Figures of both, such as the rounds won. The time follows them, unless a seek bar has it. */
  readonly standing?: readonly Figure[];
}

const NAME_ROWS = 2;

/** Returns where the first game went. */
export function drawDuel(canvas: Canvas, duel: Duel): Layout {
  const { theme } = canvas;
  const { players, standing = [], hasSeekBar, preferences = defaultSettings() } = duel;
  const places = layOutDuel(players[0].game.rules, theme, canvas);
  const [{ main: layout }] = places;
  const bottom = figuresEnd(canvas, layout, hasSeekBar);
  const shared = { canvas, theme, preferences };
  const views = both(places, ({ main }, side) => ({ ...players[side], ...shared, layout: main }));
  const wrapName = (name: string): string => wrapTo(name, layout.leftColumns, NAME_ROWS).join("\n");
  const names = fitNames(both(players, ({ name = "" }) => name), wrapName);
  both(views, (view, index) => drawSide(view, places[index], names[index].split("\n"), bottom));

  // The clock is that of the game which has come further.
  const { game, tally } = players[players[1].game.frame > players[0].game.frame ? 1 : 0];
  const figures = [...standing, ...hasSeekBar ? [] : figuresOf(game, tally).filter(isClock)];
  const middle = { ...layout, leftEnd: layout.right + layout.rightColumns };
  const top = bottom - 2 * figures.length;
  drawFigures({ ...views[0], layout: middle }, figures, { top, bottom });
  both(players, ({ banner }, index) => banner && drawBanner(views[index], banner));
  return layout;
}

function isClock({ kind }: Figure): boolean {
  return kind === "time";
}

function drawSide(view: View, place: DuelPlace, nameLines: string[], bottom: number): void {
  const { canvas, theme, game, tally, layout: { leftEnd } } = view;
  const moments = momentsFor(view);
  const figures = figuresOf(game, tally).filter((figure) => !isClock(figure));
  const gap = bottom - place.freeRow > 20 ? 1 : 0;
  const figuresTop = bottom - figures.length * (2 + gap) + gap;
  const nameTop = figuresTop - nameLines.length - gap;

  drawHold(view);
  drawNext({ ...view, layout: place.previews });
  drawPlayersWell(view, moments);
  drawMoments(view, moments, { top: place.freeRow, bottom: nameTop });
  nameLines.forEach((line, row) => canvas.textLeftOf(leftEnd, nameTop + row, line, theme.accent));
  drawFigures(view, figures, { top: figuresTop, bottom });
}

/** A game or a match as it is played back. A `banner` among the extras stands over the first well. */
export function drawReplay(
  canvas: Canvas,
  transport: Transport,
  extras: Partial<SoloScene & Duel> = {},
): Layout {
  const [scene, second] = replayScenes(transport);
  const first = { ...scene, banner: extras.banner ?? scene.banner };
  if (!second) return drawScene(canvas, { ...extras, ...first });
  const lag = unusualLag(transport.replay);
  const standing = [...extras.standing ?? [], ...lag ? [{ label: "UNUSUAL", value: lag }] : []];
  return drawDuel(canvas, { ...extras, players: [first, second], standing });
}

const GAP = 1;
/** The rows of a tetromino as it spawns. */
const PIECE_ROWS = 2;

/** The layouts of one game's panels, each as those of a lone game take it. */
interface DuelPlace {
  readonly main: Layout;
  readonly previews: Layout;
  /** The first row that the previews leave to the moments. */
  readonly freeRow: number;
}

/** Two wells, each with the column of its waiting garbage, and their panels. */
function duelColumns(rules: Rules, cell: CellSize, isEven: boolean): number {
  const [gap, panels] = isEven ? [3 * cell.width, 4] : [GAP, 3];
  return 2 * (1 + wellColumns(rules.width, cell)) + gap + panels * boxColumns(rules, cell);
}

export function smallestDuelWindow(rules: Rules): Size {
  return { columns: duelColumns(rules, USUAL_CELL, false), rows: MIN_ROWS };
}

function layOutDuel(rules: Rules, theme: Theme, window: Size): Pair<DuelPlace> {
  const room = window.columns - 2 * MARGIN;
  const cell = largestCell(rules, theme, window, (cell) => duelColumns(rules, cell, false));
  const isEven = duelColumns(rules, cell, true) <= room;
  const hiddenRows = Math.min(PIECE_ROWS, spareCells(rules, cell, window));
  const rows = wellRows(rules.height + hiddenRows, cell);
  const top = window.rows - rows >> 1;
  const box = boxColumns(rules, cell);
  const previewRows = Math.ceil(PIECE_ROWS * cell.height);
  // A spare column keeps the figures off the bar of waiting garbage.
  const air = duelColumns(rules, cell, isEven) < room ? 1 : 0;
  const layoutAt = (x: number): Layout => ({
    well: { x, floor: top + rows - 1, cell, hiddenRows },
    rival: null,
    top,
    bottom: top + rows,
    leftEnd: x - 1 - air,
    leftColumns: box,
    right: x + wellColumns(rules.width, cell),
    rightColumns: box,
    previewRows,
    nextIsAbove: false,
    hasBigFigures: false,
  });
  const holdEnd = top + previewRows + 2;
  const whole = (main: Layout): DuelPlace => ({ main, previews: main, freeRow: holdEnd });

  const columns = duelColumns(rules, cell, isEven) + air;
  const left = window.columns - columns >> 1;
  const first = whole(layoutAt(left + box + air + 1));
  const second = layoutAt(left + columns - box - wellColumns(rules.width, cell));
  if (isEven) return [first, whole(second)];
  const freeRow = holdEnd + previewRows + 2;
  return [first, {
    main: { ...second, leftEnd: second.right + box },
    previews: { ...second, top: holdEnd, bottom: freeRow + FOOT_ROWS },
    freeRow,
  }];
}
