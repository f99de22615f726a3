/** The system's routines for the LCD. A screen address has its quarter in the page, from &74, and two bytes a column. */
import { DOT_PAGES, QUARTER } from '../../../../machine/display-memory.ts';
import { CELL_COLUMNS, LCD_CELLS, LCD_COLUMNS } from '../../../../machine/lcd.ts';
import { LineEditor } from '../../../../machine/line-editor.ts';
import { unmirrored } from '../../../../machine/memory.ts';
import { AT } from '../../memory/addresses.ts';
import { standardForm } from '../../numbers/notation.ts';
import { characterOf, shownText } from '../../text/characters.ts';
import { listedPiece, piecesOf } from '../../text/pieces.ts';
import { codesAt, type Parts, type Routines } from '../routine.ts';
import { valueInRx } from './numbers.ts';

const FIRST_PAGE = 0x74;
const COLUMN_BYTES = 2;
const CHARACTER_CYCLES = 1400;
const FIRST_BLANK_CODE = 0x80;

const INPUT_BUFFER = 0x7bb0;
const INPUT_BUFFER_BYTES = 80;
const END_OF_INPUT = 0x0d;
/** Says what E8CA shows. */
const SHOWING = 0x7880;
const SHOWS = { result: 0x20, cursor: 0x40 };

const screenAddressOf = (column: number): number =>
  ((FIRST_PAGE + Math.floor(column / QUARTER)) << 8) | ((column % QUARTER) * COLUMN_BYTES);
const columnAt = (address: number): number =>
  ((address >> 8) - FIRST_PAGE) * QUARTER + Math.floor((address & 0xff) / COLUMN_BYTES);
const nextScreenAddress = (address: number): number =>
  (address & 0xff) + COLUMN_BYTES < QUARTER * COLUMN_BYTES ? address + COLUMN_BYTES : (address | 0xff) + 1;

const cursorOf = ({ memory }: Parts): number => memory.bytes[AT.cursorColumn] as number;

/** The right half of the LCD has the high digits of its bytes. */
function drawColumn({ processor }: Parts, address: number, dots: number): void {
  const shift = columnAt(address & 0xff00) < LCD_COLUMNS / 2 ? 0 : 4;
  const put = (at: number, digit: number): void =>
    processor.write(at, (processor.read(at) & (0xf0 >> shift)) | (digit << shift));
  put(address, dots & 0xf);
  put(address + 1, dots >> 4);
}

/** It goes through the LCD, so that it counts as text. */
function drawCharacter({ device, memory }: Parts, column: number, code: number): void {
  if (column < 0 || column >= LCD_COLUMNS) return;
  const count = Math.min(CELL_COLUMNS, LCD_COLUMNS - column);
  const places = Array.from({ length: count }, (_, index) => unmirrored(screenAddressOf(column + index)));
  for (const place of places) memory.adopt(place, place + COLUMN_BYTES);
  device.lcd.print(column, code < FIRST_BLANK_CODE ? characterOf(code) : ' ');
  for (const place of places) memory.publish(place, place + COLUMN_BYTES);
}

function publishDots({ memory }: Parts): void {
  for (const { start, end } of DOT_PAGES) memory.publish(start, end);
}

/** Gives the column after the text, or 0 if it has reached the right edge, which sets C. */
function drawText(parts: Parts, column: number, codes: string): number {
  let next = column;
  parts.registers.C = 0;
  for (const code of codes) {
    parts.processor.cycles += CHARACTER_CYCLES;
    drawCharacter(parts, next, code.charCodeAt(0));
    next += CELL_COLUMNS;
    if (next < LCD_COLUMNS) continue;
    parts.registers.C = 1;
    return 0;
  }
  return next;
}

function typeText(parts: Parts, codes: string): void {
  parts.memory.bytes[AT.cursorColumn] = drawText(parts, cursorOf(parts), codes);
}

function testCursor(parts: Parts): void {
  parts.registers.A = cursorOf(parts);
  parts.registers.C = Number(cursorOf(parts) >= LCD_COLUMNS);
}

function showLine(parts: Parts): void {
  const { device, memory, registers } = parts;
  const showing = memory.bytes[SHOWING] as number;
  const buffer = memory.bytes.subarray(INPUT_BUFFER, INPUT_BUFFER + INPUT_BUFFER_BYTES);
  const end = buffer.indexOf(END_OF_INPUT);
  const pieces = piecesOf(end < 0 ? buffer : buffer.subarray(0, end));
  if (showing & SHOWS.result) {
    const value = valueInRx(parts);
    device.lcd.show(typeof value === 'string' ? shownText(value) : standardForm(value).padStart(LCD_CELLS));
  } else if (showing & SHOWS.cursor) {
    const editor = new LineEditor();
    editor.set(pieces.map(listedPiece), pieces.filter(({ at }) => INPUT_BUFFER + at < registers.Y).length);
    editor.draw(device.lcd);
  } else device.lcd.show(pieces.map(listedPiece).join(''));
  publishDots(parts);
}

const characterInA = ({ registers }: Parts): string => String.fromCharCode(registers.A);

export const DISPLAY_ROUTINES: Routines = {
  0xed4d: {
    cycles: 0,
    run(parts) {
      typeText(parts, characterInA(parts));
      parts.registers.A = 0;
    },
  },
  0xed57: {
    cycles: 0,
    run(parts) {
      drawText(parts, cursorOf(parts), characterInA(parts));
      parts.registers.A = 0;
    },
  },
  0xed5b: {
    vector: 0x8a,
    cycles: CHARACTER_CYCLES,
    run(parts) {
      const { registers } = parts;
      drawCharacter(parts, columnAt(registers.X), registers.A);
      for (let count = 0; count < CELL_COLUMNS; count++) registers.X = nextScreenAddress(registers.X);
      registers.A = 0;
    },
  },
  0xed00: {
    vector: 0x92,
    cycles: 200,
    run: (parts) => typeText(parts, codesAt(parts, parts.registers.U, parts.registers.A)),
  },
  0xed3b: {
    cycles: 200,
    run(parts) {
      drawText(parts, 0, codesAt(parts, parts.registers.U, parts.registers.XL));
    },
  },

  0xedf6: {
    vector: 0x88,
    cycles: 155,
    run(parts) {
      const { registers } = parts;
      drawColumn(parts, registers.X, registers.A);
      registers.X = nextScreenAddress(registers.X);
    },
  },
  0xedef: {
    cycles: 300,
    run(parts) {
      if (cursorOf(parts) < LCD_COLUMNS)
        drawColumn(parts, screenAddressOf(cursorOf(parts)), parts.registers.A);
    },
  },

  0xee1f: {
    vector: 0x8c,
    cycles: 110,
    run: (parts) => (parts.registers.X = screenAddressOf(cursorOf(parts))),
  },
  0xee22: { cycles: 100, run: ({ registers }) => (registers.X = screenAddressOf(registers.A)) },
  0xedab: { vector: 0x90, cycles: 30, run: testCursor },
  0xedb1: {
    vector: 0x8e,
    cycles: 90,
    run(parts) {
      parts.memory.bytes[AT.cursorColumn] = Math.min(cursorOf(parts) + 1, LCD_COLUMNS);
      testCursor(parts);
    },
  },
  0xecae: { cycles: 50, run: ({ system }) => (system.heldColumn = undefined) },

  0xee71: {
    vector: 0xf2,
    cycles: 2700,
    run(parts) {
      parts.device.lcd.clear();
      publishDots(parts);
    },
  },
  0xe8ca: { cycles: LCD_CELLS * CHARACTER_CYCLES, run: showLine },
};
