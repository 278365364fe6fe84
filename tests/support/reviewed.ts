import { allAtOnce } from "../../engine/bot/work.ts";
import { reviewsOf, workAt } from "../../game/review/review.ts";
import { readReplay } from "../../replay/open.ts";

export function reviewed(text) {
  const reviews = reviewsOf(readReplay(text).replay);
  allAtOnce(workAt(reviews));
  return reviews;
}

/** A game up to the check of one of its pieces. */
export function cutTo(pieces, text) {
  return text.replace(new RegExp(`(^\\d+ check ${pieces} .*\n)[^]*`, "m"), "$1");
}
