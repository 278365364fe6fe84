import assert from "node:assert/strict";
import { Pty, ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";

const REPLAY = "blocky 1\nmode marathon\nqueue T\nwell IJLOSTZ#..\n1 end quit\n";

/** How the seven pieces and garbage look on the floor row, and then the ghost. */
async function looks(args, env) {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["watch", box.write("w.blocky", REPLAY), ...args], { env });
  await pty.until(/end 1x/);
  const look = (x, y) => {
    const cell = pty.cell(x, y);
    const colour = cell.isFgRGB()
      ? "true"
      : cell.isFgDefault()
      ? "none"
      : cell.getFgColor() < 16
      ? "16"
      : "256";
    return { colour, id: `${cell.getChars()} ${cell.getFgColor()} ${cell.isInverse()}` };
  };
  const tiles = [0, 1, 2, 3, 4, 5, 6, 7].map((column) => look(30 + 2 * column, 21));
  return { tiles: [...tiles, look(36, 20)], text: pty.text };
}

const TERMINALS = [
  ["COLORTERM", [], { COLORTERM: "truecolor" }, "true"],
  ["a 256-colour TERM", [], { TERM: "xterm-256color" }, "256"],
  ["a plain TERM", [], { TERM: "xterm" }, "16"],
  ["NO_COLOR", [], { NO_COLOR: "1", COLORTERM: "truecolor" }, "none"],
  ["mono", ["--theme", "mono"], {}, "none"],
  ["ascii", ["--theme", "ascii"], {}, "256"],
  ["light", ["--theme", "light"], {}, "256"],
  ["light with 16 colours", ["--theme", "light"], { TERM: "xterm" }, "16"],
  ["colorblind", ["--theme", "colorblind"], { COLORTERM: "24bit" }, "true"],
];

for (const [name, args, env, depth] of TERMINALS) {
  ptyTest(`${name} gives colour depth ${depth}, with every piece and the ghost apart`, async () => {
    const { tiles } = await looks(args, env);
    assert.deepEqual([...new Set(tiles.map((tile) => tile.colour))], [depth]);
    assert.equal(new Set(tiles.map((tile) => tile.id)).size, tiles.length);
    assert.match(tiles.at(-1).id, /^\[/);
  });
}

ptyTest("the ascii theme, or a locale without UTF-8, draws only ASCII", async () => {
  for (
    const [args, env] of [[["--theme", "ascii"], {}], [[], { LANG: "C" }], [[], {
      LC_ALL: "POSIX",
    }], [[], { LC_CTYPE: "C" }]]
  ) {
    assert.match((await looks(args, env)).text, /^[ -~\n]+$/);
  }
});

ptyTest("the colour-blind theme letters the pieces", async () => {
  assert.match((await looks(["--theme", "colorblind"], {})).text, /▐I J L O S T Z # /);
});

ptyTest("a light background is noticed from COLORFGBG", async () => {
  const [announced, light, dark] = await Promise.all([
    looks([], { COLORFGBG: "0;15" }),
    looks(["--theme", "light"], {}),
    looks([], {}),
  ]);
  assert.deepEqual(announced.tiles, light.tiles);
  assert.notDeepEqual(announced.tiles, dark.tiles);
});
