/** The LCD's dots and annunciators, where they lie in memory. */
import type { Keypad } from './keypad.ts';
import type { Annunciator, Lcd } from './lcd.ts';
import type { Memory, Shadow } from './memory.ts';

/** The LCD has four quarters of this many columns. */
export const QUARTER = 39;
/** Each page holds two quarters of the LCD, half the display apart. */
const PAGES = [0x7600, 0x7700];
export const DOT_PAGES = PAGES.map((start) => ({ start, end: start + 2 * QUARTER }));

export const LATCHES = 0x764e;
const [BUSY, SHIFT, SMALL, DEF] = [0x01, 0x02, 0x08, 0x80];
const BANK_BITS = [0x40, 0x20, 0x10];

export const MODES = 0x764f;
export const MODE_BITS = { DE: 0x01, G: 0x02, RAD: 0x04, RESERVE: 0x10, PRO: 0x20, RUN: 0x40 } as const;

/** A byte holds the upper or the lower four dots of two columns. */
function dots({ bytes }: Memory, lcd: Lcd, page: number, firstColumn: number): Shadow {
  const { columns } = lcd;
  const byteAt = (address: number): number => {
    const [column, shift] = [firstColumn + ((address - page) >> 1), (address & 1) * 4];
    const [low, high] = [columns[column] as number, columns[column + 2 * QUARTER] as number];
    return ((low >> shift) & 0xf) | (((high >> shift) & 0xf) << 4);
  };
  const put = (column: number, shift: number, digit: number): void => {
    const changed = ((columns[column] as number) & ~(0xf << shift)) | (digit << shift);
    if (changed !== columns[column]) lcd.draw(column, [changed]);
  };
  return {
    start: page,
    end: page + 2 * QUARTER,
    publish(start, end) {
      for (let address = start; address < end; address++) bytes[address] = byteAt(address);
    },
    adopt(start, end) {
      for (let address = start; address < end; address++) {
        const [column, shift] = [firstColumn + ((address - page) >> 1), (address & 1) * 4];
        put(column, shift, (bytes[address] as number) & 0xf);
        put(column + 2 * QUARTER, shift, (bytes[address] as number) >> 4);
      }
    },
  };
}

function latches({ bytes }: Memory, lcd: Lcd, keypad: Keypad): Shadow {
  const { modifiers } = keypad;
  return {
    start: LATCHES,
    end: LATCHES + 1,
    publish() {
      bytes[LATCHES] =
        (lcd.annunciators.has('BUSY') ? BUSY : 0) |
        (modifiers.shift ? SHIFT : 0) |
        (modifiers.small ? SMALL : 0) |
        (modifiers.def ? DEF : 0) |
        (BANK_BITS[keypad.bank] ?? 0);
    },
    adopt() {
      const has = (bit: number): boolean => ((bytes[LATCHES] as number) & bit) !== 0;
      lcd.light('BUSY', has(BUSY));
      [modifiers.shift, modifiers.small, modifiers.def] = [has(SHIFT), has(SMALL), has(DEF)];
      keypad.bank = BANK_BITS.findIndex(has);
    },
  };
}

/** The annunciators are set from this byte. */
function modes({ bytes }: Memory, lcd: Lcd): Shadow {
  const lamps = Object.entries(MODE_BITS) as [Annunciator, number][];
  return {
    start: MODES,
    end: MODES + 1,
    adopt() {
      for (const [name, bit] of lamps) lcd.light(name, ((bytes[MODES] as number) & bit) !== 0);
    },
  };
}

export function mapDisplay(memory: Memory, { lcd, keypad }: { lcd: Lcd; keypad: Keypad }): void {
  PAGES.forEach((page, index) => memory.addShadow(dots(memory, lcd, page, index * QUARTER)));
  memory.addShadow(latches(memory, lcd, keypad));
  memory.addShadow(modes(memory, lcd));
}
