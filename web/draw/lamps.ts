import { Button } from "../../engine/api.ts";
import type { KeySet, Mode } from "../../engine/mode.ts";
import { actionLabel } from "../../game/play/actions.ts";
import { BUTTON_NAMES, type ButtonName } from "../../replay/format/input.ts";
import { make, makePath, makeSvg, setLabel } from "../dom.ts";

/** A button without a picture shows its name. */
const PICTURES: Readonly<Partial<Record<ButtonName, string>>> = {
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
  down: "M12 5v14m-6-6l6 6 6-6",
  drop: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  ccw: "M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5",
  cw: "M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5",
};

function pictureOf(name: ButtonName, keySet: KeySet): Element | string {
  // The arcade has no half turn: the button is a second one for turning left.
  const outline = PICTURES[name === "flip" && keySet === "arcade" ? "ccw" : name];
  if (outline === undefined) return name;
  const svg = makeSvg("svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.append(makePath(outline));
  return svg;
}

/** A lamp for each of a mode's buttons, lit while it is down. */
export class Lamps {
  private readonly lamps: { button: Button; meaning: string; element: HTMLElement }[];

  constructor(private readonly parent: HTMLElement, { buttons, keySet }: Mode) {
    this.lamps = BUTTON_NAMES.filter((name) => buttons.includes(Button[name])).map((name) => {
      const element = parent.appendChild(make("span", pictureOf(name, keySet)));
      element.title = actionLabel(name, keySet);
      return { button: Button[name], meaning: element.title, element };
    });
  }

  light(bits: number): void {
    const lit = this.lamps.filter(({ button, element }) =>
      element.classList.toggle("lit", (bits & button) !== 0)
    );
    setLabel(this.parent, `Pressed: ${lit.map(({ meaning }) => meaning).join(", ") || "nothing"}`);
  }
}
