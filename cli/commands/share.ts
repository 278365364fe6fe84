import { cannotHoldMatch } from "../../game/words/match.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { EXIT_FALSE_CLAIM, located, UserError } from "../report/errors.ts";
import { printLines } from "../report/output.ts";
import { resolveName } from "../store/names.ts";
import { oneGameOf, openReplay } from "../store/open_replay.ts";
import { locatingFaults } from "../store/sources.ts";

export async function share(argument: string, { mode }: { mode?: string }): Promise<void> {
  const replay = await openReplay(await resolveName(argument, mode));
  const { source } = replay;
  const timeline = oneGameOf(replay, cannotHoldMatch("a share code"));
  const { status, error } = timeline.verdict;
  if (error) {
    const hint = status === "incomplete" ? " (simulate --update closes it)" : "";
    const cause = `${error.message}; only a verified replay can be shared${hint}`;
    throw new UserError(located(source.file, error.line, cause), EXIT_FALSE_CLAIM);
  }
  printLines([locatingFaults(source, () => encodeShareCode(timeline))]);
}
