import assert from "node:assert/strict";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { quit, untilRunning, verified } from "../support/game_screen.ts";
import { MISDROPS } from "../support/misdrop.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

const REVIEWS = { reviews: true };

function dropPieces(tty, count) {
  for (let drops = 0; drops < count; drops++) {
    tty.send(" ");
    tty.wait(400);
  }
}

screenTest(
  "the card fills in the review, W opens it, and Enter tries a piece again",
  async (box) => {
    using tty = await playing(box, { mode: "sprint", seed: 1, entry: true }, REVIEWS);
    dropPieces(tty, 5);
    tty.press("p", "PAUSED");
    tty.press("w", "PAUSED");
    assert.doesNotMatch(tty.text, /review|accuracy/i);
    tty.press(KEY.escape, /Accuracy \d.*\n.*Piece \d: makes .*\n.*Piece \d.*\n.*Piece \d/);
    tty.press("w", /PLAYED +BETTER/);
    const [, first] = /Piece (\d)/.exec(tty.text);
    const [, second] = tty.press(KEY.down, new RegExp(`Piece ([^${first}]),`));
    tty.press(KEY.enter, "READY");
    untilRunning(tty);
    dropPieces(tty, 1);
    tty.press(KEY.escape, "Not ranked: practice");
    tty.press(KEY.escape, /PLAYED +BETTER/);
    await quit(tty);
    const games = box.replays().map((path) => verified(box, path));
    assert.deepEqual(
      games.map(({ origin, pieces }) => [origin, pieces]),
      [["entry", 5], ["practice", Number(second)]],
    );
  },
);

screenTest("J and K go to the spawn of each mistake, and the seek bar marks them", async (box) => {
  box.write("a.blocky", MISDROPS);
  using tty = await FakeTerminal.start(box, { watch: "a.blocky" }, REVIEWS);
  tty.press("k", /BLUNDER:[^]* 0:01\.01 \//);
  assert.match(tty.text, /\[\]/);
  tty.press("kk", /BLUNDER:[^]*×.*●.* 0:04\.01 \//);
  tty.press("j", " 0:01.01 /");
  tty.press(",,j", "NO MORE");
  tty.press("w", "Piece ");
  assert.ok(tty.press("v", /BLUNDER:[^]*paused/));
});

screenTest(
  "the history opens a review, and a match is retried with no more garbage",
  async (box) => {
    const text = Deno.readTextFileSync(`${ROOT}/fixtures/matches/versus-example.match`);
    box.write(`${box.replayFolder}/a.match`, text);
    using tty = await FakeTerminal.start(box, { name: "second" }, REVIEWS);
    tty.press("g", "HISTORY");
    tty.press("w", /second[^]*Accuracy/);
    tty.press(KEY.right, /first[^]*Accuracy/);
    tty.press(KEY.right, "second");
    tty.press(KEY.enter, "READY");
    const { game } = tty.app.screen.session;
    const { received } = game.garbage;
    assert.ok(received < tty.app.screens.at(-2).review.timeline.game.garbage.received);
    tty.until(() => !tty.shows("READY"));
    dropPieces(tty, 1);
    tty.until("Not ranked: practice");
    assert.deepEqual([game.ending, game.garbage.received], ["topout", received]);
    await quit(tty);
    const retried = box.replays().find((path) => path.endsWith(".blocky"));
    assert.match(verified(box, retried).practice, /^taken over/);
  },
);

screenTest("a stack at the top is shown, and a retry's card is clear of its keys", async (box) => {
  const watch = `${ROOT}/fixtures/replays/marathon/marathon-lockout-01.blocky`;
  using high = await FakeTerminal.start(box, { watch }, REVIEWS);
  high.press("w", /PLAYED +BETTER\n.*▐.*▐/);

  const sprint = `${ROOT}/fixtures/replays/sprint/sprint-tetrio-01.blocky`;
  for (const [columns, rows] of [[80, 24], [54, 22]]) {
    using tty = await FakeTerminal.start(box, { watch: sprint }, { ...REVIEWS, columns, rows });
    tty.press(`${KEY.end}zzt`, "READY");
    untilRunning(tty);
    tty.press(KEY.escape, /Accuracy[^]*Kept until[^]*sprint\S*blocky *\n[^]*U undo {2}W review/);
  }
});
