// The solver's known answers, and fumens of drawings.

import { encoder, Field } from "tetris-fumen";
import { buildGoal, clearGoal } from "../../game/drills/goal.ts";
import { fixtureText } from "./fixtures.ts";

export const KNOWN_ANSWERS = fixtureText("drills.jsonl").trim().split("\n").map((line) => {
  const known = JSON.parse(line);
  const { goal, rows, height } = known;
  return { ...known, goal: goal === "build" ? buildGoal(rows) : clearGoal(rows, height) };
});

/** A page for each drawing, whose rows `/` separates. */
export function fumenOf(...drawings) {
  return encoder.encode(drawings.map((drawing) => ({
    field: Field.create(drawing.replaceAll("/", "").replaceAll(".", "_").replaceAll("#", "X")),
  })));
}

export function allAtOnce(steps) {
  while (true) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
