/** What RESERVE mode stores: a caption for each bank, and then a code and a tokenised text for each function key. */
import { BANKS } from '../../../machine/keypad.ts';
import { FUNCTION_KEYS } from '../../../machine/keys.ts';
import { LCD_CELLS } from '../../../machine/lcd.ts';
import type { Memory } from '../../../machine/memory.ts';
import { ERROR, fail } from '../errors.ts';
import { codeOf, shownText, STAND_IN, textIn, withoutAccents } from '../text/characters.ts';
import { listedText } from '../text/pieces.ts';
import { PROGRAM_OFFSET, RESERVE_OFFSET } from './addresses.ts';
import type { Layout } from './layout.ts';

const TEXTS_START = BANKS * LCD_CELLS;
const TEXTS_BYTES = 110;
/** The code of F1 in each bank. */
const FIRST_CODES = [0x01, 0x11, 0x09];
/** A key's text has no byte below this value, so a lower byte starts the next entry. */
const FIRST_CHARACTER = 0x20;

export const keyCode = (bank: number, key: number): number => (FIRST_CODES[bank] ?? 0) + key;

/** By key code, given all of RESERVE's bytes. */
export function keyTextsIn(bytes: Uint8Array): Map<number, number[]> {
  const entries = new Map<number, number[]>();
  let body: number[] = [];
  for (const byte of bytes.subarray(TEXTS_START, TEXTS_START + TEXTS_BYTES)) {
    if (byte === 0) break;
    if (byte < FIRST_CHARACTER) entries.set(byte, (body = []));
    else body.push(byte);
  }
  return entries;
}

export class Reserve {
  /** By key code: texts from older saves that memory could not hold as they were. They count until replaced. */
  outsized = new Map<number, string>();

  constructor(
    private readonly memory: Memory,
    private readonly layout: Layout,
  ) {}

  /** A view of all of it. */
  get bytes(): Uint8Array {
    const { base } = this.layout;
    return this.memory.bytes.subarray(base + RESERVE_OFFSET, base + PROGRAM_OFFSET);
  }

  /** For each bank, the text of each key. */
  get texts(): string[][] {
    const entries = keyTextsIn(this.bytes);
    return FIRST_CODES.map((first) =>
      FUNCTION_KEYS.map((_, key) => {
        const body = entries.get(first + key);
        return this.outsized.get(first + key) ?? (body ? listedText(Uint8Array.from(body)) : '');
      }),
    );
  }

  caption(bank: number): string {
    return bank < 0 ? '' : shownText(textIn(this.bytes.subarray(bank * LCD_CELLS, (bank + 1) * LCD_CELLS)));
  }

  setCaption(bank: number, text: string): void {
    const codes = Array.from(withoutAccents(text).slice(0, LCD_CELLS), (char) => codeOf(char) ?? STAND_IN);
    this.bytes.fill(0, bank * LCD_CELLS, (bank + 1) * LCD_CELLS).set(codes, bank * LCD_CELLS);
  }

  hasRoomFor(code: number, body: Uint8Array): boolean {
    return this.listWith(code, body).length <= TEXTS_BYTES;
  }

  setKey(code: number, body: Uint8Array): void {
    if (!this.hasRoomFor(code, body)) fail(ERROR.programFull);
    const list = this.listWith(code, body);
    this.bytes.fill(0, TEXTS_START).set(list, TEXTS_START);
    this.outsized.delete(code);
  }

  /** Replaces all texts and captions. */
  replace(bytes: Uint8Array = new Uint8Array()): void {
    this.bytes.fill(0).set(bytes.subarray(0, TEXTS_START + TEXTS_BYTES));
    this.outsized.clear();
  }

  /** The entry goes to the end of the list. An empty one is only removed. */
  private listWith(code: number, body: Uint8Array): number[] {
    const entries = keyTextsIn(this.bytes);
    entries.delete(code);
    if (body.length > 0) entries.set(code, [...body]);
    return [...entries].flat(2);
  }
}
