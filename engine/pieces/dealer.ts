import type { Random } from "../random.ts";
import type { Form } from "./form.ts";
import type { Randomizer } from "./randomizers.ts";

/** Deals the setup's queue, and then whatever the randomizer draws. */
export class Dealer {
  constructor(
    /** The forms of the queue's letters, by character code. */
    private readonly forms: readonly Form[],
    private readonly queue: string,
    private readonly randomizer: Randomizer,
    private readonly random: Random,
    private dealt: number = 0,
  ) {}

  take(): Form {
    if (this.dealt < this.queue.length) return this.forms[this.queue.charCodeAt(this.dealt++)];
    return this.randomizer.draw(this.random);
  }

  /** The coming pieces. A copy deals them, so that only a game that is looked at pays for it. */
  peek(count: number): Form[] {
    const copy = this.clone();
    return Array.from({ length: count }, () => copy.take());
  }

  clone(): Dealer {
    const { forms, queue, randomizer, random, dealt } = this;
    return new Dealer(forms, queue, randomizer.clone(), random.clone(), dealt);
  }
}
