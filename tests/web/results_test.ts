import assert from "node:assert/strict";
import { fixtureText, typed } from "../support/fixtures.ts";
import { COUNTDOWN_MS, ONE_ROW, race, takeAway } from "./racing.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const OTHER = typed("mode zen", "9 end quit");

async function dropOnePiece(visit) {
  await race(visit);
  await visit.press("Space");
  await visit.pass(100);
}

function chooseRace({ page }, number) {
  return page.getByRole("button", { name: `Race ${number},` }).click();
}

function asksBeforeClosing({ page }) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

Deno.test("every way out of a race keeps its game", async () => {
  await using visit = await Visit.of(OTHER, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = visit;
  await visit.click("Copy share code");
  await visit.drop("rival.blocky", ONE_ROW);
  const ways = [
    () => visit.click("Back to the replay"),
    () => visit.click("Back to this page's game"),
    () => visit.click("Restart"),
    () => visit.press("Backspace"),
    () => visit.press("Control+v"),
    () => visit.drop("other.blocky", OTHER),
    () => chooseRace(visit, 1),
    async () => {
      await visit.click("Open another replay");
      await page.fill("#pasted", OTHER);
      await visit.click("Open the code");
    },
  ];
  for (const [index, leave] of ways.entries()) {
    await dropOnePiece(visit);
    await leave();
    await chooseRace(visit, index + 1);
    assert.match(await visit.text("h1"), /^sprint/, `${leave}`);
    assert.equal((await takeAway(visit)).pieces, 1, `${leave}`);
  }
  assert.equal(await page.locator("#races button").count(), ways.length);
});

Deno.test("a new address or a bad file leaves a race in play", async () => {
  await using visit = await Visit.of(ONE_ROW);
  await dropOnePiece(visit);
  await visit.page.evaluate(() =>
    new Promise((resolve) => {
      addEventListener("hashchange", () => resolve());
      location.hash = "#t=1";
    })
  );
  await visit.drop("bad.blocky", "nonsense");
  assert.ok(await visit.page.isEnabled("#race-pause") && await visit.page.isVisible("#race-pause"));
});

Deno.test("closing asks for as long as the page has the only copy of a race", async () => {
  await using visit = await Visit.of(ONE_ROW, { permissions: ["clipboard-write"] });
  assert.equal(await asksBeforeClosing(visit), false);
  await dropOnePiece(visit);
  const asked = visit.page.waitForEvent("dialog");
  await visit.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await visit.press("Escape");
  assert.equal(await asksBeforeClosing(visit), true);
  await takeAway(visit);
  assert.equal(await asksBeforeClosing(visit), false);

  await visit.click("Race again");
  await visit.pass(COUNTDOWN_MS);
  await visit.press("Escape");
  await visit.click("Copy code");
  await visit.until("#race-copy", "Copied");
  assert.equal(await asksBeforeClosing(visit), false);
});

Deno.test("a result's card stands only with the two games of its race", async () => {
  await using visit = await Visit.of(ONE_ROW);
  const { page } = visit;
  const shownCode = async () =>
    await page.isVisible("#outcome") ? page.inputValue("#race-code") : null;
  await dropOnePiece(visit);
  await visit.press("Escape");
  const first = await shownCode();
  await visit.click("Race again");
  assert.equal(await shownCode(), null);
  await visit.pass(COUNTDOWN_MS);
  await visit.press("Escape");
  const second = await shownCode();
  assert.ok(first && second && first !== second);

  for (const other of [OTHER, fixtureText("matches/versus-007.match")]) {
    await visit.drop("other", other);
    assert.equal(await shownCode(), null);
  }
  await visit.click("Back to this page's game");
  assert.equal(await shownCode(), second);
  await chooseRace(visit, 1);
  await visit.click("Watch your game");
  assert.equal(await shownCode(), first);
});
