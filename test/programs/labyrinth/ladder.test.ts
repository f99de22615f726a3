import { expect, it } from 'vitest';
import { dotsOf, switchOn } from '../../at-the-machine.ts';
import { openAt, playLegs, winLegs } from './in-the-maze.ts';

function winIn(machine, seconds, bumps = 0) {
  machine.pc.advance(seconds - 1);
  playLegs(machine, bumps);
}

it('runs nothing from the home screen until the player is ready', () => {
  const { pc, press, guide } = switchOn();
  press('F1');
  expect([pc.lcd.text, pc.machine.idleMs]).toEqual(['LEVEL 1 ---  READY?', Infinity]);
  press('ENTER');
  expect([pc.lcd.text.trim(), guide.place]).toEqual(['LEVEL 1', 'level-1']);
});

it.each([
  [2, 15, '***'],
  [3, 15, '**-'],
  [2, 15.1, '**-'],
  [9, 15.1, '*--'],
])('gives the first level with %i bumps in %f s the stars %s', (bumps, seconds, stars) => {
  const round = openAt('level-1');
  winIn(round, seconds, bumps);
  round.pc.advance(3);
  expect(round.pc.lcd.text).toBe(`LEVEL 1 ${stars}  ${seconds.toFixed(1)}s`);
});

it('leads from each level to the next, up to the top', () => {
  const machine = openAt('level-1');
  for (let level = 1; level <= 20; level++) {
    expect(machine.pc.lcd.text.trim()).toBe(`LEVEL ${level}`);
    winLegs(machine);
    machine.pc.advance(6);
    expect(machine.pc.lcd.text).toBe(level < 20 ? 'NEXT LEVEL? (Y/N)' : 'AGAIN? (Y/N)');
    machine.press(level < 20 ? 'ENTER' : 'N');
  }
  expect(machine.pc.lcd.text).toBe('LEVEL 20 ***  READY?');
});

it('remembers its place and the best stars, and lets the arrows pick an open level', () => {
  const round = openAt('level-1');
  const { pc, press, labyrinth } = round;
  for (const seconds of [30, 5, 40]) {
    winIn(round, seconds);
    press('R');
  }
  expect(labyrinth.records.climbs).toEqual([{ level: 1, stars: 3, tenths: 50, inLegs: true }]);
  press('ON', 'F1', 'RIGHT');
  expect(pc.lcd.text).toBe('LEVEL 2 ---  READY?');
  press('LEFT', 'LEFT');
  expect(pc.lcd.text).toBe('LEVEL 1 ***  READY?');
});

it('opens no level for giving up', () => {
  const { pc, press } = openAt('level-1');
  press('G');
  pc.advance(0.5);
  press('G', 'N');
  expect(pc.lcd.text).toBe('LEVEL 1 ---  READY?');
});

it('opens no lower level for a win at an address', () => {
  const machine = openAt('level-19');
  winLegs(machine);
  machine.press('N');
  const seen = [0, 1, 2].map(() => [machine.pc.lcd.text.slice(0, 8).trim(), machine.press('RIGHT')][0]);
  expect(seen).toEqual(['LEVEL 1', 'LEVEL 19', 'LEVEL 20']);
});

it('has its own sound and a cup for a record, and neither for a first or a slower time', () => {
  const machine = openAt('level-1');
  const marks = [9, 12, 5].map((seconds) => {
    winIn(machine, seconds);
    machine.pc.advance(3);
    const mark = [machine.sounds.at(-1).length, dotsOf(machine.pc.lcd.columns, 147, 156)[0]];
    machine.press('R');
    return mark;
  });
  expect(marks).toEqual([
    [6, '.........'],
    [6, '.........'],
    [7, '#########'],
  ]);
});
