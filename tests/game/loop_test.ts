// The live loop, on a clock that the test turns. It is woken only when it has asked to be.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Button } from "../../engine/api.ts";
import { FrameClock, PictureClock } from "../../game/clock.ts";
import { LiveLoop, RESUME_STEP_MS, START_STEP_MS } from "../../game/play/loop.ts";
import { Session } from "../../game/play/session.ts";
import { Round } from "../../game/versus/round.ts";
import { LiveRound } from "../../game/versus/series.ts";
import { holds } from "../support/arbitraries.ts";

const FRAME_MS = 1000 / 60;
const PLAIN = { options: {}, meta: {} };
const KEYS = { a: "left", left: "left", d: "right", s: "down", z: "ccw", x: "cw", c: "hold" };

/** A front end, with a solo game or a round against a `friend` or a `bot`. */
class Player {
  held = new Map();
  /** While this holds, the opponent's frames do not arrive. */
  isOpponentLate = false;

  constructor(kind, origin = 0) {
    this.now = origin;
    this.live = ["friend", "bot"].includes(kind) ? this.#round(kind) : this.#solo(kind);
    this.loop = new LiveLoop(this.live, {
      heldKeys: () => [...this.held.values()],
      hasDropGuard: () => true,
      sound: () => null,
    });
    this.loop.countDown(origin, START_STEP_MS);
    this.update();
  }

  #solo(mode) {
    return new Session({ setup: { mode, seed: 0 } }, { settings: { handling: {} } }, {
      date: () => new Date(0),
    });
  }

  #round(kind) {
    const round = new Round(1, [PLAIN, PLAIN]);
    const [own, far] = round.sides;
    const keepUp = this.keepUp = () => {
      while (!this.isOpponentLate && far.game.frame < own.game.frame && round.mayRun(far)) {
        round.runFrame(far, () => {});
      }
    };
    const opponent = { seat: 0, keepUp, ...(kind === "bot" && { pause() {} }) };
    return new LiveRound(round, opponent, { save() {} });
  }

  get game() {
    return this.live.recorder.game;
  }

  update() {
    this.wakeAt = this.loop.update(this.now);
    assert.ok(this.wakeAt === null || this.wakeAt > this.now, "it asks to be woken in the past");
  }

  /** Lets time pass. Each wake-up is late by `lateness`. */
  pass(ms, lateness = 0, onWake = () => {}) {
    const end = this.now + ms;
    while (this.wakeAt !== null && this.wakeAt + lateness <= end) {
      this.now = Math.max(this.now, this.wakeAt + lateness);
      this.update();
      onWake();
    }
    this.now = end;
  }

  /** As a front end does, it catches up before an event and after it. */
  event(act) {
    this.update();
    act();
    this.update();
  }

  press(id) {
    const key = { id, action: KEYS[id] };
    const kind = this.held.has(id) ? "repeat" : "press";
    this.event(() => {
      this.held.set(id, key);
      this.loop.keyDown({ ...key, kind }, this.now);
    });
  }

  release(id) {
    this.event(() => this.held.delete(id) && this.loop.keyUp(id));
  }

  loseFocus() {
    this.event(() => {
      this.held.clear();
      this.loop.interrupt();
    });
  }

  togglePause() {
    this.event(() => this.loop.togglePause(this.now));
  }

  delayOpponent(isLate) {
    this.event(() => {
      this.isOpponentLate = isLate;
      this.keepUp?.();
    });
  }
}

const keys = fc.constantFrom(...Object.keys(KEYS));
const events = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constant("press"), keys) },
  { weight: 4, arbitrary: fc.tuple(fc.constant("release"), keys) },
  { weight: 6, arbitrary: fc.tuple(fc.constant("pass"), fc.integer({ min: 1, max: 1600 })) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("delayOpponent"), fc.boolean()) },
  fc.tuple(fc.constant("stall"), fc.integer({ min: 1, max: 900 })),
  fc.tuple(fc.constantFrom("togglePause", "loseFocus")),
);
const origins = fc.tuple(fc.nat(1e9), fc.nat(999)).map(([ms, micro]) => ms + micro / 1000);

