import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { fixtureText } from "../support/fixtures.ts";
import { figure, inputsOf, quit, verified, well } from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";

const GAME = { record: "game.blocky", seed: 1 };

function watching(box, name) {
  const watch = box.write("tap.blocky", fixtureText(`replays/tap/${name}.blocky`));
  return FakeTerminal.start(box, { watch });
}

for (const rules of [{ mode: "death" }, { mode: "tap", level: 900 }]) {
  screenTest(
    `${rules.mode}: without releases, a held down locks piece after piece`,
    async (box) => {
      using tty = await playing(box, { ...GAME, ...rules });
      for (let repeats = 0; repeats < 70; repeats++) {
        tty.send(KEY.down);
        tty.wait(30);
      }
      await quit(tty);
      const presses = inputsOf(box.read("game.blocky"));
      const { pieces } = verified(box, "game.blocky");
      assert.ok(pieces >= 5, `${pieces} pieces`);
      assert.ok(presses.filter((input) => input.endsWith("down")).length >= pieces);
    },
  );
}

screenTest("tap: C is a second left turn", async (box) => {
  const wells = [];
  for (const key of ["z", "c", "x"]) {
    using tty = await playing(box, { ...GAME, record: `${key}.blocky`, mode: "tap" });
    tty.press(`${key}ws`, () => figure(tty, "LEVEL") === "1 / 99");
    await quit(tty);
    wells.push(verified(box, `${key}.blocky`).well);
  }
  assert.deepEqual(wells[1], wells[0]);
  assert.notDeepEqual(wells[1], wells[2]);
});

screenTest("death is revision 2, and death@1 the first", async (box) => {
  for (const [mode, id] of [["death", "death@2"], ["death@1", "death@1"]]) {
    using tty = await playing(box, { ...GAME, record: `${id}.blocky`, mode });
    tty.wait(1000);
    await quit(tty);
    assert.equal(verified(box, `${id}.blocky`).mode, id);
  }
});

screenTest("the viewer reveals the hidden points and the invisible cells", async (box) => {
  using tty = await watching(box, "tap-gmgreen-001");
  tty.press(" g8:35\r", "ROLL LEFT");
  assert.equal(tty.text.match(/^ 999 \d/gm).length, 1, "the roll is no section");
  const cells = () => well(tty).join("").replaceAll(".", "").length;
  const visible = cells();
  assert.doesNotMatch(tty.text, /POINTS/);
  tty.press("v", /ROLL LINES \d+/);
  assert.ok(cells() > visible + 10, tty.text);
});

screenTest("game over names the condition that was missed, and by how much", async (box) => {
  using tty = await watching(box, "tap-slowfifth-001");
  tty.press("6t", "READY");
  tty.wait(3000);
  tty.press(KEY.escape, "For the invisible roll");
  assert.match(tty.text, /no +Section 600: 0\.02 s too slow/);
  assert.match(tty.text, /yes Enough tetrises/);
});

/** The bot plays from level 998 to 999, after dawdling for some frames, and the game is ended. */
function reachTheTop(tty, dawdle) {
  tty.press(KEY.enter, "READY");
  const { session: { recorder }, loop } = tty.app.screen;
  tty.until(() => loop.isRunning);
  const bot = new Bot();
  recorder.advanceTo(dawdle);
  while (recorder.game.level < 999 && !recorder.isOver) {
    bot.act(recorder.game, recorder);
    recorder.advanceTo(recorder.game.frame + 1);
  }
  recorder.advanceTo(recorder.game.frame + 90);
  tty.press(KEY.escape, "play again");
}

for (const mode of ["tap", "death", "death@1"]) {
  screenTest(
    `${mode}: reaching the top faster is a personal best, and shows on the chart`,
    async (box) => {
      using tty = await FakeTerminal.start(box, { mode, level: 998 });
      tty.host.nextSeed = () => 2;
      reachTheTop(tty, 25);
      const [, slower] = /Time +(\S+)/.exec(tty.text);
      reachTheTop(tty, 0);
      const [, faster] = /Time +(\S+)/.exec(tty.text);
      assert.ok(tty.shows(`New personal best! It was ${slower}`), tty.text);
      tty.press(KEY.escape, "Enter start");
      tty.press("p", `Best ${faster}`);
      assert.ok(tty.shows(`${slower} │●`), tty.text);
    },
  );
}
