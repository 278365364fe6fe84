// The link to a friend. Every socket is on loopback, and time-outs run on clocks that the test turns.

import assert from "node:assert/strict";
import { LINK_VERSION } from "../../cli/link/greetings.ts";
import {
  addressToDial,
  invitationLine,
  parseInvitation,
  parseListenAddress,
} from "../../cli/link/invitation.ts";
import { joinFriend } from "../../cli/link/join.ts";
import { listenForFriend, MAX_CALLERS } from "../../cli/link/listen.ts";
import { Wire } from "../../cli/link/wire.ts";
import { Button } from "../../engine/api.ts";
import { Bot } from "../../engine/bot/bot.ts";
import { resolveRules } from "../../engine/rules.ts";
import { Heartbeat } from "../../game/versus/heartbeat.ts";
import { Failure, orNull } from "../../replay/failure.ts";
import { inputWord } from "../../replay/format/input.ts";
import { LAG } from "../../replay/match/file.ts";
import { verifyMatchBytes } from "../../replay/open.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { FakeClock } from "../support/fake_terminal.ts";
import { Relay } from "../support/relay.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const SECRET = "0123456789abcdef0123456789abcdef";
const PLAIN = { options: {}, meta: {} };
const READY = { type: "ready", ...PLAIN };

const bytesOf = (text) => new TextEncoder().encode(text);
const verdictOf = (round) => verifyMatchBytes(bytesOf(round.text));
const frame = (frame, buttons = [], garbage = []) => ({ type: "frame", frame, garbage, buttons });
const frames = (count) => Array.from({ length: count }, (_, number) => frame(number));

/** Ways to play a frame. */
const idle = () => {};
const dropping = ({ recorder }) => {
  recorder.press(Button.drop);
  recorder.release(Button.drop);
};
function botUntil(isDone) {
  const bot = new Bot();
  return (own) => isDone(own) ? dropping(own) : bot.act(own.game, own.recorder);
}

/** Stands in for the screen, and runs frames as fast as the link allows. */
class Player {
  #changed = Promise.withResolvers();

  constructor(link, clock) {
    Object.assign(this, { link, clock });
    link.onChange = () => {
      this.#changed.resolve();
      this.#changed = Promise.withResolvers();
    };
  }

  get own() {
    return this.link.round.sides[this.link.seat];
  }

  get far() {
    return this.link.round.otherThan(this.own);
  }

  async until(condition) {
    while (!condition()) {
      assert.equal(this.link.trouble, null);
      await this.#changed.promise;
    }
  }

  async trouble() {
    await this.until(() => this.link.trouble);
    return this.link.trouble;
  }

  async start(entrant = PLAIN) {
    this.link.ready(entrant);
    await this.until(() => this.link.round);
  }

  /** Runs every frame that needs no waiting. */
  run(play, isEnough = () => false) {
    const { link, link: { round }, own } = this;
    link.keepUp();
    while (round.mayRun(own) && !isEnough()) {
      round.runFrame(own, () => play(own));
      link.keepUp();
    }
  }

  playOut(play) {
    return this.until(() => {
      this.run(play);
      return this.link.round.isOver;
    });
  }

  [Symbol.dispose]() {
    this.link.close();
  }
}

/** Ada, waiting for a friend. Her rounds have the seeds 1, 2 and so on. */
function listen({ address = "0", name = "Ada" } = {}) {
  const wait = { clock: new FakeClock(), refusals: [] };
  let seed = 0;
  const onRefusal = (reason) => wait.refusals.push(reason);
  const host = { name, firstTo: 3, nextSeed: () => ++seed, onRefusal };
  wait.player = listenForFriend(address, host, (line) => wait.line = line, wait.clock)
    .then((link) => new Player(link, wait.clock));
  return wait;
}

async function join(line, name = "Bob") {
  const clock = new FakeClock();
  return new Player(await joinFriend(line, { name }, clock), clock);
}

