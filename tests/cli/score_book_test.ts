// What the history screen is given.

import assert from "node:assert/strict";
import { ReplayFolder } from "../../cli/store/replay_folder.ts";
import { damageOf, ScoreBook } from "../../game/scores/score_book.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { FRESH, sandboxTest, saveGame } from "./samples.ts";

const folderOf = (sandbox) =>
  new ReplayFolder(sandbox.replayFolder.replace(/\/replays$/, ""), new ScoreBook());
const listed = ({ book }) =>
  book.history().map((game) => [/(\w+)\.blocky/.exec(game.file)[1], whyUnranked(game)]);
const on = (day, meta = FRESH) => ({ ...meta, date: `2020-01-0${day}T10:00:00Z` });

sandboxTest("the history has every game that can be run, the newest first", async (sandbox) => {
  saveGame(sandbox, "ranked", 1, {}, on(1));
  saveGame(sandbox, "practice", 1, {}, on(4, {}));
  saveGame(sandbox, "unfinished", 1, { mode: "sprint" }, on(2));
  const cut = saveGame(sandbox, "cut", 1, {}, on(5));
  sandbox.write(cut, sandbox.read(cut).replace(/^\d+ end.*/m, ""));
  const time = new Date("2020-01-03");
  Deno.utimeSync(saveGame(sandbox, "undated", 1), time, time);
  sandbox.write(`${sandbox.replayFolder}/junk.blocky`, "junk");
  const expected = [
    ["cut", "incomplete"],
    ["practice", "practice"],
    ["undated", null],
    ["unfinished", "not finished"],
    ["ranked", null],
  ];
  const first = folderOf(sandbox);
  await Array.fromAsync(first.refresh());
  assert.deepEqual([listed(first), first.book.isIndexing], [expected, false]);

  // The index alone gives the same, before the folder has been checked.
  const second = folderOf(sandbox);
  await second.refresh().next();
  assert.deepEqual([listed(second), second.book.isIndexing], [expected, true]);
});

sandboxTest(
  "a deleted game leaves every list, even in the middle of a refresh",
  async (sandbox) => {
    const [kept, doomed] = [1, 2].map((drops) => saveGame(sandbox, `${drops}`, drops));
    await Array.fromAsync(folderOf(sandbox).refresh());
    const folder = folderOf(sandbox);
    const work = folder.refresh();
    await work.next();
    await work.next();
    assert.equal(folder.book.tables()[0][0].file, doomed);
    folder.delete(doomed);
    await Array.fromAsync(work);
    assert.deepEqual([sandbox.replays(), listed(folder), folder.book.files.filter(damageOf)], [
      [kept],
      [["1", null]],
      [],
    ]);
    assert.equal(folder.book.tables()[0][0].file, kept);
  },
);

sandboxTest(
  "delete says what went wrong, and removes nothing but a saved game",
  async (sandbox) => {
    const game = saveGame(sandbox, "a", 1);
    const folder = folderOf(sandbox);
    await Array.fromAsync(folder.refresh());
    assert.throws(
      () => folder.delete(sandbox.write("mine.blocky", "")),
      /not in the replay folder/,
    );
    Deno.removeSync(game);
    sandbox.write(`${game}/inside`, "");
    assert.throws(() => folder.delete(game), /not empty/);
    assert.deepEqual([sandbox.exists("mine.blocky"), folder.book.history().length], [true, 1]);
  },
);
