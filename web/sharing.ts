// The ways out of the page: a file, the clipboard and a link.

import type { Transport } from "../game/watch/transport.ts";
import { gamesOf, isMatch, type Opened } from "../replay/open.ts";
import { encodeShareCode } from "../replay/share/code.ts";
import { gameTime, parseGameTime } from "../replay/time.ts";
import { announce, find, make } from "./dom.ts";

const CONFIRMATION_MS = 1500;

/** An address on a disk names the sender's folders, and is of no use to a friend. */
const isOnTheWeb = /^https?:$/.test(location.protocol);
/** Taken before the page has changed itself, for a copy that opens at a moment. */
const pristine = isOnTheWeb ? null : document.documentElement.cloneNode(true) as HTMLElement;

function save(name: string, content: BlobPart): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

export function download({ replay, bytes }: Opened): void {
  const [{ header, verdict }] = gamesOf(replay);

  const ending = isMatch(replay) ? `${verdict.seed}.match` : `${verdict.score}.blocky`;
  save(`${header.rules.mode.name}-${ending}`, bytes.slice());
}

function savePageAt(page: HTMLElement, { frame, playbacks: [{ game }] }: Transport): void {
  page.dataset.time = gameTime(frame);
  const name = `${game.rules.mode.name}-at-${gameTime(frame, 0).replaceAll(":", "-")}.html`;
  save(name, `<!DOCTYPE html>\n${page.outerHTML}`);
}

/** Returns whether it could. The text is left selected, for a browser that keeps its clipboard. */
export async function copy(field: HTMLTextAreaElement, button: HTMLElement): Promise<boolean> {
  const label = button.dataset.label ??= button.textContent;
  field.hidden = false;
  field.select();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    isCopied = false;
  }
  button.textContent = isCopied ? "Copied" : "Selected: now copy it";
  announce(button.textContent);
  setTimeout(() => button.textContent = label, CONFIRMATION_MS);
  return isCopied;
}

/** The frame that the address asks for, as in `#t=1:30`, or else that the page was saved at. */
export function frameInAddress(): number | null {
  const asked = new URLSearchParams(location.hash.slice(1)).get("t");
  return parseGameTime(asked ?? document.documentElement.dataset.time ?? "");
}

function copyFromCard(text: string, button: HTMLElement): void {
  const field = find<HTMLTextAreaElement>("#copied");
  field.value = text;
  copy(field, button);
}

/** Connects the buttons by which the game on show leaves the page. `giveOut` may first ask for a name. */
export function offerReplay(
  shown: Opened,
  giveOut: (take: (opened: Opened) => void) => void,
): void {
  const button = find<HTMLButtonElement>("#copy-code");
  button.disabled = Boolean(gamesOf(shown.replay)[0].verdict.error);
  button.onclick = () =>
    giveOut(({ replay }) => copyFromCard(encodeShareCode(gamesOf(replay)[0]), button));
  find("#download").onclick = find("#download-match").onclick = () => giveOut(download);
  find("#copied").hidden = true;
}

export function offerMoment(transport: Transport, hasAddress: boolean): void {
  const [address] = location.href.split("#");
  const link = find<HTMLButtonElement>("#copy-link");
  const page = find<HTMLButtonElement>("#save-moment");
  link.disabled = page.disabled = !hasAddress;
  link.hidden = !isOnTheWeb;
  page.hidden = isOnTheWeb;
  link.onclick = () => copyFromCard(`${address}#t=${gameTime(transport.frame)}`, link);
  page.onclick = () => savePageAt(pristine!, transport);
}
