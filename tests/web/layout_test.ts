import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { record } from "../../replay/mod.ts";
import { fixtureText, typed } from "../support/fixtures.ts";
import { race } from "./racing.ts";
import { useBrowser, Visit } from "./visit.ts";

useBrowser();

const MASTER = fixtureText("long/master-long-001.blocky");
const WINDOWS = [[320, 568], [390, 844], [568, 320], [768, 1024], [1024, 600], [1280, 800], [
  1920,
  1080,
]];

function sevenDigitGame() {
  const recording = record({ mode: "zen", seed: 1, options: { level: 15 } });
  const { game } = recording;
  const bot = new Bot();
  while (game.score < 1e6 && game.ending === null) {
    bot.act(game, recording);
    recording.advanceTo(game.frame + 1);
  }
  assert.ok(game.score >= 1e6);
  return recording.finish();
}

/** The figures and their labels that are broken over lines, or reach out of their panel or card. */
function misfits({ page }) {
  const texts = ".figures :is(dt, span, small), .facts dd, .players td, #comparison td";
  return page.locator(texts).evaluateAll((all) =>
    all.filter((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const lines = [...range.getClientRects()];
      const room = element.closest(".figures > div, section").getBoundingClientRect();
      const isBroken = lines.length > 1 && !element.matches("dt");
      return isBroken ||
        lines.some(({ left, right }) => left < room.left - 1 || right > room.right + 1);
    }).filter((element) => getComputedStyle(element.closest("section")).position !== "fixed")
      .map(({ textContent }) => textContent)
  );
}

async function assertFiguresFit(visit) {
  for (const [width, height] of WINDOWS) {
    await visit.resize(width, height);
    assert.deepEqual(await misfits(visit), [], `at ${width}x${height}`);
    assert.equal(await visit.page.evaluate("document.documentElement.scrollWidth"), width);
  }
}

Deno.test("every figure fits in a wide font, at seven digits too", async () => {
  await using visit = await Visit.of(MASTER);
  await visit.page.evaluate(() => document.documentElement.style.fontFamily = "DejaVu Sans");
  const games = [
    fixtureText("matches/versus-007.match"),
    fixtureText("replays/tap/tap-gmgreen-001.blocky"),
    ...["classic", "ultra", "versus"].map((mode) => typed(`mode ${mode}`, "9 end quit")),
    typed("mode sprint", "set lines 1000", "9 end quit"),
    MASTER,
    sevenDigitGame(),
  ];
  for (const game of games) {
    await visit.drop("game", game);
    await visit.press("End");
    await assertFiguresFit(visit);
  }
  await race(visit);
  await visit.press("Escape");
  await assertFiguresFit(visit);
});

Deno.test("a race starts with its keys and the player's well in view", async () => {
  await using visit = await Visit.of(MASTER);
  const { page } = visit;
  for (const game of [MASTER, typed("mode sprint", "9 end quit")]) {
    await visit.drop("game", game);
    for (
      const [width, height] of [
        [800, 600],
        [960, 540],
        [1001, 600],
        [844, 390],
        ...WINDOWS.slice(3),
      ]
    ) {
      await visit.resize(width, height);
      await race(visit);
      await visit.resize(width, height);
      const keys = page.locator("#race-keys:visible, #stage-keys:visible");
      for (const part of [keys, page.locator(".well").first()]) {
        const box = await part.boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height, `${part} at ${width}x${height}`);
      }
      await visit.click("Back to the replay");
    }
  }
});
