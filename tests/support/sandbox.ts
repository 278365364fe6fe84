// A throw-away home and working folder, and the real program run inside them.

import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url)).replace(/\/$/, "");

const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"], cwd: ROOT })
  .outputSync();
const DENO_DIR = JSON.parse(new TextDecoder().decode(info.stdout)).denoDir;

/** Deno's arguments, with the same permissions that users get. */
export const BLOCKY = [
  "run",
  "-q",
  "--no-prompt",
  "--cached-only",
  "-P=blocky",
  `--config=${ROOT}/deno.json`,
  `${ROOT}/main.ts`,
];

export class Sandbox {
  path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "blocky-" }));
  replayFolder = `${this.path}/home/.local/share/blocky/replays`;
  configFile = `${this.path}/home/.config/blocky/config.toml`;
  /** The whole environment: nothing else is inherited. */
  env = {
    HOME: `${this.path}/home`,
    PATH: `${Deno.execPath().replace(/\/[^/]*$/, "")}:${Deno.env.get("PATH")}`,
    DENO_DIR,
    DENO_NO_UPDATE_CHECK: "1",
    LANG: "C.UTF-8",
  };

  constructor() {
    Deno.mkdirSync(this.env.HOME);
  }

  at(name) {
    return name.startsWith("/") ? name : `${this.path}/${name}`;
  }

  write(name, content) {
    const path = this.at(name);
    Deno.mkdirSync(path.replace(/\/[^/]*$/, ""), { recursive: true });
    Deno.writeFileSync(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    return path;
  }

  read(name) {
    return Deno.readTextFileSync(this.at(name));
  }

  exists(name) {
    try {
      return Boolean(Deno.lstatSync(this.at(name)));
    } catch {
      return false;
    }
  }

  /** The paths in the replay folder, the oldest first. */
  replays() {
    if (!this.exists(this.replayFolder)) return [];
    const stem = (name) => name.replace(/\.blocky$/, "");
    return [...Deno.readDirSync(this.replayFolder)].map(({ name }) => name)
      .sort((a, b) => stem(a) < stem(b) ? -1 : 1).map((name) => `${this.replayFolder}/${name}`);
  }

  /** Runs any program, without a terminal. */
  async exec(program, args, { stdin, env, cwd } = {}) {
    const child = new Deno.Command(program, {
      args,
      cwd: cwd ?? this.path,
      clearEnv: true,
      env: { ...this.env, ...env },
      stdin: stdin === undefined ? "null" : "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    // The program may stop reading early, as it does at a limit.
    const fed = stdin === undefined
      ? null
      : new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => {});
    const { code, stdout, stderr } = await child.output();
    await fed;
    const text = (bytes) => new TextDecoder().decode(bytes);
    return { code, stdout: text(stdout), stderr: text(stderr) };
  }

  run(args, options) {
    return this.exec(Deno.execPath(), [...BLOCKY, ...args], options);
  }

  /** The objects that a command prints with `--json`. */
  async json(args, options) {
    const { stdout } = await this.run([...args, "--json"], options);
    return stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.path, { recursive: true });
  }
}
