// The exported page as a file. tests/web has it in a browser.

import assert from "node:assert/strict";
import { htmlOf as exportPage } from "../../cli/export/text.ts";
import { Button } from "../../engine/mod.ts";
import { matchText } from "../../replay/match/file.ts";
import { loadMatch } from "../../replay/match/verify.ts";
import { record, toShareCode, verify } from "../../replay/mod.ts";
import { loadGameOrMatch, unwrapReplay, verifyMatchBytes } from "../../replay/open.ts";
import { replayElement, withInputsUnpacked } from "../../replay/share/page.ts";
import { loadTimeline } from "../../replay/verify.ts";
import {
  filesBelow,
  fixtureNames,
  FIXTURES,
  fixtureText,
  textOf,
  typed,
  utf16,
  utf8,
} from "../support/fixtures.ts";
import { withInputsPacked, withMatchPacked } from "../support/packed_pages.ts";
import { Sandbox } from "../support/sandbox.ts";

const GAME = fixtureText("replays/sprint/sprint-full-01.blocky");
const MATCH = fixtureText("matches/versus-example.match");

function htmlOf(replay) {
  const bytes = typeof replay === "string" ? utf8(replay) : replay;
  return exportPage({ replay: loadGameOrMatch(bytes), bytes });
}

/** The same replay, with 2 MB of comments after its last input. */
const padded = (text) => text.replace(/^(?=\d+ end )/m, `# ${"x".repeat(50_000)}\n`.repeat(41));

const packedPage = (text) => replayElement(withInputsPacked(text, loadTimeline(utf8(text))));

const replayIn = (page) => textOf(unwrapReplay(utf8(page)));

/** Ten minutes at fifteen taps a second, which is more than a quick player makes. */
function busyGame() {
  const recording = record({ mode: "sprint", queue: "I".repeat(600), width: 4 }, { player: "ada" });
  for (let frame = 0; frame < 36_000; frame += 4) {
    const button = frame % 3000 === 2996 ? Button.drop : [Button.left, Button.right][frame / 4 % 2];
    recording.advanceTo(frame);
    recording.press(button);
    recording.advanceTo(frame + 2);
    recording.release(button);
  }
  return recording.finish();
}

/** A draw at the time limit, at three pieces a second. Both clear only singles, which send nothing. */
function longMatch() {
  const setup = { mode: "versus", queue: "OIIII".repeat(360), well: ["#########."] };
  const shifts = [4, -3, 1, -3, 1];
  const recording = record(setup);
  for (let piece = 0; piece < 1800; piece++) {
    const shift = shifts[piece % shifts.length];
    const moves = Array(Math.abs(shift)).fill(shift < 0 ? Button.left : Button.right);
    [...moves, Button.drop].forEach((button, index) => {
      recording.advanceTo(20 * piece + 4 * index);
      recording.press(button);
      recording.advanceTo(20 * piece + 4 * index + 2);
      recording.release(button);
    });
  }
  recording.advanceTo(36_000);
  const game = recording.finish();
  return matchText(60, null, [game, game]);
}

Deno.test("every command reads an exported page as its replay", async () => {
  using box = new Sandbox();
  box.write("a.blocky", GAME);
  assert.match((await box.run(["export", "a.blocky", "-o", "a.html"])).stdout, /^Wrote a\.html/);
  const [plain, page] = await box.json(["simulate", "a.blocky", "a.html"]);
  assert.deepEqual(page, { ...plain, file: "a.html", status: "verified" });
  assert.equal((await box.run(["share", "a.html"])).stdout.trim(), toShareCode(GAME));
  assert.equal((await box.run(["stats", "a.html"])).code, 0);
  await box.run(["export", "a.html", "-o", "b.html"]);
  assert.equal(box.read("b.html"), box.read("a.html"));

  const edited = box.read("a.html").replace(/(end complete score=)\d+/, "$11");
  box.write("a.html", edited);
  assert.equal((await box.run(["simulate", "a.html"])).code, 1);
  assert.equal((await box.run(["simulate", "--update", "a.html"])).code, 2);
  assert.equal(box.read("a.html"), edited);
  const clipped = await box.run(["export", "a.blocky", "-o", "c.html", "--from", "1"]);
  assert.match(clipped.stderr, /--from does not apply to a \.html file/);
});

Deno.test("a page gives back its replay, whatever the text looks like", () => {
  const meta = "meta player </pre></script><script>&amp; $& <!-- \u00a0 é";
  for (const text of [GAME, typed("mode master", meta, "9 end quit"), `\n${GAME.slice(0, 500)}`]) {
    assert.equal(replayIn(htmlOf(text)), text);
  }
  assert.equal(replayIn(htmlOf(utf16(GAME, true))), GAME);
  assert.deepEqual(verify(htmlOf(GAME).replaceAll("\n", "\r\n")), verify(GAME));
  assert.ok(!htmlOf(typed("mode master", "meta player \x1b[2J", "9 end quit")).includes("\x1b"));
});

