// What is bundled, changed and run.

export { resolveRules } from "../../engine/rules.ts";
export { startGame } from "../../engine/start.ts";
export { verify, verifyMatch } from "../../replay/mod.ts";
