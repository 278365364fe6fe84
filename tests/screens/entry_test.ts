// Entries, and the daily game.

import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { dailyRules, dayBefore } from "../../game/start/daily.ts";
import { chatLine } from "../../game/words/result.ts";
import { verify } from "../../replay/mod.ts";
import { readReplay } from "../../replay/open.ts";
import { assertRefused, each, sandboxTest } from "../cli/samples.ts";
import { daily, drop } from "../support/daily.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { quit, startGame, untilRunning, verified } from "../support/game_screen.ts";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";

const ENTRY = { mode: "ultra", seed: 2027, entry: true, record: "fay.blocky", name: "Fay" };

/** The bot's buttons go straight to the recorder, since a key would run a frame of its own. */
function playToTheEnd(tty) {
  const { recorder } = tty.app.screens.at(-1).session;
  for (const bot = new Bot(); !recorder.isOver; recorder.advanceTo(recorder.game.frame + 1)) {
    bot.act(recorder.game, recorder);
  }
  tty.until(/Enter (play )?again/);
}

/** Whose game of how many pieces the file holds after one more try. */
async function tryAs(box, flags, drops) {
  using tty = await playing(box, { ...ENTRY, ...flags });
  drop(tty, drops);
  await quit(tty);
  tty.host.store.games.partingLines();
  const { player, pieces } = verified(box, "fay.blocky");
  return [player, pieces];
}

screenTest("an entry has no undo or hint, and its file always holds the best try", async (box) => {
  using tty = await playing(box, ENTRY);
  const held = () => verified(box, "fay.blocky").pieces;
  drop(tty, 2);
  tty.send("uh");
  assert.match(tty.text, /entry, try 1/);
  assert.doesNotMatch(tty.text, /practice|undo|hint|\[\]/);
  tty.press(`${KEY.escape}u`, /Entry, try 1[^]*fay.blocky holds your best, try 1/);
  assert.doesNotMatch(tty.text, /practice|undo/);

  tty.press(KEY.backspace, "try 2");
  drop(tty, 1);
  tty.press(KEY.backspace, "try 3");
  drop(tty, 3);
  assert.equal(held(), 2);
  tty.press(KEY.escape, "try 3: your best! It was");
  tty.press(KEY.backspace, "try 4");
  drop(tty, 1);
  await quit(tty);
  assert.equal(held(), 3);
  assert.match(
    tty.host.store.games.partingLines().join("\n"),
    /Best try: .*\nEntry: \S*fay\.blocky$/,
  );

  const code = (await box.run(["share", "fay.blocky"])).stdout.trim();
  assert.match((await box.run(["simulate", code])).stdout, /quit {2}entry, try 3/);
  const ranked = await box.json(["scores", "fay.blocky", code, "--seed", "2027"]);
  assert.deepEqual(ranked.map(({ player }) => player), ["Fay", "Fay"]);
  assert.deepEqual(await box.json(["scores"]), []);
});

screenTest(
  "a later run goes on from the file's best, and another game never replaces it",
  async (box) => {
    using first = await playing(box, ENTRY);
    drop(first, 2);
    await quit(first);
    const best = box.read("fay.blocky");
    using second = await playing(box, { ...ENTRY, force: true });
    drop(second, 1);
    second.press(KEY.escape, "try 2. Your best is");
    second.press(KEY.escape + KEY.left + KEY.left + KEY.enter, "MARATHON");
    untilRunning(second);
    drop(second, 5);
    second.press(KEY.escape, /takes no practice, and only ultra/);
    assert.equal(box.read("fay.blocky"), best);
    await assert.rejects(
      FakeTerminal.start(box, { ...ENTRY, seed: 1 }),
      /holds Fay's entry for ultra with seed 2027/,
    );
  },
);

screenTest("a finished sprint is a better entry than any that was given up", async (box) => {
  using tty = await playing(box, { ...ENTRY, mode: "sprint", lines: 4 });
  drop(tty, 1);
  tty.send(KEY.backspace);
  assert.equal(verified(box, "fay.blocky").end, "quit");
  assert.match(tty.host.store.games.partingLines().join(), /not finished and will not rank/);
  playToTheEnd(tty);
  tty.send(KEY.backspace);
  drop(tty, 1);
  tty.press(KEY.escape, "try 3: not finished. Your best is");
  assert.equal(verified(box, "fay.blocky").end, "complete");
});

