// A command run by the shell, that cannot outlive blocky.
//
// No handler runs on SIGKILL, so nothing here relies on one. A second shell, the guard, waits on a
// pipe from this process and then kills the command with all its children. A line makes it act at
// once. However this process ends, the system closes the pipe, and it acts a moment later.
// The command itself waits for a line until the guard is there, so it never runs unguarded.

import { bytesOf } from "../../../replay/encoding.ts";
import { orNull } from "../../../replay/failure.ts";
import { blankLoaderVariables } from "../../loader_variables.ts";

const IS_WINDOWS = Deno.build.os === "windows";

/** The moment lets a bot read a last `quit`. `pkill` finds children in groups of their own. */
function guardScript(pid: number): string {
  return IS_WINDOWS
    ? `set /p line= & taskkill /t /f /pid ${pid}`
    : `read line || sleep 0.2; kill -KILL -${pid}; pkill -KILL -s ${pid}`;
}

function shellArguments(script: string): string[] {
  return IS_WINDOWS ? ["/d", "/s", "/c", `"${script}"`] : ["-c", script];
}

/** `read` takes no more than its line. cmd has nothing that promises that, so it does not wait. */
function waitingArguments(command: string): string[] {
  if (IS_WINDOWS) return shellArguments(command);
  return [...shellArguments('read line && exec sh -c "$1"'), "sh", command];
}

function spawnShell(args: string[], options: Deno.CommandOptions): Deno.ChildProcess {
  return new Deno.Command(IS_WINDOWS ? "cmd" : "sh", {
    args,
    windowsRawArguments: true,
    env: blankLoaderVariables(),
    stdin: "piped",
    ...options,
  }).spawn();
}

export class GuardedProcess {
  readonly child: Deno.ChildProcess;
  readonly input: WritableStreamDefaultWriter<Uint8Array>;
  private readonly guard: Deno.ChildProcess;
  private killed: Promise<void> | null = null;

  constructor(command: string) {
    // Detached, each leads a session of its own, which has no terminal to draw on or take Ctrl-C from.
    this.child = spawnShell(waitingArguments(command), {
      stdout: "piped",
      stderr: "piped",
      detached: !IS_WINDOWS,
    });
    const guarding = shellArguments(guardScript(this.child.pid));
    this.guard = spawnShell(guarding, { stdout: "null", stderr: "null", detached: true });
    this.input = this.child.stdin.getWriter();
    if (!IS_WINDOWS) this.input.write(bytesOf("\n")).catch(() => {});
  }

  /** Settles when the command and its children have been killed. */
  kill(): Promise<void> {
    return this.killed ??= this.alertGuard();
  }

  private async alertGuard(): Promise<void> {
    const { guard, child } = this;
    await new Blob(["\n"]).stream().pipeTo(guard.stdin).catch(() => {});
    await guard.status;
    // In case someone had killed the guard. Otherwise it is dead already, and this throws.
    orNull(() => child.kill("SIGKILL"));
    await child.status;
  }
}
