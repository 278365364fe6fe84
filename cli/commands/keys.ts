import { KeyLogScreen } from "../../tui/screens/key_log.ts";
import { FileHost } from "../file_host.ts";
import { requireTerminal, runScreen } from "../run_screen.ts";

export function keys(): Promise<never> {
  requireTerminal("keys");
  return runScreen(new FileHost({}), (app) => new KeyLogScreen(app));
}
