// Every screen as text, at 80x24 and in a large window. `deno task test:snapshots` writes them again.

import assert from "node:assert/strict";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { markOf, rankedSprint } from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

const LONG = `${ROOT}/fixtures/long/master-long-001.blocky`;
const CLASSIC = `${ROOT}/fixtures/replays/classic/classic-long-566.blocky`;
const MATCH = `${ROOT}/fixtures/matches/versus-007.match`;

/** A reversed space is all colour, so it is shown as a block. */
function pictureOf(tty) {
  return tty.lines.map((line, y) =>
    [...line].map((mark, x) =>
      mark === " " ? { "#": "█", g: "░", ".": " " }[markOf(tty.cell(x, y))] : mark
    )
      .join("").trimEnd()
  );
}

function type(tty, ...keys) {
  for (const key of keys) {
    tty.send(key);
    tty.wait(300);
  }
}

async function* screens(box, options) {
  await box.exec("rm", ["-rf", "home/.local"]);
  rankedSprint(box, "best", 1);
  using tty = await FakeTerminal.start(box, { mode: "sprint", seed: 1, name: "Ada" }, {
    ...options,
    reviews: true,
  });
  const visit = function* (name, key) {
    type(tty, key);
    yield [name, tty];
    type(tty, KEY.escape);
  };
  yield ["welcome", tty];
  type(tty, KEY.home);
  yield ["daily", tty];
  type(tty, KEY.down.repeat(2));
  yield* visit("scores", "s");
  yield* visit("history", "g");
  yield* visit("practice", "t");
  yield* visit("progress", "p");
  yield* visit("settings", "o");
  yield* visit("help", "h");
  type(tty, KEY.enter);
  yield ["countdown", tty];
  tty.wait(1000);
  type(tty, KEY.shiftLeft, " ", "c", KEY.shiftRight, " ", " ");
  yield ["play", tty];
  type(tty, "p");
  yield ["pause", tty];
  type(tty, KEY.escape);
  yield ["game over", tty];
  yield* visit("review", "w");
  type(tty, "e");
  await tty.eventually("exports");
  yield ["share", tty];

  using drill = await FakeTerminal.start(box, { seed: 1 }, options);
  drill.host.asksLayout = true;
  type(drill, KEY.home, KEY.down);
  yield ["arcade", drill];
  type(drill, KEY.enter);
  yield ["layout", drill];
  type(drill, KEY.escape, KEY.end);
  yield ["practice card", drill];
  type(drill, KEY.enter, KEY.down);
  yield ["drills", drill];
  type(drill, KEY.enter);
  yield ["drill", drill];
  type(drill, " ");
  yield ["drill failed", drill];

  using nes = await FakeTerminal.start(box, { watch: CLASSIC }, options);
  type(nes, " ", KEY.end, "zzzzzzzz");
  yield ["classic", nes];

  using viewer = await FakeTerminal.start(box, { watch: LONG }, options);
  type(viewer, " ", "g4:00\r");
  yield ["viewer", viewer];
  type(viewer, KEY.end, "z", "z", "t");
  yield ["take-over", viewer];

  using race = await FakeTerminal.start(box, { race: `${box.replayFolder}/best.blocky` }, options);
  race.wait(9000);
  yield ["race", race];

  using duel = await FakeTerminal.start(
    box,
    { mode: "versus", seed: 1, versus: { strength: 4 } },
    options,
  );
  yield ["versus card", duel];
  duel.send(KEY.enter);
  await duel.eventually("YOUR KEYS");
  yield ["versus countdown", duel];
  duel.wait(20_000);
  yield ["versus", duel];
  type(duel, KEY.escape, KEY.escape);
  yield ["round over", duel];

  using match = await FakeTerminal.start(box, { watch: MATCH }, options);
  type(match, " ", "g0:30\r");
  yield ["match viewer", match];
}

for (const [columns, rows] of [[80, 24], [160, 50]]) {
  screenTest(
    `every screen at ${columns}x${rows} is as it was, and clear of the edges`,
    async (box) => {
      let text = "";
      for await (
        const [name, tty] of screens(box, { columns, rows, env: { COLORTERM: "truecolor" } })
      ) {
        const lines = pictureOf(tty);
        const touches = lines[0] + lines.at(-1) +
          lines.map((line) => line.slice(0, 1) + line.slice(columns - 1)).join("");
        assert.equal(touches.trim(), "", `${name}\n${lines.join("\n")}`);
        text += `== ${name}\n${lines.join("\n")}\n`;
      }
      const file = new URL(`snapshots/${columns}x${rows}.txt`, import.meta.url);
      if (Deno.args.includes("--update")) Deno.writeTextFileSync(file, text);
      assert.equal(text, Deno.readTextFileSync(file));
    },
  );
}

screenTest("every screen is ASCII in the ascii theme, at any size", async (box) => {
  box.write(box.configFile, 'theme = "ascii"');
  for (const [columns, rows] of [[80, 24], [160, 50]]) {
    for await (const [name, tty] of screens(box, { columns, rows })) {
      assert.match(tty.text, /^[ -~\n]+$/, name);
    }
  }
});
