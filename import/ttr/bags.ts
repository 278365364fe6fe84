// TETR.IO's order of pieces.

const MODULUS = 2147483647, MULTIPLIER = 16807;
const UNSHUFFLED = "ZLOSIJT";

/** The letters that a seed deals, without end. `avoidsSzo` keeps S, Z and O from coming first. */
export function* dealPieces(seed: number, avoidsSzo: boolean): Generator<string, never> {
  let state = seed % MODULUS;
  // One negative seed would still leave 0, which the generator never gets out of.
  if (state <= 0) state = Math.max(1, state + MODULUS - 1);
  for (let isFirst = true;; isFirst = false) {
    const bag = [...UNSHUFFLED];
    for (let place = bag.length - 1; place > 0; place--) {
      state = state * MULTIPLIER % MODULUS;
      const other = Math.floor((state - 1) / (MODULUS - 1) * (place + 1));
      [bag[place], bag[other]] = [bag[other], bag[place]];
    }
    while (isFirst && avoidsSzo && "SZO".includes(bag[0])) bag.push(bag.shift()!);
    yield* bag;
  }
}
