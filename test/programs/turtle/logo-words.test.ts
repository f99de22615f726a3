/** Colours, chance, comments, and the words that Logo has too. */
import { expect, it } from 'vitest';
import { check } from '../../../src/programs/turtle/course/check.ts';
import { wholeCourse } from '../../../src/programs/turtle/course/course.ts';
import { penAt } from '../../../src/programs/turtle/drawing.ts';
import { onFloor } from './at-the-turtle.ts';

function after(lines, options) {
  const machine = onFloor('5/5', '0,1,R', options);
  machine.pc.type(`${lines}\n`);
  return { ...machine, turtle: machine.pc.programs.turtle };
}

it.each([
  ['fd 1 ; and now up we go', '0,1 1,1'],
  ['; fd 3\nfd 1', '0,1 1,1'],
  ['fd 1; fd 1', '0,1 1,1 2,1'],
  ['FD 3 CS FD 1', '0,1 1,1'],
  ['SETXY 2 3', '0,1 1,2 2,3'],
  ['UP SETXY 2 1 DOWN HOME', '0,1 1,1 2,1'],
  ['IFELSE WALL [FD 2] [FD 1]', '0,1 1,1'],
  ['IFELSE 1 < 2 (FD 2) (FD 1)', '0,1 1,1 2,1'],
  ['FD 1 + RANDOM 1', '0,1 1,1'],
  ['COLOR RED FD 1', '0,1 1,1'],
  ['TO HOME FD 1 END HOME', '0,1 1,1'],
])('%j marks %s', (lines, squares) => {
  expect(after(lines).marked()).toBe(squares);
});

it('draws each square in the pen that marked it last, by number or by name', () => {
  const { drawing } = after('COLOR 0 FD 1 COLOR grün FD 1 COLOR 1 + 2 FD 1').turtle.book;
  expect([0, 1, 2, 3].map((x) => penAt(drawing, x, 1))).toEqual([0, 2, 3, 3]);
});

it('refuses a pen that the plotter lacks', () => {
  expect(after('COLOR 4 FD 1').marked()).toBe('');
});

const SCATTER = 'REPEAT 6 (SETXY RANDOM 5 RANDOM 5)';

it('draws by chance, and the same again when the program is run', () => {
  const { pc, turtle } = after(SCATTER, { seed: 1 });
  const { rows } = turtle.book.drawing;
  turtle.cue(turtle.book.source);
  pc.open('turtle');
  pc.advance(60);
  expect(turtle.book.drawing.rows).toEqual(rows);
  expect(after(SCATTER, { seed: 2 }).turtle.book.drawing.rows).not.toEqual(rows);
});

it('checks a task with one fixed chance, and in any colour', () => {
  const [balloon] = wholeCourse().exercises;
  const [first, second] = [1, 2].map(() => check(balloon, SCATTER).trials[0].drawing.rows);
  expect(first).toEqual(second);
  expect(check(balloon, 'COLOR RED FD 5').stars).toBeGreaterThan(0);
});

it('takes back a line that a fault cuts short, so that the program draws what the floor shows', () => {
  expect(after('FD 1\nFD 2 FD :unset').marked()).toBe('0,1 1,1');
});

it('keeps a line in a task that changes nothing on the floor on show', () => {
  const { pc, turtle } = after('');
  pc.machine.open('turtle', 'task-31');
  pc.type('FD 19\nWHILE NOT WALL (FD 1)\n');
  expect(turtle.book.source).toContain('WHILE');
});
