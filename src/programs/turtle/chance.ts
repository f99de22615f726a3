/** RANDOM's numbers. They follow from a drawing's seed, so running its program draws the same again. */

export interface Chance {
  readonly seed: number;
  /** How many numbers have been given so far. */
  readonly rolls: number;
}

/** Tasks are checked with this one, so that every device comes to the same verdict. */
export const FIXED_SEED = 1500;

/** MurmurHash3's last step, which gives neighbouring inputs unrelated results. */
function scrambled(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Stored drawings rest on this, so it must never change. */
export function rolled({ seed, rolls }: Chance, choices: number): number {
  return Math.floor((scrambled(scrambled(seed) + rolls) / 2 ** 32) * choices);
}
