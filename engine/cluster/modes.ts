import { Button, type PieceDrawing } from "../api.ts";
import { HANDLING_OPTIONS, TIMED_HANDLING_OPTIONS } from "../handling_options.ts";
import type { Mode } from "../mode.ts";
import { CLUSTER_PIECES } from "../pieces/built_in.ts";
import { drawnForm, type Form, headroom, neverKick } from "../pieces/form.ts";
import { parsePieceFile } from "../pieces/piece_file.ts";
import { Memoryless } from "../pieces/randomizers.ts";
import { BY_SCORE } from "../ranking.ts";
import { ClusterGame } from "./cluster_game.ts";

function clusterForm(drawing: PieceDrawing): Form {
  return drawnForm(drawing, () => neverKick);
}

export const CLUSTER: Mode = {
  name: "cluster",
  revision: 1,
  group: "classic",
  description: "Eleven odd shapes in a wide well, at a gentle pace that never changes. Good for " +
    "children, and for a break.",
  explanation: "with odd shapes, at a gentle pace",
  keySet: "arcade",
  dropLocks: false,
  buttons: [Button.left, Button.right, Button.down, Button.drop, Button.ccw, Button.cw],
  width: 14,
  height: 20,
  forms: parsePieceFile(CLUSTER_PIECES).drawings.map(clusterForm),
  customForm: clusterForm,
  previews: 1,
  previewPlace: "side",
  spawnsAboveWell: false,
  figures: ["score", "pieces", "time"],
  sounds: ["move", "turn", "lock", "clear", "tetris", "count", "go", "topout"],
  perfectClearName: "perfect clear",
  isEndless: true,
  ranking: BY_SCORE,
  section: { measure: "lines", size: 10 },
  options: () => ({ ...TIMED_HANDLING_OPTIONS, sdf: { ...HANDLING_OPTIONS.sdf, default: 6 } }),
  hiddenRows: (forms) => Math.max(...forms.map(headroom)),
  randomizer: (forms) => new Memoryless(forms),
  start: (rules, well, dealer) => new ClusterGame(rules, well, dealer),
};