Deno.test("a frame that is due runs, a pause runs none, and no button is down whose key is up", () => {
  const kinds = fc.constantFrom("marathon", "master", "tap", "zen", "classic", "friend", "bot");
  const scripts = fc.array(events, { maxLength: 50, size: "max" });
  holds(
    fc.property(kinds, origins, fc.nat(3), scripts, (kind, origin, lateness, script) => {
      const player = new Player(kind, origin);
      const { loop, live } = player;
      const canPause = kind !== "friend";
      let isPaused = false;
      let countdownEnd = origin + 3 * START_STEP_MS;
      /** A frame, and a time by which it had run, since which nothing has stopped the game. */
      let mark = null;
      let frameBefore = 0;

      const check = () => {
        const { now, game: { frame, held } } = player;
        const isStopped = isPaused || now < countdownEnd;
        assert.equal(loop.isPaused, isPaused);
        if (isStopped) assert.equal(frame, frameBefore, "a frame ran in a pause or a countdown");
        frameBefore = frame;
        if (isStopped || !live.mayRun) return mark = null;
        mark ??= { now, frame };
        const elapsed = (now - mark.now) / FRAME_MS;
        // A key runs a frame early, and the mark may have been taken just then.
        assert.ok(frame - mark.frame > elapsed - 2, "a frame that is due has not run");
        assert.ok(frame - mark.frame < elapsed + 2.01, "the game runs ahead of the clock");
        assert.ok(player.wakeAt <= now + 2.01 * FRAME_MS && !loop.isKeptWaiting(now));
        const allowed = [...player.held.values()].reduce(
          (bits, key) => bits | Button[key.action],
          0,
        );
        if (loop.isIdle) assert.equal(held & ~allowed, 0, "a button is down whose key is up");
      };

      for (const [name, value] of [...script, ["loseFocus"], ["pass", 100]]) {
        if (name === "pass") player.pass(value, lateness, check);
        else if (name === "stall") {
          const wasRunning = loop.isRunning;
          player.now += value;
          player.update();
          // Half a second behind, it gives up on the frames that nobody saw.
          if (value > 480) mark = null;
          if (wasRunning && live.mayRun && value > 560) assert.equal(loop.isPaused, canPause);
          if (wasRunning && value > 480) isPaused = loop.isPaused;
        } else player[name](value);
        player.update();

        if (name === "togglePause" && isPaused) {
          countdownEnd = player.now + 3 * RESUME_STEP_MS;
          isPaused = false;
        } else if (canPause && (name === "togglePause" || name === "loseFocus")) {
          frameBefore = isPaused ? frameBefore : player.game.frame;
          isPaused = true;
        } else if (name === "stall" && isPaused && mark === null) frameBefore = player.game.frame;
        check();
      }
    }),
    300,
  );
});

Deno.test("a frame is due at its own deadline, from any origin and at any speed", () => {
  const speeds = fc.constantFrom(0.25, 1, 1.5, 16);
  holds(
    fc.property(origins, fc.nat(5e6), fc.nat(1e5), speeds, (origin, first, more, speed) => {
      const clock = new FrameClock(first, origin, speed);
      const deadline = clock.deadlineOf(first + more);
      assert.deepEqual(
        [origin, deadline - 0.1, deadline].map((now) => clock.framesDue(now)),
        [first + 1, first + more, first + more + 1],
      );
    }),
    2000,
  );
});

Deno.test("a round goes on by itself when a friend's frames arrive after a hiccup", () => {
  for (let origin = 0; origin < 1e7; origin += 99_999.123) {
    const player = new Player("friend", origin);
    player.pass(2000);
    player.delayOpponent(true);
    player.pass(1600);
    const { frame } = player.game;
    assert.ok(player.loop.isKeptWaiting(player.now));
    player.delayOpponent(false);
    player.pass(1005);
    assert.deepEqual([player.game.frame, player.loop.isKeptWaiting(player.now)], [
      frame + 61,
      false,
    ]);
  }
});

Deno.test("losing the focus against a friend lets go of a held key, and the game goes on", () => {
  const player = new Player("friend");
  player.pass(1500);
  player.press("left");
  player.pass(100);
  assert.equal(player.game.held, Button.left);
  player.loseFocus();
  player.pass(20);
  assert.deepEqual([player.game.held, player.loop.isRunning], [0, true]);
});

Deno.test("a key runs the coming frame at once, and the clock then catches up", () => {
  const player = new Player("marathon");
  player.pass(3 * START_STEP_MS + 1);
  player.press("x");
  assert.deepEqual([player.game.frame, player.game.piece.orientation], [2, 1]);
  player.pass(1000);
  assert.equal(player.game.frame, 61);
});

Deno.test("on a screen of 60, 120 or 240 Hz, jitter does not make frames uneven", () => {
  const jitters = fc.array(fc.integer({ min: -600, max: 600 }), { minLength: 97, maxLength: 97 });
  const rates = fc.constantFrom(59.94, 60, 60.05, 119.88, 120, 120.1, 240);
  holds(
    fc.property(origins, rates, jitters, (origin, rate, jitter) => {
      const clock = new PictureClock(origin);
      const pictures = new Map();
      for (let picture = 1; picture <= 10 * rate; picture++) {
        const now = origin + picture * 1000 / rate + jitter[picture % jitter.length] / 1000;
        const time = clock.timeOf(now);
        assert.ok(time < now + 2 && time > now - FRAME_MS - 2);
        pictures.set(time, (pictures.get(time) ?? 0) + 1);
      }
      const uneven = [...pictures.values()].slice(2, -1).filter((count) =>
        count !== Math.round(rate / 60)
      );
      // A screen that is off by a thousandth must slip a picture now and then.
      assert.ok(uneven.length <= 3 && Math.abs(pictures.size - 600) <= 2, `${uneven}`);
    }),
    50,
  );
});
