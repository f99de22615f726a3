import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BASIC_WORK } from '../../src/formats/saved/basic.ts';
import { readDocument } from '../../src/formats/saved/kind.ts';
import { enter, openBasic, pressAll } from '../programs/basic/at-the-keypad.ts';
import version2 from './saves/basic-version-2.json?raw';

const blank = { keys: ['', '', '', '', '', ''], caption: '' };
/** As the first release writes them. Every later one must read these. */
const PROGRAM = { image: 'AAoE8JdBDf8=' };
const WORKSPACE = {
  variables: [
    { name: 'A', values: [0.1] },
    { name: 'N1$', values: ['HI'] },
    { name: 'B', bounds: [1, 2], values: [0, 0, 0, -5] },
    { name: 'C$', bounds: [2], length: 3, values: ['', 'XYZ'] },
  ],
  reserve: [{ keys: ['RUN@', '', '', '', '', ''], caption: '' }, blank, blank],
  angle: 'GRAD',
  memory: [{ address: 256, bytes: 'AAk=' }],
  time: { value: 10203.04, wallMs: Date.UTC(1982, 6, 26, 9, 5, 30) },
};

function savedBy(pc) {
  const { document } = pc.programs.basic.work;
  document.amend('person');
  return document.folder.get();
}
const read = (work, version) => readDocument(BASIC_WORK, { version, text: JSON.stringify(work) }).data;

function restored(work, version = 2) {
  const pc = openBasic();
  pc.programs.basic.work.document.folder.takeIn('own', read(work, version));
  pc.machine.nudge();
  return pc;
}

const restoredOld = (changes = {}) => restored({ ...PROGRAM, workspace: { ...WORKSPACE, ...changes } }, 1);
const shown = (pc, entry) => enter(pc, entry).lcd.text.trim();

function expectAllThere(pc) {
  expect(shown(pc, 'PRINT N1$;C$(1);B(1,0);PEEK 257;ACS 0;TIME')).toBe('HIXYZ-5 9 100 10203.04');
  expect(pressAll(pc, 'F1').lcd.text.trim()).toBe('0.1');
}

test('what is typed is saved, and works again', () => {
  const pc = enter(openBasic(), 'TIME=10203.04', '10 PRINT A', 'A=.1,N1$="HI"', 'DIM B(1,2),C$(2)*3');
  enter(pc, 'B(1,0)=-5,C$(1)="XYZ"', 'GRAD', 'POKE 257,9');
  const changes = [];
  pc.programs.basic.work.document.folder.listen((change) => changes.push(change));
  pressAll(pc, 'SHIFT MODE F1').type('RUN@\n');
  expect(changes).toContainEqual({ key: 'own', isNew: true });
  const again = restored(savedBy(pc));
  expect(savedBy(again)).toEqual(savedBy(pc));
  expectAllThere(again);
});

test('a save of version 2 works again', () => expectAllThere(restored(JSON.parse(version2))));

test('a machine that has only calculated has nothing to save', () => {
  expect(savedBy(enter(openBasic(), 'RND 6+PEEK &7600', 'WAIT 5', 'PRINT "A";', '1/0'))).toBeUndefined();
});

test("the memory's size and the program's start are saved", () => {
  const pc = enter(openBasic({ memory: 2 }), '{MODE}NEW &4100', '{MODE}', '10 END');
  expect(shown(restored(savedBy(pc)), 'PRINT STATUS 2;STATUS 3;PEEK 0')).toBe('16647 18432 255');
});

test('a program alone comes back even into a machine that is too small for it', () => {
  const large = enter(openBasic(), ...Array.from({ length: 30 }, (_, n) => `${n + 1} REM ${'X'.repeat(70)}`));
  const small = openBasic({ memory: 2 });
  small.programs.basic.work.document.folder.takeIn('own', { image: savedBy(large).image });
  expect(small.programs.basic.image).toEqual(large.programs.basic.image);
});

describe('a save of version 1', () => {
  test('works again', () => expectAllThere(restoredOld()));

  test('leaves out variables that do not fit, and keeps the rest', () => {
    const huge = { name: 'H', bounds: [255, 255], values: [] };
    expectAllThere(restoredOld({ variables: [huge, ...WORKSPACE.variables] }));
  });

  test('lets variables win over POKEd bytes, and keeps the bytes beside them', () => {
    const memory = [0x6f00, 0x7800, 0x7900].map((address) => ({ address, bytes: btoa('\x07'.repeat(256)) }));
    const pc = restoredOld({ memory });
    expect(shown(pc, 'PRINT N1$;B(1,0);B(0,0);A;Z;PEEK &6F00;MEM')).toBe('HI-5 0 0.1 0 7 14131');
  });

  test('keeps RESERVE texts that are too long for memory, or that tokens would change', () => {
    const keys = ['1'.repeat(70), '2'.repeat(70), 'hello world', 'PRINT 5@', '', ''];
    const pc = restored(savedBy(restoredOld({ reserve: [{ keys, caption: 'MINE' }, blank, blank] })));
    expect(pc.machine.device.guide.labels[0]).toEqual(keys);
    expect(pressAll(pc, 'RCL').lcd.text).toBe('MINE');
    expect(shown(pc, 'PEEK &3857')).toBe('49');
  });
});

test.each(['', 'not base64', 'AAoE8Jc=', 5])('the damaged image %j is refused', (image) => {
  expect(v.is(BASIC_WORK.schema, image === '' ? {} : { image })).toBe(false);
});

test.each([1, 2])(
  'a damaged workspace of version %i is refused, or else works and saves again',
  (version) => {
    const sound = version === 1 ? WORKSPACE : savedBy(restoredOld()).workspace;
    const pathsIn = (value) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const damage = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(-1, 0, 1e-300, 9.9999999999e99, 32767, 0x7800, 0x6f00, 'A$', 'π'),
      fc.uint8Array({ minLength: 255, maxLength: 255 }).map((bytes) => Buffer.from(bytes).toString('base64')),
    );
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(sound)), damage, (path, value) => {
        const workspace = structuredClone(sound);
        path.slice(0, -1).reduce((part, key) => part[key], workspace)[path.at(-1)] = value;
        if (!read({ ...PROGRAM, workspace }, version)) return;
        const pc = restored({ ...PROGRAM, workspace }, version);
        expect(shown(pc, 'TIME+A/3')).toMatch(/\d$/);
        expect(read(savedBy(pc), 2).image).toBe(PROGRAM.image);
      }),
      { numRuns: 500 },
    );
  },
);
