import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Steps } from "../../engine/bot/work.ts";
import { VERSUS } from "../../engine/modes.ts";
import type { FullView } from "../../engine/view.ts";
import { Review, workAt } from "../../game/review/review.ts";
import { figuresOf } from "../../game/scene/figures.ts";
import { fateOf, type Moment } from "../../game/scene/moments.ts";
import { strengthAfter } from "../../game/scores/ladder.ts";
import type { EndedRound, Series } from "../../game/versus/series.ts";
import { describeEnd } from "../../game/words/match.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { framesOf } from "../../replay/open.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import { gameTime } from "../../replay/time.ts";
import { type Canvas, type Rectangle, wrap } from "../draw/canvas.ts";
import {
  bigTextSize,
  CONFETTI_MS,
  CONFETTI_PICTURE_MS,
  drawBigText,
  drawConfetti,
} from "../draw/decorations.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import { drawPrompts, pageOf, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import type { Style } from "../terminal/style.ts";
import { GameKeys } from "./game_keys.ts";
import { describeFile } from "./game_lists.ts";
import { drawBriefReview, REVIEW, WATCH } from "./review_card.ts";
import { type AppContext, IGNORE_KEYS_MS, MENU_SIZE, type Screen } from "./screen.ts";
import { SecondPress } from "./second_press.ts";
import { EXPORT, OWN } from "./sharing.ts";

const LEAST_CARD_COLUMNS = 30;

