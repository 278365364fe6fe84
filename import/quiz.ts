// The pieces that a fumen's comment gives, as `#Q=[HOLD](CURRENT)NEXT`. The library's own reading
// drops the spaces, after which the words that follow a quiz look like more of its pieces.

export interface Quiz {
  readonly hold?: string;
  readonly queue: string;
  /** What follows a `;`, which may be the quiz for when this one has run out. */
  readonly sequel?: string;
}

const HEAD = /^\s*#Q\s*=\s*\[\s*([A-Z]?)\s*\]\s*\(\s*([A-Z]?)\s*\)([^;]*);?(.*)/is;
/** The letters that touch the bracket: a whole word of pieces, or else the capitals that begin one. */
const FIRST_PIECES = /^(?:[IJLOSTZijlostz]+\b|[IJLOSTZ]*)/;
/** Only capitals, since "is it" and "slot" are spelt with pieces too. "T-spin" is no piece either. */
const MORE_PIECES = /^(?:[\s,]+[IJLOSTZ]+(?![\w'’-]))*/;
const ALL_SMALL_PIECES = /^[ijlostz\s,]*$/;

/** It has no pieces if the comment is no quiz. */
export function quizOf(comment: string): Quiz {
  const [, hold = "", current = "", text = "", sequel] = HEAD.exec(comment) ?? [];
  const queue = (current + piecesAtStart(text)).replace(/[\s,]/g, "").toUpperCase();
  return { hold: hold.toUpperCase() || undefined, queue, sequel };
}

function piecesAtStart(text: string): string {
  if (ALL_SMALL_PIECES.test(text)) return text;
  const [first] = FIRST_PIECES.exec(text)!;
  return first + MORE_PIECES.exec(text.slice(first.length))![0];
}

/** What is left once a piece is placed. One that the quiz does not offer changes nothing. */
export function quizAfter(quiz: Quiz, letter: string): Quiz {
  const { hold = "", queue, sequel = "" } = quiz;
  const pieces = hold + queue;
  const isCurrent = letter === queue[0];
  const at = isCurrent ? hold.length : pieces.slice(0, 2).indexOf(letter);
  if (at < 0) return quiz;
  const left = pieces.slice(0, at) + pieces.slice(at + 1);
  if (left === "") return quizOf(sequel);
  // As in the fumen editor, the last piece comes out of the hold.
  const isHolding = (hold !== "" || !isCurrent) && left.length > 1;
  return isHolding ? { hold: left[0], queue: left.slice(1), sequel } : { queue: left, sequel };
}
