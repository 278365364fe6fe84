// A bot for the Tetris Bot Protocol that shares no code with blocky. It drops each piece where it
// lies lowest, and fails if it is told anything that cannot be true.
//
//   mock_bot.ts [VICE [MOVES]]   plays MOVES moves well, and then shows one of the VICES
//   mock_bot.ts transcript FILE  says what the bot said in FILE
//
// All that it hears is appended to heard.jsonl.

import { createInterface } from "node:readline";
import process from "node:process";

const NORTH = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
const TURNS = {
  north: (x, y) => [x, y],
  east: (x, y) => [y, -x],
  south: (x, y) => [-x, -y],
  west: (x, y) => [-y, x],
};

const say = (message) => console.log(JSON.stringify(message));
const offer = (...moves) => say({ type: "suggestion", moves });
const inMidAir = () => ({
  location: { type: position.queue[0], orientation: "north", x: 4, y: 15 },
  spin: "none",
});

const VICES = {
  hang: () => {},
  die() {
    console.error("out of \x1b[31mideas");
    Deno.exit(3);
  },
  babble: () => console.log("\x1b]0;hello\x07"),
  misspell: () => offer({ ...inMidAir(), spin: "huge" }),
  interrupt: () => say({ type: "ready" }),
  cheat: () => offer(inMidAir()),
  shrug: () => offer(),
  ponder: () => setTimeout(offer, 1000),
  longLine: () => console.log("x".repeat(300_000)),
  manyLines: () => console.log('{"type":"chat"}\n'.repeat(20_000)),
  repeat: () => console.log('{"type":"suggestion","moves":[]}\n'.repeat(200)),
  log: () => console.error("thinking\n".repeat(20_000)),
  /** All of this is allowed. */
  fuss() {
    console.log('\n{"type":"chat"}');
    if (asked % 2 === 1) offer();
    else offer(inMidAir(), lowestMove());
  },
};

const [vice, argument = "0"] = Deno.args;
let position = null;
let asked = 0;

function check(isTrue, what) {
  if (!isTrue) throw new Error(what);
}

function cellsOf({ type, orientation, x, y }) {
  return NORTH[type].map((cell) => TURNS[orientation](...cell)).map(([dx, dy]) => [x + dx, y + dy]);
}

function lowestMove() {
  const { board, queue, hold } = position;
  const isFree = ([x, y]) => board[y]?.[x] === null;
  let best = { cost: Infinity };
  for (const type of [queue[0], hold ?? queue[1]]) {
    for (const orientation in TURNS) {
      for (let x = 0; x < 10; x++) {
        const location = { type, orientation, x, y: 30 };
        if (!cellsOf(location).every(isFree)) continue;
        while (cellsOf({ ...location, y: location.y - 1 }).every(isFree)) location.y--;
        const cells = cellsOf(location);
        const isHole = ([x, y]) => isFree([x, y]) && !cells.some(([a, b]) => a === x && b === y);
        const cost = cells.reduce((sum, [x, y]) => sum + y + (isHole([x, y - 1]) ? 12 : 0), 0);
        if (cost < best.cost) best = { cost, location };
      }
    }
  }
  return { location: best.location, spin: "none" };
}

function play({ location }) {
  const { board, queue } = position;
  const inPlay = queue.shift();
  if (inPlay !== location.type) {
    check((position.hold ?? queue.shift()) === location.type, "no such piece");
    position.hold = inPlay;
  }
  for (const [x, y] of cellsOf(location)) board[y][x] = location.type;
  position.board = board.filter((row) => row.includes(null));
  while (position.board.length < 40) position.board.push(Array(10).fill(null));
}

function see(piece) {
  const { queue, randomizer } = position;
  queue.push(piece);
  if (randomizer.type !== "seven_bag") return;
  check(randomizer.bag_state.includes(piece), "not in the bag");
  const left = randomizer.bag_state.filter((letter) => letter !== piece);
  randomizer.bag_state = left.length > 0 ? left : Object.keys(NORTH);
}

function answer(message) {
  const { type } = message;
  if (type === "quit") Deno.exit();
  check((position === null) === ["rules", "start"].includes(type), `${type} is out of turn`);
  if (type === "rules") say({ type: "ready" });
  if (type === "start") position = message;
  if (type === "stop") position = null;
  if (type === "play") play(message.move);
  if (type === "new_piece") see(message.piece);
  if (type !== "suggest") return;
  check(position.queue.length === 6, "a piece is missing");
  if (vice && asked++ >= Number(argument)) VICES[vice]();
  else offer(lowestMove());
}

const script = vice === "transcript"
  ? Deno.readTextFileSync(argument).trim().split("\n").map((line) => JSON.parse(line))
  : null;

function recite() {
  while (script[0]?.from === "bot") say(script.shift().message);
}

if (script) recite();
else say({ type: "info", name: "mock", version: "1", author: "nobody", features: [] });

for await (const line of createInterface({ input: process.stdin })) {
  Deno.writeTextFileSync("heard.jsonl", `${line}\n`, { append: true });
  if (!script) answer(JSON.parse(line));
  else if (script.shift()) recite();
}
