import accents from '../../roms-free/font-accents.txt?raw';
import sheet from '../../roms-free/font.txt?raw';
import { readPictureSheet } from './pictures.ts';

const BLANK = new Uint8Array(5);
const GLYPHS = readPictureSheet(sheet).set(' ', BLANK);

/** These can be shown, but not typed. */
const ACCENTED = readPictureSheet(accents);
const STAND_INS: Partial<Record<string, string>> = {
  '’': "'",
  '«': '"',
  '»': '"',
  '\u00A0': ' ',
  '\u202F': ' ',
};

/** Whether the machine has the character, so that it can be typed. */
export function hasGlyph(char: string): boolean {
  return GLYPHS.has(char);
}

/** A letter whose accent the font lacks is shown without it. */
function findGlyph(char: string): Uint8Array | undefined {
  return (
    GLYPHS.get(char) ?? ACCENTED.get(char) ?? GLYPHS.get(STAND_INS[char] ?? char.normalize('NFD').charAt(0))
  );
}

export function canShow(char: string): boolean {
  return findGlyph(char) !== undefined;
}

/** The five columns of a character; blank for one that cannot be shown. */
export function glyph(char: string): Uint8Array {
  return findGlyph(char) ?? BLANK;
}
