// One thing for each side of a match.

export type Pair<Item> = readonly [Item, Item];

export function both<Item, Result>(
  [first, second]: Pair<Item>,
  convert: (item: Item, index: 0 | 1) => Result,
): Pair<Result> {
  return [convert(first, 0), convert(second, 1)];
}

/** For two people without names, since a match's file is the same for both. */
export const SEAT_NAMES: Pair<string> = ["host", "guest"];
