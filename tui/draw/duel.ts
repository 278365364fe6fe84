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
import { type CellSize, cellSizes, USUAL_CELL } from "./blocks.ts";
import { type Canvas, type Size, wrapTo } from "./canvas.ts";
import { boxColumns, type Layout, MARGIN, MIN_ROWS, seekBarRow } from "./layout.ts";
import { drawBanner } from "./panels/banner.ts";
import { drawFigures } from "./panels/figures.ts";
import { drawHold, drawNext, FOOT_ROWS } from "./panels/previews.ts";
import { drawMoments, drawPlayersWell } from "./panels/well.ts";
import { drawScene, type Preferences, type SoloScene, type View } from "./scene.ts";
import type { Theme } from "./theme.ts";
import { wellColumns } from "./well_view.ts";

interface Duel {
  readonly players: Pair<SoloScene>;
  /** Figures of both, such as the rounds won. The time follows them, unless a seek bar has it. */
  readonly standing?: readonly Figure[];
  readonly preferences?: Preferences;
  /** Whether a seek bar will be drawn. In a short window it takes the place of the floor. */
  readonly hasSeekBar?: boolean;
}

const NAME_ROWS = 2;

/** Returns where the first game went. */
export function drawDuel(canvas: Canvas, duel: Duel): Layout {
  const { theme } = canvas;
  const {
    players,
    standing = [],
    hasSeekBar = false,
    preferences = defaultSettings(),
  } = duel;
  const places = layOutDuel(players[0].game.rules, theme, canvas);
  const [{ main: layout }] = places;
  const lostRows = Number(hasSeekBar && seekBarRow(canvas, layout) < layout.bottom);
  const bottom = layout.bottom - lostRows;
  const views = both(
    players,
    (scene, index): View => ({ ...scene, canvas, theme, layout: places[index].main, preferences }),
  );
  const names = fitNames(
    both(players, ({ name = "" }) => name),
    (name) => wrapTo(name, layout.leftColumns, NAME_ROWS).join("\n"),
  );
  both(views, (view, index) => drawSide(view, places[index], names[index].split("\n"), bottom));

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

function drawSide(view: View, place: DuelPlace, nameLines: string[], bottom: number): void {
  const { canvas, theme, game, tally, layout: { leftEnd } } = view;
  const moments = momentsFor(view);
  const figures = figuresOf(game, tally).filter((figure) => !isClock(figure));
  const isRoomy = bottom - place.freeRow > 20;
  const figuresTop = bottom - figures.length * (isRoomy ? 3 : 2) + Number(isRoomy);
  const nameTop = figuresTop - nameLines.length - Number(isRoomy);

  drawHold(view);
  drawNext({ ...view, layout: place.previews });
  drawPlayersWell(view, moments);
  drawMoments(view, place.freeRow, nameTop, moments);
  nameLines.forEach((line, row) => canvas.textLeftOf(leftEnd, nameTop + row, line, theme.accent));
  drawFigures(view, figures, figuresTop, bottom);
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

/** A well, the column of its waiting garbage, and its panels. */
function sideColumns(rules: Rules, cell: CellSize, panels: number): number {
  return 1 + wellColumns(rules.width, cell) + panels * boxColumns(rules, cell);
}

function duelColumns(rules: Rules, cell: CellSize, isEven: boolean): number {
  const gap = isEven ? 3 * cell.width : GAP;
  return sideColumns(rules, cell, 2) + gap + sideColumns(rules, cell, isEven ? 2 : 1);
}

export function smallestDuelWindow(rules: Rules): Size {
  return { columns: duelColumns(rules, USUAL_CELL, false), rows: MIN_ROWS };
}

function layOutDuel(rules: Rules, theme: Theme, window: Size): Pair<DuelPlace> {
  const room = { columns: window.columns - 2 * MARGIN, rows: window.rows - 2 * MARGIN };
  const cell =
    cellSizes(theme.skin(rules.forms)).find((cell) =>
      Math.ceil((rules.height + 1) * cell.height) + 1 <= room.rows &&
      duelColumns(rules, cell, false) <= room.columns
    ) ?? USUAL_CELL;
  const isEven = duelColumns(rules, cell, true) <= room.columns;
  const spare = Math.floor((room.rows - 1) / cell.height) - rules.height;
  const hiddenRows = Math.max(1, Math.min(PIECE_ROWS, spare));
  const rows = Math.ceil((rules.height + hiddenRows) * cell.height) + 1;
  const top = window.rows - rows >> 1;
  const box = boxColumns(rules, cell);
  const previewRows = Math.ceil(PIECE_ROWS * cell.height);
  // A spare column keeps the figures off the bar of waiting garbage.
  const air = Number(duelColumns(rules, cell, isEven) < room.columns);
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
