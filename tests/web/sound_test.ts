// The page's sound, by the samples that reach WebAudio.

import assert from "node:assert/strict";
import { samplesOf } from "../../game/sound/synth.ts";
import { typed } from "../support/fixtures.ts";
import { ptyTest } from "../support/pty.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const lengthOf = (name) => samplesOf({ name, step: 0 }).length;

ptyTest("M turns on the sound of the viewer and a race, and a seek is silent", async () => {
  const replay = typed("mode sprint", "queue TT", "30 left", "90 cw", "600 drop", "900 end quit");
  await using visit = await Visit.of(replay);
  const { page } = visit;
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      played.push(this.buffer.length);
      start.call(this);
    };
  });
  const heard = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return page.evaluate(() => played.splice(0));
  };
  assert.deepEqual(await heard(1000), []);
  await page.keyboard.press("m");
  assert.deepEqual(await heard(1000), ["go", "turn"].map(lengthOf));
  for (const _ of [1, 2]) await page.keyboard.press("ArrowRight");
  assert.deepEqual(await heard(500), []);

  await page.click("#race");
  assert.deepEqual(await heard(2000), ["count", "count", "count", "go"].map(lengthOf));
  await page.keyboard.press("Space");
  assert.deepEqual(await heard(50), [lengthOf("drop")]);

  const other = await visit.anotherTab();
  assert.equal(await other.page.getAttribute("#sound", "aria-pressed"), "true");
  assert.ok(await other.page.isVisible("#volume"));
});
