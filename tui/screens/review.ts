// A game's review: its costliest pieces, each beside the better place, and a way to try them again.

import type { Steps } from "../../engine/bot/work.ts";
import type { FullView } from "../../engine/view.ts";
import { type Review, type ReviewedPiece, reviewsOf, workAt } from "../../game/review/review.ts";
import { tableName, tableOf } from "../../game/scores/result.ts";
import { namesOf } from "../../game/words/match.ts";
import {
  adviceOn,
  colourOfGrade,
  countsOf,
  describeAccuracy,
  describeFlaw,
  describeLoss,
  namePiece,
  placesOf,
} from "../../game/words/review.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { capitalised } from "../../replay/words.ts";
import { type Area, type Canvas, cutTo, type Rectangle, wrap } from "../draw/canvas.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawParagraph,
  drawPrompts,
  drawTitle,
  itemKey,
  ListCursor,
  pageOf,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { WATCH } from "./review_card.ts";
import { type AppContext, NARROW_MENU_SIZE, type Screen } from "./screen.ts";

const LEAST_TEXT_COLUMNS = 28, TEXT_SHARE = 0.3;
const DETAIL_ROWS = 7;

interface ReviewOptions {
  /** The game of a match to show first. */
  readonly side?: number;
  readonly isOwn?: boolean;
}

export class ReviewScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly reviews: readonly Review[];
  private side: number;
  private cursor = new ListCursor();
  /** The game as the chosen piece appeared. It is slow to find in a long replay. */
  private pictured: { piece: ReviewedPiece; game: FullView } | null = null;

  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    private readonly options: ReviewOptions = {},
  ) {
    this.reviews = reviewsOf(replay);
    this.side = options.side ?? likelySide(replay, app.host.settings.name);
  }

  private get review(): Review {
    return this.reviews[this.side];
  }

  private get listed(): readonly ReviewedPiece[] {
    return this.review.summary?.costliest ?? [];
  }

  work(): Steps<true> {
    return workAt(this.reviews);
  }

  keyDown({ symbol, action }: Key): void {
    const { app, review, listed, options: { isOwn } } = this;
    if (this.cursor.move(symbol, listed.length) || action === "repeat") return;
    const piece = listed.at(this.cursor.index);
    if (symbol === "escape" || symbol === "q") app.back();
    else if (["left", "right", "tab"].includes(symbol) && isMatch(this.replay)) {
      this.side = 1 - this.side;
      this.cursor = new ListCursor();
    } else if (piece && symbol === "v") {
      app.open("watch", this.replay, { isOwn, from: piece.spawn.shownAt, isPaused: true });
    } else if (piece && symbol === "enter") app.open("play", review.retry(piece));
  }

  draw(canvas: Canvas): void {
    const { replay, review, listed, cursor } = this;
    const { theme } = canvas;
    const piece = listed.at(cursor.index);
    const page = pageOf(canvas, this.size);
    drawPrompts(canvas, page.promptsRow, [
      ...piece ? [["Enter", "try again", "enter"] as const, WATCH] : [],
      ...isMatch(replay) ? [arrows(theme, "right", "player")] : [],
      BACK,
    ]);
    const width = Math.max(LEAST_TEXT_COLUMNS, Math.floor(page.width * TEXT_SHARE));
    const text = drawTitle(canvas, { ...page, width }, ["REVIEW"]);
    const whose = isMatch(replay)
      ? namesOf(replay)[this.side]
      : tableName(tableOf(replay.header.rules));
    canvas.text(text.x, text.y - 1, cutTo(whose, width), theme.dim);
    canvas.text(text.x, text.y, describeAccuracy(review), theme.bold);
    if (!review.summary) return;

    const y = drawCounts(canvas, { ...text, y: text.y + 1 }, review) + 1;
    if (!piece) return void drawParagraph(canvas, { ...text, y }, nothingToShow(review));
    if (this.pictured?.piece !== piece) this.pictured = { piece, game: review.gameAt(piece) };
    const { game } = this.pictured;
    const height = Math.min(listed.length, text.y + text.height - y - DETAIL_ROWS - 1);
    cursor.draw(canvas, { ...text, y, height }, [...listed.entries()], ([index, one], at, isOn) => {
      drawChoice(canvas, at, `${one.piece}`, isOn);
      canvas.text(at.x + 7, at.y, one.grade, theme.text(colourOfGrade(one)));
      canvas.textLeftOf(at.x + width - 1, at.y, describeLoss(one.loss, review.scale));
      canvas.clickable(at.x, at.y, width, itemKey(index));
    });
    drawDetails(canvas, { ...text, y: y + height + 1 }, piece, game);
    drawPlaces(canvas, { ...page, x: page.x + width, width: page.width - width }, piece, game);
  }
}

/** The side of a match that is most likely the player's own. */
function likelySide(replay: GameOrMatch, name?: string): number {
  const metas = gamesOf(replay).map(({ header }) => header.meta);
  const people = metas.filter((meta) => !("bot" in meta));
  return Math.max(0, metas.indexOf(people.find(({ player }) => player === name) ?? people[0]));
}

function nothingToShow({ pieces }: Review): string {
  return pieces.length === 0 ? "No piece was placed." : "No piece could have been better.";
}

/** Returns the row after it. */
function drawCounts(canvas: Canvas, at: Area, review: Review): number {
  const { basis } = review.scale;
  const lines = [...countsOf(review.summary!), ...basis ? wrap(`Judged ${basis}`, at.width) : []];
  return canvas.lines(at, lines, canvas.theme.dim);
}

function drawDetails(canvas: Canvas, at: Area, piece: ReviewedPiece, game: FullView): void {
  const lines = [namePiece(piece), describeFlaw(piece), ...adviceOn(piece, game)];
  canvas.lines(
    at,
    lines.flatMap((line) => wrap(capitalised(line), at.width)).slice(0, DETAIL_ROWS),
  );
}

/** The stack is grey, so that the piece stands out. One too high for the room loses its floor. */
function drawPlaces(canvas: Canvas, room: Rectangle, piece: ReviewedPiece, game: FullView): void {
  const well = { y: room.y + 1, width: (room.width >> 1) - 1, height: room.height - 1 };
  const rows = Math.min(game.height, well.height - 1);
  Object.entries(placesOf(piece)).forEach(([caption, placed], index) => {
    const heights = placed.cells.map(([, y]) => y);
    const top = Math.max(game.stackHeight, Math.max(...heights) + 1);
    const lowestRow = Math.max(0, Math.min(top - rows, ...heights));
    const x = room.x + 1 + index * (well.width + 1);
    const look = { rows, lowestRow, placed, greyRows: top };
    const columns = drawStackWithin(canvas, game, { ...well, x }, look);
    const style = canvas.theme.strong(index === 0 ? colourOfGrade(piece) : "green");
    canvas.centred(x + well.width - (columns >> 1), room.y, caption.toUpperCase(), style);
  });
}