Deno.test("a page that is cut short is refused with the cause", () => {
  const page = htmlOf(GAME);
  for (const cut of ["<body", "</dialog>", " end complete"]) {
    const { status, error } = verify(page.slice(0, page.indexOf(cut)));
    assert.deepEqual([status, error.message], [
      "invalid",
      "this page is damaged or cut short: ask for the file again",
    ], cut);
  }
});

Deno.test("a page keeps a ten-minute game as it is, with its comments and its line numbers", () => {
  for (const text of [busyGame(), fixtureText("replays/tap/tap-gmgreen-001.blocky")]) {
    assert.ok(htmlOf(text).includes(text.slice(text.search(/^\d/m))));
    assert.equal(replayIn(htmlOf(text)), text);
  }
});

Deno.test("a long game comes back from its page with every comment", () => {
  for (const text of [padded(busyGame()), ...fixtureNames("long").map(fixtureText)]) {
    assert.equal(replayIn(htmlOf(text)), text);
  }
  assert.equal(replayIn(htmlOf(padded(MATCH))), padded(MATCH));
});

Deno.test("a packed page opens as the game that was recorded", () => {
  for (const text of [busyGame(), ...fixtureNames("long").map(fixtureText)]) {
    assert.equal(replayIn(packedPage(text)), text);
  }
});

Deno.test("a game that is longer than a page can hold is refused", () => {
  const comments = `# ${"<".repeat(50_000)}\n`.repeat(301);
  assert.throws(
    () => htmlOf(typed("mode master", "1 left", comments, "9 end quit")),
    /limited to 60,000,000 characters/,
  );
});

Deno.test("packing keeps the inputs that change nothing", () => {
  const text = typed("mode sprint", "0 +left +left -cw", "3 +cw -cw", "9 end quit");
  const unpacked = withInputsUnpacked(withInputsPacked(text, loadTimeline(utf8(text))));
  assert.equal(toShareCode(unpacked), toShareCode(text));
});

Deno.test("packing hides no false claim", () => {
  const page = packedPage(busyGame());
  assert.match(verify(page.replace(/(end quit score=)\d+/, "$11")).error.message, /not 1 as/);
  assert.equal(verify(page.replace("\nqueue IIII", "\nqueue OOOO")).status, "mismatch");
});

Deno.test("every fixture has the same verdict after it is packed and unpacked", () => {
  for (const name of fixtureNames("replays")) {
    const text = fixtureText(name);
    const packed = withInputsPacked(text, loadTimeline(utf8(text)));
    assert.deepEqual(verify(withInputsUnpacked(packed)), verify(text), name);
  }
});

Deno.test("a match comes back from its page, and is never taken for a code that it mentions", () => {
  const mentioning = MATCH.replace("\nlag", `\n# ${toShareCode(GAME)}\nlag`);
  for (const text of [MATCH, mentioning, MATCH.replaceAll("\n", "\r\n")]) {
    const bytes = utf8(text);
    assert.equal(unwrapReplay(bytes), bytes);
    assert.equal(replayIn(htmlOf(bytes)), text);
  }
  assert.throws(() => htmlOf(MATCH.replace("lag 60", "lag 0")), /lag must be/);
});

Deno.test("a packed match keeps its garbage", () => {
  for (const name of filesBelow(new URL("matches/", FIXTURES), ".match")) {
    const text = fixtureText(`matches/${name}`);
    const { games, verdict } = loadMatch(utf8(text));
    const packed = withMatchPacked(text, games);
    assert.doesNotMatch(packed, / garbage /);
    assert.deepEqual(verifyMatchBytes(utf8(withInputsUnpacked(packed))), verdict, name);
  }
});

Deno.test("a packed match opens, and no false claim is hidden", () => {
  const match = longMatch();
  const page = replayElement(withMatchPacked(match, loadMatch(utf8(match)).games));
  const verdictOf = (html) => verifyMatchBytes(unwrapReplay(utf8(html)));
  assert.deepEqual(verdictOf(page).games.map(({ pieces, end }) => [pieces, end]), [[
    1800,
    "complete",
  ], [1800, "complete"]]);
  assert.equal(replayIn(page), match);

  assert.match(
    verdictOf(page.replace("\nwinner none", "\nwinner 2")).error.message,
    /not game 2 as/,
  );
  const lastScore = /(end complete score=)\d+(?=[^\n]*\n<\/pre>)/;
  assert.match(verdictOf(page.replace(lastScore, "$11")).error.message, /^game 2: .*not 1 as/);
});
