// No count of a drill is lost, whatever happens to its file.

import assert from "node:assert/strict";
import { DrillFile } from "../../cli/store/drill_file.ts";
import { oneAttempt } from "../../game/drills/record.ts";
import { utf16 } from "../support/fixtures.ts";
import { ROOT } from "../support/sandbox.ts";
import { sandboxTest } from "./samples.ts";

const TKI = '{"drill":"tki","attempts":500,"passes":9,"streak":2,"best":90,"outline":false}';

function opened(box) {
  const file = new DrillFile({ data: box.path, home: null });
  file.read();
  return file;
}

sandboxTest("a line that is damaged and then mended counts again", (box) => {
  box.write("drills.jsonl", `${TKI.slice(0, -1)}\n`);
  opened(box).add("tki", oneAttempt(80));
  box.write("drills.jsonl", box.read("drills.jsonl").replace("false", "false}"));
  opened(box).add("mko", oneAttempt(null));
  assert.deepEqual(opened(box).all.get("tki"), {
    attempts: 501,
    passes: 10,
    streak: 3,
    best: 80,
    outline: false,
  });
  opened(box).add("tki", oneAttempt(null));
  assert.equal(opened(box).all.get("tki").streak, 0);
});

sandboxTest("the file may be long, and saved as any editor does", (box) => {
  const saved = [
    TKI,
    `\ufeff${TKI}\r\n`,
    `${TKI}\r`,
    utf16(`${TKI}\r\n`),
    `${TKI}\n${"\n".repeat(2 ** 20)}`,
  ];
  for (const content of saved) {
    box.write("drills.jsonl", content);
    opened(box).add("tki", oneAttempt(null));
    const { all, warning } = opened(box);
    assert.deepEqual([all.get("tki").attempts, warning], [501, null]);
  }
});

sandboxTest("what could not be saved is saved on leaving, or else printed", (box) => {
  box.write("drills.jsonl/in-the-way", "");
  const file = opened(box);
  file.add("tki", oneAttempt(7));
  assert.match(file.partingLines().join("\n"), /not kept.*\n\{"drill":"tki","attempts":1,/);
  Deno.removeSync(box.at("drills.jsonl"), { recursive: true });
  box.write("drills.jsonl", TKI);
  opened(box).add("tki", oneAttempt(null));
  assert.deepEqual(file.partingLines(), []);
  assert.equal(opened(box).all.get("tki").attempts, 502);
});

sandboxTest("programs that add at once lose nothing", async (box) => {
  const script = box.write(
    "add.ts",
    `import { DrillFile } from "${ROOT}/cli/store/drill_file.ts";
 const file = new DrillFile({ data: Deno.args[0] });
 for (let i = 0; i < 300; i++) file.add("tki", { attempts: 1, passes: 0, streak: 0, best: null });`,
  );
  const run = () =>
    box.exec(Deno.execPath(), [
      "run",
      "-qA",
      "--cached-only",
      `--config=${ROOT}/deno.json`,
      script,
      box.path,
    ]);
  await Promise.all([run(), run(), run()]);
  assert.equal(opened(box).all.get("tki").attempts, 900);
});
