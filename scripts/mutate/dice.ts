import { Random } from "../../engine/random.ts";

/** Seeded choices, so that a run can be repeated. */
export class Dice extends Random {
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  /** From 0 to `max`, with about as many below 10 as from 10 to 100. */
  skewed(max: number): number {
    return Math.floor((max + 2) ** (this.below(1000) / 1000)) - 1;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** About half of the items, and at least one. */
  some<Item>(items: readonly Item[]): Item[] {
    const sure = this.pick(items);
    return items.filter((item) => item === sure || this.oneIn(2));
  }
}
