/** A small LCD for illustrations: text in the machine's font, or any columns of dots. */
import type { JSX } from 'preact';
import { glyph } from '../../machine/font.ts';
import type { Tint } from '../../machine/guide.ts';
import { LCD_ROWS } from '../../machine/lcd.ts';
import { TINTS } from '../view/tints.ts';

const DOT = 'h.9v.9h-.9z';

interface Props {
  /** One byte a column, or a text. */
  readonly of: string | ArrayLike<number>;
  /** Pads it to so many columns. */
  readonly width?: number;
  readonly tints?: readonly Tint[];
}

function columnsOf(text: string): number[] {
  return [...text].flatMap((char) => [...glyph(char), 0]);
}

export function Dots({ of, width = 0, tints = [] }: Props): JSX.Element {
  const columns = typeof of === 'string' ? columnsOf(of) : Array.from(of);
  const path = columns.flatMap((column, x) =>
    Array.from({ length: LCD_ROWS }, (_, y) => ((column >> y) & 1 ? `M${x} ${y}${DOT}` : '')),
  );
  const label = typeof of === 'string' ? { role: 'img' as const, 'aria-label': of } : { 'aria-hidden': true };
  return (
    <svg class="dots" viewBox={`-1.5 -1.5 ${Math.max(width, columns.length) + 3} ${LCD_ROWS + 3}`} {...label}>
      <path d={path.join('')} />
      {tints.map(({ x, y, colour }) => (
        <path d={`M${x} ${y}${DOT}`} fill={`rgb(${TINTS[colour].join()})`} />
      ))}
    </svg>
  );
}
