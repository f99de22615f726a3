import fc from 'fast-check';
import { expect, it } from 'vitest';
import { foldToFit } from '../../src/web/view/folds.ts';

const pixels = fc.integer({ min: 160, max: 2500 });
const room = fc.record({ width: pixels, height: pixels });

it('shows every column of a stretch once and in order, within the room', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.integer({ min: 5, max: 105 }), room, (from, columns, room) => {
      const { runs, width, height } = foldToFit(from, from + columns, room, 1);
      const shown = runs.filter(({ alpha }) => alpha === 1);
      expect([from, ...shown.map(({ to }) => to)]).toEqual([...shown.map((run) => run.from), from + columns]);
      expect([width <= room.width, height <= room.height]).toEqual([true, true]);
      expect(
        runs.filter(({ box }) => box.x < 0 || box.x + box.width > width || box.y + box.height > height),
      ).toEqual([]);
    }),
  );
});

it('folds only where the dots would fall under 8 px', () => {
  const rowsIn = (width) => foldToFit(0, 105, { width, height: 600 }, 1).rows;
  expect([840, 839, 440, 439].map(rowsIn)).toEqual([1, 2, 2, 3]);
});

it('never folds the whole line, and gives it all the width of a phone', () => {
  expect(foldToFit(0, 156, { width: 732, height: 900 }, 2)).toMatchObject({
    rows: 1,
    width: 732,
    height: 49,
  });
});
