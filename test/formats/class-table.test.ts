import { expect, it } from 'vitest';
import { classTablesOf, csvOf } from '../../src/formats/turtle/class-table.ts';
import { parseSheet } from '../../src/formats/turtle/sheets.ts';
import { atOnce } from '../../src/machine/slices.ts';

const LINE = 'task: Line\npar: 1\nfloor: 4/1 0,0,R\nXXX.\n> FD 2\n';
const BALLOON = 'course: 1\n> FD 3\n';
const withId = (task) => task.replace('\n', '\nid: a\n');
const LONGER = withId(LINE).replace('XXX.', 'XXXX').replace('FD 2', 'FD 3');
const handIn = (name, tasks, title = 'Monday') => parseSheet(`worksheet: ${title}\nname: ${name}\n${tasks}`);
const revised = (revision, tasks) => `id: monday\nrevision: ${revision}\n${tasks}`;
const tablesOf = (handIns, ownCopies = []) =>
  atOnce(classTablesOf(handIns, ownCopies, 'en')).map(({ title, pupils }) => [
    title,
    ...pupils.map(
      ({ name, markings }) => `${name} ${markings.map((one) => one?.verdict.stars ?? '-').join('')}`,
    ),
  ]);

it('gives each worksheet a table of its own, even with the same tasks', () => {
  expect(
    tablesOf([handIn('Mia', BALLOON, 'Tuesday'), handIn('Mia', LINE), handIn('Ben', LINE, 'Friday')]),
  ).toEqual([
    ['Friday', 'Ben 3'],
    ['Monday', 'Mia 3'],
    ['Tuesday', 'Mia 0'],
  ]);
});

it('has one table for all revisions, and checks against the newest', () => {
  const handIns = [handIn('Al', revised(2, LONGER), 'Mended'), handIn('Mia', revised(1, withId(LINE)))];
  expect(tablesOf(handIns)).toEqual([['Mended', 'Al 3', 'Mia 0']]);
});

it("checks against the teacher's own copy, whatever revision a hand-in claims", () => {
  const own = parseSheet(`worksheet: Monday\n${revised(2, LONGER)}`);
  expect(tablesOf([handIn('Mia', revised(99, withId(LINE)), 'Easier')], [own])).toEqual([
    ['Monday', 'Mia 0'],
  ]);
});

it('has the tasks of all hand-ins where no revision says which are right', () => {
  expect(tablesOf([handIn('Al', BALLOON + LINE), handIn('Mia', LINE)])).toEqual([
    ['Monday', 'Al 30', 'Mia 3-'],
  ]);
});

it('keeps the tasks of a hand-in without a revision beside a mended worksheet of its title', () => {
  const own = parseSheet(`worksheet: Monday\nrevision: 1\n${BALLOON}`);
  expect(tablesOf([handIn('Mia', LINE)], [own])).toEqual([['Monday', 'Mia -3']]);
});

it("gives a pupil one row, with each task's best from all their hand-ins", () => {
  const later = `${LINE.replace('FD 2', 'FD 1 FD 1')}course: 1\n> FD 5\n`;
  expect(tablesOf([handIn('Mia', LINE + BALLOON), handIn('mia', later)])).toEqual([['Monday', 'mia 33']]);
});

it('tells pupils of one name apart by their id, and pupils of one id by their name', () => {
  const handIns = [
    handIn('Mia', `pupil: 1\n${LINE}`),
    handIn('Mia', `pupil: 2\n${LINE.replace('FD 2', 'RT')}`),
    handIn('Ben', `pupil: 2\n${LINE}`),
  ];
  expect(tablesOf(handIns)).toEqual([['Monday', 'Ben 3', 'Mia 3', 'Mia 0']]);
});

it('checks BASIC lessons beside turtle tasks', () => {
  const handIns = ['7*24', '168'].map((sum) => handIn(sum, `${LINE}lesson: 1\n> 10 PRINT ${sum}\n`));
  expect(tablesOf(handIns)).toEqual([['Monday', '7*24 33', '168 30']]);
});

it('writes several tables into one CSV, each below its title, and with classes where there are any', () => {
  const handIns = [handIn('Mia', `class: 5a\n${LINE}`), handIn('Ben', BALLOON, '=5b')];
  expect(csvOf(atOnce(classTablesOf(handIns, [], 'en')), 'en').split('\r\n')).toEqual([
    `\uFEFF"'=5b"`,
    '"Name","Task 1. Balloon","Solved","Stars"',
    '"Ben",0,0,0',
    '',
    '"Monday"',
    '"Name","Class","Line","Solved","Stars"',
    `"Mia","'5a",3,1,3`,
    '',
  ]);
});
