import assert from "node:assert/strict";
import { Button } from "../../engine/api.ts";
import { Round } from "../../game/versus/round.ts";
import { Series } from "../../game/versus/series.ts";
import { verifyMatch } from "../../replay/mod.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { quit } from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

const MATCH = `${ROOT}/fixtures/matches/versus-007.match`;

const wells = (tty) => tty.text.match(/HOLD/g)?.length;
const saved = (box) => box.replays().map((path) => verifyMatch(box.read(path)));
const untilRunning = (tty) => tty.until(() => !/READY|PAUSED|YOUR KEYS/.test(tty.text));

async function fighting(box, versus = {}) {
  const tty = await FakeTerminal.start(box, { mode: "versus", seed: 1, name: "ada", versus });
  tty.send(KEY.enter);
  await tty.eventually("YOUR KEYS");
  untilRunning(tty);
  return tty;
}

function dropUntil(tty, text) {
  for (let drops = 0; drops < 30 && !tty.shows(text); drops++) {
    tty.send(" ");
    tty.wait(400);
  }
  assert.ok(tty.shows(text), tty.text);
  tty.wait(1000);
}

screenTest(
  "a series is played to its end, each round is saved, and a rematch starts afresh",
  async (box) => {
    using tty = await fighting(box);
    assert.equal(wells(tty), 2);
    assert.match(tty.text, /FIRST TO 2[^]*0 - 0/);
    dropUntil(tty, "next round");
    assert.match(tty.text, /you topped out at/);
    tty.press(KEY.enter, "0 - 1");
    untilRunning(tty);
    dropUntil(tty, "rematch");
    assert.deepEqual(
      saved(box).map((
        { status, winner, games },
      ) => [status, winner, games[0].end, games[0].player]),
      Array(2).fill(["verified", 2, "topout", "ada"]),
    );
    tty.press(KEY.enter, "0 - 0");
    await quit(tty);
    assert.equal(box.replays().length, 2, "a round that never began leaves no file");
  },
);

screenTest("the welcome screen sets the bot's strength and the rounds", async (box) => {
  using tty = await FakeTerminal.start(box, { mode: "versus" });
  tty.press(KEY.right, /steady[^]*Rounds to win \(Tab\)/);
  tty.press("\t", "Bot (Tab)");
  tty.send(KEY.left + KEY.enter);
  await tty.eventually("FIRST TO 1");
  assert.match(tty.opponent.name, /steady/);
});

screenTest("a round is on the disk while it is played, and Ctrl-C resigns it", async (box) => {
  using tty = await fighting(box);
  tty.send(" ");
  tty.wait(2500);
  const [{ status, winner, games }] = saved(box);
  assert.deepEqual([status, winner ?? null, games[0].pieces], ["incomplete", null, 1]);
  await quit(tty);
  assert.deepEqual(saved(box).map(({ status, winner }) => [status, winner]), [["verified", 2]]);
  assert.match(tty.host.store.games.partingLines().join("\n"), /beat ada[^]*Match: .*\.match/);
});

screenTest("a pause stops both sides, and only a second Esc resigns", async (box) => {
  using tty = await fighting(box);
  tty.wait(1000);
  tty.press("p", "PAUSED");
  const frames = () => tty.opponent.round.sides.map(({ game }) => game.frame);
  const before = frames();
  tty.wait(60_000);
  assert.deepEqual(frames(), before);
  tty.press("p", () => frames()[1] > before[1] + 30);
  tty.press(KEY.escape, /Esc again[^]*to resign/);
  // The key is still held, and repeats.
  tty.wait(300);
  for (let repeats = 0; repeats < 10; repeats++) {
    tty.send(KEY.escape);
    tty.wait(30);
  }
  tty.until(() => !tty.shows("Esc again"));
  assert.equal(tty.opponent.round.isOver, false);
  tty.press(KEY.escape, /Esc again/);
  tty.wait(300);
  tty.press(KEY.escape, /you resigned at[^]*next round/);
  assert.deepEqual(saved(box).map(({ winner, games }) => [winner, games[0].end]), [[2, "quit"]]);
});

