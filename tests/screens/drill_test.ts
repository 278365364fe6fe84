// Drills, as a player meets them on the practice screen.

import assert from "node:assert/strict";
import { DrillFile } from "../../cli/store/drill_file.ts";
import { Button } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import { keysFor } from "../../engine/bot/modern/keys.ts";
import { BUTTON_NAMES, buttonIndex } from "../../replay/format/input.ts";
import { fumenOf, PIECE_BY_PIECE } from "../support/drills.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { figure, quit, untilRunning, verified } from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";

const KEYS = {
  left: "left",
  right: "right",
  down: "down",
  cw: "x",
  ccw: "z",
  flip: "a",
  hold: "c",
  drop: " ",
};
const RECORDS = "home/.local/share/blocky/drills.jsonl";

const attemptOf = (tty) => tty.app.screens.at(-1).attempt;
const queueOf = (tty) => attemptOf(tty).game.setup.queue;
function recordsOf(box) {
  const file = new DrillFile({ data: box.at("home/.local/share/blocky") });
  file.read();
  return Array.from(file.all, ([drill, record]) => ({ drill, ...record }));
}

const outlined = (tty) => tty.text.match(/\[\]/g)?.length ?? 0;

function type(tty, ...keys) {
  for (const key of keys) {
    tty.send(key);
    tty.wait(250);
  }
}

/** Moves down the practice screen to a row. */
function choose(tty, label) {
  for (let rows = 0; !tty.text.includes(`▸ ${label}`); rows++) {
    assert.ok(rows < 40, tty.text);
    tty.send(KEY.down);
  }
}

async function drilling(box, label, flags = {}, options = {}) {
  const tty = await FakeTerminal.start(box, { seed: 1, ...flags }, options);
  tty.press("t", "PRACTICE");
  choose(tty, label);
  tty.press(KEY.enter, "STREAK");
  return tty;
}

function tap(tty, buttons) {
  for (const button of buttons) {
    const name = KEYS[BUTTON_NAMES[buttonIndex(button)]];
    type(tty, tty.app.protocol === "kitty" ? kitty(name).tap : KEY[name] ?? name);
  }
}

/** Follows the hints to the goal. Returns the moves, which a player could then make unhelped. */
function followHints(tty) {
  const moves = [];
  while (attemptOf(tty).mayRun) {
    type(tty, "h");
    assert.equal(outlined(tty), 4);
    moves.push(attemptOf(tty).hint);
    play(tty, moves.slice(-1));
  }
  return moves;
}

function play(tty, moves) {
  for (const move of moves) tap(tty, keysFor(attemptOf(tty).game, move));
}

for (const [label, options] of [["TKI-3", {}], ["After Grace", { keyboardFlags: 15 }]]) {
  screenTest(
    `${label}: hints lead to the goal but no pass, and the same pieces then pass`,
    async (box) => {
      using tty = await drilling(box, label, {}, options);
      const queue = queueOf(tty);
      const moves = followHints(tty);
      assert.match(tty.text, /DONE[^]*With help[^]*▐ Bksp +same pieces/);
      assert.equal(figure(tty, "PASSED"), "0 / 1");
      tty.send(KEY.backspace);
      assert.equal(queueOf(tty), queue);
      play(tty, moves);
      assert.match(tty.text, / PASS /);
      assert.deepEqual([figure(tty, "PASSED"), figure(tty, "STREAK")], ["1 / 2", "1"]);
      const best = figure(tty, "BEST");

      tty.until(() => !tty.text.includes(" PASS "));
      assert.notEqual(queueOf(tty), queue);
      tty.press(KEY.escape, new RegExp(`▸ ${label} +1/2 +1 +${best}`));
      await quit(tty);
      const [{ pieces, practice }, ...others] = box.replays().map((path) => verified(box, path));
      assert.deepEqual([pieces, practice, others], [moves.length, "drill", []]);
      assert.equal(tty.host.store.games.partingLines()[0], `${label}: passed in ${best}`);

      using later = await FakeTerminal.start(box);
      assert.match(later.text, /\[blocky\]/);
      later.press("t", "PRACTICE");
      choose(later, label);
      assert.match(later.text, new RegExp(`▸ ${label} +1/2 +1 +${best}`));
    },
  );
}

