import assert from "node:assert/strict";
import { replayElement } from "../../replay/share/page.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { fixtureNames, fixtureText, typed, utf8 } from "../support/fixtures.ts";
import { withInputsPacked } from "../support/packed_pages.ts";
import { DESKTOP, PHONE, useBrowser, Visit } from "./visit.ts";

useBrowser();

const LONG = fixtureText("long/master-long-001.blocky").replace("\n", "\nmeta player ada\n");
const SPRINT = fixtureText("replays/sprint/sprint-five-rows-01.blocky");

/** The well's rows as the canvas has them, from the highest that is not empty: `#` is a tile. */
function drawnRows({ page }, width, height) {
  return page.locator(".well canvas").evaluate((canvas, [width, height]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const border = 3;
    const cell = (canvas.width - 2 * border) / width;
    const markAt = (x, y) => {
      const row = Math.floor(canvas.height - border - (y + 0.5) * cell);
      const at = 4 * (row * canvas.width + Math.floor(border + (x + 0.5) * cell));
      // The empty well of the dark page is nearly black.
      return Math.max(...data.slice(at, at + 3)) > 80 ? "#" : ".";
    };
    const rows = Array.from(
      { length: height },
      (_, y) => Array.from({ length: width }, (_, x) => markAt(x, y)).join(""),
    );
    return rows.slice(0, rows.findLastIndex((row) => row.includes("#")) + 1).reverse();
  }, [width, height]);
}

Deno.test("the page verifies its game, shows the result and gives the replay back", async () => {
  await using visit = await Visit.of(LONG);
  assert.deepEqual([await visit.text("h1"), await visit.text("#verdict")], [
    "master chosen queue",
    "Verified",
  ]);
  assert.match(
    await visit.text("#about"),
    /^A game of Tetris played by ada, by the arcade's .* up to GM \(Grand Master\), and GM is the top\.$/,
  );
  assert.equal(await visit.text("#byline"), 'Practice "chosen queue" · complete');
  assert.deepEqual(await visit.entries("#result"), {
    Score: "183302",
    Grade: "GM",
    Time: "10:21.01",
  });
  assert.equal(await visit.page.locator("#sections tr").count(), 10);
  assert.equal(await visit.page.locator("#marks i").count(), 9);
  assert.equal(visit.box.read(await visit.download("Download the replay")), LONG);

  // As a browser writes it when the page is saved again.
  visit.box.write("saved.html", await visit.page.content());
  assert.match((await visit.box.run(["simulate", "saved.html"])).stdout, /^verified/);
});

Deno.test("a packed page gives back the checks, and names the line that simulate names", async () => {
  const game = fixtureText("long/master-long-002.blocky");
  const packed = withInputsPacked(game, loadTimeline(utf8(game)));
  const edit = (html) => html.replace(replayElement(game), () => replayElement(packed));
  await using visit = await Visit.of(game, { edit });
  assert.match(visit.box.read("game.html"), /^blocky1:/m);
  assert.equal(visit.box.read(await visit.download("Download the replay")), game);

  visit.box.write("game.html", visit.box.read("game.html").replace("\nqueue ", "$&O"));
  await visit.page.reload();
  const [{ error }] = await visit.box.json(["simulate", "game.html"]);
  assert.match(error.message, /^well is/);
  assert.match(
    await visit.text("#finding"),
    new RegExp(`^Line ${error.line}, at [\\d:.]+: the blocks in the well are not as claimed\\.$`),
  );
});

Deno.test("an edited page says what is false, or why it cannot be played", async () => {
  const edit = (html) => html.replace("score=183302", "score=999999");
  await using edited = await Visit.of(LONG, { edit });
  assert.equal(await edited.text("#verdict"), "Mismatch");
  assert.match(await edited.text("#finding"), /at 10:21\.01: score is 183302, not 999999 as/);
  assert.equal((await edited.entries("#result")).Score, "183302");
  assert.ok(await edited.page.isDisabled("#copy-code"));

  await using broken = await Visit.of(SPRINT, {
    edit: (html) => html.replace("\nmode ", "\nmdoe "),
  });
  assert.equal(await broken.text("#verdict"), "Invalid");
  assert.match(await broken.text("#finding"), /^Line \d+: unknown line "mdoe"; did you mean/);
  assert.ok(await broken.page.isHidden("#stage"));
  await broken.drop("good.blocky", SPRINT);
  assert.ok(await broken.page.isVisible(".well canvas"));
});