/** Ada and Bob, with a relay between them. */
async function linked({ wait = listen(), name, delayMs } = {}) {
  const stack = new AsyncDisposableStack();
  const relay = stack.use(await Relay.before(wait.line, { delayMs }));
  const bob = stack.use(await join(relay.line, name));
  const ada = stack.use(await wait.player);
  return Object.assign(stack, { ada, bob, relay });
}

async function playing(options) {
  const pair = await linked(options);
  await Promise.all([pair.ada.start(), pair.bob.start()]);
  return pair;
}

const dial = (line) => Deno.connect(addressToDial(parseInvitation(line)));

/** A guest that says just what the test tells it to. */
async function knock(line, changes) {
  const wire = new Wire(await dial(line), new FakeClock());
  await wire.secure(parseInvitation(line).secret, "guest");
  wire.send({ type: "hello", version: LINK_VERSION, name: "Bob", ...changes });
  return wire;
}

/** Ada, and such a guest. */
async function scripted({ inRound = true } = {}) {
  const wait = listen();
  const stack = new DisposableStack();
  const wire = stack.adopt(await knock(wait.line), (wire) => wire.cut());
  const ada = stack.use(await wait.player);
  const say = (...messages) => messages.forEach((message) => wire.send(message));
  if (inRound) {
    say(READY);
    await ada.start();
  }
  return Object.assign(stack, { ada, say });
}

/** A host that says just what the test tells it to. */
function scriptedHost() {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const wire = listener.accept().then(async (connection) => {
    const wire = new Wire(connection, new FakeClock());
    await wire.secure(SECRET, "host");
    return wire;
  });
  return {
    line: invitationLine({ ...listener.addr, secret: SECRET }),
    wire,
    async [Symbol.asyncDispose]() {
      (await wire).cut();
      listener.close();
    },
  };
}

/** All that a connection is told before it is closed. */
async function heardBy(connection) {
  let count = 0;
  try {
    for await (const chunk of connection.readable) count += chunk.length;
  } catch (error) {
    assert.ok(error instanceof Deno.errors.ConnectionReset, error);
  }
  return count;
}

function assertRefused(promise, cause) {
  return assert.rejects(promise, (error) => {
    assert.ok(error instanceof Failure, error);
    assert.match(error.message, cause);
    assert.doesNotMatch(error.message, /[\da-f]{16}/);
    return true;
  });
}

async function assertStillWaiting(wait) {
  using bob = await join(wait.line);
  using ada = await wait.player;
  assert.deepEqual([ada.link.name, bob.link.name], ["Bob", "Ada"]);
}

function assertSameMatch(ada, bob) {
  assert.equal(ada.link.round.text, bob.link.round.text);
  const verdict = verdictOf(ada.link.round);
  assert.equal(verdict.status, "verified", verdict.error?.message);
  return verdict;
}

// Addresses and lines

Deno.test("a bare port means loopback, and an address is taken as it is", async () => {
  const addresses = [
    ["4000", "127.0.0.1", 4000],
    ["0", "127.0.0.1", 0],
    ["0.0.0.0:65535", "0.0.0.0", 65535],
    ["den.example:1", "den.example", 1],
    ["[::]:4000", "::", 4000],
    ["[2001:db8::1]:4000", "2001:db8::1", 4000],
  ];
  for (const [text, hostname, port] of addresses) {
    assert.deepEqual(parseListenAddress(text), { hostname, port });
    const line = invitationLine({ hostname, port: 9, secret: SECRET });
    assert.match(line, /^[\w.:/]+$/);
    assert.deepEqual(parseInvitation(line), { hostname, port: 9, secret: SECRET });
  }
  for (const text of ["", "65536", "-1", "1.5", ":80", "::1:80", "[a]:80", `a:1/${SECRET}`]) {
    await assertRefused(Promise.try(parseListenAddress, text), /--listen takes a port/);
  }
});

