import assert from "node:assert/strict";
import { COLOUR_NAMES } from "../../engine/pieces/drawings.ts";
import { channels, contrast } from "../../game/scene/palette.ts";
import { THEME_NAMES } from "../../game/settings.ts";
import { Theme } from "../../tui/draw/theme.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { inkOf } from "../support/game_screen.ts";
import { Pty, ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";

const REPLAY = "blocky 1\nmode marathon\nqueue T\nwell IJLOSTZ#..\n1 end quit\n";

/** How the seven pieces and garbage look on the floor row, and then the ghost and the piece. */
async function looks(box, flags, env, background) {
  box.write("w.blocky", REPLAY);
  using tty = await FakeTerminal.start(box, { watch: "w.blocky", ...flags }, { env });
  if (background) tty.send(`\x1b]11;rgb:${background}\x07`);
  tty.until(/end 1x/);
  const look = (x, y) => {
    const cell = tty.cell(x, y);
    const depth = cell.isFgRGB()
      ? "true"
      : cell.isFgDefault()
      ? "none"
      : inkOf(cell) === null
      ? "16"
      : "256";
    const id = `${tty.lines[y].slice(x, x + 2)} ${cell.getFgColor()} ${cell.isInverse()}`;
    return {
      depth,
      id,
      ink: inkOf(cell),
      code: cell.getFgColor(),
      isFilled: Boolean(cell.isInverse()),
    };
  };
  const stack = [0, 1, 2, 3, 4, 5, 6, 7].map((column) => look(30 + 2 * column, 21));
  return { stack, ghost: look(36, 20), piece: look(36, 2), text: tty.text };
}

const TERMINALS = [
  ["COLORTERM", {}, { COLORTERM: "truecolor" }, "true"],
  ["a 256-colour TERM", {}, { TERM: "screen-256color" }, "256"],
  ["a default xterm", {}, { TERM: "xterm" }, "256"],
  ["a plain TERM", {}, { TERM: "linux" }, "16"],
  ["NO_COLOR", {}, { NO_COLOR: "1", COLORTERM: "truecolor" }, "none"],
  ["mono", { theme: "mono" }, {}, "none"],
  ["ascii", { theme: "ascii" }, {}, "256"],
  ["light", { theme: "light" }, {}, "256"],
  ["light with 16 colours", { theme: "light" }, { TERM: "linux" }, "16"],
  ["colorblind", { theme: "colorblind" }, { COLORTERM: "24bit" }, "true"],
];

for (const [name, flags, env, depth] of TERMINALS) {
  screenTest(
    `${name} gives depth ${depth}, with the stack, the piece and the ghost apart`,
    async (box) => {
      const { stack, ghost, piece } = await looks(box, flags, env);
      const all = [...stack, ghost, piece];
      assert.deepEqual([...new Set(all.map((look) => look.depth))], [depth]);
      assert.equal(new Set(all.map((look) => look.id)).size, all.length);
      assert.ok(stack.every((look) => look.isFilled), "a block character would leave gaps");
    },
  );
}

const PIECES = [
  ...["#ffffff", "#000000", "#808080", "#000040"],
  ...COLOUR_NAMES,
].map((colour, n) => ({ letter: "ABCDEFGHIJKLMNOPQR"[n], colour }));

/** Each piece and garbage, in every theme and on the usual backgrounds. */
function* everyLook(depths) {
  for (const name of THEME_NAMES) {
    for (
      const background of [0x000000, 0x1c1c1c, 0x282c34, 0x002b36, 0x300a24, 0xfdf6e3, 0xffffff]
    ) {
      for (const depth of depths) {
        const theme = new Theme(name, { depth, unicode: true, background });
        for (const { letter } of [...PIECES, { letter: "#" }]) {
          const [active, locked, ghost] = ["active", "locked", "ghost"]
            .map((finish) => theme.skin(PIECES).material(letter, finish));
          const where = `${name} ${depth} ${background.toString(16)} ${letter}`;
          yield { theme, background, active, locked, ghost, where };
        }
      }
    }
  }
}

Deno.test("every piece has a contrast of 3 to the background, in every theme", () => {
  for (const { theme, background, active, locked, where } of everyLook(["256", "true"])) {
    if (!theme.hasShades) continue;
    for (const { face } of [active, locked]) assert.ok(contrast(face.rgb, background) >= 3, where);
  }
});

Deno.test("a ghost has a contrast of 3, and differs from a block in hue, lightness or pattern", () => {
  const chroma = (rgb) => Math.max(...channels(rgb)) - Math.min(...channels(rgb));
  for (const look of everyLook(["none", "16", "256", "true"])) {
    const { theme, background, active, locked, ghost, where } = look;
    if (!theme.hasShades) {
      // The colours are the terminal's own, so it has the piece's in full.
      assert.deepEqual([ghost.style.ink, ghost.style.reverse], [active.style.ink, false], where);
      assert.match(ghost.text, /^(▒▒|::)$/, where);
      continue;
    }
    const { rgb, ink } = ghost.light;
    assert.deepEqual([ghost.style.ink, ghost.dark.ink, chroma(rgb)], [ink, ink, 0], where);
    assert.ok(contrast(rgb, background) >= 3, where);
    for (const { face } of [active, locked]) {
      assert.ok(chroma(face.rgb) >= 64 || contrast(face.rgb, rgb) >= 1.7, where);
    }
  }
});

Deno.test("contrast gives WCAG's known ratios", () => {
  const ratios = [0x000000, 0x767676, 0xd7b400].map((rgb) => contrast(rgb, 0xffffff).toFixed(2));
  assert.deepEqual(ratios, ["21.00", "4.54", "2.02"]);
});

screenTest("in a default xterm the pieces are in colour, and the L is orange", async (box) => {
  const { stack, ghost, text } = await looks(box, {}, { TERM: "xterm" }, "ffff/ffff/ffff");
  const [red, green, blue] = channels(stack[2].ink);
  assert.ok(red > green && green > blue && stack.every(({ ink }) => contrast(ink, 0xffffff) >= 3));
  assert.ok(contrast(ghost.ink, 0xffffff) >= 3);
  assert.doesNotMatch(text, /▐I/);
});

screenTest("the ascii theme, or a locale without UTF-8, draws only ASCII", async (box) => {
  for (
    const [flags, env] of [[{ theme: "ascii" }], [{}, { LANG: "C" }], [{}, { LC_ALL: "POSIX" }]]
  ) {
    assert.match((await looks(box, flags, env)).text, /^[ -~\n]+$/);
  }
});

screenTest("the colour-blind theme letters the pieces", async (box) => {
  assert.match((await looks(box, { theme: "colorblind" })).text, /▐I.J.L.O.S.T.Z.# /);
});

screenTest(
  "neighbours of one colour have a line between them, and one piece has none",
  async (box) => {
    const moves = ["0 left left left left drop", "1 left left drop", "2 left left left left drop"];
    box.write("w.blocky", typed("mode marathon", "queue OOO", ...moves, "3 end quit"));
    using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
    tty.until("end 1x");
    assert.deepEqual(tty.lines.slice(19, 22).map((line) => line.slice(30, 36)), [
      "▁▁▁▁ ·",
      "   ▕  ",
      "   ▕  ",
    ]);
  },
);

ptyTest("the real program reads the colours and the locale from its environment", async () => {
  using box = new Sandbox();
  const output = async (env) => {
    await using pty = Pty.blocky(box, [], { env });
    await pty.until("Enter start");
    return pty.output;
  };
  const [usual, deep, light, plain, ascii] = await Promise.all(
    [{}, { COLORTERM: "truecolor" }, { COLORFGBG: "0;15" }, { NO_COLOR: "1" }, { LC_CTYPE: "C" }]
      .map(output),
  );
  const inks = (text) => text.match(/38;[25];\d+/g);
  assert.ok(inks(usual)[0].startsWith("38;5") && deep.includes("38;2;") && inks(plain) === null);
  assert.notDeepEqual(inks(light), inks(usual));
  assert.doesNotMatch(ascii, /\P{ASCII}/u);
});
