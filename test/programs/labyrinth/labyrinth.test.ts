import { describe, expect, it } from 'vitest';
import { dotsOf, switchOn } from '../../at-the-machine.ts';
import { solve } from '../../solve.ts';
import { finishIn, openAt, start } from './in-the-maze.ts';

const clearDots = ({ lcd }) => dotsOf(lcd.columns, 0, 105).join('').replaceAll('#', '').length;

describe('a round', () => {
  it('shows the maze for 3 s, then wipes the mask over it in about 2, ticking', () => {
    const { pc, press, sounds } = switchOn('labyrinth');
    const maze = pc.lcd.columns.slice(0, 105);
    pc.advance(2.99);
    expect(pc.lcd.columns.slice(0, 105)).toEqual(maze);
    pc.advance(1.01);
    press('RIGHT', 'UP');
    expect([...pc.lcd.columns.slice(0, 50)]).toEqual(Array(50).fill(0x7f));
    expect(pc.lcd.columns.slice(55, 105)).toEqual(maze.slice(55));
    pc.advance(1.05);
    expect([...pc.lcd.columns.slice(0, 105)]).toEqual([0x77, ...Array(104).fill(0x7f)]);
    expect(sounds.filter((sound) => sound.length === 1).length).toBe(21);
  });

  it('blinks the dot, runs the clock, and leaves the path clear', () => {
    const { pc, press, route } = start();
    press(...route.slice(0, 10));
    expect(clearDots(pc)).toBe(11);
    pc.advance(0.5);
    expect(clearDots(pc)).toBe(10);
    pc.advance(12);
    expect(pc.lcd.text.trim()).toBe('12s');
  });

  it.each([0.1, 0.3, 0.6, 0.9])('blinks in time with the clock after a step %s s later', (seconds) => {
    const { pc, press, route } = start();
    pc.advance(seconds);
    press(route[0]);
    pc.advance(1);
    const frames = Array.from({ length: 401 }, () => (pc.advance(0.01), pc.lcd.columns.join()));
    expect(frames.filter((frame, at) => at > 0 && frame !== frames[at - 1])).toHaveLength(8);
  });

  it.each(['8462', 'wads'])('takes %s, however fast they come', ([UP, LEFT, RIGHT, DOWN]) => {
    const { pc, route } = start();
    pc.type(route.map((move) => ({ UP, LEFT, RIGHT, DOWN })[move]).join(''));
    expect(pc.lcd.text).toContain('CHEERS');
  });

  it.each(['UP', 'LEFT'])('sounds three beeps for %s, stays put, and takes the next move at once', (key) => {
    const { pc, press, alarms } = start();
    press(key);
    expect(alarms()[0].map(({ hz, ms }) => [Math.round(hz), Math.round(ms)])).toEqual(
      Array(3).fill([3368, 100]),
    );
    expect([pc.lcd.text.trim(), clearDots(pc)]).toEqual(['WALL!', 1]);
    press('RIGHT');
    expect(clearDots(pc)).toBe(2);
  });

  it('repeats a held key up to a wall, with one alarm', () => {
    const { pc, maze, alarms } = start();
    pc.keyDown('6');
    pc.advance(5.1);
    expect(alarms().length).toBe(1);
    expect(dotsOf(pc.lcd.columns)[3][0]).toBe('.');
    expect(clearDots(pc)).toBeLessThanOrEqual(maze[3].indexOf('.'));
  });

  it('never piles alarms up', () => {
    const { pc, press, alarms } = start();
    press('UP', 'UP', 'DOWN', 'LEFT');
    pc.advance(1);
    press('UP');
    expect(alarms().length).toBe(2);
  });

  it('cheers, shows both times, and asks again', () => {
    const round = start();
    const { pc } = round;
    finishIn(round, 61.3);
    expect(pc.lcd.text).toMatch(/CHEERS.*61\.3s/);
    pc.advance(3.5);
    expect(pc.lcd.text).toBe('TIME 61.3  BEST 61.3');
    pc.advance(3);
    expect(pc.lcd.text).toBe('AGAIN? (Y/N)');

    pc.press('Y');
    const maze = dotsOf(pc.lcd.columns, 0, 105);
    expect(maze).not.toEqual(round.maze);
    finishIn({ ...round, route: solve(maze) }, 75);
    pc.advance(3.5);
    expect(pc.lcd.text).toBe('TIME 70.0  BEST 61.3');
    pc.press('N');
    expect(pc.program).toBe('home');
  });

  it('takes Y during the cheer', () => {
    const round = start();
    finishIn(round, 20);
    round.press('Y');
    expect(round.pc.lcd.text.trim()).toBe('CLASSIC');
  });

  it('follows a change of language without losing time', () => {
    const { pc, guide } = switchOn('labyrinth');
    pc.advance(1.5);
    pc.machine.device.settings.language = 'de';
    pc.machine.nudge();
    expect([pc.lcd.text.trim(), guide.labels[0][1]]).toEqual(['KLASSIK', 'LEICHT']);
    pc.advance(3.45);
    expect(pc.lcd.text.trim()).toBe('KLASSIK');
    pc.advance(0.1);
    expect(pc.lcd.text.trim()).toBe('0s');
  });

  it('speaks German', () => {
    const round = start(undefined, { language: 'de' });
    finishIn(round, 9.5);
    round.pc.advance(3.5);
    expect(round.pc.lcd.text).toBe('ZEIT 9,5  BEST 9,5');
    round.pc.press('J');
    expect(round.pc.lcd.text.trim()).toBe('KLASSIK');
  });
});

