// An exported page, open in a real Chromium whose clock the test turns.

import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "../install/chromium.ts";
import { Sandbox } from "../support/sandbox.ts";

export const PHONE = { width: 360, height: 740 }, DESKTOP = { width: 1280, height: 800 };

let browser;

/** The tests of one file share a browser. */
export function useBrowser() {
  Deno.test.beforeAll(async () => {
    using box = new Sandbox();
    browser = await chromium.launch({ executablePath: findChromium(box), args: CHROMIUM_FLAGS });
  });
  Deno.test.afterAll(() => browser.close());
}

export class Visit {
  box = new Sandbox();
  /** Errors, refusals by the page's own policy, and requests for anything but the page. */
  troubles = [];

  /** `edit` changes the exported file, and `isServed` gives it a web address. Any other option is Playwright's, such as `viewport`. */
  static async of(replay, { hash = "", isServed = false, edit = (html) => html, ...options } = {}) {
    const visit = new Visit();
    const { box, troubles } = visit;
    box.write("game.blocky", replay);
    const { code, stderr } = await box.run(["export", "game.blocky", "-o", "game.html"]);
    assert.equal(code, 0, stderr);
    visit.url = `file://${box.write("game.html", edit(box.read("game.html")))}`;

    const page = visit.page = await (await browser.newContext(options)).newPage();
    if (isServed) {
      visit.url = "http://127.0.0.1/game.html";
      await page.route(visit.url, (route) => route.fulfill({ path: box.at("game.html") }));
    }
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => {
      if (request.url().split("#")[0] !== visit.url) troubles.push(request.url());
    });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt("2026-01-01");
    await page.goto(visit.url + hash);
    return visit;
  }

  /** The same page in a second tab. */
  async anotherTab() {
    const other = Object.assign(Object.create(Visit.prototype), this);
    other.page = await this.page.context().newPage();
    await other.page.goto(this.url);
    return other;
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate("dispatchEvent(new Event('resize'))");
  }

  text(selector) {
    return this.page.locator(selector).first().textContent();
  }

  /** Waits for what the page does after a promise or an event of the browser's own. */
  async until(selector, text) {
    await this.page.locator(selector, { hasText: text }).waitFor();
  }

  /** The terms and values of the first list that a selector finds. */
  entries(selector) {
    return this.page.locator(selector).first().evaluate((list) =>
      Object.fromEntries(
        Array.from(list.children, (row) => Array.from(row.children, (part) => part.textContent)),
      )
    );
  }

  async frame() {
    return Number(await this.page.inputValue("#seek"));
  }

  pass(ms) {
    return this.page.clock.runFor(ms);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types over what a field holds, key by key. */
  async type(label, text) {
    await this.page.getByLabel(label).click({ clickCount: 3 });
    await this.page.keyboard.type(text);
  }

  /** Puts a finger on the middle of an element, moves it, and lifts it. */
  async swipe(selector, across, down) {
    const element = this.page.locator(selector);
    await element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await element.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) => ({ x: x + width / 2 + share * across, y: y + height / 2 + share * down });
    await touch("touchStart", at(0));
    for (let step = 1; step <= 10; step++) await touch("touchMove", at(step / 10));
    await touch("touchEnd");
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Gives the page a file as a drop does, and waits until it has been read. */
  async drop(name, text) {
    await this.page.evaluate(async ([name, text]) => {
      const dataTransfer = new DataTransfer();
      const file = new File([text], name);
      const bytes = file.arrayBuffer();
      file.arrayBuffer = () => bytes;
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await bytes;
    }, [name, text]);
  }

  /** What axe finds. It needs timers, so the clock runs from here on. */
  async accessibilityFaults() {
    await this.page.evaluate(axe.source);
    await this.page.clock.resume();
    const { violations } = await this.page.evaluate("axe.run()");
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  }

  /** Returns the path of the file that the last of some buttons gives. */
  async download(...names) {
    const clickAll = async () => {
      for (const name of names) await this.click(name);
    };
    const [file] = await Promise.all([this.page.waitForEvent("download"), clickAll()]);
    const path = this.box.at(`downloads/${file.suggestedFilename()}`);
    await file.saveAs(path);
    return path;
  }

  async [Symbol.asyncDispose]() {
    await this.page.context().close();
    this.box[Symbol.dispose]();
    assert.deepEqual(this.troubles, []);
  }
}
