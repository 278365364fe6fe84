// Each format is read back by a library that had no part in writing it, bar fumen's own decoder.

import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import gifuct from "gifuct-js";
import { decoder } from "tetris-fumen";
import { well } from "../support/game_screen.ts";
import {
  assertNoControlCodes,
  assertRefused,
  BY_STATUS,
  CONTROL_CODES,
  each,
  fixture,
  GAMES,
  parseJsonLines,
  sandboxTest,
  T_SPIN,
} from "./samples.ts";

const CELL_PIXELS = 14, WELL_LEFT_PIXELS = 114, WELL_FLOOR_PIXELS = 14;

async function exported(sandbox, replay, output, ...flags) {
  const { code, stdout, stderr } = await sandbox.run(["export", replay, "-o", output, ...flags]);
  assert.match(stdout, /^Wrote .* \(\d+ kB\)\n$/);
  assert.deepEqual([code, stderr], [0, ""]);
  return Deno.readFileSync(sandbox.at(output));
}

/** The last picture of a GIF before its result, as a colour for each point, and how long the whole lasts. */
function playGif(bytes) {
  const gif = gifuct.parseGIF(bytes.buffer);
  const { width, height } = gif.lsd;
  const pixels = [];
  let milliseconds = 0;
  const frames = gifuct.decompressFrames(gif, false);
  const result = frames.pop();
  milliseconds += result.delay;
  assert.ok(result.dims.width > width / 2 && result.delay === 3000);
  for (const frame of frames) {
    const { left, top, width: stride } = frame.dims;
    frame.pixels.forEach((ink, i) => {
      const at = (top + Math.floor(i / stride)) * width + left + i % stride;
      if (ink !== frame.transparentIndex) pixels[at] = frame.colorTable[ink];
    });
    milliseconds += frame.delay;
  }
  assert.equal(pixels.filter(Boolean).length, width * height);
  return { seconds: milliseconds / 1000, colourAt: (x, y) => pixels[(height - 1 - y) * width + x] };
}

async function playCast(text) {
  const [header, ...events] = parseJsonLines(text);
  assert.equal(header.version, 2);
  assert.ok(events.every(([time, kind], i) => kind === "o" && time >= (events[i - 1]?.[0] ?? 0)));
  const { width: cols, height: rows } = header;
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  await new Promise((done) => terminal.write(events.map((event) => event[2]).join(""), done));
  const lines = Array.from(
    { length: rows },
    (_, y) => terminal.buffer.active.getLine(y).translateToString(),
  );
  const cell = (x, y) => terminal.buffer.active.getLine(y).getCell(x);
  const lowest = well({ lines, cell }, 4);
  terminal.dispose();
  return { seconds: events.at(-1)[0], lines, floor: lowest.reverse() };
}

/** The four lowest rows, floor first, with `#` for any block. The falling piece is above them. */
const floorOf = (well) => well.toReversed().slice(0, 4).map((row) => row.replace(/[^.]/g, "#"));

/** A replay's last second, as flags. */
const lastSecond = ({ frames }) => ["--from", (frames / 60 - 1).toFixed(2)];

sandboxTest("a GIF ends on the simulated well, in each family", async (sandbox) => {
  await each(await sandbox.json(["simulate", ...Object.values(GAMES)]), async (game, index) => {
    const { colourAt } = playGif(
      await exported(sandbox, game.file, `${index}.gif`, ...lastSecond(game)),
    );
    const centre = (cell) => (cell + 0.5) * CELL_PIXELS;
    const floor = floorOf(game.well);
    const seen = floor.map((row, y) =>
      [...row].map((_, x) =>
        Math.max(...colourAt(WELL_LEFT_PIXELS + centre(x), WELL_FLOOR_PIXELS + centre(y))) > 100
          ? "#"
          : "."
      ).join("")
    );
    assert.deepEqual(seen, floor, game.file);
  });
});

sandboxTest("a cast ends on the simulated well and score, in each family", async (sandbox) => {
  await each(await sandbox.json(["simulate", ...Object.values(GAMES)]), async (game, index) => {
    await exported(sandbox, game.file, `${index}.cast`, "--speed", "16");
    const { lines, floor: shown } = await playCast(sandbox.read(`${index}.cast`));
    const floor = floorOf(game.well);
    const base = lines.findIndex((line) => line.includes("▝"));
    const left = lines[base].indexOf("▝") + 1;
    const seen = shown.slice(0, floor.length).map((row) => row.replaceAll("g", "."));
    assert.deepEqual(seen, floor, game.file);
    const label = lines.findIndex((line) => line.slice(0, left).includes("SCORE"));
    // A race against the clock shows no score.
    if (/^(dig|sprint)/.test(game.mode)) return assert.equal(label, -1);
    assert.match(lines[label + 1].slice(0, left), new RegExp(`\\b${game.score}\\b`));
  });
});

