import { BY_STATUS } from "../cli/samples.ts";
import { ROOT } from "./sandbox.ts";

/** A checkout whose library has this `verify`, in which `real` is ours. */
export function checkout(sandbox, name, verify) {
  const ours = JSON.stringify(`file://${ROOT}/replay/mod.ts`);
  const text = `import { verify as real } from ${ours}; export const verify = ${verify};`;
  sandbox.write(`${name}/replay/mod.ts`, text);
  sandbox.write("a.blocky", BY_STATUS.verified);
  return ["bench", "a.blocky", "--against", name];
}
