// Whose game it is: the name in a replay, on the screens and in an export.

import assert from "node:assert/strict";
import { verify, verifyMatch } from "../../replay/mod.ts";
import { assertRefused, GAMES, sandboxTest } from "../cli/samples.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { fixtureText } from "../support/fixtures.ts";
import { quit, verified } from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";

const MATCH = fixtureText("matches/versus-007.match");
const AGAINST_BOT = MATCH.replace("meta player first\n", "").replace("player second", "bot Hal");

function exported(box, extension) {
  const folder = box.replayFolder.replace(/replays$/, "exports");
  const { name } = [...Deno.readDirSync(folder)].find(({ name }) => name.endsWith(extension));
  return box.read(`${folder}/${name}`);
}

async function ended(box, options) {
  const tty = await playing(box, { mode: "sprint" }, options);
  tty.send(" ");
  tty.press(KEY.escape, "play again");
  return tty;
}

screenTest(
  "a game has the flag's name, or else the config's, and never the system's",
  async (box) => {
    Object.assign(box.env, { USER: "root", LOGNAME: "root" });
    const playerWith = async (flags) => {
      using tty = await playing(box, { ...flags, record: "a.blocky", force: true });
      await quit(tty);
      return verified(box, "a.blocky").player;
    };
    assert.equal(await playerWith({}), null);
    box.write(box.configFile, 'Name = " Ada McKing #1 "');
    assert.equal(await playerWith({}), "Ada McKing #1");
    assert.equal(await playerWith({ name: "Bob" }), "Bob");
  },
);

screenTest("the first export asks for a name, which goes on it and on later games", async (box) => {
  using tty = await ended(box);
  tty.press("e", "YOUR NAME");
  tty.press(`Zoë  Дx${KEY.backspace}\x1b[200~ 山\n\x1b[201~`, "Zoë  Д 山");
  tty.send(KEY.enter);
  await tty.eventually("exports");
  assert.equal(verify(exported(box, ".html")).player, "Zoë  Д 山");
  assert.equal(box.read(box.configFile), 'name = "Zoë  Д 山"\n');
  tty.press(KEY.escape + KEY.backspace, "HOLD");
  tty.send(" ");
  await quit(tty);
  assert.deepEqual(box.replays().map((path) => verified(box, path).player), [null, "Zoë  Д 山"]);
});

screenTest(
  "a player who gives no name is not asked again, nor for a code or a friend's game",
  async (box) => {
    using viewer = await FakeTerminal.start(box, { watch: GAMES.arcade });
    viewer.send("e");
    await viewer.eventually("exports");

    using tty = await ended(box);
    tty.send("c");
    await tty.eventually("Copied");
    tty.press("e", "YOUR NAME");
    tty.send(KEY.escape);
    await tty.eventually(".html");

    using later = await ended(box);
    later.send("e");
    await later.eventually(".html");
    assert.equal(box.read(box.configFile), 'name = ""\n');
  },
);

screenTest("with the kitty protocol, the settings take a name as it is typed", async (box) => {
  using tty = await FakeTerminal.start(box, {}, { keyboardFlags: 15 });
  tty.press(`o${KEY.down.repeat(14)}${kitty("\r").tap}x${KEY.escape}`, /Your name +none/);
  assert.ok(!box.exists(box.configFile));
  tty.press(kitty("\r").tap, "YOUR NAME");
  assert.match(tty.output, /\[=31u/);
  // Shift and A without its text, a dead key's é, Ctrl-B, and an input method's text.
  tty.press("\x1b[57441;2u\x1b[97:65;2u\x1b[101;;233u\x1b[98;5u\x1b[0;;23665u", "Aé山");
  tty.press(kitty("\r").tap, /Your name +Aé山/);
  assert.match(tty.output, /\[=15u/);
  assert.equal(box.read(box.configFile), 'name = "Aé山"\n');
});

screenTest("a match names its players: by name, as you, or by their seats", async (box) => {
  const names = async (match) => {
    using tty = await FakeTerminal.start(box, { watch: box.write("a.match", match) });
    const row = tty.lines[tty.lines.findIndex((line) => line.includes("ATTACK/MIN")) - 1];
    return [row.slice(0, 12).trim(), row.slice(69).trim()];
  };
  assert.deepEqual(await names(AGAINST_BOT), ["you", "Hal"]);
  assert.deepEqual(await names(MATCH.replace(/^meta player.*\n/gm, "")), ["host", "guest"]);
  const long = MATCH.replace("first", "Augusta Ada King, Countess of Lovelace");
  assert.deepEqual(await names(long), ["Ada Kin...", "second"]);
});

sandboxTest("export --name names a game or a match, but renames none", async (box) => {
  box.write("bot.match", AGAINST_BOT);
  box.write("mine.blocky", "blocky 1\r\nmode sprint\r\n# 1 comment\r\n9 end quit\r\n");
  await box.run(["export", "bot.match", "--name", "Ada", "-o", "a.match"]);
  await box.run(["export", "mine.blocky", "--name", "Ada", "-o", "a.html"]);
  const { status, games } = verifyMatch(box.read("a.match"));
  assert.deepEqual([status, games[0].player, games[1].player], ["verified", "Ada", null]);
  assert.equal(verify(box.read("a.html")).player, "Ada");
  box.write("begun.blocky", "blocky 1\nmode sprint\n");
  await box.run(["export", "begun.blocky", "--name", "Ada", "-o", "named.blocky"]);
  assert.match(box.read("named.blocky"), /^meta player Ada$/m);
  assertRefused(
    await box.run(["export", "a.html", "--name", "Bob", "-o", "b.html"]),
    /no name yet/,
  );
});

sandboxTest("export gives the config's name to a saved game, and to no other", async (box) => {
  box.write(box.configFile, 'name = "Ada"');
  const game = box.read(GAMES.arcade).replace(/^meta .*\n/gm, "");
  box.write(`${box.replayFolder}/own.blocky`, game);
  await box.run(["export", "last", "-o", "own.html"]);
  await box.run(["export", "./own.blocky", "-o", box.at("near.html")], { cwd: box.replayFolder });
  const theirs = box.write(`${box.replayFolder}-friends/theirs.blocky`, game);
  await box.run(["export", theirs, "-o", "theirs.html"]);
  const players = ["own", "near", "theirs"].map((page) => verify(box.read(`${page}.html`)).player);
  assert.deepEqual(players, ["Ada", "Ada", null]);
});

screenTest("a race names its rival", async (box) => {
  const race = box.write(
    "a.blocky",
    "blocky 1\nmode sprint\nmeta player Grace Brewster Hopper\n9 end quit\n",
  );
  using tty = await FakeTerminal.start(box, { race });
  assert.match(tty.text, /▌ Grace B\.\.\.$/m);
});
