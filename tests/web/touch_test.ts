// Races by touch, with the browser's own touch events, and by a gamepad, which is a stand-in.

import assert from "node:assert/strict";
import { typed } from "../support/fixtures.ts";
import { COUNTDOWN_MS, ONE_ROW, race, RESUME_MS, takeAway } from "./racing.ts";
import { PHONE, useBrowser, Visit } from "./visit.ts";

useBrowser();

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const rival = (mode) => typed(`mode ${mode}`, "meta player Ada", "300 end quit");
const inputsIn = (text) => text.match(/(?<=^\d+ )(?!check|end).*/gm).join(" ");

class Fingers {
  #down = new Map();

  static async on({ page }) {
    return Object.assign(new Fingers(), {
      page,
      session: await page.context().newCDPSession(page),
    });
  }

  #send(type, touchPoints = [...this.#down.values()]) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A finger that is down slides there. `button` is its place among the buttons. */
  async put(id, button, shift = 0) {
    const { x, y, width, height } = await this.page.locator("#touch button").nth(button)
      .boundingBox();
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, { id, x: x + width / 2, y: y + height / 2 + shift });
    await this.#send(type);
    // A move is delivered with the browser's next frame.
    if (type === "touchMove") await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  }

  async lift(id) {
    await this.#send("touchEnd", [this.#down.get(id)]);
    this.#down.delete(id);
  }

  cancel() {
    this.#down.clear();
    return this.#send("touchCancel");
  }
}

const [LEFT, RIGHT, DOWN, DROP, CCW, CW, FLIP, HOLD] = Array(8).keys();

async function endByTouch(visit) {
  await visit.page.tap("#race-end");
  await visit.pass(1000);
  return takeAway(visit);
}

Deno.test("two thumbs hold and tap as keys do, and the replay has ordinary inputs", async () => {
  await using visit = await Visit.of(rival("marathon"), TOUCH);
  await race(visit);
  const fingers = await Fingers.on(visit);
  await fingers.put(1, LEFT);
  for (const button of [CW, CCW, FLIP, HOLD]) {
    await fingers.put(2, button);
    await visit.pass(50);
    await fingers.lift(2);
    await visit.pass(50);
  }
  await fingers.put(1, RIGHT);
  await visit.pass(600);
  await fingers.lift(1);
  for (const button of [DOWN, DROP]) {
    await fingers.put(1, button);
    await visit.pass(50);
    await fingers.lift(1);
    await visit.pass(50);
  }
  const { text, well } = await endByTouch(visit);
  assert.equal(
    inputsIn(text),
    "+left +cw -cw +ccw -ccw +flip -flip +hold -hold -left +right -right +down -down +drop -drop",
  );
  assert.match(well.at(-1), /^\.{6}.*[A-Z]\.?$/);
});

Deno.test("a finger that drifts, pinches or is cancelled neither scrolls, zooms nor sticks", async () => {
  await using visit = await Visit.of(rival("marathon"), TOUCH);
  const view = () => visit.page.evaluate("[scrollY, visualViewport.scale]");
  await race(visit);
  const before = await view();
  const fingers = await Fingers.on(visit);
  await fingers.put(1, LEFT);
  await fingers.put(2, CW);
  await visit.pass(50);
  for (const shift of [-100, -200, -400]) await fingers.put(2, CW, shift);
  await fingers.lift(2);
  await visit.pass(50);
  assert.equal(await visit.page.locator("#touch .lit").count(), 1);
  await fingers.cancel();
  await visit.pass(50);
  await visit.swipe("#boards", 0, -200);
  assert.deepEqual([await view(), await visit.page.locator("#touch .lit").count()], [before, 0]);
  assert.equal(inputsIn((await endByTouch(visit)).text), "+left +cw -cw -left");
});

Deno.test("each mode's buttons fit beside its well, upright at 320 px and in landscape", async () => {
  await using visit = await Visit.of(ONE_ROW, TOUCH);
  for (const [mode, count] of [["marathon", 8], ["master", 5], ["tap", 7], ["classic", 5]]) {
    await visit.drop("rival.blocky", rival(mode));
    await race(visit);
    for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
      await visit.resize(width, height);
      const boxes = await visit.page.locator(
        "#touch button, .race-bar button:visible, .well canvas",
      )
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
      const where = `${mode} at ${width}x${height}`;
      assert.equal(boxes.length, count + 3 + 2, where);
      for (const [at, { left, right, top, bottom }] of boxes.entries()) {
        assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, where);
        const meets = (b) =>
          b.left < right - 1 && b.right > left + 1 && b.top < bottom - 1 && b.bottom > top + 1;
        assert.ok(!boxes.slice(at + 1).some(meets), where);
      }
      assert.ok(boxes.slice(-count).every((box) => box.width >= 44 && box.height >= 44), where);
    }
    await visit.page.tap("#race-end");
    await visit.pass(1000);
  }
});

Deno.test("a gamepad starts, plays, pauses and restarts, and lets go when it is unplugged", async () => {
  await using visit = await Visit.of(rival("marathon"));
  const set = async ({ button, x = 0, isPlugged = true } = {}) => {
    await visit.page.evaluate(([button, x, isPlugged]) => {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === button }));
      const pad = { index: 0, mapping: "standard", buttons, axes: [x, 0, 0, 0] };
      navigator.getGamepads = () => [isPlugged ? pad : null];
      dispatchEvent(new Event("gamepadconnected"));
    }, [button, x, isPlugged]);
    await visit.pass(50);
  };
  const tap = async (button) => {
    await set({ button });
    await set();
  };
  const [SELECT, START, UP] = [8, 9, 12];
  await tap(START);
  await visit.pass(COUNTDOWN_MS);
  await tap(START);
  assert.equal(await visit.text("#status"), "Paused");
  await tap(SELECT);
  assert.equal(await visit.text("#status"), "Get ready");
  await visit.pass(COUNTDOWN_MS);
  await tap(START);
  await tap(START);
  await visit.pass(RESUME_MS);

  for (const button of [0, 1, UP]) await tap(button);
  for (const x of [0.3, -0.7, -0.5, -0.7]) await set({ x });
  await set({ isPlugged: false });
  await visit.press("Escape");
  assert.equal(inputsIn((await takeAway(visit)).text), "+ccw -ccw +cw -cw +drop -drop +left -left");
});