/** How a round came out, between its two last wells. */
export class RoundOverScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  readonly keys: GameKeys;
  private readonly start: number;
  /** A forfeit is written as a resignation, so it must not be described as one. */
  private readonly mayBeForfeit: boolean;
  /** The strength that is offered after a series won against our bot. */
  private readonly next: number | undefined;
  /** Milliseconds since the round ended, as of the last update. */
  private age = 0;
  private readonly secondPress: SecondPress;
  /** Of the player's own game. */
  private readonly review: Review;

  constructor(
    private readonly app: AppContext,
    private readonly series: Series,
    private readonly ended: EndedRound,
  ) {
    this.secondPress = new SecondPress(app.clock);
    this.keys = new GameKeys(app, VERSUS);
    this.review = Review.of(ended.match.games[series.opponent.seat]);
    this.start = app.clock.now();
    this.mayBeForfeit = series.opponent.trouble !== null;
    this.next = this.hasWonSeries ? strengthAfter(series.opponent.name) : undefined;
    // A top-out has been heard already.
    if (fateOf(ended.winner, series.opponent.seat).isMajor) app.sound?.play("finish");
  }

  private get hasWonSeries(): boolean {
    return this.series.wins[0] >= this.series.firstTo;
  }

  /** Leaving would give up a series, or a friend's link. */
  private get hasMoreToLose(): boolean {
    const { isDecided, opponent: { trouble, isWaiting } } = this.series;
    return trouble === null && (!isDecided || isWaiting !== undefined);
  }

  update(now: number): number | null {
    this.age = now - this.start;
    const isMoving = this.hasWonSeries && this.app.host.settings.motion;
    return this.secondPress.wakeBy(
      isMoving && this.age < CONFETTI_MS ? now + CONFETTI_PICTURE_MS : null,
    );
  }

  work(): Steps<true> {
    return workAt([this.review]);
  }

  keyDown({ name, action }: Key, now: number): void {
    const { app, series, ended: { match } } = this;
    if (now < this.start + IGNORE_KEYS_MS || action === "repeat") return;
    const isSure = this.secondPress.take(name === "escape") || !this.hasMoreToLose;
    // Not Space, which a player whose opponent has just fallen is still dropping with.
    if (name === "enter" && series.opponent.trouble === null) app.replace("versus", series);
    else if (name === "v") app.open("watch", match, OWN);
    else if (name === "w") app.open("review", match, { ...OWN, side: series.opponent.seat });
    else if (name === "e") app.open("share", match, OWN);
    else if (name === "escape" && isSure || name === "n" && this.next) {
      this.close();
      app.back({ strength: this.next, fightsNow: name === "n" });
    }
  }

  close(): void {
    this.series.opponent.close();
  }

  draw(canvas: Canvas): void {
    const { series, ended, app: { host } } = this;
    const page = pageOf(canvas, this.size);
    if (this.hasWonSeries && host.settings.motion) drawConfetti(canvas, this.age);
    const games = both(series.playerFirst(ended.match.games), ({ game }) => game);
    const room = { ...page, width: page.width - LEAST_CARD_COLUMNS - 2 >> 1 };
    const rightRoom = { ...room, x: page.x + page.width - room.width };
    const width = drawStackWithin(canvas, games[1], rightRoom);
    drawStackWithin(canvas, games[0], { ...room, width });
    const card = { ...page, x: page.x + width + 1, width: page.width - 2 * width - 2 };
    this.drawCard(canvas, card, games);
    const goOn: Prompt = ["Enter", series.isDecided ? "rematch" : "next round", "enter"];
    drawPrompts(canvas, page.promptsRow, [
      ...this.next ? [["N", `next: ${STRENGTHS[this.next - 1].name}`, "n"] as const] : [],
      ...series.opponent.trouble === null ? [goOn] : [],
      REVIEW,
      WATCH,
      EXPORT,
      ["Esc", this.secondPress.isAwaited ? "again to leave" : "leave", "escape"],
    ]);
  }

  private heading(): Pick<Moment, "text" | "colour"> {
    const { series, ended: { winner } } = this;
    const fate = fateOf(winner, series.opponent.seat);
    if (!winner) return fate;
    const [won, lost] = series.isDecided ? ["YOU WIN", "YOU LOSE"] : ["ROUND WON", "ROUND LOST"];
    return { ...fate, text: fate.isMajor ? won : lost };
  }

  private drawCard(canvas: Canvas, card: Rectangle, games: Pair<FullView>): void {
    const { series, ended: { match, file }, app: { theme, host } } = this;
    const { x, width, height } = card;
    const centre = x + (width >> 1);
    const { text, colour } = this.heading();
    let y = card.y + (height > 30 ? 3 : 0);
    const large = (text: string, style: Style, plain: Style): void => {
      const fits = theme.unicode && bigTextSize(text).columns <= width;
      y = fits
        ? drawBigText(canvas, { x: centre, y, align: "centre" }, text, style) + 1
        : canvas.centredLines({ x: centre, y }, [` ${text} `], plain) + 1;
    };
    const paragraph = (lines: readonly string[], style: Style): void => {
      for (const line of lines) if (y < card.y + height) canvas.centred(centre, y++, line, style);
      y++;
    };
    large(text, theme.text(colour), theme.badge(colour));
    large(series.wins.join(" - "), theme.bold, theme.bold);
    const { name, trouble, isWaiting } = series.opponent;
    paragraph([...wrap(`against ${name}`, width), `first to ${series.firstTo}`], theme.dim);
    if (trouble) paragraph(wrap(trouble, width), theme.bad);
    else if (isWaiting) paragraph(wrap(`${name} is waiting for you`, width), theme.accent);

    const [own, other] = games.map((game) => figuresOf(game, EMPTY_TALLY));
    const reach = Math.min(width >> 1, 16) - 1;
    own.forEach(({ kind, label, value }, index) => {
      if (kind === "time" || y >= card.y + height) return;
      canvas.text(centre - reach, y, value, theme.bold);
      canvas.centred(centre, y, label, theme.dim);
      canvas.textLeftOf(centre + reach, y++, other[index].value, theme.bold);
    });
    const ending = this.mayBeForfeit
      ? gameTime(framesOf(match))
      : describeEnd(match, series.playerFirst(["you", name]));
    const [endingLines, fileLines] = [ending, describeFile(host, file, width)]
      .map((text) => wrap(text, width));
    const spare = card.y + height - y - endingLines.length - fileLines.length - 3;
    if (games[0].pieces > 0 && spare > 0) {
      const room = { x: centre - reach, y: y + 1, width: 2 * reach, height: spare };
      y = drawBriefReview(canvas, room, this.review) + 1;
    }
    paragraph(endingLines, theme.dim);
    paragraph(fileLines, file?.warning ? theme.bad : theme.dim);
  }
}
