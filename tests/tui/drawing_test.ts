import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { MODE_NAMES } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import { Canvas, cutTo, loadLettering, wrap, wrapPath, wrapTo } from "../../tui/draw/canvas.ts";
import { smallestWindow } from "../../tui/draw/layout.ts";
import { drawScene } from "../../tui/draw/scene.ts";
import { Theme } from "../../tui/draw/theme.ts";
import { Painter } from "../../tui/terminal/painter.ts";
import { styleOf } from "../../tui/terminal/style.ts";

await loadLettering();

const THEME = new Theme("dark", { depth: "true", unicode: true, background: null });

function textOf({ characters, columns, rows }) {
  return Array.from(
    { length: rows },
    (_, y) => characters.slice(y * columns, (y + 1) * columns).join(""),
  );
}

Deno.test("Painter's changes leave an emulator showing the canvas", {
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const stroke = fc.tuple(
    fc.integer({ min: -2, max: 12 }),
    fc.nat(5),
    fc.constantFrom("a", "██", "漢字", "हिंदी", "x y", "\x1b[2J"),
    fc.record({
      ink: fc.constantFrom("", "31"),
      paper: fc.constantFrom("", "42"),
      weight: fc.constantFrom("normal", "bold", "dim"),
      reverse: fc.boolean(),
    }).map(styleOf),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(stroke, { maxLength: 6 }), { maxLength: 6 }),
      async (pictures) => {
        const terminal = new xterm.Terminal({ cols: 12, rows: 6, allowProposedApi: true });
        const canvas = new Canvas({ columns: 12, rows: 6 }, THEME);
        const painter = new Painter();
        for (const strokes of pictures) {
          canvas.clear();
          for (const stroke of strokes) canvas.text(...stroke);
          await new Promise((done) => terminal.write(`\x1b[?7l${painter.paint(canvas)}`, done));
          const line = (y) => terminal.buffer.active.getLine(y);
          assert.deepEqual(
            textOf(canvas).map((_, y) => line(y).translateToString()),
            textOf(canvas),
          );
          canvas.styles.forEach((style, cell) => {
            const shown = line(Math.floor(cell / 12)).getCell(cell % 12);
            if (canvas.characters[cell].trim()) {
              assert.deepEqual(style, {
                ink: shown.isFgDefault() ? "" : "31",
                paper: shown.isBgDefault() ? "" : "42",
                weight: shown.isBold() ? "bold" : shown.isDim() ? "dim" : "normal",
                reverse: Boolean(shown.isInverse()),
              });
            }
          });
          assert.equal(painter.paint(canvas), "");
        }
        terminal.dispose();
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("drawScene shows the whole well and the figures in any window that is large enough", () => {
  const pentominoes = parsePieceFile(BUILT_IN_SETS.get("pentomino")).drawings;
  const custom = fc.record({
    mode: fc.constantFrom("blocky", "marathon", "sprint", "cluster"),
    width: fc.integer({ min: 5, max: 30 }),
    height: fc.integer({ min: 5, max: 60 }),
    pieces: fc.constantFrom(undefined, pentominoes),
  });
  const setups = fc.oneof(fc.record({ mode: fc.constantFrom(...MODE_NAMES) }), custom);
  fc.assert(
    fc.property(setups, fc.boolean(), fc.nat(150), fc.nat(50), (setup, racing, wider, taller) => {
      const rules = resolveRules(setup);
      const least = smallestWindow(rules, racing);
      const canvas = new Canvas(
        { columns: least.columns + wider, rows: least.rows + taller },
        THEME,
      );
      const player = { game: startGame(rules), tally: EMPTY_TALLY };
      drawScene(canvas, { ...player, rival: racing ? player : undefined });
      const text = textOf(canvas).join("\n");
      const floors = text.match(/▝▀+▘/g);
      const scale = (floors[0].length - 2) / rules.width / 2;
      assert.equal(floors.length, racing ? 2 : 1);
      assert.ok(text.split("▐").length - 1 >= floors.length * rules.height * Math.min(scale, 1));
      assert.equal(
        textOf(canvas).filter((line) => line.includes("▐")).length,
        Math.ceil(rules.height * scale),
      );
      const first = { versus: "ATTACK", sprint: "LINES", dig: "ROWS LEFT" }[rules.mode.name] ??
        "SCORE";
      const last = { classic: "RATE", zen: "PIECES" }[rules.mode.name] ?? "LOCK";
      for (const label of [first, "TIME", last, "NEXT"]) {
        assert.ok(text.includes(label), `${label}\n${text}`);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("every mode fits 80x24, in a race too", () => {
  for (const mode of MODE_NAMES) {
    assert.ok(
      new Canvas({ columns: 80, rows: 24 }).holds(smallestWindow(resolveRules({ mode }), true)),
      mode,
    );
  }
});

Deno.test("wrap breaks at a hyphen only in a word that is too long", () => {
  assert.deepEqual(wrap("MINI T-SPIN SINGLE", 10), ["MINI", "T-SPIN", "SINGLE"]);
  assert.deepEqual(wrap("versus --listen", 10), ["versus", "--listen"]);
  assert.deepEqual(wrap("BACK-TO-BACK", 10), ["BACK-TO-", "BACK"]);
  assert.deepEqual(wrap("a 0123456789ab", 10), ["a 01234567", "89ab"]);
});

Deno.test("wrapPath breaks before the file's name", () => {
  const path = "/data/blocky/replays/a.match";
  assert.deepEqual(wrapPath(path, 16), ["/data/blocky/rep", "lays/", "a.match"]);
});

Deno.test("a text that is cut is marked, and no character is cut in half", () => {
  assert.equal(cutTo("Ada", 3), "Ada");
  assert.equal(cutTo("山田太郎花子", 8), "山田...");
  assert.deepEqual(wrapTo("Augusta Ada King, Countess", 10, 2), ["Augusta", "Ada Kin..."]);
});

Deno.test("the cell after a right-to-left name ends it, and every cell stays in its place", () => {
  const canvas = new Canvas({ columns: 16, rows: 1 }, THEME);
  assert.equal(canvas.text(0, 0, "דן כהן"), 6);
  canvas.text(8, 0, "عمر 12");
  assert.equal(canvas.characters.join("").replaceAll("\u200e", "|"), "דן כהן | عمر |12  ");
});

Deno.test("among 256 colours a piece locks in its own colour", () => {
  for (const background of [0x000000, 0xffffff]) {
    const theme = new Theme("auto", { depth: "256", unicode: true, background });
    const { forms } = resolveRules({ mode: "marathon" });
    const faces = (finish) =>
      forms.map(({ letter }) => theme.skin(forms).material(letter, finish).face.rgb);
    assert.deepEqual(faces("locked"), faces("active"));
  }
});
