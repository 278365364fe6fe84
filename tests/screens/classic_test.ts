import assert from "node:assert/strict";
import { CLASSIC } from "../../engine/classic/modes.ts";
import { THEME_NAMES } from "../../game/settings.ts";
import { Theme } from "../../tui/draw/theme.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import {
  figure,
  inkOf,
  previewCells,
  untilRunning,
  verified,
  well,
} from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";
import { NO_SCORE, scoringAfter } from "../../replay/tally/scoring.ts";

screenTest(
  "classic: a level is chosen, played by taps, and ranked in its own table",
  async (box) => {
    using tty = await FakeTerminal.start(box, { mode: "classic" });
    tty.press(`18${KEY.enter}`, "READY");
    untilRunning(tty);
    assert.doesNotMatch(tty.text, /HOLD|LOCK DELAY|hard drop/);
    assert.deepEqual([previewCells(tty), well(tty).join().includes("g")], [4, false]);
    const figures = ["SCORE", "LINES", "LEVEL", "TETRIS RATE"];
    assert.deepEqual(figures.map((label) => figure(tty, label)), ["0", "0", "18", "0%"]);
    tty.send(KEY.shiftLeft);
    tty.until(() => well(tty).slice(-2).some((row) => row[0] === "#"));
    tty.until(/classic \(level 18\)[^]*Rank 1 of 1/);
    assert.equal(verified(box, box.replays()[0]).end, "topout");
  },
);

screenTest(
  "classic: the drought counts until an I comes, and a new level recolours the stack",
  async (box) => {
    const game = ["mode classic", "queue OOI", "well J.........", "400 end quit"];
    const watching = (level) =>
      FakeTerminal.start(box, {
        watch: box.write("a.blocky", typed(`set level ${level}`, ...game)),
      });
    using tty = await watching(19);
    const droughts = new Set();
    tty.until(() => droughts.add(figure(tty, "DROUGHT")).has("2"));
    tty.until(() => figure(tty, "DROUGHT") === "0");
    assert.deepEqual([...droughts], ["0", "1", "2"]);

    using other = await watching(18);
    const colourIn = (tty) => inkOf(tty.cell(30, 21));
    assert.ok(colourIn(tty) >> 16 > colourIn(other) >> 16, "red, and then blue");
  },
);

Deno.test("classic's shared colours need no letters where there are shades", () => {
  for (const name of THEME_NAMES.filter((name) => name !== "mono" && name !== "colorblind")) {
    for (const depth of ["256", "true"]) {
      const theme = new Theme(name, { depth, unicode: true, background: null });
      assert.deepEqual(
        CLASSIC.levelColours.filter((colours) => theme.skin(colours).isLettered),
        [],
      );
    }
  }
});

screenTest("classic: the tables of starting levels go by number", async (box) => {
  for (const level of [18, 9, 5]) {
    const lines = [
      "mode classic",
      `set level ${level}`,
      "meta seed random",
      "1 +down",
      "90 end quit",
    ];
    box.write(`${box.replayFolder}/${level}.blocky`, typed(...lines));
  }
  const tables = (await box.json(["scores"])).map(({ variant }) => variant);
  assert.deepEqual(tables, ["level 5", "level 9", "level 18"]);
});

screenTest(
  "classic: sections are scored, with the transition, level 29 and the burn",
  async (box) => {
    const file = box.at("a.blocky");
    box.write(
      file,
      typed("mode classic", "set level 29", "queue I", "well ###....###", "200 end quit"),
    );
    const [short] = await box.json(["stats", file]);
    assert.deepEqual([short.burn, short.transitionScore, short.level29Score], [1, null, null]);

    const long = `${ROOT}/fixtures/replays/classic/classic-long-566.blocky`;
    const checks = [...box.read(long).matchAll(/check \d+ (\d+) (\d+) (\d+)/g)];
    const firstWith = (isIt) => checks.find(([, , level, lines]) => isIt(+level, +lines))[1];
    const [stats] = await box.json(["stats", long]);
    assert.equal(`${stats.transitionScore}`, firstWith((level) => level > 29));
    using tty = await FakeTerminal.start(box, { watch: long }, { columns: 160, rows: 50 });
    tty.press(` 1`, new RegExp(` 10 +${firstWith((_, lines) => lines >= 10)} ━+ +0%`));
    assert.match(tty.text, /DAS[^]*PIECES/);
    tty.press(KEY.end, new RegExp(`TRANSITION[^]*${stats.transitionScore}`));
  },
);

Deno.test("the transition is the first change of level, and level 29 keeps its own score", () => {
  const rules = { options: { level: 18 } };
  const clears = [[4, 18, 100], [1, 18, 110], [2, 19, 130], [1, 28, 200], [4, 29, 300], [
    3,
    29,
    400,
  ]];
  const scoring = clears.reduce((before, [rows, level, score]) => {
    const placement = { cleared: Array(rows), piece: { letter: "I" } };
    return scoringAfter(before, placement, { score, level, rules }, null);
  }, NO_SCORE);
  assert.deepEqual([scoring.transitionScore, scoring.level29Score, scoring.burn], [130, 300, 3]);
});
