/** Lessons on the keypad. */
import { expect, it } from 'vitest';
import { Lessons } from '../../../src/programs/lessons/lessons.ts';
import { switchOn } from '../../at-the-machine.ts';

function atLesson(number, machine = switchOn()) {
  const { pc } = machine;
  const { workbook } = pc.programs.turtle;
  const lessons = new Lessons(pc.machine.device, workbook);
  pc.machine.install('lessons', lessons);
  pc.machine.open('turtle', `lesson-${number}`);
  const write = (lines) => {
    if (!pc.lcd.annunciators.has('PRO')) pc.press('MODE');
    pc.type(lines);
    pc.press('MODE');
  };
  const run = (answers = '') => {
    pc.type('RUN\n');
    pc.advance(1);
    pc.type(answers);
    pc.advance(1);
  };
  return { ...machine, lessons, write, run, stars: () => workbook.starsOf(lessons.exercise) };
}

it('gives its verdict once the program has been run', () => {
  const { pc, write, run, stars } = atLesson(4);
  write('10 INPUT A\n20 PRINT A+10\n');
  expect(stars()).toBe(0);
  run('8\n');
  expect([pc.lcd.text.trim(), stars()]).toEqual(['18', 3]);
});

it("keeps each lesson's program, and leaves the learner's own alone", () => {
  const machine = switchOn('basic');
  const { pc } = machine;
  pc.load('10 PRINT "MINE";A\n');
  pc.type('A=5\n');
  const { write, run } = atLesson(1, machine);
  write('10 PRINT 7*24\n');
  pc.machine.open('lessons', 'lesson-2');
  write('10 A=9\nNEW\n');
  pc.machine.open('lessons', 'lesson-1');
  run();
  expect(pc.lcd.text.trim()).toBe('168');
  pc.open('basic');
  run();
  expect(pc.lcd.text).toBe('MINE 5');
});

it("explains an ERROR in a child's words, with what to type next", () => {
  const { pc, lessons, write, run } = atLesson(2);
  write('10 PRNT "HELLO"\n');
  run();
  expect([pc.lcd.text.trim(), lessons.explanation]).toEqual([
    'ERROR 1 IN 10',
    expect.stringMatching(/^Line 10: The computer does not understand .* type line 10 again\.$/),
  ]);
  pc.press('CL');
  expect(lessons.explanation).toBeUndefined();
});

it('begins in PRO, and points to the $ when a word is typed for a number', () => {
  const { pc, lessons, run } = atLesson(5);
  pc.type('10 INPUT N\n');
  pc.press('MODE');
  run('TOM\n');
  expect(lessons.explanation).toContain('as in INPUT N$');
});
