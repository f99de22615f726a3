/** How the items after PRINT, PAUSE or LPRINT are turned into text. */
import { ERROR, fail } from '../../errors.ts';
import { standardForm } from '../../numbers/notation.ts';
import type { Using } from '../../numbers/using.ts';
import type { Value } from '../../numbers/value.ts';
import { shownText } from '../../text/characters.ts';

/** A value as it is shown. A number starts with its sign, or a blank for it. */
export interface PrintField {
  readonly value: Value;
  readonly text: string;
  /** Whether USING has shaped the number. */
  readonly isFormatted?: boolean;
}

export function fieldOf(value: Value, using: Using): PrintField {
  if (typeof value === 'string') return { value, text: shownText(using.text(value)) };
  const formatted = using.number(value);
  if (formatted !== undefined) return { value, text: formatted, isFormatted: true };
  return { value, text: (value < 0 ? '' : ' ') + standardForm(value) };
}

/** A field in a column of its own: a string flush left and cut, a number flush right and shortened. */
export function inColumn({ value, text, isFormatted }: PrintField, width: number): string {
  if (typeof value === 'string') return text.slice(0, width).padEnd(width);
  const tight = text
    .replace(/^ +/, ' ')
    .replace(/\*+/, (stars) => stars.slice(Math.max(0, text.length - width)));
  if (tight.length <= width) return tight.padStart(width);
  const exponent = /E...$/.exec(tight)?.[0] ?? '';
  return isFormatted && !exponent
    ? fail(ERROR.doesNotFit)
    : tight.slice(0, width - exponent.length) + exponent;
}
