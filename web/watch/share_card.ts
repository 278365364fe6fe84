import type { Lockstep } from "../../game/watch/lockstep.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { gameTime, parseGameTime } from "../../replay/words/time.ts";
import { find } from "../dom.ts";
import { copy } from "../sharing.ts";

/** The frame that the address asks for, as in `#t=1:30`. */
export function frameInAddress(): number | null {
  return parseGameTime(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
}

export function showShareCard(lockstep: Lockstep, hasAddress: boolean): void {
  const [{ timeline }] = lockstep.playbacks;
  const field = find<HTMLTextAreaElement>("#copied");
  const offer = (selector: string, isPossible: boolean, text: () => string): void => {
    const button = find<HTMLButtonElement>(selector);
    button.disabled = !isPossible;
    button.onclick = () => {
      field.value = text();
      copy(field, button);
    };
  };
  field.hidden = true;
  offer("#copy-code", !timeline.verdict.error, () => encodeShareCode(timeline));
  offer("#copy-link", hasAddress, () => {
    return `${location.href.split("#")[0]}#t=${gameTime(lockstep.frame)}`;
  });
}