Deno.test("a line is found among what was pasted with it", async () => {
  const line = `192.0.2.1:4000/k${SECRET}`;
  const pasted = [
    ` ${line}\r\n`,
    `'${line}'`,
    `“${line}”`,
    `Join me at <${line.toUpperCase()}>!`,
    `${line}.`,
    `$ blocky versus --join "${line}" --name Bob`,
    `\`blocky versus --join=${line}\``,
  ];
  for (const text of pasted) assert.equal(invitationLine(parseInvitation(text)), line, text);
  assert.equal(parseInvitation(`[::1]:4000/k${SECRET}`).hostname, "::1");
  const bad = ["", SECRET, "a:4000", line.slice(0, -1), `${line}0`, `a:0/${SECRET}`];
  for (const text of bad) await assertRefused(Promise.try(parseInvitation, text), /whole line/);
  await assertRefused(Promise.try(parseInvitation, `a:1/${SECRET}`), /older blocky/);
  // This is how 0.3.0 knows a line, whose secret it then sends in the clear.
  assert.doesNotMatch(invitationLine(parseInvitation(line)), /\/[\da-f]{32}/i);
});

Deno.test("a line that still has a wildcard dials loopback", () => {
  const dialled = (hostname) => addressToDial({ hostname, port: 1 }).hostname;
  assert.deepEqual(["0.0.0.0", "::", "192.0.2.1"].map(dialled), ["127.0.0.1", "::1", "192.0.2.1"]);
});

// Getting in

Deno.test("the friend gets the host's terms, and then nobody else is listened for", async () => {
  const wait = listen();
  assert.match(wait.line, /^127\.0\.0\.1:\d+\/k[\da-f]{32}$/);
  const { port } = parseInvitation(wait.line);
  await assertRefused(listen({ address: `${port}` }).player, /the port is in use/);
  await using pair = await linked({ wait });
  const terms = ({ link }) => [link.name, link.seat, link.firstTo, link.round, link.trouble];
  assert.deepEqual(terms(pair.ada), ["Bob", 0, 3, null, null]);
  assert.deepEqual(terms(pair.bob), ["Ada", 1, 3, null, null]);
  await assertRefused(join(wait.line), /cannot join 127\.0\.0\.1:\d+: connection refused/);
});

Deno.test("a wrong secret is named, and does not end the wait", async () => {
  const wait = listen();
  await assertRefused(join(wait.line.replace(/\w+$/, `k${SECRET}`)), /the secret is wrong/);
  assert.deepEqual(wait.refusals, []);
  await assertStillWaiting(wait);
});

Deno.test("a relay reads neither the secret nor a name, and cannot join with what it saw", async () => {
  const wait = listen({ name: "Adalovelace" });
  await using relay = await Relay.before(wait.line);
  const seen = { toHost: "", toGuest: "" };
  // Only the knock gets through, so the host goes on waiting.
  relay.tamper.toHost = (text) => (seen.toHost += text) === text ? text : (relay.cut(), "");
  await assertRefused(join(relay.line, "Bobbington"), /hung up/);
  const replayed = await dial(wait.line);
  await replayed.write(bytesOf(seen.toHost));
  assert.equal(await heardBy(replayed), "a salt of thirty-two hex digits.\n".length);

  for (const way in seen) relay.tamper[way] = (text) => (seen[way] += text, text);
  using bob = await join(relay.line, "Bobbington");
  using ada = await wait.player;
  await Promise.all([ada.start(), bob.start()]);
  const lines = Object.values(seen).join("").split("\n");
  const all = lines.flatMap((line) => [line, orNull(() => atob(line))]).join();
  assert.doesNotMatch(
    all,
    new RegExp(`${parseInvitation(wait.line).secret}|Adalovelace|Bobbington|ready`),
  );
});

Deno.test("silent, slow and flooding strangers hear nothing, and delay nobody", async () => {
  const wait = listen();
  const heard = [];
  for (const text of ["", "0", "GET / HTTP/1.1\r\n\r\n", "x".repeat(20_000), "\n".repeat(9000)]) {
    const connection = await dial(wait.line);
    await connection.write(bytesOf(text));
    heard.push(heardBy(connection));
  }
  await assertStillWaiting(wait);
  assert.deepEqual(await Promise.all(heard), [0, 0, 0, 0, 0]);
});

