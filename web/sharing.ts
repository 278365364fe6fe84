// The ways out of the page: a file, and the clipboard.

import { announce, make } from "./dom.ts";
import type { Replay } from "./replay.ts";

const CONFIRMATION_MS = 1500;

export function download({ file, match, games: [{ header, verdict }] }: Replay): void {
  const { name } = header.rules.mode;
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([file().slice()], { type: "application/octet-stream" }));
  link.download = match ? `${name}-${verdict.seed}.match` : `${name}-${verdict.score}.blocky`;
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