screenTest("the bot's attack is announced, waits beside the well, and then rises", async (box) => {
  using tty = await fighting(box, { strength: 5 });
  const { game } = tty.opponent.round.sides[0];
  tty.until(/SENDS \d/);
  tty.until(() => game.garbage.received > 0);
  tty.wait(20);
  assert.match(tty.text, /░/);
  dropUntil(tty, "next round");
  assert.match(saved(box)[0].games[0].well.at(-1), /^#*\.#*$/);
});

screenTest("a match is watched with both wells, from a file and from the history", async (box) => {
  box.write(`${box.replayFolder}/kept.match`, Deno.readFileSync(MATCH));
  using viewer = await FakeTerminal.start(box, { watch: MATCH });
  assert.equal(wells(viewer), 2);
  viewer.press(KEY.end, /WINNER|WON/);

  using tty = await FakeTerminal.start(box);
  tty.send("g");
  await tty.eventually("a match");
  assert.match(tty.text, /Enter watch {2}W review {2}E export/);
  tty.press(KEY.enter, () => wells(tty) === 2 && /first[^]*second/.test(tty.text));
  tty.send("c");
  await tty.eventually(/cannot hold a match/);
});

screenTest("a round's export has the name of its file", async (box) => {
  using tty = await fighting(box);
  dropUntil(tty, "next round");
  tty.send("e");
  await tty.eventually("Saved as");
  const [name] = box.replays()[0].match(/[^/]*(?=\.match$)/);
  assert.ok(tty.shows(`${name}.html`), tty.text);
});

screenTest(
  "a match that is copied onto a live round's name is kept, and so is the round",
  async (box) => {
    using tty = await fighting(box);
    tty.wait(1000);
    const [name] = box.replays();
    box.write(name, box.read(MATCH));
    dropUntil(tty, "next round");
    assert.equal(box.read(name), box.read(MATCH));
    assert.deepEqual(saved(box).map(({ status }) => status), ["verified", "verified"]);
  },
);

/** Stands in for a friend over a link, who has only to be ready. */
async function meetingFriend(box) {
  const tty = await FakeTerminal.start(box);
  const friend = {
    name: "Bob",
    seat: 0,
    round: null,
    trouble: null,
    isWaiting: false,
    ready(player) {
      this.round = new Round(1, [player, { options: {}, meta: {} }]);
    },
    keepUp() {},
    close() {},
    change(news) {
      Object.assign(this, news).onChange();
    },
  };
  tty.app.open("versus", new Series(tty.host, friend, 2), "after Enter");
  tty.app.refresh();
  return Object.assign(tty, { friend });
}

screenTest("a friend's first round waits for an Enter that was not typed ahead", async (box) => {
  using tty = await meetingFriend(box);
  tty.send("\n");
  tty.wait(60_000);
  assert.ok(tty.shows("Bob is here. Press Enter"), tty.text);
  tty.friend.change({ isWaiting: true });
  assert.ok(tty.shows("Bob is waiting for you"), tty.text);
  tty.press(KEY.enter, "READY");
});

screenTest("a friend who leaves in their countdown leaves no match behind", async (box) => {
  // Ours may have ended already, over a slow link.
  for (const waitMs of [600, 1500]) {
    using tty = await meetingFriend(box);
    tty.wait(1000);
    tty.press(KEY.enter, "READY");
    tty.wait(waitMs);
    tty.friend.change({ trouble: "Bob has left." });
    tty.until(/Bob has left[^]*Esc leave/);
    tty.press(KEY.escape, "Enter start");
    assert.deepEqual([box.replays(), tty.host.store.games.partingLines()], [[], []]);
  }
});

screenTest("how a round ended is still told once the friend has left", async (box) => {
  using tty = await meetingFriend(box);
  tty.wait(1000);
  tty.press(KEY.enter, "READY");
  tty.wait(1500);
  tty.friend.round.sides[1].recorder.finish();
  tty.until("Bob resigned at");
  tty.friend.change({ trouble: "Bob has left." });
  assert.match(tty.text, /Bob has left[^]*Bob resigned at/);
});

screenTest("an unusual lag is told wherever a match's result is", async (box) => {
  const path = box.write(
    `${box.replayFolder}/a.match`,
    box.read(MATCH).replace("lag 60", "lag 600"),
  );
  const told = /lag 600, not the\s+usual 60/;
  for (const command of ["simulate", "stats"]) {
    assert.match((await box.run([command, path])).stdout, told);
    assert.doesNotMatch((await box.run([command, MATCH])).stdout, /lag/);
  }
  await box.run(["simulate", path, "--junit", "report.xml"]);
  assert.match(box.read("report.xml"), told);
  using tty = await FakeTerminal.start(box);
  tty.send("g");
  await tty.eventually(/second beat first \(lag 600/);
  tty.press(KEY.enter, /UNUSUAL[^]*lag 600/);
});

/** The bot's side drops until it tops out, once the round is long enough to chart. */
function winRound(tty) {
  untilRunning(tty);
  tty.send(" ");
  tty.wait(11_000);
  const { recorder } = tty.opponent.round.sides[1];
  while (!recorder.isOver) {
    recorder.press(Button.drop);
    recorder.release(Button.drop);
  }
  tty.until("E export");
  tty.wait(1000);
}

screenTest("a series won offers the next strength, and the card keeps the record", async (box) => {
  using tty = await fighting(box, { strength: 1 });
  dropUntil(tty, "next round");
  tty.send(KEY.enter);
  winRound(tty);
  assert.doesNotMatch(tty.text, /next: /);
  using midway = await FakeTerminal.start(box, { mode: "versus" });
  assert.doesNotMatch(midway.text, /You beat/);
  tty.send(KEY.enter);
  winRound(tty);
  assert.match(tty.text, /N next: casual {2}Enter rematch/);
  tty.send("n");
  await tty.eventually(/casual[^]*0 - 0/);
  winRound(tty);
  tty.send(KEY.enter);
  winRound(tty);
  const card = /3 steady[^]*novice +2-1 +sharp +0-0\n.*casual +2-0[^]*You beat casual/;
  tty.press(KEY.escape, card);

  using later = await FakeTerminal.start(box, { mode: "versus" });
  assert.match(later.text, card);
  later.press(KEY.left, "2 casual");
  later.press("p", /Rounds 4[^]*Attack a minute[^]*blocky novice +2 +1\n.*blocky casual +2 +0/);
  const { stdout } = await box.run(["stats", "--mode", "versus"]);
  assert.match(
    stdout,
    /^versus: 5 rounds\n.*\n +2 +1 +blocky novice\n +2 +0 +blocky casual\n\n +attack a minute/,
  );
});

screenTest("a friend's match counts by the file's name, or else by the player's", async (box) => {
  const match = box.read(MATCH);
  const { winner } = verifyMatch(match);
  const record = async () => (await box.run(["stats", "--mode", "versus"])).stdout;
  box.write(`${box.replayFolder}/old.match`, match);
  box.write(`${box.replayFolder}/bots.match`, match.replaceAll("meta player", "meta bot"));
  assert.equal(await record(), "Left out: a match that is not known to be yours (2).\n");
  box.write(box.configFile, 'name = "second"');
  box.write(`${box.replayFolder}/new-versus-host-2.match`, match.replace("second", "\x1b[2Jbob"));
  const [won, lost] = winner === 1 ? [1, 0] : [0, 1];
  assert.match(await record(), new RegExp(`${won} +${lost} +\\\\u001b\\[2Jbob\n`));
  assert.match(await record(), new RegExp(`${lost} +${won} +first\n[^]*yours \\(1\\)`));
});

screenTest("a round in which no piece was placed is not kept", async (box) => {
  using tty = await fighting(box);
  tty.press(KEY.escape + KEY.escape, "Not kept");
  assert.deepEqual(box.replays(), []);
});

screenTest(
  "the card offers the strength above the highest beaten, and stays at the top",
  async (box) => {
    const match = box.read(MATCH);
    const [winner, loser] = verifyMatch(match).winner === 1
      ? ["first", "second"]
      : ["second", "first"];
    for (const beaten of ["expert", "novice", "champion"]) {
      const won = match.replace(`player ${winner}`, "series 1-0, first to 2")
        .replace(`player ${loser}`, `bot blocky ${beaten}`);
      box.write(`${box.replayFolder}/${box.replays().length}.match`, won);
      using tty = await FakeTerminal.start(box, { mode: "versus" });
      assert.match(tty.text, /◂ 6 champion ▸/);
      assert.equal(tty.text.includes("You beat expert"), beaten !== "champion");
    }
  },
);

screenTest("between two rounds of a series, leaving takes a second Esc", async (box) => {
  using tty = await fighting(box);
  dropUntil(tty, "next round");
  tty.press(KEY.escape, "Esc again to leave");
  tty.until("Esc leave");
  tty.press(KEY.escape, "Esc again to leave");
  tty.wait(500);
  tty.press(KEY.escape, "▸ Versus");
});
