// Every race since the page was opened. All are listed, but a card shows only with its own games.

import { resultOf } from "../../game/scores/result.ts";
import { headline } from "../../game/words/result.ts";
import { gamesOf, type Opened } from "../../replay/open.ts";
import { find, make } from "../dom.ts";
import { Raced } from "./raced.ts";
import { fillResultCard } from "./result_card.ts";

export class Results {
  /** Each race, with its button in the list. */
  private readonly buttons = new Map<Raced, HTMLElement>();

  /** `turnTo` watches one of a race's two games, with that race's card. */
  constructor(private readonly turnTo: (opened: Opened, raced: Raced) => void) {}

  private get all(): Raced[] {
    return [...this.buttons.keys()];
  }

  /** Whether the page holds the only copy of some race. */
  get hasUntaken(): boolean {
    return this.all.some(({ isTaken }) => !isTaken);
  }

  latestAgainst(rival: Opened): Raced | undefined {
    return this.all.findLast((raced) => raced.rival === rival);
  }

  add(played: Opened, rival: Opened): void {
    const raced = new Raced(played, rival);
    const [{ game }] = gamesOf(played.replay);
    const name = `Race ${this.buttons.size + 1}, ${game.rules.mode.name}`;
    const button = make("button", `${name}: ${headline(resultOf(game))}`);
    button.onclick = () => this.turnTo(rival, raced);
    this.buttons.set(raced, button);
    find("#races").prepend(button);
    find("#races-card").hidden = false;
  }

  /** Shows a race's card, or none. */
  show(shown: Raced | undefined): void {
    for (const [raced, button] of this.buttons) button.ariaCurrent = `${raced === shown}`;
    find("#outcome").hidden = !shown;
    if (shown) fillResultCard(shown, () => this.turnTo(shown.played, shown));
  }
}
