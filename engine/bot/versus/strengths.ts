// The welcome screen reads this before its first paint, so it imports nothing.

export interface Strength {
  /** One lower-case word. */
  readonly name: string;
  readonly framesPerPiece: number;
  /** How many pieces it plans for after the one that it is placing. */
  readonly previews: number;
  /** How many plans of each length it follows up. Its time to think is in proportion. */
  readonly beamWidth: number;
  /** The most by which it overrates a move. A new hole costs about 200. */
  readonly carelessness: number;
  /** Whether it builds T-spins and tetrises, or only clears what rows it can. */
  readonly attacks: boolean;
}

/** The weakest first. */
// deno-fmt-ignore
export const STRENGTHS: readonly Strength[] = [
  { name: "novice",   framesPerPiece: 150, previews: 0, beamWidth: 1,  carelessness: 400, attacks: false },
  { name: "casual",   framesPerPiece: 90,  previews: 0, beamWidth: 1,  carelessness: 150, attacks: true },
  { name: "steady",   framesPerPiece: 60,  previews: 1, beamWidth: 4,  carelessness: 100, attacks: true },
  { name: "sharp",    framesPerPiece: 42,  previews: 2, beamWidth: 8,  carelessness: 50,  attacks: true },
  { name: "expert",   framesPerPiece: 30,  previews: 4, beamWidth: 20, carelessness: 0,   attacks: true },
  { name: "champion", framesPerPiece: 20,  previews: 5, beamWidth: 80, carelessness: 0,   attacks: true },
];

/** What a match calls it. */
export function botName({ name }: Strength): string {
  return `blocky ${name}`;
}
