// Measures the bots, on seeds that `deno task tune` never uses. `deno task bench:bot dig classic` runs
// only some parts, and a number among them, such as 20, plays that percentage of the games.

import { benchArcade, benchClassic, benchDig, benchModern } from "./solo_bot.ts";
import { benchVersus } from "./versus_bot.ts";

const PARTS = {
  dig: benchDig,
  classic: benchClassic,
  arcade: benchArcade,
  modern: benchModern,
  versus: benchVersus,
};

const isNumber = (word) => /^[1-9]\d*$/.test(word);
const percent = Number(Deno.args.find(isNumber) ?? 100);
const names = Deno.args.filter((word) => !isNumber(word));
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(
    `Give a percentage from 1, or any of these parts: ${Object.keys(PARTS).join(", ")}.`,
  );
  Deno.exit(2);
}
for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
  PARTS[name]((games) => Math.ceil(games * percent / 100));
}
