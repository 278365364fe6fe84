// The name that goes with the player's races. It is asked for once, and the browser remembers it.

import { LONGEST_NAME } from "../../game/settings.ts";
import { plainName } from "../../replay/format/name.ts";
import { clipped, UNPRINTABLE } from "../../replay/words.ts";
import { find } from "../dom.ts";
import { recall, remember } from "../memory.ts";

function tidied(name: string): string {
  return clipped(plainName(name).replace(UNPRINTABLE, ""), LONGEST_NAME).trim();
}

/** Empty for none, and null until the player has said. */
export function ownName(): string | null {
  const name = recall("name");
  return name && tidied(name);
}

/** Calls `then` with the answer stored, unless the player cancels. */
export function askForName(then: () => void): void {
  const dialog = find<HTMLDialogElement>("#namer");
  const field = find<HTMLInputElement>("#name");
  field.value = ownName() ?? "";
  find("#name-cancel").onclick = () => dialog.close();
  // Within the click or the key, since only those may write to the clipboard.
  find("form", dialog).onsubmit = (event) => {
    event.preventDefault();
    remember("name", tidied(field.value));
    dialog.close();
    then();
  };
  dialog.showModal();
}
