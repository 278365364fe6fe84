import type { Rules } from "../../engine/mode.ts";
import type { Scene } from "../../game/scene/scene.ts";
import { find } from "../dom.ts";
import { Board } from "./board.ts";

/** With less room than this for each, boards that may wrap stand one below another. */
const NARROWEST_BOARD = 330;
const SPACE_BETWEEN = 12;
/** In pixels, and as a share of the room. */
const INSET_WIDTH = 56, INSET_HEIGHT = 0.42;

/** The boards side by side, kept as large as the window allows and in the page's colours. */
export class Boards {
  private readonly ruler = find("#ruler");
  private list: readonly Board[] = [];
  private scenes: readonly Scene[] = [];

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.ruler);
    // Zooming may change the size of a pixel and nothing else.
    addEventListener("resize", () => this.fit());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.fit());
  }

  /** Sets up a board for each name. */
  seat(rules: Rules, names: readonly string[]): void {
    this.list = names.map((name) => new Board(rules, name));
    this.scenes = [];
    find("#boards").replaceChildren(...this.list.map((board) => board.element));
    this.fit();
  }

  draw(scenes: readonly Scene[]): void {
    this.scenes = scenes;
    scenes.forEach((scene, index) => this.list[index].draw(scene));
  }

  /** Takes the keyboard from whichever button had it, and brings the boards into view. */
  focus(): void {
    find("#stage").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.ruler;
    // On a phone the rival's well is a small one, in a corner of the player's board.
    const isInset = ({ element }: Board): boolean =>
      getComputedStyle(element).position === "absolute";
    const mayWrap = getComputedStyle(find("#boards")).flexWrap === "wrap";
    const most = mayWrap ? Math.floor(clientWidth / NARROWEST_BOARD) : Infinity;
    const across = Math.min(this.list.filter((board) => !isInset(board)).length, most);
    const width = across > 1 ? clientWidth / across - SPACE_BETWEEN : clientWidth;
    for (const board of this.list) {
      if (isInset(board)) board.fit(INSET_WIDTH, clientHeight * INSET_HEIGHT);
      else board.fit(width, clientHeight);
    }
    this.draw(this.scenes);
  }
}
