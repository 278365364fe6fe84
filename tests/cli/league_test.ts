// `scores` on what friends send: names in codes, saved chats, and standings.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { toShareCode } from "../../replay/mod.ts";
import { chatOf, dailyGame, WEDNESDAYS } from "../support/daily.ts";
import { typed } from "../support/fixtures.ts";
import {
  assertNoControlCodes,
  CONTROL_CODES,
  each,
  parseJsonLines,
  sandboxTest,
  saveGame,
} from "./samples.ts";

const [FIRST, SECOND, THIRD] = WEDNESDAYS;
const valuesOf = (rows, ...keys) => rows.map((row) => keys.map((key) => row[key]).join(" "));
const standingsIn = async (box, ...args) =>
  (await box.json(["scores", ...args, "--standings"])).map((row) => Object.values(row).join(" "));

sandboxTest("a code has its game's name, or the one that share is given", async (box) => {
  box.write("a.blocky", dailyGame(FIRST, "Zoë 山", 1));
  const codes = await each(
    [[], ["--name", "Bob"], ["--name", ""]],
    async (flags) => (await box.run(["share", "a.blocky", ...flags])).stdout.trim(),
  );
  const verdicts = await box.json(["simulate", ...codes]);
  assert.deepEqual(verdicts.map(({ player }) => player), ["Zoë 山", "Bob", null]);
});

sandboxTest(
  "own games with no name are listed under the player's, but not others'",
  async (box) => {
    saveGame(box, "mine", 2);
    assert.doesNotMatch((await box.run(["scores"])).stdout, /player/);
    box.write("home/.config/blocky/config.toml", 'name = "Ada"\n');
    box.write("theirs.blocky", typed("mode marathon", "meta seed random", "0 drop", "9 end quit"));
    assert.match((await box.run(["scores"])).stdout, /player.*\n.* Ada +mine\.blocky/);
    const rows = await box.json(["scores", box.replayFolder, "theirs.blocky"]);
    assert.deepEqual(rows.map(({ player }) => player), ["Ada", null]);
  },
);

sandboxTest(
  "each code in a chat is a game, and a damaged one is named by its line",
  async (box) => {
    const cutShort = chatOf([FIRST, "Cy", 4]).slice(0, -9);
    const wrapped = toShareCode(dailyGame(FIRST, "Di", 3)).replace(/.{40}/g, "$&\n");
    const lines = [
      chatOf([FIRST, "Ada", 1]),
      "codes start with blocky1: you know\n",
      `${cutShort}\n`,
      chatOf([FIRST, "Bob", 2]),
      `${wrapped}\nwell played\n`,
    ].join("");
    box.write("chat.txt", lines);
    box.write("notepad.txt", Buffer.from(`\ufeff${lines.replaceAll("\n", "\r\n")}`, "utf16le"));
    await each(["chat.txt", "notepad.txt"], async (file) => {
      const { code, stdout, stderr } = await box.run(["scores", file, "--seed=20261216", "--json"]);
      assert.deepEqual(valuesOf(parseJsonLines(stdout), "player", "file"), [
        `Di ${file}:5`,
        `Bob ${file}:4`,
        `Ada ${file}:1`,
      ]);
      assert.match(
        stderr,
        new RegExp(`${file}:3: left out: .*\\n.* 3 games ranked, 1 left out\\n$`),
      );
      assert.equal(code, 0);
    });
  },
);

sandboxTest(
  "a folder's texts and pages are read, and those with no game are passed over",
  async (box) => {
    box.write("in/chat.txt", chatOf([FIRST, "Ada", 1], [FIRST, "Bob", 2]));
    box.write("cy.blocky", dailyGame(FIRST, "Cy", 3));
    await box.run(["export", "cy.blocky", "-o", "in/cy.html"]);
    box.write("in/rules.txt", "Best of three.\n");
    box.write("in/poster.html", "<h1>The league</h1>");
    const { code, stdout, stderr } = await box.run(["scores", "in", "--seed", "20261216"]);
    assert.match(stdout, /Cy +in\/cy\.html\n.*Bob +in\/chat\.txt:2\n.*Ada +in\/chat\.txt:1\n/);
    assert.match(stdout, /3 games ranked, 0 left out; passed over 2 other files/);
    assert.deepEqual([code, stderr], [0, ""]);
  },
);

