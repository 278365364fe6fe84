// Prints the size of a ten-minute game's page, the time that it takes to open, and its frame rate.

import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "../install/chromium.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const OPENINGS = 9, SETTLING_MS = 1000, PLAY_MS = 5000;

using box = new Sandbox();
const game = Deno.args[0] ?? `${ROOT}/fixtures/long/master-long-002.blocky`;
console.log((await box.run(["export", game, "-o", "game.html"])).stdout.trim());
const browser = await chromium.launch({ executablePath: findChromium(box), args: CHROMIUM_FLAGS });

const times = [];
for (let i = 0; i < OPENINGS; i++) {
  const page = await browser.newPage();
  // The verdict is there by `load`, and has been painted when the second picture after it begins.
  await page.addInitScript(`window.painted = new Promise((resolve) => addEventListener("load", () =>
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())))))`);
  // A new window keeps both cores busy for a while, which is no part of the page's time.
  await page.waitForTimeout(SETTLING_MS);
  await page.goto(`file://${box.at("game.html")}`);
  times.push(await page.evaluate("painted"));
  await page.close();
}
console.log(`Opens in ${times.sort((a, b) => a - b)[OPENINGS >> 1].toFixed(0)} ms (median)`);

const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(`file://${box.at("game.html")}#t=4:00`);
await page.keyboard.press("Space");
const frames = await page.evaluate((duration) =>
  new Promise((resolve) => {
    const shown = new Set();
    const end = performance.now() + duration;
    requestAnimationFrame(function note(now) {
      shown.add(document.querySelector("#seek").value);
      if (now < end) requestAnimationFrame(note);
      else resolve(shown.size - 1);
    });
  }), PLAY_MS);
console.log(`Draws ${(frames * 1000 / PLAY_MS).toFixed(1)} different frames a second`);
await browser.close();
