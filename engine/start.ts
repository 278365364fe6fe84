import type { Rules } from "./mode.ts";
import { Dealer } from "./pieces/dealer.ts";
import type { Form } from "./pieces/form.ts";
import { Random } from "./random.ts";
import type { FullGame } from "./view.ts";
import { Well } from "./well.ts";

/** A game before its first frame. */
export function startGame(rules: Rules): FullGame {
  const { mode, forms, setup } = rules;
  const random = new Random(setup.seed ?? 0);
  const well = new Well(rules.width, rules.height + mode.hiddenRows(forms));
  well.load(setup.well ?? mode.startingRows?.(rules, random) ?? []);

  const byLetter: Form[] = [];
  for (const form of forms) byLetter[form.letter.charCodeAt(0)] = form;
  const dealer = new Dealer(byLetter, setup.queue ?? "", mode.randomizer(forms), random);
  return mode.start(rules, well, dealer).begin();
}
