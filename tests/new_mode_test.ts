// A new mode is its own file and a line in the list. This adds one to a copy of the source.

import assert from "node:assert/strict";
import { decompressFrames, parseGIF } from "gifuct-js";
import { figure, placePiece, previewCells, quit, span, well } from "./support/game_screen.ts";
import { KEY, Pty, ptyTest } from "./support/pty.ts";
import { BLOCKY, ROOT, Sandbox } from "./support/sandbox.ts";

const TRIO = `
import { ArcadeGame } from "./arcade/arcade_game.ts";
import { BLOCKY } from "./arcade/modes.ts";
import { MasterScoring } from "./arcade/scoring.ts";
import { MASTER_SPEED } from "./arcade/speed.ts";

const PARTS = {
  speeds: MASTER_SPEED,
  scoring: () => new MasterScoring(false),
  ghostUntil: 0,
};

/** Its floor row is invisible, and its clock stands still. */
class TrioGame extends ArcadeGame {
  get shownFrames() { return 90; }
  brightnessAt(x, y) { return y === 0 ? 0 : super.brightnessAt(x, y); }
  blank(well, dealer) { return new TrioGame(this.rules, well, dealer, PARTS); }
}

export const TRIO = {
  ...BLOCKY,
  name: "trio",
  previews: 3,
  options: () => ({ level: { min: 0, max: 998, default: 200 } }),
  figures: ["grade", { label: "TOWER", read: (game) => game.stackHeight }, "level", "time"],
  ranking: { figures: ["grade", "lines", "time"], grades: ["9", "Ace"], headline: () => "time", order: () => ["time"] },
  start: (rules, well, dealer) => new TrioGame(rules, well, dealer, PARTS),
};`;

ptyTest("a new mode is played, drawn, ranked and exported with no other change", async () => {
  using box = new Sandbox();
  const source = "main.ts cli tui game import replay engine deno.json deno.lock package.json".split(
    " ",
  );
  await box.exec("cp", ["-r", ...source, box.path], { cwd: ROOT });
  box.write("engine/trio.ts", TRIO);
  const list = box.read("engine/modes.ts").replace("  CLUSTER,\n", "$&  TRIO,\n");
  box.write("engine/modes.ts", `import { TRIO } from "./trio.ts";\n${list}`);
  const blocky = BLOCKY.map((word) => word.replace(ROOT, box.path));
  const run = async (...args) => {
    const { code, stdout, stderr } = await box.exec(Deno.execPath(), [...blocky, ...args]);
    assert.equal(code, 0, stderr);
    return stdout;
  };

  const options = { cwd: box.path, env: box.env };
  await using pty = new Pty(Deno.execPath(), [...blocky, "--mode", "trio"], options);
  await pty.until("trio");
  await pty.press(KEY.enter, "READY");
  // A picture may come in more than one read, so each part of it is waited for.
  const shown = () => ["GRADE", "TOWER", "LEVEL", "TIME"].map((label) => figure(pty, label));
  await pty.until(() => shown().join() === "9,0,200 / 299,0:01.5");
  await pty.until(() => previewCells(pty) === 3 * 4);
  await pty.until(() => !pty.shows("READY") && span(pty));
  await placePiece(pty);
  assert.match(figure(pty, "TOWER"), /^[12]$/);
  assert.equal(well(pty)[19], "..........");
  await pty.press(KEY.backspace, () => figure(pty, "LEVEL") === "200 / 299");
  await placePiece(pty);
  await placePiece(pty);
  await quit(pty);

  // It ranks the shorter game first, and a replay may claim its grades.
  box.write("ace.blocky", "blocky 1\nmode trio\n9 end quit grade=ACE\n");
  const claim = await box.exec(Deno.execPath(), [...blocky, "simulate", "ace.blocky"]);
  assert.match(claim.stdout, /grade is 9, not Ace as claimed/);
  assert.match(await run("scores", "--mode", "trio"), /# +grade +lines +grade time +date/);
  const games = (await run("scores", "--mode", "trio", "--json")).trim().split("\n").map(
    JSON.parse,
  );
  assert.deepEqual(games.map(({ mode, level }) => `${mode} ${level}`), [
    "trio@1 201",
    "trio@1 202",
  ]);
  for (const kind of ["gif", "cast", "fumen"]) {
    await run("export", games[1].file, "-o", `a.${kind}`);
  }
  assert.ok(decompressFrames(parseGIF(Deno.readFileSync(box.at("a.gif")).buffer)).length > 1);
  assert.match(box.read("a.cast"), /TOWER/);
  assert.match(box.read("a.fumen"), /^v115@/);
  assert.match(
    await run("simulate", (await run("share", games[0].file)).trim()),
    /^verified.*trio@1/,
  );
});
