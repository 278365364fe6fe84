// What the tests of races share.

import assert from "node:assert/strict";
import { typed } from "../support/fixtures.ts";

export const COUNTDOWN_MS = 1850, RESUME_MS = 800;

/** One row to clear, with an I at the left wall. The rival takes five seconds. */
export const ONE_ROW = typed(
  "mode sprint",
  "set lines 1",
  "set das 30",
  "queue IO",
  "well ....######",
  "0 left left left",
  "299 drop",
  "299 end complete",
);

export async function race(visit) {
  await visit.click("Race it");
  await visit.pass(COUNTDOWN_MS);
}

export async function hold(visit, key, ms) {
  await visit.page.keyboard.down(key);
  await visit.pass(ms);
  await visit.page.keyboard.up(key);
}

/** The player's file, with no name if one is asked for. Both it and the code must verify, as one game. */
export async function takeAway(visit) {
  const answers = await visit.page.isVisible("#race-code") ? [] : ["Continue"];
  const file = await visit.download("Download .blocky", ...answers);
  const code = await visit.page.inputValue("#race-code");
  const [ofFile, ofCode] = await visit.box.json(["simulate", file, code]);
  assert.equal(ofFile.status, "verified");
  assert.deepEqual([ofCode.status, ofCode.frames, ofCode.well], [
    "verified",
    ofFile.frames,
    ofFile.well,
  ]);
  return { ...ofFile, text: visit.box.read(file) };
}
