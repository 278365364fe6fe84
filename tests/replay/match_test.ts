import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Button } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import { Round } from "../../game/versus/round.ts";
import { fromShareCode, toShareCode, verify, verifyMatch } from "../../replay/mod.ts";
import { filesBelow, FIXTURES, fixtureText, typed, utf16 } from "../support/fixtures.ts";

const EXAMPLE = fixtureText("matches/versus-example.match");
const NOBODY = { options: {}, meta: {} };

/** Both games start with an O over a double, which sends one row. */
function match(first, second, header = ["lag 60"]) {
  const game = (lines) =>
    typed("mode versus", "queue O", ...Array(3).fill("well ####..####"), ...lines);
  return ["blocky match 1", ...header, game(first), game(second)].join("\n");
}

function fault(text) {
  const { status, error } = verifyMatch(text);
  return [status, error?.message, text.split("\n")[error?.line - 1]];
}

Deno.test("every match in fixtures/matches verifies, with the winner that it claims", () => {
  const names = filesBelow(new URL("matches/", FIXTURES), ".match");
  assert.ok(names.length > 0);
  for (const name of names) {
    const text = fixtureText(`matches/${name}`);
    const { status, winner, games } = verifyMatch(text);
    assert.deepEqual(
      [status, `${winner ?? "none"}`],
      ["verified", /^winner (.*)/m.exec(text)[1]],
      name,
    );
    assert.deepEqual(games.map((game) => game.status), ["verified", "verified"]);
  }
});

Deno.test("a match as people save it gives the same result", () => {
  const clean = verifyMatch(EXAMPLE);
  for (
    const variant of [
      EXAMPLE.replaceAll("\n", "\r\n"),
      EXAMPLE.replaceAll("\n", "\r"),
      `\ufeff# ours\n\`\`\`\n${EXAMPLE}\`\`\``,
      EXAMPLE.replace(
        /^(?!meta).*/gm,
        (line) => ` \t${line.toUpperCase().replaceAll(" ", "\u00a0 ")} `,
      ),
      EXAMPLE.replace("seed", "# pasted\u2028blocky 1\u2029from a page\nseed"),
      EXAMPLE.trimEnd(),
      utf16(EXAMPLE, true),
    ]
  ) assert.deepEqual(verifyMatch(variant), clean);
});

Deno.test("a batch must arrive whole, in order and within the lag, unless the game ends first", () => {
  const received = (...lines) => fault(match(["10 drop", "100 end quit"], lines));
  for (const frame of [11, 70]) {
    assert.equal(received(`${frame} garbage 1`, "99 end quit")[0], "verified");
  }
  assert.equal(received("69 end quit")[0], "verified");
  for (
    const [lines, message, line] of [
      [["10 garbage 1"], /must arrive on frame 11 to 70/, "10 garbage 1"],
      [["71 garbage 1"], /must arrive on frame 11 to 70/, "71 garbage 1"],
      [["11 garbage 2"], /had 1 row, not 2/, "11 garbage 2"],
      [["11 garbage 1", "12 garbage 1"], /never sent/, "12 garbage 1"],
      [[], /^game 2: .* did not arrive by frame 70/, "99 end quit"],
    ]
  ) {
    const found = received(...lines, "99 end quit");
    assert.deepEqual([found[0], found[2]], ["mismatch", line]);
    assert.match(found[1], message);
  }
  assert.equal(received("70 end quit")[0], "mismatch");
});

Deno.test("the later last frame wins, equal ones draw, and a false claim is a mismatch", () => {
  const result = (first, second, ...claim) => {
    const { status, winner } = verifyMatch(
      match([`${first} end quit`], [`${second} end quit`], ["lag 1", ...claim]),
    );
    return [status, winner];
  };
  assert.deepEqual(result(5, 4), ["verified", 1]);
  assert.deepEqual(result(5, 6, "winner 2"), ["verified", 2]);
  assert.deepEqual(result(5, 5, "winner none"), ["verified", null]);
  assert.deepEqual(result(5, 5, "winner 1"), ["mismatch", null]);
  assert.deepEqual(result(5, 4, "winner none"), ["mismatch", 1]);
});

Deno.test("the first game's fault comes first, and a line is counted from the top of the match", () => {
  const [good, lie, cut, junk] = [["5 end quit"], ["5 end quit score=9"], ["5 left"], ["5 lfet"]];
  assert.deepEqual(fault(match(good, lie)), [
    "mismatch",
    "game 2: score is 0, not 9 as claimed",
    lie[0],
  ]);
  assert.equal(fault(match(lie, junk))[0], "mismatch");
  assert.equal(fault(match(cut, lie))[0], "incomplete");
  assert.deepEqual(fault(match(good, junk)).toSpliced(1, 1), ["invalid", junk[0]]);
  assert.equal(verifyMatch(match(good, cut, ["lag 60", "winner 1"])).winner, null);
});