ptyTest("an entry's file is whole after a later try is killed", async () => {
  using box = new Sandbox();
  const args = ["record", "fay.blocky", "--mode", "ultra", "--seed", "2027", "--entry"];
  await using pty = await startGame(box, args);
  await pty.press(` ${KEY.backspace}`, "try 2");
  const best = box.read("fay.blocky");
  await pty.press(" c ", () => box.replays().some((path) => verify(box.read(path)).pieces === 2));
  pty.process.kill("SIGKILL");
  await pty.exited();
  assert.deepEqual([box.read("fay.blocky"), verified(box, "fay.blocky").pieces], [best, 1]);
});

sandboxTest("--entry and --date refuse what cannot be", async (box) => {
  await each([
    [["play", "--entry"], /needs the --seed/],
    [["record", "a", "--entry", "--seed", "1", "--trainer"], /--trainer makes a game practice/],
    [["play", "--entry", "--seed", "1", "--mode", "zen"], /zen do not rank/],
    [["play", "--entry", "--race", "last"], /--entry does not go with --race/],
    [["daily", "--date", "2999-01-01"], /still to come/],
  ], async ([args, message]) => assertRefused(await box.run(args), message));
  for (const date of ["2026-02-30", "30.12.2026"]) {
    assert.match(
      (await box.run(["daily", "--date", date])).stderr,
      /Expected a date as YYYY-MM-DD/,
    );
  }
});

Deno.test("the daily game goes round the week from Monday, with the date as its seed", () => {
  const week = ["2027-01-03"];
  while (week.length < 7) week.unshift(dayBefore(week[0]));
  const games = week.map((day) => dailyRules(day)).map((
    { setup: { mode, seed, options } },
  ) => [seed, mode, options.level]);
  assert.deepEqual(games, [
    [20261228, "sprint@1", undefined],
    [20261229, "dig@1", undefined],
    [20261230, "ultra@1", undefined],
    [20261231, "blocky@1", undefined],
    [20270101, "classic@1", 9],
    [20270102, "tap@1", undefined],
    [20270103, "marathon@1", 10],
  ]);
});

screenTest(
  "the welcome screen has today's best, tries and streak, and starts where it did",
  async (box) => {
    for (const day of ["27", "29", "30"]) {
      using tty = await daily(box, `2026-12-${day}T23:50`, { mode: "sprint", lines: 5, width: 12 });
      drop(tty, 2);
      tty.send(KEY.backspace);
      drop(tty, 1);
      await quit(tty);
    }
    const { mode, seed, variant, score } = verified(box, box.replays().at(-2));
    assert.deepEqual([mode, seed, variant], ["ultra@1", 20261230, ""]);
    const welcomeOn = async (date) => {
      using tty = await FakeTerminal.start(box, {}, { date });
      assert.match(tty.text, /\[blocky\]/);
      tty.send(KEY.home);
      const facts = tty.text.match(/(?<=Daily +)\S.*?(?= {2})|Tries +\d+|Streak.*/g);
      return facts.join(", ").replace(/ +/g, " ");
    };
    const streak = (days) => `Streak ${days} days, longest 2`;
    assert.equal(await welcomeOn("2026-12-30T00:00"), `ultra, ${score}, Tries 2, ${streak(2)}`);
    assert.equal(await welcomeOn("2026-12-31T00:00"), `blocky, not played yet, ${streak(2)}`);
    assert.equal(await welcomeOn("2027-01-01T00:00"), `classic, not played yet, ${streak(0)}`);
  },
);

ptyTest("daily goes by the local date, and an earlier day adds nothing to the streak", async () => {
  using box = new Sandbox();
  // These two zones are 25 hours apart, so they never share a date.
  const dayIn = (timeZone) => new Date().toLocaleDateString("en-CA", { timeZone });
  const [ahead, behind] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];
  box.env.TZ = behind;
  const before = dayIn(behind);
  await using now = Pty.blocky(box, ["daily"]);
  const [shown] = await now.until(/\d{4}-\d\d-\d\d/);
  assert.ok([before, dayIn(behind)].includes(shown), shown);
  await quit(now);

  box.env.TZ = ahead;
  await using late = Pty.blocky(box, ["daily", "--date", "2025-12-31"]);
  await untilRunning(late);
  await late.press(` ${KEY.escape}`, "ultra, daily 2025-12-31");
  await late.press(KEY.escape, /▸ Daily +ultra, \d+[^]*2025-12-31[^]*Tries +1\n *\n/);
  assert.match(box.read(box.replays()[0]), /^seed 20251231\n[^]*^meta daily 2025-12-31 late$/m);
});

