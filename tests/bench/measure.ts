import { median } from "../../game/scores/numbers.ts";

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, milliseconds)));
}

export function report(figure, value) {
  console.log(`${figure.padEnd(40)}${value}`);
}

export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * sorted.length)].toFixed(2);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of measurements that take turns, after one round to warm caches. */
export async function interleaved(rounds, ...measurements) {
  const times = measurements.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measurements.entries()) times[index].push(await measure());
  }
  return times.map((list) => median(list.slice(1)));
}

/** A folder of ranked games, as many as a keen player has after years. */
export async function fillReplayFolder(box) {
  await box.run(["bot", "-m", "sprint", "-o", "one.blocky"]);
  const ranked = box.read("one.blocky").replace(/^meta bot.*/m, "meta seed random");
  for (let copy = 0; copy < 20_000; copy++) box.write(`${box.replayFolder}/${copy}.blocky`, ranked);
}
