/** Where the parts of the computer lie, in CSS pixels. */
import type { ArrowKey, Key } from '../../machine/keys.ts';
import { LCD_COLUMNS, LCD_ROWS } from '../../machine/lcd.ts';
import { contains, distanceTo, type Box, type Size } from './box.ts';

/** How far a finger may miss a key. It takes in the labels above the function keys. */
const REACH_MM = 6;

export interface PlacedKey {
  readonly key: Key;
  readonly opening: Box;
  /** The area that counts as the key. No two overlap. */
  readonly target: Box;
  /** A large arrow that shows in place of its legend. */
  readonly arrow?: ArrowKey;
}

export interface Head {
  readonly panel: Box;
  readonly bezel: Box;
  readonly glass: Box;
  /** The 156 x 7 dots. Its edges and its pitch are whole device pixels. */
  readonly matrix: Box;
}

export interface Face extends Size, Head {
  /** The real case; its keys re-flowed larger; a direction pad; or no more than the display and its keys. */
  readonly kind: 'true' | 'tall' | 'wide' | 'pad' | 'display';
  /** The pixels that stand for a millimetre in details such as rims and legends. */
  readonly mm: number;
  readonly pixelRatio: number;
  /** Where the wordmark goes, if there is room for it: on the upper panel, or below that on the plate. */
  readonly badge: Box | undefined;
  readonly strip: Box;
  /** The middle of the function keys' labels. */
  readonly labelY: number;
  readonly keys: readonly PlacedKey[];
  /** A card that lies over some of the keys. */
  readonly template?: Box;
}

/** The widest matrix that fits. */
export function matrixWidthIn(room: number, pixelRatio: number): number {
  return (Math.max(1, Math.floor((room * pixelRatio) / LCD_COLUMNS)) * LCD_COLUMNS) / pixelRatio;
}

/** The matrix lies low on the glass, below the annunciators. Its dots are a little taller than wide. */
export function matrixOn(glass: Box, width: number, pixelRatio: number): Box {
  const whole = (css: number): number => Math.round(css * pixelRatio) / pixelRatio;
  const pitchX = Math.round((width * pixelRatio) / LCD_COLUMNS);
  const mostPitchY = Math.min(pitchX * 1.34, pitchX + 1.5, (glass.height * pixelRatio * 0.57) / LCD_ROWS);
  const height = (Math.max(pitchX, Math.floor(mostPitchY)) * LCD_ROWS) / pixelRatio;
  const [x, y] = [glass.x + (glass.width - width) / 2, glass.y + glass.height * 0.61 - height / 2];
  return { x: whole(x), y: whole(y), width, height };
}

/** The key whose target holds the point, or else the nearest within reach. The display and the template are no key's. */
export function keyAt({ keys, bezel, template, mm }: Face, x: number, y: number): PlacedKey | undefined {
  const hit = keys.find(({ target }) => contains(target, x, y));
  if (hit || contains(bezel, x, y) || (template && contains(template, x, y))) return hit;
  return keys
    .filter(({ target }) => distanceTo(target, x, y) < REACH_MM * mm)
    .sort((a, b) => distanceTo(a.opening, x, y) - distanceTo(b.opening, x, y))[0];
}