screenTest(
  "a wrong lock fails at once, U takes it back, and the next attempt waits for a key",
  async (box) => {
    using tty = await drilling(box, "TKI-3");
    const queue = queueOf(tty);
    tty.send(`x${KEY.shiftRight}  `);
    tty.until(/FAIL[^]*is misplaced/);
    tty.wait(500);
    assert.equal(attemptOf(tty).game.pieces, 1);
    tty.press("u", "helped");
    tty.wait(5000);
    assert.deepEqual([queueOf(tty), outlined(tty)], [queue, 28]);
    tty.press(`x${KEY.shiftRight} `, "FAIL");
    type(tty, "p");
    tty.wait(5000);
    tty.press("p", "FAIL");
    tty.wait(60_000);
    assert.deepEqual([queueOf(tty), tty.clock.isIdle], [queue, true]);
    tty.press(KEY.enter, () => queueOf(tty) !== queue);
    assert.equal(figure(tty, "PASSED"), "0 / 1");
    const second = queueOf(tty);
    type(tty, KEY.enter);
    assert.notEqual(queueOf(tty), second);
    assert.equal(figure(tty, "PASSED"), "0 / 1");
  },
);

screenTest("the T of a T-spin opener must spin", async (box) => {
  using tty = await drilling(box, "TKI-3");
  // With this order the T can be dropped into its place before the Z roofs it.
  const { run } = tty.app.screens.at(-1);
  run.deal = { ...run.deal, goal: run.drill.goals[0], queue: "LITZSOJ" };
  type(tty, KEY.backspace, "x", KEY.shiftLeft, " ", " ", "x", "x", KEY.left, KEY.left, " ");
  assert.match(tty.text, /FAIL[^]*No T-spin/);
});

screenTest("a clear fails only above its line, and a hint says when it is lost", async (box) => {
  using tty = await drilling(box, "From an empty well");
  assert.match(tty.lines[17], /▐▁{20}▌/);
  type(tty, "h");
  const [first] = attemptOf(tty).hint.letter;
  assert.ok(queueOf(tty).slice(0, 2).includes(first));
  type(tty, " ", " ", "h");
  assert.match(tty.text, /No solution from[^]*here/);
  assert.doesNotMatch(tty.text, /FAIL/);
  type(tty, " ");
  assert.match(tty.text, /FAIL[^]*Above the line/);
});

screenTest("Tab turns the outline off, for that drill and for good", async (box) => {
  using tty = await drilling(box, "MKO");
  assert.equal(outlined(tty), 24);
  type(tty, "\t");
  assert.equal(outlined(tty), 0);
  using again = await drilling(box, "MKO");
  using other = await drilling(box, "DT cannon");
  assert.deepEqual([outlined(again), outlined(other)], [0, 28]);
});

screenTest("without colours the outline has each piece's letter", async (box) => {
  using tty = await drilling(box, "Grace", { theme: "mono" });
  assert.match(tty.text, /▐. i /);
});

screenTest("a pasted fumen is built or cleared, and then stays in the list", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.paste(fumenOf("#.........", "######OO../######OO##"));
  await tty.eventually("page 1 of 2");
  choose(tty, "Build it");
  assert.match(tty.text, /no\s[^]*coloured/);
  type(tty, KEY.up, KEY.right, KEY.down, KEY.enter);
  assert.equal(outlined(tty), 4);
  followHints(tty);
  type(tty, KEY.escape, KEY.down);
  assert.match(tty.text, /▸ Clear it in 5 rows/);
  type(tty, KEY.left, KEY.left, KEY.left, KEY.enter);
  assert.match(tty.text, /cannot[^]*fill[^]*2 empty/);
  type(tty, KEY.right, KEY.enter);
  followHints(tty);
  assert.match(tty.text, /PERFECT[^]*DONE/);

  using later = await FakeTerminal.start(box);
  later.press(`t${KEY.end}`, /Clear of 2 rows +0\/1[^]*▸ Build of 1 piece +0\/1/);
  later.press(KEY.enter, "STREAK");
  assert.equal(outlined(later), 4);
});

