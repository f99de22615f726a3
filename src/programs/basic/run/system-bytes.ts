/** The bytes of memory that tell of the device and of the run. */
import type { Device } from '../../../machine/device.ts';
import { mapDisplay } from '../../../machine/display-memory.ts';
import { glyph } from '../../../machine/font.ts';
import { AT } from '../memory/addresses.ts';
import { HEAP } from '../memory/heap.ts';
import { offsetOf } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import { characterOf } from '../text/characters.ts';

/** Programs read the font from the space on, to draw large letters. */
const FONT = { first: 0x20, count: 96, columns: 5 };
/** Programs look for this to see whether the plotter is attached. */
const PLOTTER_MARK = 77;
const GENERATIONS = { early: 6, late: 10 };
/** A character of this size fills the paper's width. */
const LARGEST_SIZE = 36;

export function mapSystemBytes({ memory, program }: WorkArea, device: Device): void {
  const { bytes } = memory;
  const { plotter, paper, settings } = device;
  const current = new Int32Array(memory.heap.buffer, HEAP.current, 1);
  const map = (start: number, read: () => number, write?: (byte: number) => unknown): void =>
    memory.addShadow({
      start,
      end: start + 1,
      publish: () => (bytes[start] = read()),
      adopt: () => write?.(bytes[start] as number),
    });
  const runningLine = (): number => program.lineAt(offsetOf(current[0] as number))?.number ?? 0;

  mapDisplay(memory, device);
  map(AT.runningLine, () => runningLine() >> 8);
  map(AT.runningLine + 1, runningLine);
  map(AT.plotterMode, () => (plotter.mode === 'graph' ? 0xff : 0));
  map(AT.plotterPen, () => paper.carriage.pen);
  map(
    AT.plotterRotation,
    () => plotter.rotation,
    (byte) => (plotter.rotation = byte & 3),
  );
  map(
    AT.plotterSize,
    () => plotter.size,
    (byte) => (plotter.size = Math.min(Math.max(1, byte), LARGEST_SIZE)),
  );
  map(AT.generation, () => GENERATIONS[settings.rom]);
  bytes[AT.plotterMark] = PLOTTER_MARK;
  for (let index = 0; index < FONT.count; index++) {
    const columns = glyph(characterOf(FONT.first + index));
    for (let column = 0; column < FONT.columns; column++)
      bytes[AT.font + index * FONT.columns + column] = columns[column] ?? 0;
  }
}
