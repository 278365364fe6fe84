/** Mulberry32. Replays depend on every number that it gives, so it can never change. */
export class Random {
  declare private state: number;

  constructor(state: number) {
    this.state = state | 0;
  }

  /** A whole number from 0 to `n` - 1. */
  below(n: number): number {
    const s = this.state = (this.state + 0x6d2b79f5) | 0;
    let t = Math.imul(s ^ (s >>> 15), s | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    // With both sides unsigned, V8 divides integers and not floats.
    return ((t ^ (t >>> 14)) >>> 0) % (n >>> 0);
  }

  /** Fisher-Yates, in place, from the last entry down. */
  shuffle<Item>(items: Item[]): void {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
  }

  clone(): Random {
    return new Random(this.state);
  }
}
