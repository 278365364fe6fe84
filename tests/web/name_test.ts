import assert from "node:assert/strict";
import { verify } from "../../replay/mod.ts";
import { COUNTDOWN_MS, ONE_ROW, race, takeAway } from "./racing.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function giveUpARace(visit) {
  await race(visit);
  await visit.press("Space");
  await visit.pass(100);
  await visit.press("Escape");
}

Deno.test("a name is asked for before a race first leaves the page, and is remembered", async () => {
  await using visit = await Visit.of(ONE_ROW, CLIPBOARD);
  const { page } = visit;
  const copied = () => page.evaluate("navigator.clipboard.readText()");
  await page.evaluate("navigator.clipboard.writeText('before')");
  await giveUpARace(visit);
  await visit.click("Copy code");
  await visit.click("Cancel");
  assert.deepEqual([await copied(), await page.isVisible("#race-code")], ["before", false]);

  await visit.click("Copy code");
  // Among these are the race's keys to pause and restart.
  await page.keyboard.type(" <b>Pipp");
  await visit.press("Backspace", "Enter");
  await visit.until("#race-copy", "Copied");
  assert.equal(verify(await copied()).player, "<b>Pip");
  assert.equal(await visit.text("#race-signed label"), "Your code, as <b>Pip");

  await takeAway(visit);
  await page.reload();
  await giveUpARace(visit);
  assert.equal((await takeAway(visit)).player, "<b>Pip");
  await visit.click("Change name");
  await page.fill("#name", "");
  await visit.click("Continue");
  assert.equal((await takeAway(visit)).player, null);
  await visit.click("Change name");
  assert.deepEqual(await visit.accessibilityFaults(), []);
});

Deno.test("a rival is called by their name", async () => {
  await using visit = await Visit.of(ONE_ROW.replace("queue", "meta player Ada\nqueue"));
  await visit.click("Race it");
  assert.deepEqual(await visit.page.locator(".board .name").allTextContents(), ["You", "Ada"]);
  await visit.pass(COUNTDOWN_MS);
  await visit.press("Escape");
  assert.equal(await visit.text("#against"), "Ada");
});
