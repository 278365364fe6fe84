// Replays store a seed, not the pieces, so what these deal is part of the file format.

import type { Random } from "../random.ts";
import type { Form } from "./form.ts";

export interface Randomizer {
  draw(random: Random): Form;
  clone(): Randomizer;
}

/** Deals every form once, in shuffled order, and then starts again. */
export class Bag implements Randomizer {
  private readonly forms: Form[];

  constructor(forms: readonly Form[], private dealt: number = forms.length) {
    this.forms = forms.slice();
  }

  draw(random: Random): Form {
    if (this.dealt === this.forms.length) {
      random.shuffle(this.forms);
      this.dealt = 0;
    }
    return this.forms[this.dealt++];
  }

  clone(): Bag {
    return new Bag(this.forms, this.dealt);
  }
}

/** Draws up to `tries` times for a piece that is not one of the last four. */
export class History implements Randomizer {
  constructor(
    private readonly forms: readonly Form[],
    /** Letters, the newest first. */
    private recent: string,
    private readonly tries: number,
    private started: boolean = false,
  ) {}

  draw(random: Random): Form {
    let form = this.roll(random);
    if (this.started) {
      for (let n = 1; n < this.tries && this.recent.includes(form.letter); n++) {
        form = this.roll(random);
      }
    } else {
      // S, Z or O on an empty floor could force an overhang.
      while (!"IJLT".includes(form.letter)) form = this.roll(random);
    }
    this.started = true;
    this.recent = form.letter + this.recent.slice(0, 3);
    return form;
  }

  clone(): History {
    return new History(this.forms, this.recent, this.tries, this.started);
  }

  private roll(random: Random): Form {
    return this.forms[random.below(this.forms.length)];
  }
}

/** Every form is equally likely, whatever came before. */
export class Memoryless implements Randomizer {
  constructor(private readonly forms: readonly Form[]) {}

  draw(random: Random): Form {
    return this.forms[random.below(this.forms.length)];
  }

  clone(): Memoryless {
    return this;
  }
}

/** The number by which the NES knows each piece, in the order in which it rolls them. */
const CODES = [2, 7, 8, 10, 11, 14, 18];

/** Rolls once more after a repeat or a blank, and takes whatever that gives. */
export class SecondRoll implements Randomizer {
  constructor(private readonly forms: readonly Form[], private last: number = -1) {}

  draw(random: Random): Form {
    const { length } = CODES;
    let roll = random.below(length + 1);
    if (roll === length || roll === this.last) {
      roll = (random.below(length + 1) + (this.last < 0 ? 0 : CODES[this.last])) % length;
    }
    return this.forms[this.last = roll];
  }

  clone(): SecondRoll {
    return new SecondRoll(this.forms, this.last);
  }
}
