import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KEYS } from '../../src/machine/keys.ts';
import { switchOn } from '../at-the-machine.ts';

describe('the home menu', () => {
  it.each([
    ['F1', 'labyrinth'],
    ['F2', 'turtle'],
    ['F3', 'rps'],
    ['F4', 'basic'],
    ['DEF A', 'labyrinth'],
    ['DEF S', 'turtle'],
    ['DEF D', 'rps'],
  ])('%s opens %s, and BREAK leads back', (keys, program) => {
    const { pc, press } = switchOn();
    press(...keys.split(' '));
    expect(pc.program).toBe(program);
    press('ON');
    expect([pc.program, pc.lcd.text]).toEqual(['home', 'POCKET 1500  PICK A KEY']);
  });

  it('opens only what is offered', () => {
    const { pc, press, guide } = switchOn('home', { offered: ['rps'] });
    press('DEF', 'A', 'F2');
    expect([pc.program, guide.labels]).toEqual(['home', [['HAND GAME']]]);
  });

  it('never asks to be woken', () => expect(switchOn().pc.machine.idleMs).toBe(Infinity));
});

it('is blank and deaf while off, and goes on where it was', () => {
  const { pc, press } = switchOn('labyrinth');
  pc.advance(7.5);
  press('OFF', 'F2');
  pc.advance(60);
  expect([pc.lcd.text, pc.lcd.columns.some(Boolean), pc.lcd.annunciators.size]).toEqual(['', false, 0]);
  press('ON');
  expect(pc.lcd.text.trim()).toBe('2s');
});

it('goes home and tells the host when a program throws', () => {
  const { pc } = switchOn();
  const errors = [];
  pc.machine.onCrash = (error) => errors.push(error.message);
  pc.machine.device.random.below = () => {
    throw new Error('no luck');
  };
  pc.open('labyrinth');
  expect([pc.program, errors]).toEqual(['home', ['no luck']]);
});

describe.each(Object.keys(switchOn().pc.programs))('random keys in %s', (program) => {
  const key = fc.constantFrom(...KEYS.map(({ name }) => name));
  const phrase = fc.constantFrom(
    ...['\n', '\n\n', 'REPEAT 99999999 (', 'FD 3 RT ', ')\n', 'STOP\n', 'NEW\n', 'DISPLAY ', 'UNDO '],
    ...['10 GOTO 10\n', '20 INPUT A\n', 'RUN\n', 'LOCK\n'],
  );
  const actions = fc.array(
    fc.oneof(
      { weight: 8, arbitrary: fc.tuple(fc.constant('press'), key) },
      fc.tuple(fc.constantFrom('keyDown', 'keyUp'), key),
      { weight: 3, arbitrary: fc.tuple(fc.constant('phrase'), phrase) },
      fc.tuple(fc.constant('advance'), fc.constantFrom(0.01, 0.2, 0.6)),
    ),
    { minLength: 30, maxLength: 120 },
  );
  const play = (seed, list) => {
    const { pc } = switchOn(program, { seed, arcade: seed % 2 === 0 });
    const frames = [];
    for (const [action, value] of list) {
      if (action !== 'phrase') pc[action](value);
      else for (const char of value) pc.press({ '\n': 'ENTER', ' ': 'SPACE' }[char] ?? char);
      frames.push(pc.lcd.columns.join());
    }
    return { pc, frames };
  };

  it('throw nothing, and BREAK leads to a working machine', () => {
    fc.assert(
      fc.property(fc.nat(), actions, (seed, list) => {
        const { pc } = play(seed, list);
        for (let presses = 0; presses < 5; presses++) pc.press('ON');
        expect(pc.program).toBe('home');
        pc.press('F3');
        expect(pc.lcd.text).toMatch(/^ROUND 1/);
      }),
      { numRuns: 60 },
    );
  });

  it('give the same run for the same seed', () => {
    fc.assert(
      fc.property(fc.nat(), actions, (seed, list) => {
        expect(play(seed, list).frames).toEqual(play(seed, list).frames);
      }),
      { numRuns: 10 },
    );
  });
});

describe.each([
  ['rps', 'R', 9],
  ['basic', 'RND 1E9\n', 3],
  ['basic', 'RND 0\n', 3],
  ['basic', 'RANDOM\nRND 1E9\n', 3],
])('chance in %s, typing %j,', (program, text, times) => {
  /** What the LCD shows after each entry, for a few seeds on end: one game alone could repeat by luck. */
  const shown = (firstSeed) =>
    [0, 1, 2, 3, 4, 5].map((offset) => {
      const { pc } = switchOn(program, { seed: firstSeed + offset });
      return Array.from({ length: times }, () => {
        pc.type(text);
        pc.advance(10);
        return pc.lcd.text;
      });
    });

  it('comes from the seed alone', () => {
    expect(shown(1)).toEqual(shown(1));
    expect(shown(1)).not.toEqual(shown(100));
  });
});
