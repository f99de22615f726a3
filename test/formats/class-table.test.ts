import { expect, it } from 'vitest';
import { classTablesOf, csvOf } from '../../src/formats/turtle/class-table.ts';
import { parseSheet } from '../../src/formats/turtle/sheets.ts';

const LINE = 'task: Line\npar: 1\nfloor: 4/1 0,0,R\nXXX.\n> FD 2\n';
const BALLOON = 'course: 1\n> FD 3\n';
const handIn = (name, tasks, title = 'Monday') => parseSheet(`worksheet: ${title}\nname: ${name}\n${tasks}`);
const tablesOf = (...handIns) =>
  classTablesOf(handIns, 'en').map(({ title, pupils }) => [
    title,
    ...pupils.map(
      ({ name, markings }) => `${name} ${markings.map((one) => one?.verdict.stars ?? '-').join('')}`,
    ),
  ]);

it('gives each worksheet a table of its own, even with the same tasks', () => {
  expect(
    tablesOf(handIn('Mia', BALLOON, 'Tuesday'), handIn('Mia', LINE), handIn('Ben', LINE, 'Friday')),
  ).toEqual([
    ['Friday', 'Ben 3'],
    ['Monday', 'Mia 3'],
    ['Tuesday', 'Mia 0'],
  ]);
});

it.each([
  ['picture', LINE.replace('XXX.', 'XX..').replace('FD 2', 'FD 1'), 'Al 3'],
  ['star limit', LINE.replace('par: 1', 'par: 9'), 'Al 3'],
  ['list of tasks', LINE + BALLOON, 'Al 30'],
])('sets a hand-in with another %s apart, under the same title', (_, tasks, row) => {
  expect(tablesOf(handIn('Al', tasks), handIn('Mia', LINE), handIn('Ben', LINE))).toEqual([
    ['Monday', 'Ben 3', 'Mia 3'],
    ['Monday, version 2', row],
  ]);
});

it('joins hand-ins from before and after words were mended and tasks moved', () => {
  const before = BALLOON + LINE.replace('Line', 'Lnie\ntext: Old');
  expect(tablesOf(handIn('Al', before), handIn('Mia', before), handIn('Mia', LINE + BALLOON))).toEqual([
    ['Monday', 'Al 30', 'Mia 30'],
  ]);
});

it('tells two tasks with one picture apart', () => {
  const again = LINE.replace('Line', 'Again').replace('FD 2', 'FD 1');
  expect(tablesOf(handIn('Al', again + LINE), handIn('Mia', LINE + again))).toEqual([
    ['Monday', 'Al 30', 'Mia 30'],
  ]);
});

it('gives two pupils of one name a row each', () => {
  expect(tablesOf(handIn('Mia', LINE), handIn('Mia', LINE.replace('FD 2', 'RT')))).toEqual([
    ['Monday', 'Mia 3', 'Mia 0'],
  ]);
});

it('writes several tables into one CSV, each below its title', () => {
  const tables = classTablesOf([handIn('Mia', LINE), handIn('Ben', BALLOON, '=5b')], 'en');
  expect(csvOf(tables, 'en').split('\r\n')).toEqual([
    `\uFEFF"'=5b"`,
    '"Name","Task 1. Balloon","Solved","Stars"',
    '"Ben",0,0,0',
    '',
    '"Monday"',
    '"Name","Line","Solved","Stars"',
    '"Mia",3,1,3',
    '',
  ]);
});
