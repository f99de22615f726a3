import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrange, faceFor, PLOTTER_GAP, plotterSize } from '../../src/web/view/arrangement.ts';
import { keyAt } from '../../src/web/view/face.ts';

const needs = fc.record({
  room: fc.record({
    width: fc.integer({ min: 300, max: 2600 }),
    height: fc.integer({ min: 220, max: 1400 }),
  }),
  pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
  isTouch: fc.boolean(),
  wants: fc.constantFrom('keypad', 'likeness', 'pad', 'display'),
});
const SLACK = 0.51;
const contains = (outer, { x, y, width, height }) =>
  x > outer.x - SLACK &&
  y > outer.y - SLACK &&
  x + width < outer.x + outer.width + SLACK &&
  y + height < outer.y + outer.height + SLACK;
const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.01;

it('fits every key and the LCD into any room, with no overlap', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const face = faceFor(wanted);
      const whole = { x: 0, y: 0, width: face.width, height: face.height };
      const targets = face.keys.map(({ target }) => target);
      expect(new Set(face.keys.map(({ key }) => key)).size).toBe({ pad: 10, display: 6 }[wanted.wants] ?? 65);
      expect(contains({ x: 0, y: 0, ...wanted.room }, whole) && contains(face.glass, face.matrix)).toBe(true);
      expect(targets.filter((a) => !contains(whole, a) || overlap(a, face.glass))).toEqual([]);
      expect(targets.filter((a) => targets.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
  );
});

it('never squashes a face, keeps the bezel on the panel, and fills the glass with dots', () => {
  const aspects = {
    true: [2.26, 2.27],
    tall: [0.7, 1.2],
    wide: [1.7, 2.5],
    pad: [1.3, 3.93],
    display: [2.8, 4.4],
  };
  fc.assert(
    fc.property(needs, (wanted) => {
      const { kind, width, height, panel, bezel, glass, matrix } = faceFor(wanted);
      expect(width / height).toBeGreaterThan(aspects[kind][0]);
      expect(width / height).toBeLessThan(aspects[kind][1]);
      expect(contains(panel, bezel)).toBe(true);
      expect(matrix.width / glass.width).toBeGreaterThan(0.88);
    }),
    { numRuns: 1000 },
  );
});

it('fits the plotter, with its paper, into the room too', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const { face, plotter } = arrange({ ...wanted, paper: 'printed' });
      fc.pre(plotter !== undefined);
      const { width, height } = plotterSize(plotter);
      const below = plotter.kind === 'docked' ? 0 : PLOTTER_GAP + face.height;
      const whole = {
        x: 0,
        y: 0,
        width,
        height: height + below,
      };
      expect([plotter.headroom > -SLACK, contains({ x: 0, y: 0, ...wanted.room }, whole)]).toEqual([
        true,
        true,
      ]);
    }),
  );
});

it('puts every dot on whole device pixels', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const { x, y, width, height } = faceFor(wanted).matrix;
      for (const pixels of [x, y, width / 156, height / 7].map((css) => css * wanted.pixelRatio)) {
        expect(pixels).toBeCloseTo(Math.round(pixels));
      }
    }),
  );
});

it('gives a touch between keys to the nearest', () => {
  const face = faceFor({ room: { width: 1300, height: 900 }, pixelRatio: 2, isTouch: true, wants: 'keypad' });
  expect([23, 28].map((mm) => keyAt(face, mm * face.mm, 36 * face.mm).key.name)).toEqual(['DEF', 'F1']);
});

it("gives every point of a key's button to that key, and no point of the LCD to any", () => {
  const share = fc.double({ min: 0.01, max: 0.99, noNaN: true });
  fc.assert(
    fc.property(needs, share, share, (wanted, across, down) => {
      const face = faceFor(wanted);
      const nameIn = ({ x, y, width, height }) =>
        keyAt(face, x + across * width, y + down * height)?.key.name;
      expect(face.keys.map(({ target }) => nameIn(target))).toEqual(face.keys.map(({ key }) => key.name));
      expect(nameIn(face.glass)).toBeUndefined();
    }),
    { numRuns: 1000 },
  );
});

it("gives a touch on a function key's label to that key", () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const face = faceFor(wanted);
      const { target } = face.keys.find(({ key }) => key.name === 'F3');
      expect(keyAt(face, target.x + target.width / 2, face.labelY).key.name).toBe('F3');
    }),
  );
});