Deno.test("a crowd of strangers loses its oldest, and then times out", async () => {
  const wait = listen();
  const heard = [];
  while (heard.length <= MAX_CALLERS) heard.push(heardBy(await dial(wait.line)));
  assert.equal(await heard[0], 0);
  wait.clock.pass(10_000);
  assert.deepEqual(new Set(await Promise.all(heard)), new Set([0]));
  await assertStillWaiting(wait);
});

Deno.test("a friend gets in past a full crowd", async () => {
  const wait = listen();
  const heard = [];
  while (heard.length < MAX_CALLERS) heard.push(heardBy(await dial(wait.line)));
  await assertStillWaiting(wait);
  await Promise.all(heard);
});

Deno.test("a different version is named at both ends, and does not end the wait", async () => {
  const wait = listen();
  const wire = await knock(wait.line, { version: "9.0\x1b[2J", name: ["a new shape"] });
  assert.deepEqual(await wire.receive(), { type: "refusal", version: LINK_VERSION });
  wire.cut();
  assert.ok(wait.refusals[0].includes(`"9.0\\u001b[2J" and you have "${LINK_VERSION}"`));
  await assertStillWaiting(wait);

  await using host = scriptedHost();
  const joining = join(host.line);
  (await host.wire).send({ type: "refusal", version: "9.0" });
  await assertRefused(joining, new RegExp(`"9.0" and you have "${LINK_VERSION}"`));
});

Deno.test("joining gives up on a host that never answers", async () => {
  await using host = scriptedHost();
  const clock = new FakeClock();
  const joining = joinFriend(host.line, { name: "Bob" }, clock);
  await (await host.wire).receive();
  clock.pass(10_000);
  await assertRefused(joining, /timed out/);
});

// Playing

Deno.test("a round through 300 ms of delay leaves one verified match at both ends", async () => {
  await using pair = await linked({ delayMs: 300 });
  const { ada, bob } = pair;
  await Promise.all([
    ada.start({ options: { das: 7 }, meta: { player: "Ada", date: "2026-03-02T03:00:00Z" } }),
    bob.start({ options: { arr: 0, sdf: "instant" }, meta: { player: "Bob" } }),
  ]);
  await Promise.all([
    ada.playOut(botUntil(() => false)),
    bob.playOut(botUntil((own) => own.arrived > 0 && ada.own.arrived > 0)),
  ]);
  assert.equal(assertSameMatch(ada, bob).winner, 1);
  assert.match(bob.link.round.text, /das 7[^]*player Ada[^]*garbage[^]*sdf instant[^]*garbage/);
});

Deno.test("a round stays until its player is ready, and the next has a new seed", async () => {
  await using pair = await playing();
  const { ada, bob } = pair;
  await Promise.all([ada.playOut(dropping), bob.playOut(dropping)]);
  const first = assertSameMatch(ada, bob);
  assert.deepEqual([first.seed, first.winner], [1, null]);

  const restarted = bob.start();
  assert.deepEqual([ada.link.round.isOver, bob.link.round], [true, null]);
  await Promise.all([ada.start(), restarted]);
  await Promise.all([ada.playOut(dropping), bob.playOut(idle)]);
  const second = assertSameMatch(ada, bob);
  assert.deepEqual([second.seed, second.winner], [2, 2]);
});

Deno.test("to be ready in the middle of a round is to resign it", async () => {
  await using pair = await playing();
  const { ada, bob } = pair;
  const restarted = ada.start();
  await bob.playOut(idle);
  assert.equal(verdictOf(bob.link.round).winner, 2);
  await Promise.all([bob.start(), restarted]);
  assert.equal(ada.link.round.text, bob.link.round.text);
});

Deno.test("in a stall each side runs up to the lag bound, and the round goes on after", async () => {
  await using pair = await playing();
  const { ada, bob, relay } = pair;
  relay.stall();
  for (const player of [ada, bob]) {
    player.run(idle);
    assert.equal(player.own.game.frame, LAG);
    player.clock.pass(7000);
  }
  relay.resume();
  await Promise.all([ada.playOut(idle), bob.playOut(dropping)]);
  assert.equal(assertSameMatch(ada, bob).winner, 1);
});

