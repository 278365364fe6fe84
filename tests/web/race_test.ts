import assert from "node:assert/strict";
import { fixtureText, typed } from "../support/fixtures.ts";
import { COUNTDOWN_MS, hold, ONE_ROW, race, RESUME_MS, takeAway } from "./racing.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

Deno.test("a held key repeats by the chosen handling, and the win verifies", async () => {
  await using visit = await Visit.of(ONE_ROW);
  const { page } = visit;
  await page.click("#race-setup summary");
  await visit.type("SDF", "instant");
  await visit.type("DAS", "83ms");
  assert.equal(await visit.text("#handling-hint"), "das 83ms is played as 5 frames");
  await visit.press("Enter");
  // On its way it passes 1 and 13, which would do.
  await visit.type("DAS", "133");
  assert.match(
    await visit.text("#handling-hint"),
    /^DAS must be 1 to 60 frames.* It stays at 5\.$/,
  );
  await visit.press("Tab");
  assert.equal(await page.getByLabel("DAS").inputValue(), "5");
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
  assert.match(await visit.text("#byline"), /^Practice "chosen queue" · complete/);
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
  assert.match(await visit.text(".banner"), /Get ready/);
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

Deno.test("no result is lost, and the page's own game stays the rival and one click away", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  await using visit = await Visit.of(ONE_ROW.replace("\nmode", "\nmeta player ada$&"), {
    permissions,
  });
  const { page } = visit;
  await visit.click("Copy share code");
  await race(visit);
  await visit.press("Space", "Escape");
  const code = await page.inputValue("#race-code");

  await page.dispatchEvent("#race-code", "dragstart");
  await visit.drop("selection", code);
  await page.dispatchEvent("#race-code", "dragend");
  assert.ok(await page.isVisible("#race-leave"));
  await visit.press("Backspace");
  await visit.pass(COUNTDOWN_MS);
  await visit.press("Escape", "Control+v");
  await page.locator("#seek").waitFor();
  await page.getByRole("button", { name: "Race 1" }).click();
  assert.equal(await page.inputValue("#race-code"), code);

  await visit.click("Watch your game");
  await visit.click("Race again");
  assert.equal(await visit.text(".board + .board .name"), "ada");
  await visit.drop("other.blocky", typed("mode zen", "9 end quit"));
  await visit.click("Back to this page's game");
  assert.equal(await visit.text("#about bdi"), "ada");
  assert.ok(await page.isHidden("#back"));
});

Deno.test("a win against a replay that is cut off says that it is", async () => {
  await using visit = await Visit.of(ONE_ROW.replace(/299 drop[^]*/, ""));
  await race(visit);
  await visit.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
  await visit.pass(100);
  assert.equal(await visit.text("#winner"), "You win!");
  assert.match(await visit.text("#doubt"), /^The replay is cut off at 0:00\.01/);
});

Deno.test("whatever takes the keys away pauses, lets go of them, and P brings them back", async () => {
  await using visit = await Visit.of(ONE_ROW);
  const { page } = visit;
  const ways = [
    () => page.click("#boards", { button: "right" }),
    () => visit.press("Meta"),
    () => visit.press("Tab"),
    () => page.getByLabel("DAS").click(),
  ];
  await race(visit);
  for (const takeAway of ways) {
    // Its release never comes.
    await page.dispatchEvent("#stage", "keydown", { key: "ArrowDown", code: "ArrowDown" });
    await visit.pass(50);
    await takeAway();
    assert.match(await visit.text(".banner"), /^PAUSED/, `${takeAway}`);
    await visit.press("p");
    await visit.pass(RESUME_MS + 200);
    assert.equal(await page.locator(".board").first().locator(".lit").count(), 0, `${takeAway}`);
  }
  await visit.press("Space", "Escape");
  assert.equal((await takeAway(visit)).pieces, 1);
});

Deno.test("a turn held through the countdown is an initial rotation, on a Hebrew keyboard too", async () => {
  await using visit = await Visit.of(typed("mode tap", "queue I", "600 end quit"));
  const send = (type, key, code) => visit.page.dispatchEvent("#stage", type, { key, code });
  await visit.click("Race it");
  await send("keydown", "/", "KeyQ");
  await visit.pass(COUNTDOWN_MS + 100);
  for (const type of ["keydown", "keyup"]) await send(type, "'", "KeyW");
  await hold(visit, "s", 300);
  await visit.press("Escape");
  const { text, well } = await takeAway(visit);
  assert.match(text, /^0 \+ccw$[^]*drop/m);
  assert.equal(well.length, 4);
});
