import assert from "node:assert/strict";
import gifuct from "gifuct-js";
import { fixtureText, typed } from "../support/fixtures.ts";
import {
  assertNoControlCodes,
  assertRefused,
  CONTROL_CODES,
  each,
  GAMES,
  parseJsonLines,
  sandboxTest,
} from "./samples.ts";

const MATCH = fixtureText("matches/versus-003.match");
const withWell = /\|[.#A-Z]{10}\| +\|[.#A-Z]{10}\|/;

sandboxTest(
  "simulate gives each match in a folder a status, a winner and its two games",
  async (box) => {
    box.write("all/a.match", MATCH);
    box.write("all/b.match", MATCH.replace(/^(\d+ garbage) \d+/m, "$1 19"));
    box.write("all/c.match", MATCH.replace("blocky match 1", "blocky match 9"));
    box.write("all/d.blocky", Deno.readFileSync(GAMES.guideline));
    const [whole, ...others] = await box.json(["simulate", "all"]);
    assert.deepEqual(
      [whole.status, whole.winner, whole.games.map(({ status, player }) => `${player} ${status}`)],
      ["verified", 1, ["first verified", "second verified"]],
    );
    assert.deepEqual(others.map(({ status }) => status), ["mismatch", "unsupported", "verified"]);
    const codes = await each(
      ["a", "b", "c"],
      async (name) => (await box.run(["simulate", `all/${name}.match`])).code,
    );
    assert.deepEqual(codes, [0, 1, 2]);
  },
);

sandboxTest("stats shows both wells of a match, and a name stays text", async (box) => {
  box.write("a.match", MATCH.replace("player first", `player ${CONTROL_CODES}`));
  const { code, stdout } = await box.run(["stats", "a.match"]);
  assert.equal(code, 0);
  assert.match(stdout, withWell);
  assert.match(stdout, /24 sent, 9 received[^]*9 sent, 24 received/);
  assertNoControlCodes(stdout + (await box.run(["simulate", "a.match"])).stdout);
});

sandboxTest("a match's GIF and cast have both wells, and its copy verifies", async (box) => {
  box.write("a.match", MATCH);
  await each(["gif", "cast", "match"], (kind) => box.run(["export", "a.match", "-o", `b.${kind}`]));
  await box.run(["export", GAMES.guideline, "--to", "0:01", "-o", "one.gif"]);
  const widthOf = (name) => gifuct.parseGIF(Deno.readFileSync(box.at(name)).buffer).lsd.width;
  assert.equal(widthOf("b.gif"), 2 * widthOf("one.gif"));
  const pictures = parseJsonLines(box.read("b.cast")).slice(1).map(([, , text]) => text);
  assert.match(pictures.find((text) => text.includes("HOLD")), /HOLD[^]*HOLD[^]*first[^]*second/);
  assert.equal((await box.json(["simulate", "b.match"]))[0].status, "verified");
});

sandboxTest("what cannot hold a match names what can, and nothing is written", async (box) => {
  box.write("a.match", MATCH);
  await each(
    [["share"], ["export", "-o", "b.fumen"], ["export", "-o", "b.blocky"]],
    async (args) =>
      assertRefused(
        await box.run([...args, "a.match"]),
        /cannot hold a match; .*\.match, \.html, \.gif or \.cast/,
      ),
  );
  assert.deepEqual([box.exists("b.fumen"), box.exists("b.blocky")], [false, false]);
  assertRefused(await box.run(["simulate", GAMES.guideline, "--junit", "a.match"]), /--force/);
  await box.run(["simulate", "a.match", "--update"]);
  assert.equal(box.read("a.match"), MATCH);
});

sandboxTest(
  "two of our bots play a series whose matches verify and agree with the tally",
  async (box) => {
    const args = ["versus", "--strength", "1", "--strength", "4", "--matches", "2", "--seed", "1"];
    const played = await box.json([...args, "-o", "series"]);
    const verified = await box.json(["simulate", "series"]);
    assert.deepEqual(played.map(({ winner }) => winner), [2, 2]);
    assert.deepEqual(verified.map(({ status, winner, seed }) => [status, winner, seed]), [[
      "verified",
      2,
      1,
    ], ["verified", 2, 2]]);
  },
);

sandboxTest(
  "every command gives one verdict on a match whose second game is invalid",
  (sandbox) =>
    each([["mismatch", " score=5", 1], ["invalid", "", 2]], async ([status, claim, code]) => {
      const file = `${status}.match`;
      const games = typed("mode versus", `30 end quit${claim}`) + typed("mode versus", "3 lfet");
      sandbox.write(file, `blocky match 1\nlag 60\n${games}`);
      const simulated = await sandbox.run(["simulate", file, "--json"]);
      const { error, ...verdict } = JSON.parse(simulated.stdout);
      assert.deepEqual([verdict.status, simulated.code], [status, code]);

      const studied = await sandbox.run(["stats", file, "--json"]);
      assert.deepEqual([studied.stdout, studied.code], [simulated.stdout, code]);
      const { stderr } = await sandbox.run(["scores", file]);
      assert.equal(
        stderr,
        `blocky: ${file}:${error.line}: left out: ${status}: ${error.message}\n`,
      );
    }),
);
