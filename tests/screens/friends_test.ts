// Friends' games: pasting them, and comparing.

import assert from "node:assert/strict";
import { toShareCode, verify } from "../../replay/mod.ts";
import { assertNoControlCodes, CONTROL_CODES } from "../cli/samples.ts";
import { chatOf, daily, dailyGame, drop } from "../support/daily.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { KEY } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";

const TODAY = "2026-12-30", SUNDAY = "2026-12-27", LAST_WEEK = "2026-12-23";
const NOON = `${TODAY}T12:00`;
const FRIENDS = "home/.local/share/blocky/friends";

const keptIn = (box) =>
  box.exists(FRIENDS)
    ? Array.from(Deno.readDirSync(box.at(FRIENDS)), ({ name }) => name).sort()
    : [];
const scoreOf = (drops) => verify(dailyGame(TODAY, "", drops)).score;

/** On the welcome screen, having played today's game. */
function asFay(box, drops) {
  box.write(`${box.replayFolder}/own.blocky`, dailyGame(TODAY, "", drops));
  return FakeTerminal.start(box, { name: "Fay" }, { date: NOON });
}

screenTest(
  "C copies a line with the code, which a friend pastes, watches and races",
  async (box) => {
    using tty = await daily(box, NOON, { name: "Ada" });
    drop(tty, 1);
    tty.send(KEY.backspace);
    drop(tty, 3);
    tty.press(KEY.escape, /C copy +L copy result/);
    tty.press("c", "Copied, as Ada");
    const line = tty.clipboard;
    const words = `Ada: ${verify(line).score} in ultra, blocky daily ${TODAY}, try 2`;
    assert.match(line, new RegExp(`^${words} blocky1:\\S+$`));
    tty.send("l");
    assert.equal(tty.clipboard, words);
    tty.paste(line);
    await tty.eventually(/No new game|daily/);
    assert.deepEqual(keptIn(box), []);

    using other = new Sandbox();
    using friend = await FakeTerminal.start(other, {}, { date: NOON });
    friend.paste(`[12:01] <ada> ${line}`);
    await friend.eventually(/Ada: \d+\. You have not played this game\.\s+Kept 1 game/);
    friend.press(KEY.enter, /Ada[^]*race it/);
    friend.press(KEY.escape + "r", /Ada[^]*READY/);
  },
);

screenTest("a pasted chat is kept once, apart from the player's games", async (box) => {
  using tty = await asFay(box, 2);
  const whole = chatOf([TODAY, "Ada", 3], [TODAY, "Fay", 2], [TODAY, "Bob", 1]);
  const chat = `${chatOf([TODAY, "Cy", 4]).slice(0, -9)}\n${whole}`;
  tty.paste(chat);
  await tty.eventually(/Kept 2 games\. You had 1 already\. Left out: the damaged code on line 1/);
  assert.match(tty.text, /1 +Ada .*\+3.*\n +2 +Fay \(you\).*\+2.*\n +▸ +3 +Bob .*\+1/);
  assert.ok(tty.shows(`You beat Bob: ${scoreOf(2)} to ${scoreOf(1)}.`));
  tty.press(KEY.home, `Ada beats you: ${scoreOf(3)} to ${scoreOf(2)}.`);
  tty.paste(chat);
  await tty.eventually("No new game. You had 3 already.");

  assert.deepEqual(keptIn(box).map((name) => name.slice(0, -16)), [
    `${TODAY}-ultra-ada`,
    `${TODAY}-ultra-bob`,
  ]);
  assert.equal((await box.json(["simulate", FRIENDS])).length, 2);
  assert.equal((await box.json(["scores", "--seed", "20261230"])).length, 1);
  tty.press(KEY.escape + "g", "1 game");
});

screenTest(
  "the daily card and game over show the day's table and the week's standings",
  async (box) => {
    const games = [[TODAY, "Ada", 3], [TODAY, "Bob", 1], [SUNDAY, "Cy", 1], [
      "2026-12-28",
      "Di",
      1,
    ]];
    games.forEach((game, at) => box.write(`${FRIENDS}/${at}.blocky`, dailyGame(...game)));
    using tty = await asFay(box, 2);
    tty.press(KEY.home, /The day +The week *\n.*1 Ada +\d+ +1 Ada +3\n.*2 you +\d+ +2 you +2\n/);
    assert.match(tty.text, /Streak +1 day, longest 1/);
    assert.doesNotMatch(tty.text, /Cy/);

    tty.press(KEY.enter, "READY");
    tty.until(() => !tty.shows(/READY|GO/));
    drop(tty, 5);
    tty.press(KEY.escape, /1 you +\d+ +1 you +3[^]*2 Ada/);
    assert.match(tty.text, /longest 1/);
    tty.press("f", /FRIENDS +ultra, daily 2026-12-30/);
    tty.press(KEY.left + KEY.left, /daily 2026-12-27[^]*Cy/);
  },
);

