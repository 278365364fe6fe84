// The game's own screen: for playing, racing and watching, and for exported casts.

import type { Extras } from "../../game/scene/cells.ts";
import { type Figure, figuresOf } from "../../game/scene/figures.ts";
import { momentsFor, type Scene } from "../../game/scene/scene.ts";
import { defaultSettings } from "../../game/settings.ts";
import type { Canvas } from "./canvas.ts";
import { drawKeyHelp, type KeyHelp, keyHelpFits } from "./key_help.ts";
import { figuresEnd, type Layout, layOut } from "./layout.ts";
import { type Banner, drawBanner } from "./panels/banner.ts";
import { drawCounts, drawMilestones } from "./panels/counts.ts";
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

/** A scene, with what only a terminal adds to it. */
export interface SoloScene extends Scene {
  readonly preferences?: Preferences;
  readonly splitsToBeat?: readonly number[];
  readonly rival?: Scene;
  readonly help?: readonly KeyHelp[];
  /** In place of the mode's name. */
  readonly title?: string;
  /** Quiet lines under that. */
  readonly notes?: readonly string[];
  /** In place of the mode's own. */
  readonly figures?: readonly Figure[];
  readonly banner?: Banner;
  /** Whether a seek bar will be drawn. In a short window it takes the place of the floor. */
  readonly hasSeekBar?: boolean;
}

/** Returns where the parts went. */
export function drawScene(canvas: Canvas, scene: SoloScene): Layout {
  const { theme } = canvas;
  const { game, tally, rival, banner, litButtons, isHidden, help = [] } = scene;
  const preferences: Preferences = scene.preferences ?? defaultSettings();

  const layout = layOut(game.rules, theme, canvas, rival !== undefined);
  const view: View = { ...scene, canvas, theme, layout, preferences };
  const moments = momentsFor(scene);

  const belowNext = drawNext(view);
  const freeRow = rival ? belowNext : drawCounts(view, belowNext);
  drawPlayersWell(view, moments);
  const momentsTop = drawHold(view);
  const bottom = figuresEnd(canvas, layout, scene.hasSeekBar);
  const lostRows = preferences.secrets ? 0 : layout.bottom - bottom;
  const figuresTop = momentsTop + MOMENT_ROWS - lostRows;
  if (preferences.secrets) drawSecrets(view, momentsTop);
  else drawMoments(view, moments, { top: momentsTop, bottom: figuresTop });
  drawFigures(view, scene.figures ?? figuresOf(game, tally), { top: figuresTop, bottom });
  if (game.lockDelay > 0) drawLockBar(view);
  drawMilestones(view);
  if (showsFaults(view)) drawFaults(view);

  const side = rival ? undefined : sideArea(view, freeRow, help.length);
  const showsHelp = side && keyHelpFits(help, side.width);
  if (showsHelp) drawKeyHelp(canvas, side, help);
  const outer = outerArea(layout);
  if (rival) drawRival(view, rival);
  else if (outer) {
    const buttonsTop = layout.bottom - 1 - (litButtons === undefined ? 0 : BUTTONS_ROWS);
    drawStanding(view, outer, buttonsTop - 1);
    if (litButtons !== undefined) drawButtons(view, { x: outer.x, y: buttonsTop }, litButtons);
  }
  // Help that has no room beside the well is shown in it during a pause.
  const moreKeys = isHidden && !showsHelp ? help.filter(({ isGameKey }) => isGameKey) : [];
  if (banner) drawBanner(view, { ...banner, keys: banner.keys?.concat(moreKeys) }, side);
  return layout;
}

/** What a player may choose not to see. */
interface Preferences extends Extras {
  /** The most previews to show. */
  readonly previews: number;
  readonly finesse: boolean;
}

/** What every panel needs: a game, and where and how to draw it. */
export interface View extends SoloScene {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly layout: Layout;
  readonly preferences: Preferences;
}
