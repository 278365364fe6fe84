// Measures how long blocky takes to start, against Deno with an empty script. Installing it through
// npm needs a registry. docs/performance.md gives the method and the figures.

import * as pty from "@lydell/node-pty";
import { newMachine, succeed } from "../install/machine.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";
import { fillReplayFolder, interleaved, report, timed } from "./measure.ts";

const ROUNDS = 41;
const GAME = `${ROOT}/fixtures/long/master-long-001.blocky`;
const DIRECT = [
  Deno.execPath(),
  ...["run", "-q", "--no-prompt", "-P=blocky", `--config=${ROOT}/deno.json`, `${ROOT}/main.ts`],
];

function wholeProcess(box, [program, ...args]) {
  return timed(() => succeed(box, program, args));
}

async function firstPaint(box, [program, ...args]) {
  const begun = performance.now();
  const child = pty.spawn(program, args, { cols: 80, rows: 24, cwd: box.path, env: box.env });
  let output = "";
  await new Promise((resolve) =>
    child.onData((data) => {
      if ((output += data).includes("Enter")) resolve();
      if (data.includes("\x1b[c")) child.write("\x1b[?62c");
    })
  );
  const time = performance.now() - begun;
  await new Promise((resolve) => {
    child.onExit(resolve);
    child.write(KEY.ctrlC);
  });
  return time;
}

async function compare(box, label, measure, command) {
  const empty = [Deno.execPath(), "run", "-q", box.write("empty.ts", "")];
  const [base, time] = await interleaved(
    ROUNDS,
    () => wholeProcess(box, empty),
    () => measure(box, command),
  );
  report(label, `${(time / base).toFixed(2)} times: ${time.toFixed(0)} ms, ${base.toFixed(0)} ms`);
}

{
  using box = newMachine();
  const packed = await succeed(box, "npm", ["pack", "--silent", ROOT]);
  await succeed(box, "npm", ["install", "-g", box.at(packed.trim())]);
  const npm = [box.at("prefix/bin/blocky")];
  for (const blocky of [DIRECT, npm]) await wholeProcess(box, [...blocky, "--version"]);
  // Node parses these certificates at every start. Only a registry behind a proxy needs them.
  delete box.env.NODE_EXTRA_CA_CERTS;

  for (const [way, blocky] of [["", DIRECT], [", through npm", npm]]) {
    await compare(box, `One replay${way}`, wholeProcess, [...blocky, "simulate", "--json", GAME]);
    await compare(box, `First paint${way}`, firstPaint, [...blocky, "play"]);
  }
  box.write(box.configFile, 'theme = "dark"\n');
  await compare(box, "First paint, with a config", firstPaint, [...DIRECT, "play"]);
  Deno.removeSync(box.configFile);
  await fillReplayFolder(box);
  await compare(box, "First paint, with 20,000 replays", firstPaint, [...DIRECT, "play"]);
}
Deno.exit(0);
