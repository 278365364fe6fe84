// The review of the game on show. It takes seconds of a phone's time, so it waits to be asked for.

import type { Background } from "../../game/clock.ts";
import { areDone, type Review, workAt } from "../../game/review/review.ts";
import type { Transport } from "../../game/watch/transport.ts";
import {
  countsOf,
  describeAccuracy,
  describeFinding,
  describeProgress,
  namePiece,
} from "../../game/words/review.ts";
import { capitalised, listed } from "../../replay/words.ts";
import { announce, find, make, setText } from "../dom.ts";
import { placeOf } from "./timeline.ts";

export class ReviewCard {
  private isAsked = false;
  /** For each game, how many of its mistakes the seek bar has. */
  private readonly marked: number[];

  /** `show` pauses the replay at a frame. */
  constructor(
    private readonly transport: Transport,
    private readonly names: readonly string[],
    private readonly background: Background,
    private readonly show: (frame: number) => void,
  ) {
    this.marked = names.map(() => 0);
    find("#mistakes").replaceChildren();
    this.fill();
  }

  get isWorking(): boolean {
    return this.isAsked && !areDone(this.transport.reviews);
  }

  ask(): void {
    if (this.isAsked) return;
    this.isAsked = true;
    const { reviews } = this.transport;
    this.background(workAt(reviews), () => {
      this.fill();
      announce(listed(reviews.map(describeAccuracy)));
    });
  }

  /** Shows how far it has come. */
  follow(): void {
    const { transport, transport: { reviews }, marked } = this;
    const isDone = areDone(reviews);
    const state = this.isAsked
      ? capitalised(describeProgress(reviews))
      : "What could be done better";
    setText(find("#review-state"), isDone ? "" : state);
    find("#review").hidden = this.isAsked || isDone;
    reviews.forEach(({ mistakes }, index) => {
      for (const { spawn, grade } of mistakes.slice(marked[index])) {
        const mark = find("#mistakes").appendChild(make("i"));
        mark.className = grade;
        mark.style.left = `${placeOf(spawn.shownAt, transport, 100)}%`;
      }
      marked[index] = mistakes.length;
    });
  }

  private fill(): void {
    const { reviews } = this.transport;
    const done = areDone(reviews) ? reviews : [];
    find("#reviews").replaceChildren(...done.map((one, at) => this.summaryOf(one, this.names[at])));
  }

  private summaryOf(review: Review, name: string): HTMLElement {
    const { scale, summary } = review;
    const accuracy = make("b", describeAccuracy(review));
    const counts = make(
      "p",
      listed([...countsOf(summary!), scale.basis && `judged ${scale.basis}`]),
    );
    counts.className = "hint";
    const buttons = summary!.worst.map((piece) => {
      const finding = make("small", describeFinding(piece, scale));
      const button = make("button", `${capitalised(namePiece(piece))} `, finding);
      button.onclick = () => this.show(piece.spawn.shownAt);
      return button;
    });
    const heading = make("p", ...name ? [make("bdi", name), ": "] : [], accuracy);
    return make("div", heading, counts, ...buttons);
  }
}
