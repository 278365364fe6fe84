import { FileHost } from "../host/file_host.ts";
import { requireTerminal, runApp } from "../host/run_app.ts";

export async function keys(): Promise<never> {
  requireTerminal("keys");
  return runApp(await FileHost.open({}), { to: "keys" });
}
