// Finding a game again, and sharing it.

import assert from "node:assert/strict";
import { fileNameOf } from "../../cli/files/paths.ts";
import { Bot } from "../../engine/bot/bot.ts";
import { createGame } from "../../engine/mod.ts";
import { MODE_NAMES } from "../../engine/modes.ts";
import { timeDifference } from "../../game/scene/sections.ts";
import { BUTTON_NAMES, buttonIndex } from "../../replay/format/input.ts";
import { toShareCode, verify } from "../../replay/mod.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
import { gameTime, parseGameTime } from "../../replay/time.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { statsIn, typed, utf8 } from "../support/fixtures.ts";
import {
  inputsOf,
  quit,
  rankedSprint,
  untilRunning,
  verified,
  well,
} from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

const LONG = `${ROOT}/fixtures/long/master-long-001.blocky`;
const exportedBy = (box, tty) =>
  box.read(`home/.local/share/blocky/exports/${/[\w-]+\.\w+$/m.exec(tty.text)[0]}`);

function saveGames(box) {
  const save = (name, day, ...lines) =>
    box.write(
      `${box.replayFolder}/${name}.blocky`,
      typed(`meta date 2026-01-0${day}T12:00:00Z`, ...lines),
    );
  save("ranked", 1, "mode marathon", "meta seed random", "0 drop", "9 end quit");
  save("cut", 2, "mode ultra", "meta seed random", "0 drop");
  save("practice", 3, "mode marathon", "queue I", "0 left left left drop", "9 end quit");
}

screenTest(
  "the history lists every game, newest first, with its well and a filter",
  async (box) => {
    saveGames(box);
    using tty = await FakeTerminal.start(box);
    tty.press(
      "g",
      /all modes, 3 games[^]*▸ 2026-01-03[^]*01-02[^]*ultra[^]*01-01[^]*practice\.blocky/,
    );
    assert.equal(well(tty)[19], "####......");
    tty.press(KEY.right.repeat(1 + MODE_NAMES.indexOf("marathon")), "marathon, 2 games");
    tty.press(KEY.end + KEY.enter, /MARATHON[^]*1x/);
    tty.press(KEY.escape, /▸ 2026-01-01[^]*ranked\.blocky/);
    assert.ok(tty.press("r", "RIVAL"));
  },
);

screenTest("the history deletes a game only after a Y", async (box) => {
  saveGames(box);
  using tty = await FakeTerminal.start(box, { mode: "marathon" });
  tty.press(`g${KEY.end}d`, "Delete this game");
  tty.press("d", "ranked.blocky");
  assert.equal(box.replays().length, 3);
  tty.press("dy", /2 games[^]*▸ 2026-01-02/);
  assert.deepEqual(box.replays().map(fileNameOf), ["cut.blocky", "practice.blocky"]);
  assert.ok(tty.press(`${KEY.escape}s`, /marathon[^]*No ranked game/));
});

const EXPORTS = "home/.local/share/blocky/exports";

screenTest(
  "C copies the code and saves it, from game over, history, scores and the viewer",
  async (box) => {
    using tty = await playing(box, { mode: "marathon" }, { keyboardFlags: 15 });
    const keys = (text) => [...text].map((key) => kitty(key).tap).join("");
    tty.send(keys(" \x1b"));
    const { score } = verified(box, box.replays()[0]);
    for (const way of ["", "v", "\x1b\x1bg", "\x1bs"]) {
      tty.send(keys(way));
      const { screen } = tty.app;
      tty.output = "";
      tty.press(keys("c"), /Copied, with no name$/);
      assert.equal(verify(tty.clipboard).score, score);
      assert.equal(tty.app.screen, screen);
      tty.until(() => !tty.text.includes("Copied"));
    }
    const code = tty.clipboard;
    tty.send(keys("e"));
    await tty.eventually("YOUR NAME");
    tty.send(keys("\x1b"));
    await tty.eventually(".html");
    const saved = [...Deno.readDirSync(box.at(EXPORTS))].filter(({ name }) =>
      name.endsWith(".txt")
    );
    assert.deepEqual(saved.map(({ name }) => box.read(`${EXPORTS}/${name}`)), [`${code}\n`]);
  },
);

screenTest(
  "a long code comes with a warning, and the replay file can be had instead",
  async (box) => {
    using tty = await FakeTerminal.start(box, { watch: LONG });
    tty.send("c");
    await tty.eventually("Chats may cut");
    tty.send(KEY.escape + "e");
    await tty.eventually("Saved as");
    while (!tty.shows("▸ Replay file")) tty.send(KEY.down);
    tty.send(KEY.enter);
    await tty.eventually(/Saved as[^]*master\.blocky/);
    assert.equal(verify(exportedBy(box, tty)).score, 183302);
  },
);