Deno.test("the line of a late daily game says so", () => {
  const marks = ["meta entry 1", "meta daily 2026-12-30 late"];
  const { replay } = readReplay(typed("mode ultra", "seed 20261230", ...marks, "9 end quit"));
  assert.equal(chatLine(replay), "0 in ultra, blocky daily 2026-12-30, late, try 1");
});

screenTest("a daily game that is too long for a message is offered as a page", async (box) => {
  using tty = await daily(box, "2026-12-30T12:00", { name: "Ada" });
  playToTheEnd(tty);
  tty.send("c");
  await tty.eventually(/▸ Web page[^]*too long for a message/);
  const line = tty.clipboard;
  assert.match(line, /^Ada: \d+ in ultra, blocky daily 2026-12-30, try 1$/);
  tty.send(KEY.enter);
  await tty.eventually(/Saved as[^]*\.html/);

  tty.press(KEY.escape + KEY.escape, "▸ Daily");
  tty.paste(line);
  await tty.eventually("Ask your friend for their page");
});

screenTest(
  "an entry's file is the player's own, and takes a name that was forgotten",
  async (box) => {
    assert.deepEqual(await tryAs(box, { name: undefined }, 3), [null, 3]);
    assert.deepEqual(await tryAs(box, { mode: undefined }, 1), ["Fay", 3]);
    await assert.rejects(tryAs(box, { name: "Bob" }, 1), /holds Fay's entry.*name another file/);
    assert.deepEqual(await tryAs(box, { name: "Bob", force: true }, 1), ["Bob", 1]);
  },
);

screenTest(
  "an empty try chooses no game, and --force spares a file that came later",
  async (box) => {
    using tty = await playing(box, { ...ENTRY, mode: undefined, force: true });
    tty.press(KEY.escape, "Not ranked: no piece placed");
    assert.match(tty.host.store.games.partingLines().join(), /nothing was written to/);
    tty.press(KEY.escape + KEY.down + KEY.enter, "MARATHON");
    untilRunning(tty);
    drop(tty, 1);
    tty.send(KEY.backspace);
    assert.equal(verified(box, "fay.blocky").mode, "marathon@1");
    box.write("fay.blocky", "precious");
    drop(tty, 2);
    tty.press(KEY.escape, "Your best try is not in");
    assert.equal(box.read("fay.blocky"), "precious");
  },
);

screenTest("the daily row goes back by days, and its game is never record's", async (box) => {
  using tty = await FakeTerminal.start(box, { record: "a.blocky" }, { date: "2027-01-01T12:00" });
  tty.press(`${KEY.home}2`, /ultra[^]*2026-12-30[^]*Days ago +◂ 2 ▸/);
  tty.press(KEY.enter, "READY");
  untilRunning(tty);
  drop(tty, 1);
  tty.press(KEY.escape + KEY.escape, /Tries +1/);
  tty.press(KEY.left + KEY.left, "classic, not played yet");
  assert.ok(!box.exists("a.blocky"));
});

screenTest("the scores say where entries are, since no table has them", async (box) => {
  using tty = await playing(box, ENTRY);
  drop(tty, 2);
  tty.press(KEY.escape, /Enter (play )?again/);
  tty.press(`${KEY.escape}s`, /SCORES[^]*Entries are in the history/);
  await quit(tty);
  assert.match((await box.run(["scores"])).stdout, /entries rank .* blocky scores --seed 2027/);
  assert.doesNotMatch((await box.run(["scores", "--mode", "sprint"])).stdout, /entries/);
});

screenTest(
  "the best entry is that of all the player's tries, wherever the file went",
  async (box) => {
    await tryAs(box, {}, 3);
    Deno.renameSync(box.at("fay.blocky"), box.at("sent.blocky"));
    assert.deepEqual(await tryAs(box, {}, 1), ["Fay", 3]);
    await tryAs(box, { record: undefined }, 4);
    await tryAs(box, { record: undefined, name: "Bob" }, 6);
    await tryAs(box, { record: undefined, seed: 1 }, 6);
    assert.deepEqual(await tryAs(box, {}, 0), ["Fay", 4]);
  },
);

screenTest("a stranger's entry is neither replaced nor given the player's name", async (box) => {
  for (const mark of [[], ["meta player Bob"]]) {
    const theirs = typed(
      "mode ultra",
      "seed 2027",
      "meta entry 1",
      ...mark,
      "0 drop",
      "9 end quit",
    );
    box.write("fay.blocky", theirs);
    for (const name of [undefined, "Fay"]) {
      await assert.rejects(tryAs(box, { name }, 2), /holds (Bob's|a nameless) entry/);
      assert.equal(box.read("fay.blocky"), theirs);
    }
  }
  assert.deepEqual(await tryAs(box, { name: "bob " }, 2), ["bob", 2]);
});

screenTest("a name is added to the player's own entry with its comments kept", async (box) => {
  await tryAs(box, { name: undefined }, 3);
  const noted = `${box.read("fay.blocky").replace("\n", "\n# for the club\n")}# the end\n`;
  box.write("fay.blocky", noted);
  await tryAs(box, {}, 1);
  assert.equal(box.read("fay.blocky").replace("meta player Fay\n", ""), noted);
});

screenTest(
  "which tries are the player's own does not hang on how the name was given",
  async (box) => {
    const moved = (
      flags,
      drops,
    ) => (Deno.removeSync(box.at("fay.blocky")), tryAs(box, flags, drops));
    const friends = typed(
      "mode ultra",
      "seed 2027",
      "meta entry 1",
      "meta date 2026-01-01T00:00:00Z",
      ...Array.from({ length: 8 }, (_, at) => `${at} drop`),
      "9 end quit",
    );
    box.write(`${box.replayFolder}/friend.blocky`, friends);
    assert.deepEqual(await tryAs(box, { name: undefined }, 4), [null, 4]);
    assert.deepEqual(await tryAs(box, { name: "Zo\u00eb" }, 5), ["Zo\u00eb", 5]);
    assert.deepEqual(await tryAs(box, { name: "Zoe\u0308" }, 1), ["Zo\u00eb", 5]);
    assert.deepEqual(await moved({ name: undefined }, 2), ["Zo\u00eb", 5]);
    assert.deepEqual(await moved({ name: "Bob" }, 3), ["Bob", 3]);
    assert.equal(box.read(`${box.replayFolder}/friend.blocky`), friends);
  },
);

screenTest("two nameless blockys share one entry's file", async (box) => {
  using first = await playing(box, { ...ENTRY, name: undefined });
  await tryAs(box, { name: undefined }, 3);
  first.send(KEY.backspace);
  drop(first, 1);
  first.send(KEY.backspace);
  Deno.removeSync(box.at("fay.blocky"));
  drop(first, 2);
  first.press(KEY.escape, "holds your best");
  assert.equal(verified(box, "fay.blocky").pieces, 3);
});

screenTest("after midnight the welcome screen and the next try are of the new day", async (box) => {
  using waiting = await FakeTerminal.start(box, {}, { date: "2026-12-30T23:59:50" });
  assert.match(waiting.text, /Daily +ultra/);
  waiting.wait(11_000);
  assert.match(waiting.text, /Daily +blocky/);
  using looking = await FakeTerminal.start(box, {}, { date: "2026-12-30T23:59:50" });
  looking.press(`${KEY.home}1`, /dig[^]*2026-12-29/);
  looking.wait(11_000);
  assert.match(looking.text, /dig[^]*2026-12-29/);

  for (const key of [KEY.enter, KEY.backspace]) {
    using tty = await FakeTerminal.start(box, {}, { date: "2026-12-30T23:59:50" });
    tty.press(KEY.home + KEY.enter, "READY");
    untilRunning(tty);
    tty.press(KEY.escape, /Enter (play )?again/);
    tty.wait(11_000);
    tty.press(key, /BLOCKY[^]*2026-12-31/);
    assert.match(tty.text, /READY/);
  }
});
