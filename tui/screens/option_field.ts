// The numbers that the welcome screen asks for.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { OptionRange } from "../../engine/mode.ts";
import { FIRST_TO, STRENGTH, type VersusChoice } from "../../game/settings.ts";

/** A number that is set with the arrows, or typed. */
export class OptionField {
  readonly label: string;
  /** The digits typed so far, which may not be in range yet. */
  private typed = "";

  /** `words` stand for the numbers of its range, from the least. */
  constructor(
    readonly name: string,
    private readonly range: OptionRange,
    public value: number,
    private readonly words: readonly string[] = [],
  ) {
    this.label = range.label ?? name;
  }

  get text(): string {
    const word = this.words[this.value - this.range.min];
    return word ? `${this.value} ${word}` : this.typed || `${this.value}`;
  }

  /** Returns whether the key is one that changes it. */
  take(symbol: string): boolean {
    const { min, max } = this.range;
    const isDigit = /^\d$/.test(symbol);
    const longer = this.typed + symbol;
    this.typed = !isDigit ? "" : Number(longer) <= max && Number(this.typed) > 0 ? longer : symbol;
    let wanted = Number(this.typed);
    if (symbol === "left" || symbol === "right") wanted = this.stepped(symbol === "left" ? -1 : 1);
    else if (!isDigit) return false;
    this.value = Math.max(min, Math.min(max, wanted));
    return true;
  }

  /** A long range goes by round numbers. */
  private stepped(by: number): number {
    const from = this.value + Math.min(0, by);
    const step = this.range.max <= 100
      ? 1
      : from >= 100 || this.range.min === 0
      ? 50
      : from >= 10
      ? 10
      : 1;
    return (Math.floor(from / step) + Math.max(0, by)) * step;
  }
}

/** What the welcome screen asks before a match, in the order of a `VersusChoice`. */
export function versusFields({ strength, firstTo }: VersusChoice): OptionField[] {
  return [
    new OptionField("strength", STRENGTH, strength, STRENGTHS.map(({ name }) => name)),
    new OptionField("firstTo", FIRST_TO, firstTo),
  ];
}
