/** Turns text into key presses. */
import { hasGlyph } from './font.ts';
import type { Press } from './keypad.ts';
import { keyForChar } from './keys.ts';
import { Refusal } from './phrase.ts';
import type { HostControl } from './strokes.ts';
import { say } from './words.ts';

const MAX_TYPED_CHARACTERS = 200_000;

/** Evens out line ends and spaces, and drops what cannot be seen. The two joiners stay, as they shape letters and emoji. */
export function plainSpacing(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\t\p{Zs}]/gu, ' ')
    .replace(/(?!\p{Join_Control})\p{Cf}/gu, '');
}

/** Undoes what word processors and web pages do to a program's text. */
export function plainText(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return plainSpacing(text)
    .replace(/\p{Join_Control}/gu, '')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/[×·⋅∙∗✕]/g, '*')
    .replace(/[÷∕⁄]/g, '/')
    .replace(/≤/g, '<=')
    .replace(/≥/g, '>=')
    .replace(/≠/g, '<>')
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize('NFKC')}`)
    .replace(/[…！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** A character in words that are safe to show anywhere, such as `"€" (U+20AC)`. */
export function nameCharacter(char: string): string {
  const code = `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return /\p{C}/u.test(char) ? code : `"${char}" (${code})`;
}

export function pressForChar(char: string): Press {
  if (char === '\n') return { key: 'ENTER' };
  if (hasGlyph(char)) return { key: keyForChar(char), meaning: { kind: 'char', char } };
  throw new Refusal(say.noSuchCharacter(nameCharacter(char)));
}

export function pressesForText(text: string): Press[] {
  if (text.length > MAX_TYPED_CHARACTERS) {
    throw new Refusal(say.tooMuchToType(MAX_TYPED_CHARACTERS));
  }
  return Array.from(plainText(text), pressForChar);
}

export function editingPress(control: HostControl): Press {
  return { key: undefined, meaning: { kind: 'control', control } };
}
