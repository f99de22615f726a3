/** The colours of dots, as red, green and blue. They stand out from dark dots and clear glass alike. */
import type { Tint } from '../../machine/guide.ts';

export const INK = [20, 26, 22];
export const TINTS: Readonly<Record<Tint['colour'], readonly number[]>> = {
  amber: [245, 166, 35],
  green: [0, 184, 110],
  red: [226, 54, 40],
  blue: [74, 124, 230],
};