screenTest("D and Y remove a friend's game, and never the player's", async (box) => {
  box.write(`${FRIENDS}/ada.blocky`, dailyGame(TODAY, "Ada", 3));
  using tty = await asFay(box, 2);
  tty.press(`f${KEY.down}d`, "That game was played here");
  tty.press(`${KEY.up}d`, "Delete your copy");
  tty.send("n");
  assert.equal(keptIn(box).length, 1);
  tty.press("dy", () => !tty.shows("Ada"));
  assert.deepEqual([keptIn(box), box.replays().length], [[], 1]);
});

screenTest("a late or nameless game is shown, and earns nothing", async (box) => {
  using tty = await asFay(box, 1);
  tty.paste(chatOf([`${TODAY} late`, `Ada${CONTROL_CODES}`, 3], [TODAY, "", 2]));
  await tty.eventually(/- +Ada.* late.*\n.*- .* no name.*\n +1 +Fay \(you\).*\+1/);
  assertNoControlCodes(tty.text);
});

screenTest("a dropped file is read, however the terminal spells its path", async (box) => {
  using tty = await asFay(box, 1);
  const spellings = [
    (path) => `'${path}' `,
    (path) => path.replaceAll(" ", "\\ "),
    (path) => `file://${encodeURI(path)}`,
  ];
  for (const [at, spell] of spellings.entries()) {
    tty.paste(spell(box.write(`my chat ${at}.txt`, chatOf([TODAY, `Friend${at}`, 2]))));
    await tty.eventually(`Friend${at} beats you`);
  }
  tty.paste(box.write("notes.txt", "nothing\n"));
  await tty.eventually("That file holds no game.");
});

screenTest("one game that is no daily one plays at once, with the comparison", async (box) => {
  using tty = await asFay(box, 1);
  const game = typed("mode marathon", "seed 7", "meta player Ada", "0 drop", "99 end quit");
  tty.paste(toShareCode(game));
  await tty.eventually(/race it[^]*Ada: \d+\. You have not|Ada: \d+\. You have not/);
  tty.press(`${KEY.escape}f${KEY.left}`, /marathon, seed 7[^]*Ada/);
});

screenTest("the scores screen lists the player's daily games", async (box) => {
  box.write(`${box.replayFolder}/earlier.blocky`, dailyGame(LAST_WEEK, "", 1));
  box.write(`${FRIENDS}/ada.blocky`, dailyGame(TODAY, "Ada", 3));
  using tty = await asFay(box, 2);
  tty.press("sd", new RegExp(`${TODAY} +ultra +${scoreOf(2)}.*\\n.*${LAST_WEEK} +ultra`));
  tty.press(KEY.enter, "race it");
});

screenTest(
  "a game that is sent again with its name takes the nameless one's place",
  async (box) => {
    using tty = await asFay(box, 2);
    tty.paste(toShareCode(dailyGame(TODAY, "", 3)));
    await tty.eventually("no name");
    tty.paste(toShareCode(dailyGame(TODAY, "Bob", 3)));
    await tty.eventually("Bob");
    assert.doesNotMatch(tty.text, /no name|a copy/);
    assert.doesNotMatch((await box.run(["scores", "--standings"])).stdout, /copy of/);
  },
);

screenTest(
  "a daily game says when it lacks a name, and an empty one is not shared",
  async (box) => {
    using tty = await daily(box, NOON, {});
    tty.press(KEY.escape, "Not kept");
    tty.send("c");
    assert.doesNotMatch(tty.text, /copy|Copied|review/);
    tty.press(KEY.backspace, () => !tty.shows("Not kept"));
    drop(tty, 2);
    tty.press(KEY.escape, "C copy");
    tty.press("c", "with no name, so it earns no points");
  },
);
