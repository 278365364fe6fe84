// The replay that the page shows: its own, or one from a drop, a paste or the dialog.

import { FILE_TOO_LARGE, MAX_FILE_BYTES, ReplayFault } from "../replay/format/fault.ts";
import { type Opened, readReplay } from "../replay/open.ts";
import { REPLAY_ELEMENT_ID, withInputsUnpacked } from "../replay/share/page.ts";
import { find, isAimedAt } from "./dom.ts";

export function readOwnReplay(): Opened {
  const text = document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? "";
  return readReplay(withInputsUnpacked(text));
}

/** Throws a `ReplayFault` if there is nothing to be had. */
export async function readFile(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new ReplayFault("it is a folder, or cannot be read");
  }
}

export function acceptReplays(open: (offer: File | string) => void): void {
  const dialog = find<HTMLDialogElement>("#opener");
  const picker = find<HTMLInputElement>("#file");
  const take = (offer: File | string): void => {
    dialog.close();
    open(offer);
  };
  const takeTransfer = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    const offer = data?.files[0] ?? data?.getData("text/plain");
    if (offer) take(offer);
  };
  const showTarget = (isShown: boolean): void =>
    void document.documentElement.classList.toggle("dropping", isShown);

  find("#open").onclick = () => {
    find<HTMLFormElement>("form", dialog).reset();
    dialog.showModal();
  };
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  find("#open-pasted").onclick = (event) => {
    event.preventDefault();
    const field = find<HTMLTextAreaElement>("#pasted");
    if (field.value.trim() === "") field.focus();
    else take(field.value);
  };
  document.addEventListener("paste", (event) => {
    if (!isAimedAt(event, ":read-write")) takeTransfer(event, event.clipboardData);
  });
  // What is dragged from the page itself, such as a selected code, is on its way elsewhere.
  let isOwnDrag = false;
  document.addEventListener("dragstart", () => isOwnDrag = true);
  document.addEventListener("dragend", () => isOwnDrag = false);
  document.addEventListener("dragover", (event) => {
    if (isOwnDrag) return;
    event.preventDefault();
    showTarget(true);
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (!isOwnDrag) takeTransfer(event, event.dataTransfer);
  });
}
