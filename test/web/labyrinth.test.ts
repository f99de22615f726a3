import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LEVELS, sizeOf } from '../../src/programs/labyrinth/ladder.ts';
import { demonstrate } from '../../src/web/labyrinth/demonstration.ts';
import { foldToFit } from '../../src/web/labyrinth/folds.ts';
import { switchOn } from '../at-the-machine.ts';

const WIDTHS = LEVELS.map((level) => sizeOf(level).columns);

it('folds every maze into its box, with no row left empty', () => {
  const pixels = fc.integer({ min: 120, max: 2500 });
  fc.assert(
    fc.property(fc.constantFrom(...WIDTHS), pixels, pixels, (columns, boxWidth, boxHeight) => {
      const { rows, rowColumns, width, height, dotPixels } = foldToFit(columns, boxWidth, boxHeight);
      expect(Math.ceil(columns / rowColumns)).toBe(rows);
      expect(width * dotPixels).toBeLessThanOrEqual(boxWidth);
      expect(height * dotPixels).toBeLessThanOrEqual(boxHeight);
    }),
  );
});

it("gives every maze dots of 8 px on a small phone, even beside a game's result", () => {
  const smallest = Math.min(...WIDTHS.map((columns) => foldToFit(columns, 332, 200).dotPixels));
  expect(smallest).toBe(8);
});

it('wins a level in the attract loop, and asks for no initials', () => {
  const { pc } = switchOn('home', { arcade: true });
  for (const ms of demonstrate(pc.machine)) pc.machine.advance(ms);
  expect(pc.lcd.text).toMatch(/^LEVEL \d \*\*\*/);
});