screenTest("E exports a game that was cut off, but not one whose claim is false", async (box) => {
  for (
    const [last, outcome] of [["9 left", /Saved as/], [
      "9 end quit score=1",
      /Not saved: score is \d+, not 1/,
    ]]
  ) {
    box.write("a.blocky", typed("mode marathon", "0 drop", last));
    using tty = await FakeTerminal.start(box, { watch: "a.blocky" });
    tty.send("e");
    assert.match((await tty.eventually(/Saved as|Not saved.*/))[0], outcome);
  }
});

screenTest("a pasted code opens, and pasted text never acts as keys", async (box) => {
  using tty = await FakeTerminal.start(box);
  const code = toShareCode(box.read(LONG));
  tty.paste("o\r\x1b\x03s");
  await tty.eventually("not a share code");
  tty.paste(code.slice(0, 99));
  await tty.eventually("damaged or cut short");
  for (const part of `\x1b[200~beat this: ${code}\r\x1b[201~`.match(/.{1,5}/gs)) tty.send(part);
  await tty.eventually("/ 10:21.01");
  tty.press(KEY.escape + KEY.enter, "READY");
  untilRunning(tty);
  tty.paste("aaaws p\x1b");
  tty.wait(500);
  tty.send("ws");
  tty.wait(500);
  await quit(tty);
  assert.deepEqual(inputsOf(box.read(box.replays()[0])), ["drop", "down"]);
});

screenTest(
  "progress charts the ranked games, and a game's splits are against each section's best",
  async (box) => {
    const games = [1, 2, 3].map((seed) =>
      statsIn(utf8(box.read(rankedSprint(box, `g${seed}`, seed))))
    );
    const best = [0, 1, 2, 3].map((index) =>
      Math.min(...games.map(({ tally }) => sectionFrames(tally.splits)[index]))
    );
    using tty = await FakeTerminal.start(box, { mode: "sprint" });
    tty.press("p", /PROGRESS +sprint[^]*Games 3[^]*section +best +average/);
    assert.ok(tty.text.includes(`sum      ${gameTime(best.reduce((a, b) => a + b))}`), tty.text);
    tty.press(KEY.escape + KEY.enter, "READY");
    untilRunning(tty);
    const bot = new Bot();
    const mirror = createGame({ mode: "sprint", seed: verify(box.read(box.replays()[0])).seed });
    const KEYS = { left: KEY.left, right: KEY.right, cw: "x", ccw: "z", hold: "c", drop: " " };
    const controls = {
      press(button) {
        mirror.press(button);
        tty.send(KEYS[BUTTON_NAMES[buttonIndex(button)]]);
      },
      release: (button) => mirror.release(button),
    };
    while (mirror.lines < 10) {
      bot.act(mirror, controls);
      mirror.advanceTo(mirror.frame + 1);
      tty.wait(1000 / 60);
    }
    tty.press(KEY.escape, "against your best of each");
    const own = statsIn(utf8(box.read(box.replays()[0]))).tally.splits[0];
    assert.ok(tty.text.includes(timeDifference(own - best[0])), tty.text);
  },
);

screenTest("the viewer steps by input, and after a top-out opens near the end", async (box) => {
  using viewer = await FakeTerminal.start(box, { watch: LONG });
  // Its first inputs are on frames 9, 32 and 33.
  viewer.press(` ${KEY.home}ss`, " 0:00.55 /");
  viewer.press("sa", " 0:00.55 /");
  viewer.press("aa", " 0:00.00 /");
  viewer.resize(50, 24);
  viewer.press("?", /A S +input[^]*C L +copy code[^]*0-9/);

  using tty = await playing(box, { mode: "marathon", level: 9 });
  tty.until("play again");
  const { frames } = verified(box, box.replays()[0]);
  const from = parseGameTime(tty.press("v", /(\S+) \/ \d:\d\d\.\d\d$/m)[1]);
  assert.ok(from > frames / 2 && from < frames, tty.text);
});

screenTest("GNU screen is given a code in pieces, and tmux whole", async (box) => {
  for (
    const [env, isInPieces] of [[{ TERM: "screen" }, true], [{ STY: "1" }, true], [{
      TERM: "screen",
      TMUX: "1",
    }, false]]
  ) {
    using tty = await FakeTerminal.start(box, { watch: LONG }, { env });
    tty.send("c");
    await tty.eventually("Copied");
    const pieces = tty.output.split("\x1bP").slice(1).map((rest) => rest.split("\x1b\\")[0]);
    assert.equal(pieces.length > 0, isInPieces);
    assert.ok(pieces.every(({ length }) => length <= 200));
    if (isInPieces) tty.output = pieces.join("");
    assert.equal(verify(tty.clipboard).status, "verified");
  }
});
