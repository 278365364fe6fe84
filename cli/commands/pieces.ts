import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { print } from "../report/output.ts";

export function pieces(name: string): void {
  print(BUILT_IN_SETS.get(name)!);
}
