import assert from "node:assert/strict";
import { fixtureText, typed } from "../support/fixtures.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const COUNTDOWN_MS = 1850, RESUME_MS = 800;

/** One row to clear, with an I at the left wall. The rival takes five seconds. */
const ONE_ROW = typed(
  "mode sprint",
  "set lines 1",
  "set das 30",
  "queue IO",
  "well ....######",
  "0 left left left",
  "299 drop",
  "299 end complete",
);

async function race(visit) {
  await visit.click("Race it");
  await visit.pass(COUNTDOWN_MS);
}

async function hold(visit, key, ms) {
  await visit.page.keyboard.down(key);
  await visit.pass(ms);
  await visit.page.keyboard.up(key);
}

/** The player's file. Both it and the share code must verify, as the same game. */
async function takeAway(visit) {
  const file = await visit.download("Download .blocky");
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

Deno.test("a held key repeats by the chosen handling, and the win verifies", async () => {
  await using visit = await Visit.of(ONE_ROW);
  const { page } = visit;
  await page.click("#race-setup summary");
  await page.getByLabel("DAS").fill("0");
  assert.equal(await visit.text("#handling-hint"), "DAS must be a whole number from 1 to 60.");
  await page.getByLabel("DAS").fill("5");
  await page.getByLabel("SDF").fill("instant");
  await page.reload();
  await race(visit);
  await hold(visit, "ArrowLeft", 250);
  await visit.press("Space");
  await visit.pass(50);
  // Neither a late drop nor a late Esc loses the result.
  await visit.press("Space", "Escape");
  assert.equal(await visit.text("#winner"), "You win!");

  const { text, end } = await takeAway(visit);
  assert.equal(end, "complete");
  assert.match(text, /set das 5\nset arr 2\nset sdf instant\n[^]*meta practice race/);
  assert.deepEqual(text.match(/[+-]?left/g), ["+left", "-left"]);
  await visit.click("Watch your game");
  assert.match(await visit.text("#byline"), /^Practice · complete/);
});

Deno.test("the arcade keys play the replay's pieces, beside it", async () => {
  await using visit = await Visit.of(fixtureText("long/master-long-001.blocky"));
  await race(visit);
  await visit.press("Shift+ArrowRight");
  await hold(visit, "s", 600);
  await visit.pass(500);
  const [own, rival] = await visit.page.locator(".figures > :last-child dd").allTextContents();
  assert.equal(own, rival);
  await visit.press("Escape");
  assert.equal(await visit.text("#winner"), "The replay wins");
  assert.deepEqual((await takeAway(visit)).well, ["......IIII"]);

  await visit.press("Backspace");
  assert.ok(await visit.page.isHidden("#outcome"));
  await visit.press("Escape");
  assert.ok(await visit.page.isVisible("#seek"));
});

Deno.test("losing the focus pauses, hides the pieces and lets go of the keys", async () => {
  await using visit = await Visit.of(ONE_ROW);
  const { page } = visit;
  await race(visit);
  await page.keyboard.down("ArrowRight");
  await visit.pass(50);
  // A headless window never loses the focus to another, but it does to a frame.
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("iframe")).contentWindow.focus()
  );
  await page.keyboard.up("ArrowRight");
  assert.match(await visit.text(".banner"), /^PAUSED/);
  assert.ok(await page.locator(".well canvas").first().isHidden());
  const before = await visit.entries(".figures");
  await visit.pass(1000);
  assert.deepEqual(await visit.entries(".figures"), before);

  await visit.click("Resume");
  await visit.pass(RESUME_MS + 500);
  await visit.press("Space", "Escape");
  const { text, well } = await takeAway(visit);
  assert.equal(well[0], "....IIII..");
  assert.match(text, /meta pauses 1\n/);
  assert.equal(await visit.text("#winner"), "You did not finish");
});

Deno.test("a direction held through the countdown starts charged", async () => {
  await using visit = await Visit.of(ONE_ROW);
  await visit.click("Race it");
  await hold(visit, "ArrowLeft", COUNTDOWN_MS + 80);
  await visit.press("Space");
  await visit.pass(50);
  assert.equal(await visit.text("#winner"), "You win!");
});

Deno.test("the keypad moves the piece, with Num Lock on", async () => {
  await using visit = await Visit.of(ONE_ROW);
  await race(visit);
  for (let taps = 0; taps < 3; taps++) {
    // Playwright's own keypad has no Num Lock.
    for (const type of ["keydown", "keyup"]) {
      await visit.page.dispatchEvent("#stage", type, { key: "4", code: "Numpad4" });
    }
  }
  await visit.press("Space");
  await visit.pass(50);
  assert.equal(await visit.text("#winner"), "You win!");
});

Deno.test("the page gives the time that ranks, and a race's table each figure that can decide it", async () => {
  await using visit = await Visit.of(fixtureText("replays/tap/tap-gmgreen-001.blocky"));
  assert.equal((await visit.entries("#result")).Time, "7:41.66");
  assert.equal((await visit.entries("#details"))["Whole game"], "8:45.45");
  await race(visit);
  await visit.press("Escape");
  const rival = await visit.page.locator("#comparison tr").evaluateAll((rows) =>
    Object.fromEntries(rows.map(({ cells }) => [cells[0].textContent, cells[2].textContent]))
  );
  assert.deepEqual([rival.Grade, rival.Roll, rival.Time, rival["Whole game"]], [
    "GM",
    "green",
    "7:41.66",
    "8:45.45",
  ]);
});