sandboxTest("--from, --to and --speed set how long a GIF and a cast last", async (sandbox) => {
  const flags = ["--from", "0:50", "--to", "1:00", "--speed", "2x"];
  const [gif] = await each(
    ["a.gif", "a.CAST"],
    (name) => exported(sandbox, GAMES.arcade, name, ...flags),
  );
  // Five seconds of play, and then the last picture: in a GIF for one, and its result for three.
  assert.equal(playGif(gif).seconds, 9);
  assert.equal((await playCast(sandbox.read("a.CAST"))).seconds, 7);
});

sandboxTest(
  "a fumen has a page for each piece, and ends on the simulated well",
  async (sandbox) => {
    const paths = [
      fixture("long/master-long-001"),
      GAMES.guideline,
      sandbox.write("a.blocky", T_SPIN),
    ];
    await each(
      await sandbox.json(["simulate", ...paths]),
      async ({ file, pieces, well }, index) => {
        await exported(sandbox, file, `${index}.fumen`);
        const pages = decoder.decode(sandbox.read(`${index}.fumen`).trim());
        const { field, operation } = pages.at(-1);
        field.fill(operation);
        field.clearLine();
        const rows = field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "#").split(
          "\n",
        );
        // An arcade game ends on its last clear, before the gap closes.
        assert.deepEqual(rows, well.filter((row) => /[^.]/.test(row)));
        assert.equal(pages.length, pieces);
      },
    );
  },
);

sandboxTest("export refuses what it cannot do, and writes nothing", async (sandbox) => {
  await each([
    [GAMES.cluster, "a.fumen", /only the seven tetrominoes/],
    [GAMES.pentomino, "b.fumen", /only the seven tetrominoes/],
    [GAMES.arcade, "c.fumen --speed 2", /--speed does not apply/],
    [GAMES.arcade, "a.giff", /did you mean ".gif"/],
    [GAMES.arcade, "a.gif --from 9:00", /past the replay's end, 1:17\.96/],
    [GAMES.arcade, "b.gif --from 20 --to 10", /--from must come before --to/],
    [GAMES.arcade, "no/a.gif", /cannot be written: no such file or folder/],
  ], async ([replay, rest, message]) => {
    assertRefused(await sandbox.run(["export", replay, "-o", ...rest.split(" ")]), message);
  });
  assert.deepEqual([...Deno.readDirSync(sandbox.path)].map(({ name }) => name), ["home"]);
});

sandboxTest("export overwrites only with --force", async (sandbox) => {
  sandbox.write("a.fumen", "precious");
  assertRefused(
    await sandbox.run(["export", GAMES.guideline, "-o", "a.fumen"]),
    /--force overwrites/,
  );
  assert.equal(sandbox.read("a.fumen"), "precious");
  await exported(sandbox, GAMES.guideline, "a.fumen", "--force");
  assert.match(sandbox.read("a.fumen"), /^v115@/);
});

sandboxTest("export warns of a false claim, and does not put it right", async (sandbox) => {
  const { stderr } = await sandbox.run(["export", "-", "-o", "a.blocky"], {
    stdin: BY_STATUS.mismatch,
  });
  assert.match(stderr, /:14: mismatch: score is 1403/);
  assert.equal(sandbox.read("a.blocky"), BY_STATUS.mismatch);
});

sandboxTest("control codes in meta reach no export and no output", async (sandbox) => {
  const meta = ["player", "date", "practice", "title"].map((key) =>
    `meta ${key} ${CONTROL_CODES}\n`
  );
  sandbox.write("clean.blocky", T_SPIN);
  sandbox.write("set/a.blocky", T_SPIN.replace("queue", `${meta.join("")}queue\f`));
  // A GIF draws the name, as pixels.
  await exported(sandbox, "set/a.blocky", "a.gif");
  await each(["cast", "fumen"], async (extension) => {
    const hostile = await exported(sandbox, "set/a.blocky", `a.${extension}`);
    assert.deepEqual(hostile, await exported(sandbox, "clean.blocky", `clean.${extension}`));
  });
  const lines = [
    "simulate set",
    "stats set",
    "stats set/a.blocky",
    "stats set --json",
    "share set/a.blocky",
  ];
  const outputs = await each(lines, (line) => sandbox.run(line.split(" ")));
  for (const { code, stdout, stderr } of outputs) {
    assert.equal(code, 0);
    assertNoControlCodes(stdout + stderr);
  }
  await each([outputs.at(-1).stdout, "set/a.blocky"], async (replay, index) => {
    await exported(sandbox, replay, `${index}.blocky`);
    assertNoControlCodes(sandbox.read(`${index}.blocky`));
    assert.equal((await sandbox.run(["simulate", `${index}.blocky`])).code, 0);
  });
});
