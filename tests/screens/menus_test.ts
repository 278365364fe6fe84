// Getting around: the welcome screen, the settings, and what the game praises.

import assert from "node:assert/strict";
import { MODE_NAMES } from "../../engine/modes.ts";
import { momentsOf, outcomeOf } from "../../game/scene/moments.ts";
import { Playback } from "../../game/watch/playback.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { ListCursor } from "../../tui/draw/widgets.ts";
import { assertRefused, each, sandboxTest } from "../cli/samples.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { fixtureBytes, typed } from "../support/fixtures.ts";
import {
  figure,
  previewCells,
  quit,
  rankedSprint,
  untilRunning,
  verified,
  well,
} from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";

const KITTY = { keyboardFlags: 15 };
const PAGE_DOWN = "\x1b[6~", PAGE_UP = "\x1b[5~";

screenTest("a mode's option is set on the welcome screen, by arrows or by typing", async (box) => {
  using tty = await FakeTerminal.start(box, { mode: "sprint", lines: 30 });
  tty.press(`\t${KEY.left}`, "◂ 20 ▸");
  tty.press("125", "◂ 125 ▸");
  tty.press(`\t${KEY.left}99`, /Starting level \(Tab\) +9$/m);
  tty.press(KEY.right + KEY.enter, "0 / 125");
  assert.equal(figure(tty, "LINES"), "0 / 125");
});

screenTest("a large welcome screen shows the chosen mode's own keys", async (box) => {
  using tty = await FakeTerminal.start(box, {}, { columns: 120, rows: 40 });
  assert.match(tty.text, /↑ +sonic drop[^]*Space +pause/);
  assert.ok(tty.press(KEY.down, /Space +hard drop[^]*↑ Z +turn/));
});

screenTest(
  "it starts on the last mode, unless a flag or the config says otherwise",
  async (box) => {
    using game = await playing(box, { mode: "death" });
    await quit(game);
    const first = async (flags) => {
      using tty = await FakeTerminal.start(box, flags);
      return /(?<=\[)\w+|(?<=▸ )Versus/.exec(tty.text)[0].toLowerCase();
    };
    assert.equal(await first({}), "death");
    assert.equal(await first({ mode: "dig" }), "dig");
    assert.equal(await first({ pieces: "pentomino" }), "blocky");
    box.write(box.configFile, 'mode = "ultra"');
    assert.equal(await first({}), "ultra");
    box.write(box.configFile, 'mode = "versus"');
    assert.equal(await first({}), "versus");
    assert.equal(await first({ record: "one.blocky" }), "death");
  },
);

screenTest("lists take Home, End and the page keys, and scroll", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.press(KEY.end, "▸ Practice");
  tty.press(PAGE_UP + PAGE_UP, "▸ Daily");
  tty.press(`o${KEY.end}`, /▸ +hint/);
  assert.doesNotMatch(tty.text, /Theme/);
  tty.press(KEY.home + PAGE_DOWN, /▸ +\w+/);
  assert.doesNotMatch(tty.text, /▸ Theme/);
});

Deno.test("ListCursor keeps the chosen one of twenty modes in view", () => {
  const cursor = new ListCursor();
  for (const key of [...Array(25).fill("down"), "pageup", "home", "up", "pagedown"]) {
    cursor.move(key, 20);
    const first = cursor.scroll(20, 14);
    assert.ok(first >= 0 && first <= 6 && cursor.index >= first && cursor.index < first + 14);
  }
});

screenTest(
  "Esc goes back from a game and its end, and quits only from the welcome screen",
  async (box) => {
    using tty = await playing(box, {}, KITTY);
    tty.press(KEY.escape, "play again");
    tty.press(KEY.escape, "[blocky]");
    tty.send(KEY.escape);
    assert.equal(await tty.exited(), 0);
  },
);

screenTest(
  "settings from the pause take away the ghost and previews, and keep the game",
  async (box) => {
    using tty = await playing(box, { mode: "sprint" });
    assert.deepEqual([previewCells(tty), well(tty).join().includes("g")], [20, true]);
    tty.press("po", /Ghost +on +every mode[^]*SDF, soft drop +20 +modern modes, cluster/);
    tty.press(
      KEY.down.repeat(2) + KEY.right + KEY.down + KEY.left.repeat(3) + KEY.escape,
      "PAUSED",
    );
    tty.press("p", "READY");
    untilRunning(tty);
    assert.deepEqual([previewCells(tty), well(tty).join().includes("g")], [8, false]);
    assert.equal(box.read(box.configFile), "ghost = false\npreviews = 2\n");
    tty.send(" ");
    tty.press("po", "SETTINGS");
    await quit(tty);
    assert.equal(verified(box, box.replays()[0]).end, "quit");
  },
);

