/** Keeps the few best of many offers, and only the best of those that have one key. */
export class Beam<Entry extends { readonly worth: number }> {
  /** An offer worth no more than this cannot be among the best, so it need not even be built. */
  cutoff = -Infinity;
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly width: number) {}

  offer(key: number, entry: Entry): void {
    const rival = this.entries.get(key);
    if (rival && rival.worth >= entry.worth) return;
    this.entries.set(key, entry);
    // Sorting now and then costs less than keeping the order at every offer.
    if (this.entries.size >= 2 * this.width) this.prune();
  }

  /** The best first. */
  best(): Entry[] {
    return [...this.entries.values()].sort((a, b) => b.worth - a.worth).slice(0, this.width);
  }

  private prune(): void {
    this.cutoff = this.best()[this.width - 1].worth;
    this.entries.forEach(({ worth }, key) => {
      if (worth < this.cutoff) this.entries.delete(key);
    });
  }
}