Deno.test("a resignation heard while waiting at the lag bound ends the round, not the link", async () => {
  await using pair = await playing();
  const { ada, bob } = pair;
  bob.run(idle, () => bob.own.game.frame === 1);
  await ada.until(() => ada.far.game.frame === 1);
  ada.run(idle);
  assert.equal(ada.own.game.frame, LAG + 1);

  bob.own.recorder.finish();
  await Promise.all([ada.playOut(idle), bob.playOut(idle)]);
  assert.equal(assertSameMatch(ada, bob).winner, 1);
  assert.equal(ada.own.game.frame, LAG + 1);
});

Deno.test("names and meta are cut to size, and stay text", async () => {
  const name = `\x1b[2J\n0 end quit\u202e${"😀".repeat(5000)}`;
  await using pair = await linked({ name });
  const { ada, bob } = pair;
  assert.equal(ada.link.name, [...name].slice(0, 40).join(""));
  const many = Array.from({ length: 20 }, (_, at) => [`key${at}`, "\0".repeat(5000)]);
  const meta = { player: name, "no good": "x", ...Object.fromEntries(many) };
  await Promise.all([ada.start(), bob.start({ options: {}, meta })]);
  await Promise.all([ada.playOut(dropping), bob.playOut(dropping)]);
  assertSameMatch(ada, bob);
  bob.link.close();
  assert.match(await ada.trouble(), /^\\u001b\[2J\\u000a0 end quit\\u202e😀+ has left\.$/u);
});

Deno.test("a resignation arrives though the process ends at once", async () => {
  using box = new Sandbox();
  const wait = listen();
  const script = box.write(
    "guest.ts",
    `import { joinFriend } from "${ROOT}/cli/link/join.ts";
    const link = await joinFriend(Deno.args[0], { name: "Bob" });
    link.onChange = () => {
      link.round?.sides[1].recorder.finish();
      if (!link.round) return;
      link.keepUp();
      link.close();
      link.close();
      Deno.exit();
    };
    link.ready({ options: {}, meta: {} });`,
  );
  const flags = ["--cached-only", "--allow-net=127.0.0.1", `--config=${ROOT}/deno.json`];
  const guest = box.exec(Deno.execPath(), ["run", "-q", ...flags, script, wait.line]);
  using ada = await wait.player;
  await ada.start();
  assert.equal(await ada.trouble(), "Bob has left.");
  ada.run(idle);
  assert.equal(verdictOf(ada.link.round).winner, 1);
  assert.deepEqual(await guest, { code: 0, stdout: "", stderr: "" });
});

// A bad network

Deno.test("a cut link leaves an incomplete match at both ends", async () => {
  await using pair = await playing();
  const { ada, bob, relay } = pair;
  ada.run(idle);
  await bob.until(() => bob.far.game.frame === LAG);
  relay.cut();
  for (const player of [ada, bob]) {
    assert.match(await player.trouble(), /^The link to \w+ has ended: the connection was lost\.$/);
    assert.equal(verdictOf(player.link.round).status, "incomplete");
    assert.ok(player.clock.isIdle);
  }
});

Deno.test("a link that stays stalled ends at both ends", async () => {
  await using pair = await playing();
  pair.relay.stall();
  for (const { clock, link } of [pair.ada, pair.bob]) {
    let changes = 0;
    link.onChange = () => changes++;
    clock.pass(10_000);
    assert.match(link.trouble, /nothing was heard/);
    assert.equal(changes, 1);
  }
});

const GARBLES = {
  "a changed byte": (text) => text.replace(/(?<=^.{20})./, (letter) => letter === "A" ? "B" : "A"),
  "a byte that is not UTF-8": (text) => `\xff${text}`,
  "a message cut short": (text) => text.replace(/.*/, "AAAA"),
  "an empty line": (text) => `\n${text}`,
  "a lost message": (text) => text.replace(/.*\n/, ""),
  "a repeated message": (text) => text.replace(/.*\n/, "$&$&"),
  "a lost newline": (text) => text.replace("\n", ""),
};
for (const [what, garble] of Object.entries(GARBLES)) {
  Deno.test(`${what} ends the link`, async () => {
    await using pair = await playing();
    pair.relay.tamper.toHost = garble;
    pair.bob.run(dropping);
    assert.match(await pair.ada.trouble(), /garbled/);
    assert.equal(pair.ada.far.isOver, false);
    assert.match(await pair.bob.trouble(), /connection was lost/);
  });
}

/** Passes a second at both ends, and waits until each has heard the other's heartbeat. */
async function passSecond(...ends) {
  const beats = ends.map(({ link: { heartbeat } }) =>
    new Promise((resolve) => {
      heartbeat.heard = (isFrame) => {
        delete heartbeat.heard;
        resolve(heartbeat.heard(isFrame));
      };
    })
  );
  for (const { clock } of ends) clock.pass(1000);
  if (ends.every(({ link }) => link.trouble === null)) await Promise.all(beats);
}

Deno.test("heartbeats keep an idle link up, but not a game that stands still", async () => {
  await using pair = await linked();
  const { ada, bob } = pair;
  for (let second = 0; second < 30; second++) await passSecond(ada, bob);
  await Promise.all([ada.start(), bob.start()]);
  ada.run(idle);
  await bob.until(() => bob.far.game.frame === LAG);
  for (let second = 0; second < 10 && !ada.link.trouble; second++) await passSecond(ada, bob);
  assert.match(ada.link.trouble, /their game stood still/);
  // Ada was only waiting for Bob, so he has no complaint about her game.
  assert.match(await bob.trouble(), /connection was lost/);
});

// A friend who breaks the rules

const FAULTS_BETWEEN_ROUNDS = [
  [[frame(0)], /out of turn/],
  [[{ type: "end", line: "" }], /out of turn/],
  [[READY, READY], /out of turn/],
  [[READY, { type: "start", seed: 1 }], /out of turn/],
  [[{ ...READY, options: { das: -1 } }], /handling is not allowed \(das must be/],
  [[{ ...READY, options: { level: 9 } }], /handling is not allowed/],
  [[{ ...READY, meta: { "a\n0": "end" } }], /malformed/],
  [[{ ...READY, meta: { player: "x".repeat(101) } }], /malformed/],
  [[null], /malformed/],
  [[{ type: "beat", padding: "x".repeat(9000) }], /longer than the limit of 8 KiB/],
  [Array(200).fill({ type: "beat" }), /too many messages/],
];

const FAULTS_IN_A_ROUND = [
  [[READY], /out of turn/],
  [[{ ...frame(0), attack: 4 }], /malformed/],
  [[frame(1)], /frame 1 in place of frame 0/],
  [frames(LAG + 1), /more than 60 frames ahead/],
  [[frame(0, [], [4])], /garbage was never sent/],
  [[frame(0, ["left", "garbage 4"])], /unknown input "garbage 4"/],
  [[frame(0, ["-left"])], /inputs that no game records/],
  [[frame(0, Array(257).fill("left"))], /malformed/],
  [[frame(0, Array(30).fill("drop"))], /inputs that no game records/],
  [[{ type: "end", line: "0 end quit" }], /out of turn/],
  [[frame(0), { type: "end", line: "0 end quit score=9" }], /do not lead to their result/],
];

Deno.test("a message that breaks the rules ends the link, and is named", async () => {
  for (const [inRound, faults] of [[false, FAULTS_BETWEEN_ROUNDS], [true, FAULTS_IN_A_ROUND]]) {
    for (const [messages, cause] of faults) {
      using script = await scripted({ inRound });
      script.say(...messages);
      assert.match(await script.ada.trouble(), cause);
      if (inRound) assert.equal(verdictOf(script.ada.link.round).status, "incomplete");
    }
  }
});

Deno.test("a friend may not play on after topping out, or after winning", async () => {
  using topped = await scripted();
  topped.say(...frames(LAG).map(({ frame: at }) => frame(at, [at % 2 ? "-drop" : "+drop"])));
  assert.match(await topped.ada.trouble(), /played on after their game had ended/);

  using won = await scripted();
  won.ada.own.recorder.finish();
  won.ada.link.keepUp();
  won.say(...frames(LAG + 2));
  assert.match(await won.ada.trouble(), /played on after they had won/);
});

Deno.test("a top-out that we have seen stands, whatever the friend says next", async () => {
  const untilTopOut = new Recorder(resolveRules({ mode: "versus@1", seed: 1 }));
  const drops = [];
  while (!untilTopOut.isOver) {
    drops.push(frame(drops.length, ["drop"]));
    dropping({ recorder: untilTopOut });
    untilTopOut.advanceTo(drops.length);
  }
  drops.at(-1).buttons = [inputWord(untilTopOut.log.inputs.at(-1))];
  for (const last of [[], [{ type: "bye" }], [{ type: "end", line: "0 end quit" }]]) {
    using script = await scripted();
    const { ada, say } = script;
    say(...drops, ...last);
    await (last.length > 0 ? ada.trouble() : ada.until(() => ada.far.isOver));
    ada.run(idle);
    const { status, winner, games } = verdictOf(ada.link.round);
    assert.deepEqual([status, winner, games[1].end], ["verified", 1, "topout"]);
  }
});

Deno.test("a win of theirs that we have seen stands too, though they leave without an end", async () => {
  using script = await scripted();
  const { ada, say } = script;
  ada.run(dropping);
  say(...frames(ada.own.game.frame + 1), { type: "bye" });
  await ada.trouble();
  const { status, winner } = verdictOf(ada.link.round);
  assert.deepEqual([status, winner], ["verified", 2]);
});

/** The second at which a link fails whose far game runs so many frames in each, or null. */
function endOfLink(framesIn) {
  const clock = new FakeClock();
  let cause = null;
  const fail = ({ message }) => cause = message;
  const heartbeat = new Heartbeat(clock, { owesFrame: () => true, beat() {}, fail });
  for (let second = 1; second <= 120; second++) {
    heartbeat.heard(false);
    for (let left = framesIn(second); left > 0; left--) heartbeat.heard(true);
    clock.pass(1000);
    if (cause) return { second, cause };
  }
  return null;
}

Deno.test("a game far slower than the clock ends the link within 20 seconds, and a stall does not", () => {
  for (
    const framesIn of [(at) => Number(at % 6 === 0), () => 1, () => 29, (at) => at % 7 ? 0 : 120]
  ) {
    const { second, cause } = endOfLink(framesIn);
    assert.ok(second < 20, `${framesIn}`);
    assert.equal(cause, "their game ran at less than half speed");
  }
  assert.ok(endOfLink((at) => at > 60 ? 5 : 60).second < 80);
  assert.equal(endOfLink((at) => at % 30 < 7 ? 0 : 59), null);
});

Deno.test("a friend must take just the garbage that was sent, and in time", async () => {
  const cases = [
    [({ frame: sent, rows }) => frame(sent, [], [rows]), /must arrive on frame/],
    [({ frame: sent, rows }) => frame(sent + 1, [], [rows + 1]), /had \d rows?, not/],
    [({ frame: sent, rows }) => frame(sent + 1, [], [rows, rows]), /never sent/],
    [({ frame: sent }) => frame(sent + LAG), /did not arrive/],
    [({ frame: sent, rows }) => frame(sent + 1, Array(256).fill("cw"), [rows]), /256 inputs/],
  ];
  for (const [lastFrame, cause] of cases) {
    using script = await scripted();
    const { ada, say } = script;
    const play = botUntil(() => false);
    const sayIdleUntil = (end) => say(...frames(end).slice(ada.far.game.frame));
    const hasSent = () => ada.own.sent.length > 0;
    while (!hasSent()) {
      sayIdleUntil(ada.own.game.frame);
      await ada.until(() => ada.far.game.frame === ada.own.game.frame);
      ada.run(play, hasSent);
    }
    const last = lastFrame(ada.own.sent[0]);
    sayIdleUntil(last.frame);
    say(last);
    assert.match(await ada.trouble(), cause);
    assert.equal(ada.far.arrived, 0);
  }
});