Deno.test("a match that is not two games of versus from one start is refused, with the cause", () => {
  const whole = match(["5 end quit"], ["5 end quit"]);
  for (
    const [text, status, message] of [
      [whole.replace("lag 60\n", ""), "invalid", /needs a line such as "lag 60"/],
      [whole.replace("lag 60", "lag 0"), "invalid", /from 1 to 600/],
      [whole.replace("lag 60", "lag 601"), "invalid", /from 1 to 600/],
      [whole.replace("lag 60", "lag 60\nlag 60"), "invalid", /a second "lag"/],
      [whole.replace("lag 60", "lag 60\nwinner 3"), "invalid", /1, 2 or none/],
      [whole.replace("lag 60", "lga 60"), "invalid", /did you mean "lag"/],
      [whole.replace("match 1", "match 2"), "unsupported", /match version 1/],
      [whole.replace("mode versus", "mode versus@2"), "unsupported", /no revision 2/],
      [whole.replaceAll("mode versus", "mode sprint"), "invalid", /this one is sprint@1/],
      [whole.replace("queue O", "queue O\nseed 1"), "invalid", /same seed/],
      [whole.replace("queue O", "queue T"), "invalid", /same queue/],
      [whole.replace("well ####..####", "well ###...####"), "invalid", /same well/],
      [whole.slice(0, whole.lastIndexOf("blocky 1")), "invalid", /only one/],
      [whole + typed("mode versus", "5 end quit"), "invalid", /belongs in the header|may follow/],
    ]
  ) {
    assert.equal(fault(text)[0], status, text);
    assert.match(fault(text)[1], message);
  }
  assert.match(verify(whole).error.message, /match of two games/);
});

Deno.test("a garbage line stands first in its frame, in versus alone, with 1 to 40 rows", () => {
  const message = (mode, ...lines) =>
    verify(typed(`mode ${mode}`, ...lines, "9 end quit")).error?.message;
  assert.equal(message("versus", "4 left", "5 garbage 1", "5 GARBAGE 40", "5 left"), undefined);
  assert.match(message("sprint", "5 garbage 1"), /sprint takes no garbage/);
  for (const rows of ["", "0", "41", "1 left"]) {
    assert.match(message("versus", `5 garbage ${rows}`), /1 to 40/);
  }
  for (const before of [["5 left"], ["5 garbage 1", "5 left"], ["5 check 0 0 1 0 811c9dc5"]]) {
    assert.match(message("versus", ...before, "5 garbage 1"), /must come before/);
  }
  assert.match(message("versus", ...Array(256).fill("5 garbage 1"), "5 left"), /limit of 256/);
});

Deno.test("one game of a match has a share code, which keeps its garbage", () => {
  const replay = fixtureText("replays/versus/versus-example-2.blocky");
  const inputs = (text) => text.match(/^\d+ (?!check).*/gm);
  assert.deepEqual(inputs(fromShareCode(toShareCode(replay))), inputs(replay));
});

Deno.test("a round verifies however its two sides take turns", () => {
  const turns = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 6, maxLength: 12 });
  let arrived = 0;
  fc.assert(
    fc.property(fc.nat(), turns, (seed, turns) => {
      const round = new Round(seed, [NOBODY, NOBODY]);
      const bots = [new Bot(), new Bot()];
      const run = (index, frames) => {
        const side = round.sides[index];
        for (; frames > 0 && round.mayRun(side); frames--) {
          round.runFrame(side, () => bots[index].act(side.game, side.recorder));
        }
      };
      for (let turn = 0; turn < 16; turn++) run(turn % 2, turns[turn % turns.length]);
      assert.equal(verifyMatch(round.text).status, "incomplete");
      round.sides[0].recorder.finish();
      round.closeIfDecided(round.sides[1]);
      run(1, Infinity);
      const { status, winner, error } = verifyMatch(round.text);
      assert.deepEqual([status, winner], ["verified", 2], error?.message);
      arrived += round.sides[0].arrived;
    }),
    { seed: 1, numRuns: 6 },
  );
  assert.ok(arrived > 0);
});

Deno.test("two games that reach the time limit are complete, and draw", () => {
  const round = new Round(1, [NOBODY, NOBODY]);
  const bots = [new Bot(), new Bot()];
  while (!round.isOver) {
    round.sides.forEach((side, index) =>
      round.runFrame(side, () => {
        // A slow pace keeps the test short.
        if (side.game.frame >= 200 * side.game.pieces) bots[index].act(side.game, side.recorder);
        else side.recorder.release(Button.drop);
      })
    );
  }
  const { status, winner, games } = verifyMatch(round.text);
  assert.deepEqual([status, winner], ["verified", null]);
  assert.deepEqual(
    games.map(({ end, frames }) => `${end} ${frames}`),
    Array(2).fill("complete 36000"),
  );
  assert.match(round.text, /^winner none$/m);
});