sandboxTest("a chat of more than a thousand codes is read to its end", async (box) => {
  const games = Array.from({ length: 1200 }, (_, at) => [FIRST, `player ${at}`, 1 + at % 2]);
  box.write("chat.txt", chatOf(...games));
  const rows = await standingsIn(box, "chat.txt");
  assert.deepEqual([rows.length, rows[0], rows[1199]], [
    1200,
    "1 player 1 601 1 1",
    "601 player 1198 1 1 0",
  ]);
});

const LEAGUE = chatOf(
  [FIRST, "Ada", 2],
  [FIRST, "Ada", 4],
  [FIRST, "Bob", 3],
  [FIRST, "Cy", 1],
  [SECOND, "BOB", 2],
  [SECOND, "ada", 2],
  [SECOND, "Cy", 1],
  [SECOND, "", 5],
  [`${THIRD} late`, "Ada", 5],
  [THIRD, "Bob", 1],
  [THIRD, "Di", 2],
);

sandboxTest("a best try earns a point, and one for each player that it beats", async (box) => {
  box.write("chat.txt", LEAGUE);
  const [rows, text, csv] = await Promise.all([
    standingsIn(box, "chat.txt"),
    box.run(["scores", "chat.txt", "--standings"]),
    box.run(["scores", "chat.txt", "--standings", "--csv"]),
  ]);
  assert.deepEqual(rows, ["1 Ada 5 2 2", "1 Bob 5 3 1", "3 Di 2 1 1", "3 Cy 2 2 0"]);
  assert.match(csv.stdout, /^\ufeff?rank,player,points,rounds,wins\n1,Ada,5,2,2\n/);
  assert.deepEqual(text.stdout.match(/daily \S+|Standings.*/g), [
    ...WEDNESDAYS.map((day) => `daily ${day}`),
    "Standings after 3 rounds",
  ]);
  assert.match(text.stdout, /3 +Ada +chat\.txt:2\n.* 2 +Bob .*\n.* 1 +Cy /);
  assert.match(text.stderr, /chat\.txt:8: left out: no name\n.*chat\.txt:9: left out: .*late/);
});

sandboxTest("--seed chooses the rounds, in which a late game counts", async (box) => {
  box.write("chat.txt", LEAGUE);
  assert.deepEqual(await standingsIn(box, "chat.txt", "--seed", "20261230", "--seed", "20261216"), [
    "1 Ada 6 2 2",
    "2 Bob 3 2 0",
    "3 Di 2 1 0",
    "4 Cy 1 1 0",
  ]);
});

sandboxTest("a round is one table, and its names stay text", async (box) => {
  const game = (name, drops, ...header) =>
    dailyGame(FIRST, name, drops).replace(/meta entry.*\n.*/, header.join("\n"));
  box.write("in/a.blocky", game("\u00a0=Ada ", 1));
  box.write("in/b.blocky", game("=ADA", 3));
  box.write("in/c.blocky", game(`Bob${CONTROL_CODES}`, 2));
  box.write("in/d.blocky", game("Cy", 4, "size 12 20"));
  const [text, csv] = await each(
    [[], ["--csv"]],
    (flags) => box.run(["scores", "in", "--standings", "--seed", "20261216", ...flags]),
  );
  assert.match(csv.stdout, /\n1,'=ADA,2,1,1\n2,"?Bob.*,1,1,0\n$/);
  assert.match(text.stderr, /d\.blocky: left out: a game of ultra.*12x20.*, in a round of ultra/);
  assertNoControlCodes(text.stdout + csv.stdout);
});

sandboxTest(
  "with no PATH the standings are of the player and the friends that they keep",
  async (box) => {
    assert.match((await box.run(["scores", "--standings"])).stderr, /no game of any round yet/);
    box.write(`${box.replayFolder}/own.blocky`, dailyGame(FIRST, "", 1));
    box.write(`${box.replayFolder}/../friends/bob.blocky`, dailyGame(FIRST, "Bob", 2));
    assert.deepEqual(await standingsIn(box), ["1 Bob 2 1 1", "2 you 1 1 0"]);
    assert.deepEqual(valuesOf(await box.json(["scores", "--seed", "20261216"]), "pieces"), ["1"]);
  },
);
