import type { FullView } from "../../engine/view.ts";
import { counted } from "../../replay/words/text.ts";
import { find, setLabel, setText } from "../dom.ts";

/** A batch that arrives later ripens later, so these rows are the front of the list. */
function ripeRows({ garbage, frame }: FullView): number {
  const ripe = garbage?.waiting.filter(({ ripeFrom }) => ripeFrom <= frame) ?? [];
  return ripe.reduce((sum, { rows }) => sum + rows, 0);
}

export function describeGarbage(game: FullView): string {
  const rows = game.garbage?.waitingRows;
  if (!rows) return "No garbage is waiting.";
  return `Garbage waiting: ${counted(rows, "row")}, ${ripeRows(game)} ready to rise.`;
}

/** The waiting garbage as a bar to the well's scale, solid where it is ripe, under its count. */
export function drawGarbageMeter(meter: HTMLElement, game: FullView): void {
  const waiting = game.garbage?.waitingRows ?? 0;
  const ripe = Math.min(ripeRows(game), game.height);
  const showRows = (selector: string, rows: number): void => {
    const bar = find(selector, meter);
    bar.hidden = rows === 0;
    bar.style.height = `calc(${rows} * var(--cell))`;
  };
  showRows(".ripe", ripe);
  showRows(".unripe", Math.min(waiting, game.height) - ripe);
  setText(find("b", meter), waiting === 0 ? "" : `${waiting}`);
  setLabel(meter, describeGarbage(game));
}