Deno.test("text from a replay stays text, and the page's policy stops anything else", async () => {
  const player = "</pre></script><script><img src=x>&lt;";
  await using visit = await Visit.of(typed("mode sprint", `meta player ${player}`, "9 end quit"));
  assert.equal(await visit.text("#about bdi"), player);
  await visit.click("Race it");
  assert.equal(await visit.text(".board + .board .name"), player);
  assert.deepEqual(await visit.page.locator("script, img").evaluateAll((all) => all.length), 1);

  const refused = await visit.page.evaluate(() =>
    new Promise((resolve) => {
      const directives = [];
      document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (directives.push(effectiveDirective) === 2) resolve(directives.sort());
      });
      document.body.append(Object.assign(document.createElement("script"), { text: "stop()" }));
      fetch("data:,").catch(() => {});
    })
  );
  assert.deepEqual(refused, ["connect-src", "script-src-elem"]);
  await visit.page.close();
  visit.troubles = visit.troubles.filter((text) => !/Content Security Policy/i.test(text));
});

Deno.test("keys, buttons and the address move through the replay", async () => {
  await using visit = await Visit.of(LONG, { hash: "#t=1:30", isServed: true });
  const { page } = visit;
  const after = async (...keys) => (await visit.press(...keys), visit.frame());
  await visit.pass(100);
  assert.equal(await visit.text("#now"), "1:30.00");
  assert.equal(await after(".", ".", ","), 5401);
  assert.equal(await after("ArrowRight", "ArrowRight", "ArrowLeft"), 5701);
  assert.equal(await after("End"), 37261);
  assert.equal((await visit.entries(".figures")).GRADE, "GM");
  assert.equal(await visit.text(".banner"), "GRAND MASTER");
  // The first piece settles on frame 27, and the second section starts at 1:19.05.
  assert.equal(await after("Home", "x", "x", "z"), 28);
  assert.equal(await page.getAttribute(".buttons", "aria-label"), "Pressed: soft drop");
  assert.equal(await after("n", "n", "b"), 4743);
  assert.match(await visit.text("#sections [aria-current] button"), /^200$/);

  // As in the terminal: a section by its number, and the inputs of frames 9 and 32.
  assert.deepEqual([await after("1"), await after("Home", "s", "s")], [4743, 33]);

  await visit.press("Home", "Space");
  await visit.pass(1000);
  const played = await after("Space");
  assert.ok(Math.abs(played - 60) <= 2, `${played}`);
  await visit.press("Home", "+", "+", "Space");
  await visit.pass(500);
  assert.ok(Math.abs(await visit.frame() - 120) <= 8);

  await visit.click("Next frame");
  await visit.click("200: go to its start");
  await visit.pass(100);
  assert.equal(await visit.frame(), 4743);
  await visit.click("Link to this moment");
  assert.equal(await page.inputValue("#copied"), `${visit.url}#t=1:19.05`);
  for (const target of ["#chart", "#seek"]) {
    await visit.click("Previous piece");
    await visit.press("Home");
    await page.click(target);
    assert.ok(Math.abs(await visit.frame() - 37261 / 2) < 200, target);
  }
  await page.goto(`${visit.url}#t=2:00`);
  await visit.until("#now", "2:00.00");
});

Deno.test("it plays as it opens, unless less motion is asked for", async () => {
  for (const [reducedMotion, plays] of [["no-preference", true], ["reduce", false]]) {
    await using visit = await Visit.of(LONG, { reducedMotion, hash: "#t=soon" });
    await visit.pass(200);
    assert.equal(await visit.frame() > 0, plays);
  }
});

