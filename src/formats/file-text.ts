/** A file of any kind as text. Only a program's listing can be read back; the others are for people. */
import { FUNCTION_KEYS } from '../machine/keys.ts';
import { LCD_CELLS } from '../machine/lcd.ts';
import type { Dump } from '../programs/basic/files/dump.ts';
import { hexByte, hexWord } from '../programs/basic/text/binary.ts';
import { elementsOf, type TapeVariable } from '../programs/basic/files/variable.ts';
import { boundsOf, holdsNumbers } from '../programs/basic/memory/head.ts';
import { keyCode, keyTextsIn } from '../programs/basic/memory/reserve.ts';
import { shownText, textIn } from '../programs/basic/text/characters.ts';
import { tailOf } from '../programs/basic/text/image.ts';
import { listedText } from '../programs/basic/text/pieces.ts';
import { writeListing } from './listing.ts';
import type { TapeFile } from './tape-file.ts';

const MARK = ' ?DAMAGED';
const ROW_BYTES = 16;
const BANK_NAMES = ['I', 'II', 'III'];

function markFor({ damage = [] }: Dump, from: number, to: number): string {
  return damage.some(({ start, end }) => start < to && end > from) ? MARK : '';
}

function codeRows(dump: Dump): string[] {
  return Array.from({ length: Math.ceil(dump.bytes.length / ROW_BYTES) }, (_, row) => {
    const [from, to] = [row * ROW_BYTES, (row + 1) * ROW_BYTES];
    const bytes = Array.from(dump.bytes.subarray(from, to), hexByte).join(' ');
    return `${hexWord(dump.address + from)}  ${bytes}${markFor(dump, from, to)}`;
  });
}

function reserveRows(dump: Dump): string[] {
  const { bytes } = dump;
  const texts = keyTextsIn(bytes);
  const rows = BANK_NAMES.flatMap((name, bank) => [
    `${name} "${shownText(textIn(bytes.subarray(bank * LCD_CELLS, (bank + 1) * LCD_CELLS)))}"`,
    ...FUNCTION_KEYS.flatMap((key, index) => {
      const body = texts.get(keyCode(bank, index));
      return body ? `${name} ${key}: ${listedText(Uint8Array.from(body)).trimEnd()}` : [];
    }),
  ]);
  return rows.map((row) => row + markFor(dump, 0, bytes.length));
}

/** Variables have no names on a tape, so they are numbered: `2$(0,1)` is an element of the second. */
function variableRows(variable: TapeVariable, index: number): string[] {
  const bounds = boundsOf(variable.head);
  const row = (bounds.at(-1) ?? 0) + 1;
  const name = `${index + 1}${holdsNumbers(variable.head) ? '' : '$'}`;
  const rows = elementsOf(variable).map((element, at) => {
    const subscripts =
      bounds.length > 0 ? `(${[Math.floor(at / row), at % row].slice(-bounds.length).join()})` : '';
    const value = typeof element === 'number' ? String(element).toUpperCase() : `"${shownText(element)}"`;
    return `${name}${subscripts} = ${value}`;
  });
  return rows.map((text) => text + (variable.isDamaged ? MARK : ''));
}

/** Whether its text can be read back to the same file. */
export function fitsText(file: TapeFile): boolean {
  return file.kind === 'basic' && tailOf(file.image).length === 0;
}

export function writeText(file: TapeFile): string {
  if (file.kind === 'basic') return writeListing(file.image);
  const rows =
    file.kind === 'data'
      ? file.variables.flatMap(variableRows)
      : (file.kind === 'code' ? codeRows : reserveRows)(file);
  return rows.map((row) => `${row}\n`).join('');
}
