import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLOTTER_MM, plotterPlaceIn } from '../../src/web/plotter/place.ts';
import { layOut } from '../../src/web/view/layout.ts';
import { keyAt } from '../../src/web/view/face.ts';

const needs = fc
  .record({
    room: fc.record({
      width: fc.integer({ min: 300, max: 2600 }),
      height: fc.integer({ min: 290, max: 1400 }),
    }),
    pixelRatio: fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3),
    isTouch: fc.boolean(),
    model: fc.constantFrom('keypad', 'steering', 'likeness', 'pad', 'display'),
    arrangement: fc.constantFrom('above', 'strip', 'gallery', 'beside', 'alone'),
    hasStatus: fc.boolean(),
    hasAside: fc.boolean(),
    mayDock: fc.boolean(),
  })
  .map((wanted) => ({
    ...wanted,
    hasCompanion: true,
    isPhone: wanted.room.width <= 640 || wanted.room.height <= 430,
  }));
const faceFor = (wanted) => layOut(wanted).face;
/** Below the tallest header, which is the kiosk's. */
const inWindow = (width, height, more) => ({
  room: { width, height: height - 60 },
  ...{
    pixelRatio: 1,
    isTouch: false,
    isPhone: false,
    model: 'keypad',
    hasStatus: true,
    hasCompanion: true,
    ...more,
  },
});
const SLACK = 0.51;
const contains = (outer, { x, y, width, height }) =>
  x > outer.x - SLACK &&
  y > outer.y - SLACK &&
  x + width < outer.x + outer.width + SLACK &&
  y + height < outer.y + outer.height + SLACK;
const overlap = (a, b, slack = 0.01) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > slack;

it('fits every key and the LCD into any room, with no overlap', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const face = faceFor(wanted);
      const whole = { x: 0, y: 0, width: face.width, height: face.height };
      const targets = face.keys.map(({ target }) => target);
      const keys = new Set(face.keys.map(({ key }) => key));
      if (!face.template) expect(keys.size).toBe({ pad: 10, display: 6 }[wanted.model] ?? 65);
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
    pad: [1.15, 3.93],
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

it('keeps the computer, its status line and its companions apart and in the room', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const { computer, status, companion, aside, isDocked } = layOut(wanted);
      const parts = [computer, status, ...(wanted.arrangement === 'alone' || isDocked ? [] : [companion])];
      if (aside && wanted.hasAside) parts.push(aside);
      expect(parts.filter((part) => !contains({ x: 0, y: 0, ...wanted.room }, part))).toEqual([]);
      expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b, SLACK)))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

it('gives the LCD its share of every window from 4:3 to 16:10, and leaves the companion its room', () => {
  const shares = { above: 0.4, strip: 0.4, gallery: 0.3, beside: 0.3 };
  for (let width = 1024; width <= 1920; width += 3)
    for (const aspect of [4 / 3, 1.5, 1.6])
      for (const pixelRatio of [1, 1.25, 2])
        for (const [arrangement, share] of Object.entries(shares)) {
          const { face, companion } = layOut(
            inWindow(width, width / aspect, {
              pixelRatio,
              arrangement,
              hasStatus: arrangement !== 'gallery',
              mayDock: width % 2 === 0,
            }),
          );
          if (
            face.kind !== 'true' ||
            face.matrix.width < share * width ||
            Math.min(companion.width, companion.height) < 155
          )
            expect.fail(`${arrangement} at ${width}, ${aspect}, ${pixelRatio}x`);
        }
});

it('has the computer at one place at home, in a game and in BASIC, except on a phone', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      fc.pre(!wanted.isPhone);
      const [home, ...others] = [
        { arrangement: 'above', model: 'likeness', hasStatus: false },
        { arrangement: 'above', model: 'steering', hasStatus: true },
        { arrangement: 'strip', model: 'keypad', hasStatus: true, hasCompanion: false },
      ].map((view) => layOut({ ...wanted, ...view }).computer);
      expect(others).toEqual([home, home]);
    }),
  );
});

it.each(['744x1133', '768x950', '820x1100', '1024x1290', '960x600', '1024x690', '1180x820', '1366x950'])(
  'lays four arrows of 56 px over the number keys of a tablet of %s, with a dead spot between them',
  (size) => {
    const face = faceFor(
      inWindow(...size.split('x').map(Number), { arrangement: 'above', model: 'steering', pixelRatio: 2 }),
    );
    const arrows = face.keys.filter(({ arrow }) => arrow);
    expect(arrows.map(({ arrow, key }) => `${arrow} ${key.name}`)).toEqual([
      'UP 8',
      'LEFT 4',
      'RIGHT 6',
      'DOWN 2',
    ]);
    expect(Math.min(...arrows.flatMap(({ target }) => [target.width, target.height]))).toBeGreaterThanOrEqual(
      56,
    );
    const [up, left] = arrows.map(({ target }) => target);
    expect(keyAt(face, up.x + up.width / 2, left.y + left.height / 2)).toBeUndefined();
  },
);

it('fits the plotter into its place', () => {
  fc.assert(
    fc.property(needs, (wanted) => {
      const layout = layOut({ ...wanted, arrangement: 'beside' });
      const { kind, mm } = plotterPlaceIn(layout.companion, layout);
      const { x, y } = layout.companion;
      expect(
        contains(layout.companion, {
          x,
          y,
          width: PLOTTER_MM[kind].width * mm,
          height: PLOTTER_MM[kind].height * mm,
        }),
      ).toBe(true);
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
  const face = faceFor(inWindow(1300, 900, { arrangement: 'alone' }));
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
