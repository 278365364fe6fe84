import assert from "node:assert/strict";
import { fixtureText } from "../support/fixtures.ts";
import { DESKTOP, PHONE, useBrowser, Visit } from "./visit.ts";

useBrowser();

const MATCH = fixtureText("matches/versus-example.match");
/** Another engine's account of each lock of that match. */
const LOCKS = fixtureText("matches/versus-example.jsonl").trim().split("\n").map((line) =>
  JSON.parse(line)
);

const texts = ({ page }, selector) => page.locator(selector).allTextContents();
const sentBy = (game) =>
  LOCKS.filter((lock) => lock.game === game).reduce((sum, { sent }) => sum + sent, 0);

Deno.test("the page verifies a match, says who won and gives the match back", async () => {
  await using visit = await Visit.of(MATCH);
  assert.deepEqual(await texts(visit, "h1, #verdict, #byline"), [
    "first beat second",
    "Verified",
    "Versus · second topped out at 0:04.96",
  ]);
  assert.deepEqual(await texts(visit, "#players th"), [
    "Player",
    "Attack/min",
    "Rows sent",
    "Pieces/s",
    "first",
    "second",
  ]);
  assert.deepEqual(await texts(visit, "#players td:nth-child(3)"), [
    `${sentBy(1)}`,
    `${sentBy(2)}`,
  ]);
  assert.equal(await visit.page.locator("#chart-stacks path").count(), 2);
  for (const unsuited of ["#race", "#copy-code", "#sections"]) {
    assert.ok(await visit.page.isHidden(unsuited), unsuited);
  }
  const saved = await visit.download("Download .match");
  assert.match(saved, /\.match$/);
  assert.equal(visit.box.read(saved), MATCH);

  await visit.drop("a.match", MATCH.replace("winner 1", "winner 2"));
  assert.deepEqual(await texts(visit, "h1, #verdict, #finding"), [
    "first against second",
    "Mismatch",
    "Line 3: the winner is game 1 (first), not game 2 (second) as claimed.",
  ]);
  await visit.drop("a.match", MATCH.replace("99 garbage 4", "99 garbage 3"));
  assert.match(await visit.text("#finding"), /^Line \d+, at [\d:.]+: game 2 \(second\): /);
  await visit.press("End");
  assert.deepEqual(await texts(visit, ".banner b"), ["NO RESULT", "MISMATCH"]);

  const player = "<img src=x></pre>";
  await visit.drop("a.match", MATCH.replace("player first", `player ${player}`));
  assert.deepEqual(await texts(visit, "h1, #players bdi, .name"), [
    `${player} beat second`,
    player,
    "second",
    player,
    "second",
  ]);
});

Deno.test("one set of controls drives both wells, with their garbage and attacks", async () => {
  // The first attack is sent on frame 97 and arrives on frame 99, so it is ripe from frame 119.
  await using visit = await Visit.of(MATCH, { hash: "#t=0:01.5" });
  const { page } = visit;
  const meter = page.locator(".garbage").last();
  const seek = (frame) => page.fill("#seek", `${frame}`);
  assert.equal(await meter.getAttribute("aria-label"), "No garbage is waiting.");

  const settled = new Set(LOCKS.map(({ frame }) => frame + 1).filter((frame) => frame > 90));
  for (const frame of [...settled].sort((a, b) => a - b).slice(0, 4)) {
    await visit.press("x");
    assert.equal(await visit.frame(), frame);
  }
  assert.match(
    await visit.text("#status"),
    /first: The stack .* second: The stack/,
  );

  await seek(100);
  assert.match(await visit.text(".callouts"), /SENDS 4/);
  assert.equal(await meter.getAttribute("aria-label"), "Garbage waiting: 4 rows, 0 ready to rise.");
  const [bar, well] = [
    await meter.locator(".unripe").boundingBox(),
    await page.locator(".well").last().boundingBox(),
  ];
  assert.equal(Math.round(10 * bar.height / well.width), 4);
  await seek(118);
  assert.ok(await meter.locator(".ripe").isHidden());
  await visit.press(".");
  assert.ok(await meter.locator(".ripe").isVisible() && await meter.locator(".unripe").isHidden());

  await seek(295);
  await visit.press("Space");
  await visit.pass(200);
  assert.deepEqual(await texts(visit, ".banner b"), ["", "DEFEATED"]);
  await visit.pass(500);
  assert.deepEqual(await texts(visit, ".banner b"), ["WINNER", "DEFEATED"]);

  await visit.drop("a.blocky", MATCH.slice(MATCH.lastIndexOf("blocky 1")));
  await seek(100);
  assert.deepEqual(await texts(visit, ".garbage"), ["4"]);
  assert.ok(await page.isHidden("#race") && await page.isVisible("#copy-code"));
});

Deno.test("both wells fit side by side, and axe finds no fault", async () => {
  for (const [colorScheme, viewport] of [["light", PHONE], ["dark", DESKTOP]]) {
    await using visit = await Visit.of(MATCH, { colorScheme, viewport, hash: "#t=0:03" });
    const [first, second] = await visit.page.locator(".board")
      .evaluateAll((boards) => boards.map((board) => board.getBoundingClientRect().toJSON()));
    assert.ok(first.left >= 0 && first.right <= second.left && second.right <= viewport.width);
    assert.ok(first.top === second.top && second.bottom <= viewport.height);
    for (const canvas of await visit.page.locator("canvas").all()) {
      assert.ok((await canvas.boundingBox()).width >= 24);
    }
    assert.deepEqual(await visit.accessibilityFaults(), []);
  }
});

Deno.test("the two wells stay one size as the window grows", async () => {
  await using visit = await Visit.of(MATCH, { viewport: { width: 1100, height: 700 } });
  const heights = () =>
    Array.from(document.querySelectorAll(".well canvas"), (well) => well.height);
  const [before] = await visit.page.evaluate(heights);
  await visit.page.setViewportSize({ width: 1100, height: 900 });
  await visit.page.locator(`.well canvas:not([height="${before}"])`).first().waitFor();
  const [first, second] = await visit.page.evaluate(heights);
  assert.equal(second, first);
});

Deno.test("on a phone the wells stand still as callouts come and go", async () => {
  await using visit = await Visit.of(fixtureText("matches/versus-007.match"), {
    viewport: PHONE,
    hash: "#t=0",
  });
  const [places, callouts] = [new Set(), new Set()];
  for (let lock = 0; lock < 6; lock++) {
    places.add(
      await visit.page.evaluate(() =>
        Array.from(document.querySelectorAll(".well"), (well) => well.getBoundingClientRect().top)
          .join()
      ),
    );
    callouts.add((await texts(visit, ".callouts")).map(Boolean).join());
    await visit.press("ArrowRight");
  }
  assert.ok(callouts.size > 1);
  assert.equal(places.size, 1);
});

Deno.test("an unusual lag stands in the heading", async () => {
  await using visit = await Visit.of(MATCH.replace("lag 60", "lag 600"));
  assert.equal(await visit.text("h1"), "first beat second (lag 600, not the usual 60)");
});