screenTest("a countdown hides no block, however high the stack", async (box) => {
  for (const height of [1, 9, 14, 18]) {
    box.write(
      "w.blocky",
      typed("mode marathon", ...Array(height).fill("well ####.#####"), "9 end quit"),
    );
    using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
    tty.press("t", "READY");
    assert.deepEqual(well(tty).slice(-height), Array(height).fill("####.#####"));
  }
});

screenTest("a best is praised only when it beats one, with a line cleared", async (box) => {
  const pieces = box.write("bar.pieces", "piece A red\n####\n");
  using tty = await playing(box, { mode: "marathon", width: 4, pieces }, KITTY);
  const game = (keys) => {
    tty.send(keys);
    tty.press(KEY.escape, "play again");
    const { text } = tty;
    tty.send(kitty("\x7f").tap);
    return text;
  };
  assert.doesNotMatch(game(kitty(" ").tap), /best/i);
  assert.match(game(kitty(" ").tap.repeat(2)), /New personal best! It was 9\d\d/);
  assert.match(game(kitty(" ").tap), /Rank [23] of 3\. Your best is/);
});

const TETRIS = [
  "mode marathon",
  "queue I",
  ...Array(4).fill("well #########."),
  "0 cw right right right right drop",
  "300 end quit",
];

screenTest("a Tetris lights the walls and throws sparks, unless motion is off", async (box) => {
  box.write("w.blocky", typed(...TETRIS));
  const look = async (config) => {
    box.write(box.configFile, config);
    using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
    const wall = () => tty.cell(29, 10).getFgColor();
    tty.wait(100);
    const during = { text: tty.text, wall: wall() };
    tty.wait(3000);
    assert.doesNotMatch(tty.text, /TETRIS|•/);
    return [during.text.includes("TETRIS"), during.text.includes("•"), during.wall !== wall()];
  };
  assert.deepEqual([await look(""), await look("motion = false")], [[true, true, true], [
    true,
    false,
    false,
  ]]);
});

Deno.test("a GM's game has each kind of moment, and none that flashes", () => {
  const playback = new Playback(loadTimeline(fixtureBytes("long/master-long-001.blocky")));
  const seen = new Set();
  const lit = [];
  let wasLit = false;
  for (let frame = 0; frame <= playback.length; frame++) {
    playback.seek(frame);
    const moments = momentsOf(playback.game, playback.tally);
    for (const { text } of moments) seen.add(text);
    const isLit = moments.some(({ isMajor }) => isMajor);
    if (isLit && !wasLit) lit.push(frame);
    wasLit = isLit;
  }
  const missing = ["SINGLE", "TETRIS", "LEVEL 500", "GRADE S1!"].filter((text) => !seen.has(text));
  assert.deepEqual(missing, []);
  assert.ok(lit.every((frame, index) => index < 3 || frame - lit[index - 3] >= 60));
  assert.equal(outcomeOf(playback.game).text, "GRAND MASTER");
});

sandboxTest("an option's error fits the mode", async (sandbox) => {
  await each(
    [
      ["ultra", "--level", /--level does not apply to ultra; it goes with .*marathon/],
      ["marathon", "--level", /in marathon, --level must be a whole number from 1 to 20/],
      ["dig", "--lines", /in dig, --lines must be a whole number from 1 to 1000/],
    ],
    async ([mode, flag, message]) =>
      assertRefused(await sandbox.run(["play", "--mode", mode, flag, "5000"]), message),
  );
});

screenTest("the tables of a mode that never ranks do not ask for a game", async (box) => {
  for (const mode of ["zen", "versus"]) {
    using tty = await FakeTerminal.start(box, { mode });
    tty.press("s", /SCORES[^]*does not rank/);
    tty.press("p", mode === "zen" ? /PROGRESS[^]*does not rank/ : "No round yet");
  }
});

