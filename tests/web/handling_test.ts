import assert from "node:assert/strict";
import { typed } from "../support/fixtures.ts";
import { ONE_ROW, race, takeAway } from "./racing.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const CLUSTER = typed("mode cluster", "9 end quit");

function stored({ page }) {
  return page.evaluate(() => ({ ...localStorage }));
}

async function withFields(replay, options) {
  const visit = await Visit.of(replay, options);
  await visit.page.click("#race-setup summary");
  return visit;
}

Deno.test("Enter, leaving the field and starting a race each confirm a value", async () => {
  await using visit = await withFields(ONE_ROW);
  await visit.type("DAS", "7");
  assert.deepEqual(await stored(visit), {});
  await visit.press("Enter");
  assert.deepEqual(await stored(visit), { "blocky.das": "7" });
  await visit.type("ARR", "1");
  await visit.press("Tab");
  await visit.type("SDF", "9");
  // As in a browser whose buttons take no focus.
  await visit.page.dispatchEvent("#race", "click");
  await visit.pass(2000);
  await visit.press("Escape");
  assert.match((await takeAway(visit)).text, /set das 7\nset arr 1\nset sdf 9\n/);
});

Deno.test("a value that is refused, dropped or only looked at saves nothing", async () => {
  await using visit = await withFields(CLUSTER);
  const { page } = visit;
  await visit.type("DAS", "12");
  await visit.press("Backspace", "3", "3", "Enter");
  assert.equal(await page.getByLabel("DAS").inputValue(), "10");
  await visit.type("SDF", "99");
  await visit.press("Tab", "Enter", "Tab");
  await visit.type("SDF", "7");
  await visit.press("Escape", "Tab");
  await visit.type("SDF", "8");
  await visit.drop("sprint.blocky", ONE_ROW);
  assert.equal(await page.getByLabel("SDF").inputValue(), "20");
  await visit.type("ARR", "5");
  await page.reload();
  assert.deepEqual(await stored(visit), {});
});

Deno.test("two pages see each other's values, and neither writes an old one back", async () => {
  await using visit = await withFields(ONE_ROW);
  const other = await visit.anotherTab();
  await other.page.click("#race-setup summary");
  await visit.type("DAS", "5");
  await visit.press("Enter");
  await visit.type("ARR", "x");
  await other.type("ARR", "4");
  await other.type("DAS", "7");
  await other.press("Enter");
  await visit.page.evaluate(() =>
    new Promise((resolve) => {
      const look = () => document.querySelector("[name=das]").value === "7" && resolve();
      addEventListener("storage", look);
      look();
    })
  );
  assert.equal(await visit.page.getByLabel("ARR").inputValue(), "x");
  await race(visit);
  await visit.press("Escape");
  assert.match((await takeAway(visit)).text, /set das 7\nset arr 4\n/);
});

Deno.test("a value holds for the visit in a browser that stores nothing", async () => {
  await using visit = await withFields(ONE_ROW);
  await visit.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit.type("DAS", "7");
  await race(visit);
  await visit.press("Escape");
  assert.match((await takeAway(visit)).text, /set das 7\n/);
});
