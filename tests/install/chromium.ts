import assert from "node:assert/strict";

export const CHROMIUM_FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-sync",
  "--disable-background-networking",
  "--disable-component-update",
  // Chromium will not start as root with its sandbox on.
  ...Deno.uid() === 0 ? ["--no-sandbox"] : [],
];

export function findChromium(sandbox) {
  return findProgram(sandbox, "chromium", "chromium-browser", "google-chrome");
}

export function findProgram(sandbox, ...names) {
  const found = sandbox.env.PATH.split(":")
    .flatMap((folder) => names.map((name) => `${folder}/${name}`))
    .find((path) => sandbox.exists(path));
  assert.ok(found, `this test needs ${names[0]} on the PATH`);
  return found;
}
