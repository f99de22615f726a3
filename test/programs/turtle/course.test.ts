import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseSheet } from '../../../src/formats/turtle/sheets.ts';
import { check } from '../../../src/programs/turtle/course/check.ts';
import { exerciseFrom } from '../../../src/programs/turtle/course/compose.ts';
import { chapters, wholeCourse } from '../../../src/programs/turtle/course/course.ts';
import { translated } from '../../../src/programs/turtle/language/spelling.ts';
import { wordsIn } from '../../../src/programs/turtle/words.ts';
import { switchOn } from '../../at-the-machine.ts';
import { onFloor } from './at-the-turtle.ts';

const { programs: solutions } = parseSheet(readFileSync('roms-free/turtle/course/solutions.txt', 'utf8'));
const { exercises } = wholeCourse();
const taskNamed = (title) => exercises.find((exercise) => exercise.title.any === title);

function atTask(title) {
  const machine = switchOn('turtle');
  const { pc } = machine;
  const { turtle } = pc.programs;
  const exercise = taskNamed(title);
  const open = () => pc.machine.open('turtle', exercise.place);
  open();
  return { ...machine, turtle, exercise, run: (source) => (turtle.cue(source), open()) };
}

it('has 40 tasks in 7 chapters before the BASIC course, worded in both languages', () => {
  expect([exercises.length, chapters().length]).toEqual([40, 8]);
  for (const { text, hint } of exercises)
    for (const wording of [text, hint]) expect([wording.any, wording.de].every(Boolean)).toBe(true);
});

describe.each(exercises)('task $number, $title.any', (exercise) => {
  const solution = solutions.get(exercise.place);

  it('has a solution with all stars, in either language and on the keypad', () => {
    expect(check(exercise, translated(wordsIn('de'), solution))).toMatchObject({
      stars: 3,
      size: exercise.par,
    });
    const { pc } = atTask(exercise.title.any);
    pc.type(solution);
    expect(pc.lcd.text).toBe('Solved! ***');
  });

  it('fails a near miss: one walk that is a step too short', () => {
    const misses = [...solution.matchAll(/(?<=FORWARD )(\d+|:n|:h|REPCOUNT)/g)].map(
      ({ 0: steps, index }) =>
        `${solution.slice(0, index)}(${steps} - 1)${solution.slice(index + steps.length)}`,
    );
    expect(check(exercise, misses[0]).stars).toBe(0);
  });
});

it.each([
  ['FD 5', 3],
  ['FD 4 FD 1 POS', 2],
  ['FD 3 FD 1 FD 1', 1],
  ['TO unused FD 1 FD 1 END FD 5', 3],
  ['TO a FD 2 END a TO a FD 3 END a', 1],
  ['20/20\n0,0,U\nFD 5', 3],
  ['FD 5 WHILE 1=1 ( )', 0],
  ['FD 5\nOOPS', 0],
])('gives %j %i stars', (program, stars) => {
  expect(check(taskNamed('Balloon'), program).stars).toBe(stars);
});

it.each([
  ['Balloon', 'FD 3', '2 squares missing'],
  ['Balloon', 'FD 4 RT FD 1', '1 square missing, 1 square too many'],
  ['Fishing', 'FD 7', 'Floor 2: 3 squares missing'],
  ['Bridge', 'FD 12', 'Floor 2: The turtle bumps into a wall'],
])('says of %s what %j lacks', (title, program, message) => {
  const { pc, run } = atTask(title);
  run(program);
  const screens = new Set();
  for (let second = 0; second < 8; second++, pc.advance(1)) screens.add(pc.lcd.text);
  expect([...screens].join(' ')).toBe(message);
});

it('gives up a typed line that never ends, and takes it back', () => {
  const { pc, guide, turtle } = atTask('Bridge');
  pc.type('FD 1 WHILE NOT WALL ( )\n');
  pc.advance(1);
  expect(guide.notice.text).toBe('This goes on for ever, so the turtle gave up.');
  expect(turtle.book.drawing).toEqual(turtle.practice.ground);
});

it('leaves only the procedures after a typed RESET, and keeps what it erased', () => {
  const { pc, turtle } = atTask('Balloon');
  const kept = [];
  turtle.workbook.answers.listen(({ replaced }) => replaced && kept.push(replaced.data));
  for (const line of ['TO a FD 1 END', 'a a', 'RESET FD 5']) pc.type(`${line}\n`);
  expect([turtle.book.source, pc.lcd.text]).toEqual(['TO a FD 1 END\nFD 5\n', 'Solved! ***']);
  expect(kept).toEqual([{ place: 'task-1', source: 'TO a FD 1 END\na a\n' }]);
});

it('keeps a program for each task and the best solution, beside the free drawing', () => {
  const { pc, press, guide, turtle, exercise } = atTask('Balloon');
  pc.type('FD 5\n');
  pc.type('RT FD 1\n');
  press('DEF', 'X');
  expect([guide.place, pc.lcd.text]).toEqual(['task-2', 'Umbrella']);
  pc.type('FD 6\n');
  press('DEF', 'Z');
  expect([guide.place, pc.lcd.text]).toEqual([undefined, 'FLOOR X/Y? 20/20']);
  press('DEF', 'X');
  pc.type('POS\n');
  expect([guide.place, pc.lcd.text, turtle.workbook.starsOf(exercise)]).toEqual(['task-2', '6/11', 3]);
  expect([...turtle.workbook.handIn(wholeCourse(), { name: 'Mia' }).programs.values()]).toEqual([
    'FD 5\n',
    'FD 6\n',
  ]);
});

it.each([
  ['FD 1 FD 1', 2],
  ['TO a FD 2 END\nFD 1 RT FD 1 RESET\na', 2],
  ['MAKE :n 2 FD 1 RESET FD :n', 4],
])('sets the star limit of a task drawn with %j at %i', (typed, par) => {
  const { pc } = onFloor();
  pc.type(`${typed}\n`);
  const { drawing, source } = pc.programs.turtle.book;
  expect(exerciseFrom({ drawing, source }, 'Task').exercise.par).toBe(par);
});

it('makes a task of what the program draws, also if it has not been run since it was edited', () => {
  const { drawing } = onFloor().pc.programs.turtle.book;
  const { exercise } = exerciseFrom({ drawing, source: '3/1\n0,0,R\nFD 1\n' }, 'Task');
  expect(exercise.challenges[0].target).toEqual([0b11]);
});

it('goes on from the edited text when a line is typed', () => {
  const { pc, turtle } = atTask('Balloon');
  turtle.edit('FD 4');
  pc.type('FD 1\n');
  expect(pc.lcd.text).toBe('Solved! **');
});
