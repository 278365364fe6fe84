// One short run in a second browser, on its own clock. Playwright drives only its own Firefox.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { findProgram } from "../install/chromium.ts";
import { typed } from "../support/fixtures.ts";
import { Sandbox } from "../support/sandbox.ts";

Deno.test("in Firefox the page verifies, takes keys and is raced", async () => {
  using box = new Sandbox();
  const rival = ["mode sprint", "set lines 1", "queue IO", "well ....######"];
  box.write("game.blocky", typed(...rival, "999 end quit"));
  await box.run(["export", "game.blocky", "-o", "game.html"]);
  await using browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(box, "firefox-esr", "firefox"),
    env: box.env,
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  // The page's policy forbids the `eval` of Puppeteer's own waits.
  const until = (selector, text) =>
    page.evaluate(
      (selector, text) =>
        new Promise(function look(resolve, reject, tries = 1500) {
          if (document.querySelector(selector).textContent === text) resolve();
          else if (tries === 0) reject(new Error(`never saw ${text}`));
          else requestAnimationFrame(() => look(resolve, reject, tries - 1));
        }),
      selector,
      text,
    );

  await page.goto(`file://${box.at("game.html")}#t=0:10`);
  await until("#verdict", "Verified");
  await page.keyboard.press("ArrowRight");
  await until("#now", "0:15.00");
  await page.click("#race");
  await until("#status", "Go");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", " "]) {
    await page.keyboard.press(key);
  }
  await until("#winner", "You win!");
  const [{ status, end }] = await box.json([
    "simulate",
    await page.$eval("#race-code", ({ value }) => value),
  ]);
  assert.deepEqual([status, end, errors], ["verified", "complete", []]);
});