screenTest("five presses choose any mode from any other", async (box) => {
  using tty = await FakeTerminal.start(box);
  const { list } = tty.app.screen;
  const reached = (from, presses) => {
    list.families.forEach((family) => family.chosen = 0);
    list.goTo(from);
    for (const key of presses) list.move(key);
    return list.choice.name;
  };
  const ways = [-2, -1, 0, 1, 2, 3].flatMap((down) =>
    [-2, -1, 0, 1, 2].map((right) => [
      ...Array(Math.abs(down)).fill(down < 0 ? "up" : "down"),
      ...Array(Math.abs(right)).fill(right < 0 ? "left" : "right"),
    ])
  );
  for (const from of MODE_NAMES) {
    const modes = new Set(ways.map((way) => reached(from, way)));
    assert.deepEqual(MODE_NAMES.filter((name) => !modes.has(name)), []);
  }
});

screenTest(
  "the keys stand beside the well for five games of their set, and in a pause",
  async (box) => {
    const add = (name) =>
      box.write(`${box.replayFolder}/${name}.blocky`, typed("mode 20g", "9 end quit"));
    [..."abcd"].forEach(add);
    using fifth = await playing(box, { mode: "master" });
    assert.match(fifth.text, /turn left/);
    add("e");
    using sixth = await playing(box, { mode: "master" });
    assert.doesNotMatch(sixth.text, /turn left/);
    sixth.press("p", /turn left/);
    using modern = await playing(box, { mode: "sprint" });
    assert.match(modern.text, /turn left/);
  },
);

screenTest("no figure stands beside a well in which it means nothing", async (box) => {
  const shown = async (flags) => {
    using tty = await playing(box, flags);
    return ["SCORE", "LOCK DELAY"].filter((label) => tty.text.includes(label)).join();
  };
  assert.equal(await shown({ mode: "zen" }), "SCORE");
  assert.equal(await shown({ mode: "zen", level: 1 }), "SCORE,LOCK DELAY");
  assert.equal(await shown({ mode: "dig" }), "LOCK DELAY");
});

screenTest("the settings open on the mode's keys, and say what cannot work", async (box) => {
  using taps = await FakeTerminal.start(box, { mode: "sprint" });
  taps.press("o", /DAS.*idle in this terminal[^]*Keys for +modern/);
  taps.press(KEY.down.repeat(5), "no key releases");

  using tty = await FakeTerminal.start(box, { mode: "sprint" }, KITTY);
  tty.press(
    `o${KEY.down.repeat(16)}${KEY.enter}\x1b[57442;5u`,
    /press a key[^]*Ctrl cannot be bound/,
  );
  assert.doesNotMatch(tty.text, /idle/);
  tty.press("j", /left +J/);
  assert.equal(box.read(box.configFile), '[keys.guideline]\nleft = [ "j" ]\n');
});

screenTest("what is idle is left out, and a title never breaks in a bracket", async (box) => {
  using zen = await playing(box, { mode: "zen" });
  assert.doesNotMatch(zen.text, /SECTIONS/);
  using sprint = await playing(box, { mode: "sprint", lines: 30 });
  assert.match(sprint.text, /SPRINT .*\n lines 30 [^]*SECTIONS/);
  using death = await playing(box, { mode: "death", level: 500 });
  assert.doesNotMatch(death.text, /GRADE/);
  death.press(KEY.escape, "play again");
  assert.doesNotMatch(death.text, /To play on|Sections/);
});

screenTest("progress names a section by its end, as the game does", async (box) => {
  rankedSprint(box, "best", 1);
  using tty = await FakeTerminal.start(box, { mode: "sprint" });
  assert.ok(
    tty.press("p", /section +best +average\n.* 10 .*\n.* 20 .*\n.* 30 .*\n.* 40 .*\n.*sum/),
  );
});

screenTest("in a narrow window a lasting message and the prompts keep apart", async (box) => {
  using tty = await FakeTerminal.start(box, { mode: "versus" }, { columns: 54, rows: 22 });
  assert.match(tty.text, /--listen PORT, or --join\n +Enter start {2}M sound/);
});

screenTest("a pasted invitation or path says which command takes it", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.paste(`127.0.0.1:4000/${"9f".repeat(16)}`);
  await tty.eventually(/To join your friend.*blocky versus --join/);
  tty.paste("'/home/ada/sprint.ttr' ");
  await tty.eventually(/To open that file.*blocky watch/);
});
