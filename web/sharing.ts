// The ways out of the page: a file, the clipboard and a link.

import type { Transport } from "../game/watch/transport.ts";
import { gamesOf, isMatch } from "../replay/open.ts";
import { encodeShareCode } from "../replay/share/code.ts";
import { gameTime, parseGameTime } from "../replay/words.ts";
import { announce, find, make } from "./dom.ts";
import type { Opened } from "./replay.ts";

const CONFIRMATION_MS = 1500;

export function download({ replay, bytes }: Opened): void {
  const [{ header, verdict }] = gamesOf(replay);
  const { name } = header.rules.mode;
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.download = isMatch(replay)
    ? `${name}-${verdict.seed}.match`
    : `${name}-${verdict.score}.blocky`;
  link.click();
}

/** The text is left selected in its field, for a browser that keeps its clipboard from the page. */
export async function copy(field: HTMLTextAreaElement, button: HTMLElement): Promise<void> {
  const label = button.dataset.label ??= button.textContent;
  field.hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it";
  }
  announce(button.textContent);
  setTimeout(() => button.textContent = label, CONFIRMATION_MS);
}

/** The frame that the address asks for, as in `#t=1:30`. */
export function frameInAddress(): number | null {
  return parseGameTime(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
}

export function showShareCard(transport: Transport, hasAddress: boolean): void {
  const [{ timeline }] = transport.playbacks;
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
    return `${location.href.split("#")[0]}#t=${gameTime(transport.frame)}`;
  });
}
