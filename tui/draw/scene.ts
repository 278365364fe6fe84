// The game's own screen: for playing, racing and watching, and for exported casts.

import type { FullView } from "../../engine/view.ts";
import { hintAdvice } from "../../game/review/hint.ts";
import type { Extras } from "../../game/scene/cells.ts";
import { type Moment, momentsOf } from "../../game/scene/moments.ts";
import { defaultSettings } from "../../game/settings.ts";
import { type Figure, figuresOf } from "../../game/scene/figures.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import type { Canvas } from "./canvas.ts";
import { drawKeyHelp, type KeyHelp, keyHelpFits } from "./key_help.ts";
import { type Layout, layOut, seekBarRow } from "./layout.ts";
import { type Banner, drawBanner } from "./panels/banner.ts";
import {
  drawFaults,
  drawFigures,
  drawLockBar,
  drawSecrets,
  showsFaults,
} from "./panels/figures.ts";
import { drawHold, drawNext } from "./panels/previews.ts";
import { BUTTONS_ROWS, drawButtons, sideArea } from "./panels/side_help.ts";
import { drawRival, drawStanding, outerArea } from "./panels/standing.ts";
import { drawMoments, drawPlayersWell, MOMENT_ROWS } from "./panels/well.ts";
import type { Theme } from "./theme.ts";
import { drawContents, drawEmptyWell, type Outlines } from "./well_view.ts";

export interface Scene extends Player, Outlines {
  readonly preferences?: Preferences;
  /** The buttons to show as down, as bits. A player needs no telling. */
  readonly litButtons?: number;
  /** The splits to beat. */
  readonly splitsToBeat?: readonly number[];
  readonly rival?: Rival;
  readonly help?: readonly KeyHelp[];
  /** In place of the mode's name. */
  readonly title?: string;
  /** Quiet lines under that. */
  readonly notes?: readonly string[];
  /** In place of the mode's own. */
  readonly figures?: readonly Figure[];
  readonly banner?: Banner;
  readonly hidden?: boolean;
  /** Whether a seek bar will be drawn. In a short window it takes the place of the floor. */
  readonly hasSeekBar?: boolean;
}

/** Returns where the parts went. */
export function drawScene(canvas: Canvas, scene: Scene): Layout {
  const { theme } = canvas;
  const { game, tally, rival, banner, help = [] } = scene;
  const { hidden = false, splitsToBeat = [] } = scene;
  const preferences: Preferences = scene.preferences ?? defaultSettings();
  const litButtons = tally.isImported ? undefined : scene.litButtons;
  const layout = layOut(game.rules, theme, canvas, rival !== undefined);
  const view: View = { canvas, theme, layout, game, tally, hidden, preferences };
  const moments = hidden ? [] : momentsFor(scene);
  const advice = scene.hint && !hidden ? hintAdvice(scene.hint, game) : [];
  moments.unshift(...advice.map((text): Moment => ({ text, colour: "cyan", isMajor: false })));

  const freeRow = drawNext(view);
  drawPlayersWell(view, moments, { hint: scene.hint, target: scene.target });
  const momentsTop = drawHold(view);
  const lostRows = Number(scene.hasSeekBar === true && seekBarRow(canvas, layout) < layout.bottom);
  const figuresTop = momentsTop + MOMENT_ROWS - (preferences.secrets ? 0 : lostRows);
  if (preferences.secrets) drawSecrets(view, momentsTop);
  else drawMoments(view, momentsTop, figuresTop, moments);
  drawFigures(view, scene.figures ?? figuresOf(game, tally), figuresTop, layout.bottom - lostRows);
  if (game.lockDelay > 0) drawLockBar(view);
  if (showsFaults(view)) drawFaults(view);

  const side = rival ? undefined : sideArea(view, freeRow, help.length);
  const showsHelp = side && keyHelpFits(help, side.width);
  if (showsHelp) drawKeyHelp(canvas, side, help);
  const outer = outerArea(layout);
  if (rival) {
    drawEmptyWell(canvas, rival.game, layout.rival!);
    if (!hidden) drawContents(canvas, rival, layout.rival!, { extras: preferences });
    drawRival(view, rival, splitsToBeat);
  } else if (outer) {
    const buttonsTop = layout.bottom - 1 - (litButtons === undefined ? 0 : BUTTONS_ROWS);
    drawStanding(view, outer, buttonsTop - 1, scene);
    if (litButtons !== undefined) drawButtons(view, outer.x, buttonsTop, litButtons);
  }
  // Help that has no room beside the well is shown in it during a pause.
  const moreKeys = hidden && !showsHelp ? help.filter(({ isGameKey }) => isGameKey) : [];
  if (banner) {
    drawBanner(
      view,
      banner.keys ? { ...banner, keys: [...banner.keys, ...moreKeys] } : banner,
      side,
    );
  }
  return layout;
}

export interface Player {
  readonly game: FullView;
  readonly tally: Tally;
  /** A word on the piece in play, which stands first among the moments. */
  readonly label?: Moment;
}

export interface Rival extends Player {
  readonly name?: string | null;
}

export function momentsFor({ game, tally, label }: Player): Moment[] {
  return [...label ? [label] : [], ...momentsOf(game, tally)];
}

/** What a player may choose not to see. */
export interface Preferences extends Extras {
  /** The most previews to show. */
  readonly previews: number;
  readonly finesse: boolean;
}

/** What every panel needs: a game, and where and how to draw it. */
export interface View extends Player {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly layout: Layout;
  readonly preferences: Preferences;
  /** A pause shows no pieces, so that it gives no time to think. */
  readonly hidden: boolean;
}