Deno.test("every mode and piece set is drawn as it ended, and fits a phone", async () => {
  await using visit = await Visit.of(SPRINT, { colorScheme: "dark", viewport: PHONE });
  const all = fixtureNames("replays");
  const modeOf = (name) => name.split("/")[1];
  const names = all.filter((name, index) =>
    /pentomino|size/.test(name) || modeOf(name) !== modeOf(all[index + 1] ?? "")
  );
  const paths = names.map((name) => visit.box.write(name, fixtureText(name)));
  for (
    const { file, mode, score, lines, well, end } of await visit.box.json(["simulate", ...paths])
  ) {
    const text = visit.box.read(file);
    await visit.drop("game.blocky", text);
    await visit.press("End");
    const { Score, Lines } = await visit.entries("#result");
    assert.equal(Score ?? Lines, `${/sprint|dig/.test(mode) ? lines : score}`, file);
    assert.equal(await visit.page.evaluate("document.documentElement.scrollWidth"), 360, file);
    // A game that was quit has a piece in play as well.
    if (end === "quit" || well.length === 0) continue;
    const height = Number(/^size \d+ (\d+)/m.exec(text)?.[1] ?? 20);
    const [, peak = height] = /(\d+) of/.exec(await visit.text("#peak")) ?? [];
    assert.ok(peak <= height, file);
    const expected = well.slice(-height).map((row) => row.replace(/[^.]/g, "#"));
    assert.deepEqual(await drawnRows(visit, well[0].length, height), expected, file);
  }
});

Deno.test("a pasted code or a chosen page opens, and a bad one leaves the game", async () => {
  await using visit = await Visit.of(LONG, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page, box } = visit;
  await visit.click("Copy share code");
  await visit.until("#copy-code", "Copied");
  await visit.drop("<b>.blocky", typed("mode sprint", "3 lfet"));
  assert.match(await visit.text("#problem"), /^Could not open <b>\.blocky \(line 3\): .*"left"/);
  assert.equal(await visit.text("h1"), "master chosen queue");
  await visit.drop("sprint.blocky", SPRINT);
  assert.match(await visit.text("h1"), /^sprint lines 5/);
  assert.equal(await visit.text("#problem"), "");

  await visit.press("Control+v");
  await visit.until("h1", "master");
  await visit.click("Open another replay");
  await page.keyboard.press("Tab");
  await page.keyboard.type("blocky1:x z");
  await visit.click("Open the code");
  await visit.until("#problem", "the share code is damaged or cut short");
  await visit.click("Open another replay");
  await page.setInputFiles("#file", box.at("game.html"));
  await visit.until("#about", "ada");
});

Deno.test("an arcade's third turn is no 180, and an imported game shows no keys", async () => {
  await using visit = await Visit.of(typed("mode tap", "9 end quit"));
  const lamp = (title) => visit.page.getByTitle(title, { exact: true }).innerHTML();
  assert.equal(await lamp("also turn left"), await lamp("turn left"));

  await visit.drop("own.blocky", SPRINT);
  assert.equal(await lamp("turn 180"), "180");
  assert.match(await visit.page.innerText("main"), /keys\/piece/i);
  await visit.drop("imported.blocky", SPRINT.replace("\nmode", "\nmeta source TETR.IO$&"));
  assert.match(await visit.text("#byline"), /^Imported from TETR\.IO/);
  assert.doesNotMatch(await visit.page.innerText("main"), /keys\/piece/i);
  assert.ok(await visit.page.isHidden(".buttons"));
});

Deno.test("axe finds no fault, light or dark, on a phone or a desktop", async () => {
  for (const [colorScheme, viewport] of [["light", PHONE], ["dark", DESKTOP]]) {
    await using visit = await Visit.of(SPRINT, { colorScheme, viewport, hash: "#t=0" });
    assert.deepEqual(await visit.accessibilityFaults(), []);
    await visit.click("Race it");
    await visit.pass(2000);
    await visit.press("Escape");
    await visit.until("#winner", "You");
    assert.deepEqual(await visit.accessibilityFaults(), []);
  }
});

Deno.test("the sections of a game with a starting level begin at that level", async () => {
  await using visit = await Visit.of(
    typed("mode master", "set level 550", "1 +down", "200 end quit"),
  );
  assert.match(await visit.text("#sections button"), /^600, not reached$/);
});

Deno.test("from a disk, a moment is passed on as a page that opens there", async () => {
  await using visit = await Visit.of(LONG, { hash: "#t=1:30" });
  assert.ok(await visit.page.isHidden("#copy-link"));
  const path = await visit.download("Save a page at this moment");
  assert.ok(!visit.box.read(path).includes(visit.box.path));
  assert.match((await visit.box.run(["simulate", path])).stdout, /^verified/);
  await visit.page.goto(visit.url = `file://${path}`);
  await visit.pass(200);
  assert.deepEqual([await visit.text("#verdict"), await visit.text("#now")], [
    "Verified",
    "1:30.00",
  ]);
});

