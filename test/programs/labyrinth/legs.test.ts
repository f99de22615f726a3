import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/machine/random.ts';
import { FIRST_DAY, legsWon } from '../../../src/programs/labyrinth/daily.ts';
import { dailyGame, levelGame } from '../../../src/programs/labyrinth/game.ts';
import { LEVELS } from '../../../src/programs/labyrinth/ladder.ts';
import { MODES } from '../../../src/programs/labyrinth/modes.ts';
import { dotsOf } from '../../at-the-machine.ts';
import { openAt, playLegs, readLeg, tintOf, wallOf } from './in-the-maze.ts';
import { playHolding } from './model-players.ts';

const shownDots = ({ pc, guide }) => dotsOf(pc.lcd.columns, guide.loupe.from, guide.loupe.to).join('');
const clearDots = (machine) => shownDots(machine).replaceAll('#', '').length;

it('shows a leg for as long as you like, on the clock, and masks it at the first step', () => {
  const machine = openAt('level-6');
  machine.pc.advance(30);
  expect(machine.pc.lcd.text.trim()).toBe('30s');
  const [first] = readLeg(machine);
  machine.press(first);
  expect(clearDots(machine)).toBe(2);
});

it('shows no more of the maze than the columns of the leg', () => {
  const { pc, guide } = openAt('level-20');
  expect(guide.loupe.to).toBeLessThan(30);
  expect(new Set(pc.lcd.columns.slice(guide.loupe.to, 105))).toEqual(new Set([0x7f]));
});

it('marks a flag with its own picture and sound, and shows the next leg at once', () => {
  const machine = openAt('level-6');
  const { pc, sounds } = machine;
  const flag = tintOf(machine, 'green');
  playLegs(machine, 2);
  expect([pc.lcd.text.trim(), sounds.at(-1).length]).toEqual(['1/2', 2]);
  expect(dotsOf(pc.lcd.columns, 107, 116)[0]).toBe('.#######.');
  expect(tintOf(machine, 'amber')).toMatchObject({ x: flag.x, y: flag.y });
  expect(readLeg(machine).length).toBeGreaterThan(9);
});

it('forgives one press too many at a flag', () => {
  const machine = openAt('level-6');
  const route = readLeg(machine);
  machine.press(...route, route.at(-1));
  expect(machine.labyrinth.view).toMatchObject({ scene: 'look', legs: [0], bumps: 0 });
});

it('loses a leg at the third bump, shows its way with the clock stopped, and goes on from its flag', () => {
  const machine = openAt('level-6');
  const { pc, press, sounds } = machine;
  const [route, flag, wall] = [readLeg(machine), tintOf(machine, 'green'), wallOf(machine)];
  press(wall, wall, wall, wall, wall);
  expect([pc.lcd.text.trim(), sounds.at(-1).length]).toEqual(['LOST', 4]);
  expect(shownDots(machine).replaceAll('.', '')).toHaveLength(route.length + 1);
  pc.advance(2.5);
  expect(machine.labyrinth.view).toMatchObject({ scene: 'look', legs: [3], bumps: 0, seconds: 0 });
  expect(tintOf(machine, 'amber')).toMatchObject({ x: flag.x, y: flag.y });
  playLegs(machine, 0);
  expect([pc.lcd.text, machine.labyrinth.records.climbs]).toEqual(['1/2 LEGS  1.0s', []]);
});

it('charges a bump and no time for a peek, and refuses one that would lose the leg', () => {
  const machine = openAt('level-6');
  const { pc, press, guide, labyrinth } = machine;
  press('SPACE');
  expect(labyrinth.view.bumps).toBe(0);
  press(readLeg(machine)[0]);
  for (const bumps of [1, 2]) {
    press('SPACE');
    expect([labyrinth.view.bumps, clearDots(machine) > 20]).toEqual([bumps, true]);
    pc.advance(1);
  }
  press('SPACE');
  expect([labyrinth.view.bumps, clearDots(machine), guide.labels[0][3], pc.lcd.text.trim()]).toEqual([
    2,
    2,
    '',
    '2s',
  ]);
});

it('does not repeat a held key', () => {
  const machine = openAt('level-6');
  machine.pc.machine.keyDown({ key: 'RIGHT' });
  machine.pc.advance(3);
  expect(machine.labyrinth.view).toMatchObject({ moves: 1, bumps: 0 });
});

it('can be won by ear, and names no wall but the one that was hit', () => {
  const { pc, press, guide } = openAt('level-12');
  const said = [];
  while (guide.isSteering) {
    const way = [...guide.spoken.text.matchAll(/(up|down|left|right) (\d+)/g)];
    pc.advance(1);
    if (said.length === 0) press('LEFT');
    for (const [, side, steps] of way)
      for (let step = 0; step < steps; step++) {
        said.push(guide.spoken.text);
        press(side.toUpperCase());
      }
  }
  expect(pc.lcd.text).toContain('CHEERS');
  expect(said.filter((text) => text.includes('Wall'))).toEqual(['Wall, left! Column 0, row 3.']);
});

it('never shows a passage under the mask, whatever is pressed', () => {
  const keys = fc.constantFrom('UP', 'DOWN', 'LEFT', 'RIGHT');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3000), keys), { minLength: 20 }), (presses) => {
      const machine = openAt('level-1');
      const walked = new Set(['0,3']);
      for (const [ms, key] of presses) {
        machine.pc.advance(ms / 1000);
        machine.press(key);
        if (!machine.guide.isSteering) return;
        const { x, y } = tintOf(machine, 'amber');
        expect(clearDots(machine)).toBeLessThanOrEqual(walked.add(`${x},${y}`).size);
      }
    }),
    { numRuns: 30 },
  );
});

describe('a model player', () => {
  const year = Array.from({ length: 365 }, (_, day) => dailyGame(FIRST_DAY + day, MODES.daily));
  const levels = LEVELS.map(levelGame);
  const legsADay = (held) => {
    const random = new Random(1);
    return year.reduce((sum, game) => sum + legsWon(playHolding(held, game, random)), 0) / year.length;
  };
  const levelsWon = (held, seed) =>
    levels
      .filter((game) =>
        playHolding(held, game, new Random(seed)).every((bumps) => bumps < game.rules.losingBump),
      )
      .map(({ level }) => level);

  it('who holds nothing wins under half a leg a day, and no level above 3', () => {
    expect(legsADay(0)).toBeLessThan(0.5);
    const tries = Array.from({ length: 200 }, (_, seed) => levelsWon(0, seed));
    expect(tries.filter((won) => won.slice(0, 3).join() !== '1,2,3')).toEqual([]);
    // Pure luck finds the way through one of the other seventeen now and then.
    expect(tries.flat().filter((level) => level > 3).length / 200 / 17).toBeLessThan(0.002);
  });

  it('who holds seven turns wins about three legs a day', () => {
    expect(Math.abs(legsADay(7) - 3)).toBeLessThan(0.5);
  });

  it('who holds fourteen wins all', () => {
    expect([legsADay(14), levelsWon(14, 0)]).toEqual([5, LEVELS]);
  });
});

it('asks for longer legs as the levels rise', () => {
  const longest = LEVELS.map((level) =>
    Math.max(...levelGame(level).legs.map(({ straights }) => straights.length)),
  );
  expect(longest).toEqual(longest.toSorted((a, b) => a - b));
  expect([longest[0], longest.at(-1)]).toEqual([5, 14]);
});
