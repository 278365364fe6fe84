const SLOTS = 1 << 16;

/** The states that led nowhere, each as a key of 64 bits. A newer one may take an older one's slot. */
export class Failures {
  private readonly slots = new Int32Array(2 * SLOTS);
  private salts = 0;

  /** A number to mix into both words of a key, which keeps one search's states from all others'. */
  nextSalt(): number {
    return Math.imul(++this.salts, 0x9e3779b1);
  }

  has(first: number, second: number): boolean {
    const slot = slotOf(first, second);
    return this.slots[slot] === first && this.slots[slot + 1] === second;
  }

  add(first: number, second: number): void {
    const slot = slotOf(first, second);
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
  }
}

function slotOf(first: number, second: number): number {
  const mixed = Math.imul(first ^ Math.imul(second, 0x85ebca6b), 0x2c1b3c6d);
  return 2 * (mixed >>> Math.clz32(SLOTS - 1));
}