Deno.test("a page that is cut short says so, and a whole one does not", async () => {
  await using cut = await Visit.of(SPRINT, { edit: (html) => html.slice(0, -5000) });
  await cut.until("#cut-short", "cut short");
  await using whole = await Visit.of(SPRINT);
  assert.equal(await whole.page.locator("#cut-short").count(), 0);
});

Deno.test("the viewer's keys work on after a click on any control", async () => {
  await using visit = await Visit.of(LONG, { hash: "#t=1:30", isServed: true });
  const { page } = visit;
  const uses = [
    () => page.focus("#speed").then(() => page.selectOption("#speed", "2")),
    () => visit.click("200: go to its start"),
    () => visit.click("Link to this moment"),
    () => visit.click("Next frame"),
    () => page.getByText("Keyboard shortcuts").click(),
  ];
  for (const use of uses) {
    await use();
    const before = await visit.frame();
    await visit.press(".");
    assert.equal(await visit.frame(), before + 1, `${use}`);
    await visit.press("Space");
    assert.equal(await page.getAttribute("#play", "aria-label"), "Pause", `${use}`);
    await visit.press("Space", "ArrowUp");
    assert.equal(await page.inputValue("#speed"), "4", `${use}`);
    await visit.press("ArrowDown");
  }
});

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true, hash: "#t=1:30" };

Deno.test("a finger scrolls over the chart and the bar, and seeks only sideways or by a tap", async () => {
  await using visit = await Visit.of(LONG, TOUCH);
  await visit.page.tap("#sections tr:last-child");
  const { y, height } = await visit.page.locator(".well").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.height, `the well is at ${y}`);
  for (const target of ["#chart", ".seek"]) {
    await visit.press("Home");
    await visit.page.tap(target);
    assert.ok(Math.abs(await visit.frame() - 37261 / 2) < 300, target);
  }
  for (const target of ["#chart", ".seek"]) {
    await visit.press("Home");
    await visit.swipe(target, 4, -80);
    assert.equal(await visit.frame(), 0, target);
    await visit.swipe(target, 80, 3);
    assert.ok(await visit.frame() > 37261 * 0.7, target);
  }
});

Deno.test("a game and a match fit a small phone, upright or on its side", async () => {
  await using visit = await Visit.of(LONG, TOUCH);
  const { page } = visit;
  for (const text of [LONG, SPRINT, fixtureText("matches/versus-007.match")]) {
    await visit.drop("game", text);
    for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
      await visit.resize(width, height);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
      assert.ok((await page.locator("#stage").boundingBox()).height <= height, `${width}`);
    }
  }
});

Deno.test("the invisible roll is explained while it lasts, and the end is told", async () => {
  await using visit = await Visit.of(fixtureText("replays/tap/tap-gmgreen-001.blocky"), {
    hash: "#t=7:00",
  });
  assert.ok(await visit.page.isHidden(".note"));
  await visit.page.evaluate('location.hash = "#t=8:44"');
  await visit.until(".note", "The invisible roll");
  await visit.press("Space");
  await visit.pass(3000);
  assert.ok(await visit.page.isHidden(".note"));
  assert.match(
    await visit.text("#status"),
    /^The end: grand master, grade GM, .*time 7:41\.66.* Verified\.$/,
  );
});

Deno.test("a narrow well holds its banner, one line is no lines, and zen has no sections", async () => {
  const game = typed("mode sprint", "size 4 20", "set lines 1", "queue I", "9 drop");
  await using visit = await Visit.of(SPRINT, { viewport: { width: 320, height: 640 } });
  await visit.drop("narrow.blocky", game);
  await visit.press("End");
  assert.match(await visit.text(".callouts"), /1 LINE$/);
  const widths = await visit.page.evaluate(() => {
    const range = document.createRange();
    range.selectNodeContents(document.querySelector(".banner b"));
    return [range.getClientRects().length, range.getBoundingClientRect().width];
  });
  assert.equal(await visit.text(".banner b"), "INCOMPLETE");
  assert.ok(widths[0] === 1 && widths[1] < (await visit.page.locator(".well").boundingBox()).width);
  assert.equal((await visit.page.locator("header").boundingBox()).height, 46);

  assert.ok(await visit.page.isVisible("#sections-card"));
  await visit.drop("zen.blocky", typed("mode zen", "meta seed random", "9 end quit"));
  assert.ok(await visit.page.isHidden("#sections-card"));
  assert.equal(await visit.text("#byline"), "Practice · ended early");
});
