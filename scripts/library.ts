// What `import ... from "blocky"` gives.

export * from "../engine/mod.ts";
export * from "../replay/mod.ts";
