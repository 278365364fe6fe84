import assert from "node:assert/strict";
import { fixtureText } from "../support/fixtures.ts";
import { MISDROPS } from "../support/misdrop.ts";
import { ROOT } from "../support/sandbox.ts";
import { PHONE, useBrowser, Visit } from "./visit.ts";

useBrowser();

const marksOf = (visit) => visit.page.locator("#mistakes .blunder").count();

Deno.test("a phone's buttons review the game, and go to the spawn of each mistake", async () => {
  await using visit = await Visit.of(MISDROPS, { viewport: PHONE, hasTouch: true });
  await visit.pass(100);
  assert.equal(await marksOf(visit), 0);
  await visit.click("Next mistake");
  await visit.pass(100);
  assert.deepEqual([await visit.frame(), await marksOf(visit)], [61, 2]);
  assert.equal(await visit.text(".callouts b"), "BLUNDER: MAKES HOLES");
  assert.match(await visit.text("#status"), /Blunder: makes holes\. It costs 4\.50 s\./);
  await visit.press("k");
  assert.equal(await visit.frame(), 241);
  await visit.click("Previous mistake");
  assert.equal(await visit.frame(), 61);
  assert.deepEqual(await visit.accessibilityFaults(), []);
});

Deno.test("the page's review of a match is the command's", async () => {
  await using visit = await Visit.of(fixtureText("matches/versus-013.match"));
  await visit.click("Review it");
  await visit.pass(100);
  const [{ games }] = await visit.box.json(["review", "game.blocky"]);
  assert.deepEqual(
    await visit.page.locator("#reviews b").allTextContents(),
    games.map(({ accuracy }) => `Accuracy ${accuracy}`),
  );
  await visit.page.locator("#reviews div:last-child button").first().click();
  assert.equal(await visit.frame(), games[1].pieces[games[1].worst[0] - 1].frame + 1);
});

Deno.test("the page is under 260 kB without its game", () => {
  assert.ok(Deno.statSync(`${ROOT}/dist/page.html`).size < 260_000);
});
