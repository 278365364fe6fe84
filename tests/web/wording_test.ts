// The page words a result as the terminal does.

import assert from "node:assert/strict";
import { CLEARS } from "../../game/drills/drills.ts";
import { fixtureText, typed } from "../support/fixtures.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const GIVEN_UP = typed("mode sprint", "0 drop", "119 end quit");

Deno.test("a sprint that was given up has no time, in the title or among the races", async () => {
  await using visit = await Visit.of(GIVEN_UP);
  assert.equal(await visit.page.title(), "sprint: 0 lines, not finished · blocky");
  await visit.click("Race it");
  await visit.pass(3000);
  await visit.press("Space", "Escape");
  assert.equal(
    await visit.page.locator("#races button").textContent(),
    "Race 1, sprint: 0 lines, not finished",
  );
});

Deno.test("a name with direction marks shows as the name", async () => {
  await using visit = await Visit.of(
    typed("mode zen", "meta player \u200fZoë\u2069", "9 end quit"),
  );
  assert.match(await visit.page.title(), /^Zoë, zen/);
  assert.equal(await visit.text("#about bdi"), "Zoë");
});

Deno.test("short of level 999, tap has one figure called time", async () => {
  await using visit = await Visit.of(fixtureText("replays/tap/tap-playmash-001.blocky"));
  await visit.press("End");
  const labels = await visit.page.locator("dt").allTextContents();
  assert.deepEqual(labels.filter((label) => /time$/i.test(label)), ["Grade time", "TIME"]);
});

Deno.test("a date is the reader's, and a daily game says whether it was late", async () => {
  const byline = async (...marks) => {
    const game = typed(
      "mode ultra",
      "seed 20261230",
      "meta date 2026-12-31T06:00:00Z",
      ...marks,
      "0 drop",
      "9 end quit",
    );
    await using visit = await Visit.of(game, { timezoneId: "Pacific/Honolulu" });
    return await visit.text("#byline");
  };
  assert.match(await byline(), /2026-12-30$/);
  assert.equal(
    await byline("meta entry 1", "meta daily 2026-12-30"),
    "Daily 2026-12-30, try 1 · ended early",
  );
  assert.match(
    await byline("meta entry 1", "meta daily 2026-12-30 late"),
    /^Daily 2026-12-30, late, try 1/,
  );
});

Deno.test("a drill's page says which drill it is, and that it passed", async () => {
  const moves = [-4, -2, 0, 2, 4].map((by, at) =>
    `${at} ${(by < 0 ? "left " : "right ").repeat(Math.abs(by))}drop`
  );
  for (const mark of [[`meta drill ${CLEARS.at(-1).name}`], []]) {
    const header = ["mode zen", "queue OOOOO", "meta practice drill", ...mark];
    await using visit = await Visit.of(typed(...header, ...moves, "5 end quit"));
    await visit.press("End");
    assert.equal(await visit.page.title(), `${CLEARS.at(-1).title}: passed in 0:00.08 · blocky`);
    assert.match(await visit.text("#byline"), /^Drill · passed in/);
    assert.doesNotMatch(await visit.text("#about"), /no goal/);
    assert.equal(await visit.text(".banner b"), "PASS");
  }
});

Deno.test("H shows the bot's place", async () => {
  await using visit = await Visit.of(typed("mode sprint", "queue SO", "30 drop", "99 end quit"));
  await visit.press("Space", "Home");
  const picture = () => visit.page.locator(".well canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await picture();
  await visit.press("h");
  await visit.pass(100);
  assert.notEqual(await picture(), plain);
  await visit.press("h");
  assert.equal(await picture(), plain);
});

Deno.test("two long names that begin alike still say who won", async () => {
  const match = fixtureText("matches/versus-example.match").replaceAll(
    "meta player ",
    `$&${"Bartholomew ".repeat(5)}the `,
  );
  await using visit = await Visit.of(match);
  assert.equal(await visit.text("h1"), "B...he first beat B...he second");
});