screenTest("a section passes at its end, against the best time, and never ranks", async (box) => {
  const record = { drill: "20g-900", attempts: 1, passes: 1, streak: 1, best: 9999, outline: true };
  box.write(RECORDS, JSON.stringify(record));
  using tty = await FakeTerminal.start(box, { seed: 1 }, { keyboardFlags: 15 });
  tty.press("t", "PRACTICE");
  choose(tty, "blocky 0 to 100");
  type(tty, "\t", "\t");
  type(tty, KEY.left);
  tty.press(KEY.enter, "READY");
  assert.deepEqual([figure(tty, "LEVEL"), figure(tty, "BEST")], ["900 / 998", "2:46.65"]);
  tty.until(() => !tty.text.includes("READY"));
  const { recorder } = attemptOf(tty);
  // The bot's buttons go straight to the recorder, since a key would run a frame of its own.
  for (const bot = new Bot(); attemptOf(tty).mayRun;) {
    bot.act(recorder.game, recorder);
    recorder.advanceTo(recorder.game.frame + 1);
  }
  tty.until(/ PASS [^]*\d +-\d+[^]*A new best/);
  const [frames] = attemptOf(tty).tally.splits;
  tty.until("READY");
  await quit(tty);
  assert.deepEqual(recordsOf(box), [{
    ...record,
    attempts: 2,
    passes: 2,
    streak: 2,
    best: frames,
  }]);
  assert.deepEqual(box.replays().map((path) => verified(box, path).level), [999]);
  assert.deepEqual(await box.json(["scores"]), []);
});

screenTest("a section that nobody plays is not counted or kept, and then waits", async (box) => {
  using tty = await drilling(box, "blocky 0");
  untilRunning(tty);
  tty.until(/FAIL[^]*Topped out/);
  tty.wait(60_000);
  assert.deepEqual([figure(tty, "PASSED"), box.replays(), tty.clock.isIdle], ["0 / 0", [], true]);
});

screenTest(
  "a damaged record stops nothing, and loses neither itself nor the others",
  async (box) => {
    const other =
      '{"drill":"mko","attempts":4,"passes":1,"streak":0,"best":90,"outline":true,"new":1}';
    const damaged = ['{"drill":"tki","attempts":-1}', "\x1b[2J junk"];
    box.write(RECORDS, [damaged[0], other, damaged[1]].join("\n"));
    using tty = await drilling(box, "TKI-3");
    assert.match(tty.text, /drills\.jsonl:1: this record is damaged/);
    tty.press(`x${KEY.shiftRight} `, "FAIL");
    const tki = '{"drill":"tki","attempts":1,"passes":0,"streak":0,"best":null}';
    assert.deepEqual(box.read(RECORDS).split("\n"), [damaged[0], other, damaged[1], tki, ""]);
  },
);

screenTest("the list of fumens keeps its order, even if the records are lost", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.paste(fumenOf("######OO../######OO##", "OO########/OO..######"));
  await tty.eventually("page 1 of 2");
  for (const turn of [KEY.right, KEY.left]) {
    choose(tty, "Position");
    type(tty, turn, KEY.down, KEY.enter, " ", KEY.escape);
  }
  tty.press(KEY.end, /Build of 1 piece[^]*▸ Build of 1 piece/);
  tty.press(KEY.enter, "STREAK");
  type(tty, " ", KEY.escape);
  assert.match(tty.text, /YOUR FUMENS.*\n.*Build of 1 piece.*\n.*▸ Build of 1 piece +0\/2/);
  tty.press(KEY.enter, "STREAK");
  box.write(RECORDS, "");
  type(tty, " ", KEY.escape);
  assert.match(tty.text, /YOUR FUMENS.*\n.*Build of 1 piece.*\n.*▸ Build of 1 piece +0\/3/);
});

