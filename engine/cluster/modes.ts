import { Button, type PieceDrawing } from "../api.ts";
import { HANDLING_OPTIONS } from "../handling.ts";
import type { Mode } from "../mode.ts";
import { CLUSTER as CLUSTER_SET } from "../pieces/built_in.ts";
import { drawnForm, type Form, headroom, neverKick } from "../pieces/form.ts";
import { parsePieceFile } from "../pieces/piece_file.ts";
import { Memoryless } from "../pieces/randomizers.ts";
import { ClusterGame } from "./cluster_game.ts";

function clusterForm(drawing: PieceDrawing): Form {
  return drawnForm(drawing, () => neverKick);
}

export const CLUSTER: Mode = {
  name: "cluster",
  revision: 1,
  summary: "Odd shapes at a gentle pace, for beginners",
  family: "cluster",
  buttons: [Button.left, Button.right, Button.down, Button.drop, Button.ccw, Button.cw],
  width: 14,
  height: 20,
  forms: parsePieceFile(CLUSTER_SET).drawings.map(clusterForm),
  customForm: clusterForm,
  previews: 1,
  rankedBy: "score",
  section: { measure: "lines", size: 10 },
  options: () => ({ ...HANDLING_OPTIONS, sdf: { ...HANDLING_OPTIONS.sdf, default: 6 } }),
  hiddenRows: (forms) => Math.max(...forms.map(headroom)),
  randomizer: (forms) => new Memoryless(forms),
  start: (rules, well, dealer) => new ClusterGame(rules, well, dealer),
};