describe('the modes', () => {
  it('Easy lifts the mask for a second, at a cost of five', () => {
    const round = start('easy');
    const { pc, maze } = round;
    pc.press('F4');
    pc.advance(0.5);
    expect([dotsOf(pc.lcd.columns, 0, 35), pc.lcd.text.trim()]).toEqual([maze, '5s']);
    pc.advance(0.6);
    expect([...pc.lcd.columns.slice(1, 35)]).toEqual(Array(34).fill(0x7f));
    finishIn(round, 0);
    expect(pc.programs.labyrinth.scores).toMatchObject([{ mode: 'easy', tenths: 61 }]);
  });

  it('Classic has no peek', () => {
    const { pc, press } = start();
    press('F4', 'SPACE');
    expect([clearDots(pc), pc.lcd.text.trim()]).toEqual([1, '0s']);
  });

  it('a kiosk starts on Easy, asks for initials, and keeps the ten best', () => {
    const round = start(undefined, { arcade: true });
    const { pc } = round;
    const scores = Array.from({ length: 10 }, (_, n) => ({
      mode: 'easy',
      tenths: 100 * (n + 1),
      initials: '',
      wallMs: n,
    }));
    pc.programs.labyrinth.scores = scores;
    finishIn(round, 15);
    pc.advance(3.5);
    pc.type('adam');
    expect(pc.lcd.text).toBe('YOUR INITIALS? ADA');
    const best = pc.programs.labyrinth.scores.toSorted((a, b) => a.tenths - b.tenths);
    expect(best.map(({ tenths, initials }) => tenths + initials).join(' ')).toBe(
      '100 150ADA 200 300 400 500 600 700 800 900',
    );
  });
});

describe('places', () => {
  it.each([
    [undefined, undefined, 'CLASSIC'],
    ['level-99', 'start', 'LEVEL 1 ---  READY?'],
    ['easy', 'easy', 'EASY'],
    ['level-7', 'level-7', 'LEVEL 7'],
    ['start', 'start', 'LEVEL 1 ---  READY?'],
    ['duel', 'start', 'LEVEL 1 ---  READY?'],
    ['daily', 'daily', 'DAILY #3  READY?'],
  ])('%s leads to %s, which shows %s', (opened, place, text) => {
    const { pc, guide } = switchOn();
    pc.machine.open('labyrinth', opened);
    expect([guide.place, pc.lcd.text.trim()]).toEqual([place, text]);
  });

  it('F1 to F3 lead to the modes from the middle of a walk', () => {
    const { press, guide } = openAt('level-2');
    expect(['F2', 'F3', 'F1'].map((key) => (press(key), guide.place))).toEqual(['easy', 'daily', undefined]);
  });
});

describe('the review', () => {
  it('follows giving up, which takes two presses in a row and sets no time', () => {
    const { pc, press, maze, route } = start('easy');
    press('F5', ...route.slice(0, 6), 'F5', 'F5');
    pc.advance(0.5);
    expect(pc.lcd.text.trim()).toBe('0s');
    press('F5');
    const screens = [0, 2, 2].map((seconds) => (pc.advance(seconds), dotsOf(pc.lcd.columns, 0, 35)));
    const darkDots = screens.map((rows) => rows.join('').replaceAll('.', '').length);
    expect([screens[0], darkDots[1], darkDots[2]]).toEqual([maze, 7, route.length + 1]);
    expect(solve(screens[2]).length).toBe(route.length);
    pc.advance(2);
    expect([pc.lcd.text, pc.programs.labyrinth.scores]).toEqual(['AGAIN? (Y/N)', []]);
  });

  it('is there after a win, with every bump', () => {
    const round = start();
    round.press('UP', 'LEFT');
    finishIn(round, 1);
    round.press('F5');
    expect(dotsOf(round.pc.lcd.columns, 0, 105)).toEqual(round.maze);
  });
});