screenTest("a record that cannot be kept says so, and counts on in memory", async (box) => {
  box.write(`${RECORDS}/in-the-way`, "");
  using tty = await drilling(box, "TKI-3");
  for (const _ of [1, 2]) type(tty, "x", KEY.shiftRight, " ", KEY.backspace);
  assert.equal(figure(tty, "PASSED"), "0 / 2");
  assert.match(tty.text, /Your record is not kept/);
});

screenTest(
  "an attempt that is undone to nothing replaces no replay, and a hint ends a streak",
  async (box) => {
    using tty = await drilling(box, "TKI-3");
    type(tty, "x", KEY.shiftRight, " ", KEY.enter, "h", KEY.backspace);
    assert.equal(figure(tty, "PASSED"), "0 / 2");
    const kept = box.replays();
    type(tty, " ", "u", KEY.escape);
    assert.deepEqual([box.replays(), kept.length], [kept, 1]);
  },
);

screenTest(
  "Enter and Tab that the player has bound serve the drill only in a pause",
  async (box) => {
    box.write(box.configFile, '[keys.guideline]\ndrop = "enter"\nhold = "tab"');
    using tty = await drilling(box, "MKO");
    type(tty, "\t");
    assert.doesNotMatch(tty.text, /outline|new pieces/);
    assert.equal(outlined(tty), 24);
    tty.press("p", /Enter +new[^]*Tab +outline/);
    tty.press("\tp", "READY");
    assert.equal(outlined(tty), 0);
  },
);

screenTest("a fumen that was only drilled stays out of later games", async (box) => {
  using tty = await FakeTerminal.start(box);
  const paste = () => tty.paste(fumenOf("######OO../######OO##"));
  paste();
  await tty.eventually("page 1 of 1");
  type(tty, KEY.down, KEY.enter, KEY.escape, KEY.escape);
  assert.match(tty.text, /Enter start/);
  assert.doesNotMatch(tty.text, /a fumen's page/);
  paste();
  await tty.eventually("page 1 of 1");
  type(tty, KEY.escape);
  assert.match(tty.text, /Enter start/);
  assert.match(tty.text, /a fumen's page 1/);
});

screenTest("a hint says when a plain drop cannot reach it", async (box) => {
  using tty = await drilling(box, "TKI-3");
  const advised = [];
  while (attemptOf(tty).mayRun) {
    type(tty, "h");
    const { hint } = attemptOf(tty);
    const dropsSoftly = keysFor(attemptOf(tty).game, hint).includes(Button.down);
    assert.equal(tty.text.includes("SOFT DROP,"), dropsSoftly, tty.text);
    advised.push(dropsSoftly);
    play(tty, [hint]);
  }
  assert.deepEqual(new Set(advised), new Set([true, false]));
});

screenTest("a hint uses the 180 where nothing else works, and says so", async (box) => {
  using tty = await drilling(box, "DT cannon");
  const { run } = tty.app.screens.at(-1);
  run.deal = { ...run.deal, goal: run.drill.goals[0], queue: "IOSTJZLO" };
  type(tty, KEY.backspace);
  const advice = [];
  while (attemptOf(tty).mayRun) {
    type(tty, "h");
    advice.push(/USE THE 180|A 180/.exec(tty.text)?.[0]);
    play(tty, [attemptOf(tty).hint]);
  }
  assert.deepEqual(advice, [...Array(5).fill("A 180"), "USE THE 180", undefined]);
  assert.match(tty.text, /DONE/);
});

screenTest("a pasted page is built with its piece in play", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.paste(`tom100@example.com says ${PIECE_BY_PIECE}`);
  await tty.eventually("page 1 of 3");
  type(tty, KEY.left, KEY.down, KEY.enter);
  assert.equal(outlined(tty), 12);
});

screenTest("a run of a drill keeps its pass as well as its last attempt", async (box) => {
  using tty = await drilling(box, "TKI-3");
  const moves = followHints(tty);
  tty.send(KEY.backspace);
  play(tty, moves);
  assert.match(tty.text, / PASS /);
  for (const _ of [1, 2]) type(tty, KEY.backspace, " ");
  await quit(tty);
  assert.deepEqual(box.replays().map((path) => verified(box, path).pieces).sort(), [
    1,
    moves.length,
  ]);
});
