// The replay that the page shows: its own, or one from a drop, a paste or the dialog.

import { bytesOf } from "../replay/encoding.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, ReplayFault } from "../replay/format/fault.ts";
import { type GameOrMatch, loadGameOrMatch, unwrapReplay } from "../replay/open.ts";
import { REPLAY_ELEMENT_ID, withInputsUnpacked } from "../replay/share/page.ts";
import { find, isAimedAt } from "./dom.ts";

/** A game or a match that can be run, though it may be a mismatch or incomplete. */
export interface Opened {
  readonly replay: GameOrMatch;
  /** Its plain text, to save it as. */
  readonly bytes: Uint8Array;
}

/** Takes a replay, a match, a share code or a page. Throws a `ReplayFault` if it cannot be run. */
export function readReplay(content: string | Uint8Array): Opened {
  const bytes = unwrapReplay(bytesOf(content));
  return { replay: loadGameOrMatch(bytes), bytes };
}

export function readOwnReplay(): Opened {
  return readReplay(
    withInputsUnpacked(document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? ""),
  );
}

export interface Offer {
  /** What to call it in an error. */
  readonly name: string;
  /** Throws a `ReplayFault` if there is nothing to be had. */
  read(): Promise<Uint8Array> | string;
}

function offerOfFile(file: File): Offer {
  async function read(): Promise<Uint8Array> {
    if (file.size > MAX_FILE_BYTES) throw new ReplayFault(FILE_TOO_LARGE);
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw new ReplayFault("it is a folder, or cannot be read");
    }
  }
  return { name: file.name, read };
}

function offerOfText(text: string): Offer {
  return { name: "that text", read: () => text };
}

export function acceptReplays(open: (offer: Offer) => void): void {
  const dialog = find<HTMLDialogElement>("#opener");
  const picker = find<HTMLInputElement>("#file");
  const take = (offer: Offer): void => {
    dialog.close();
    open(offer);
  };
  const takeTransfer = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (file) take(offerOfFile(file));
    else if (text) take(offerOfText(text));
  };
  const showTarget = (isShown: boolean): void =>
    void document.documentElement.classList.toggle("dropping", isShown);

  find("#open").onclick = () => {
    find<HTMLFormElement>("form", dialog).reset();
    dialog.showModal();
  };
  picker.onchange = () => picker.files?.[0] && take(offerOfFile(picker.files[0]));
  find("#open-pasted").onclick = (event) => {
    event.preventDefault();
    const field = find<HTMLTextAreaElement>("#pasted");
    if (field.value.trim() === "") field.focus();
    else take(offerOfText(field.value));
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
