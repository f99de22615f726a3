import { expect, it } from 'vitest';
import { unwrapText } from '../../src/formats/text.ts';
import { parseSheet, sheetsIn } from '../../src/formats/turtle/sheets.ts';
import { wholeCourse } from '../../src/programs/turtle/course/course.ts';
import { placed, writeSheet } from '../../src/programs/turtle/course/write-sheet.ts';

const SHEET =
  'worksheet: Monday\nname: Mia\n\ntask: Line\ntext: Draw it.\npar: 1\nfloor: 4/1 0,0,R\nXXOE\n> FD 1\n\ncourse: 7\n';

it('reads back every task that it writes', () => {
  const exercises = wholeCourse().exercises.map((exercise) => placed({ ...exercise, number: undefined }));
  const read = parseSheet(writeSheet({ title: { any: 'All' }, exercises }));
  expect(read.exercises.map(({ place, challenges, text }) => [place, challenges, text.any, text.de])).toEqual(
    exercises.map(({ place, challenges, text }) => [place, challenges, text.any, text.de]),
  );
  expect(writeSheet(parseSheet(SHEET))).toBe(SHEET);
});

it.each([
  ['double-spaced, with CRLF', SHEET.replaceAll('\n', '\r\n\r\n')],
  ['below a greeting, in a fence', `Dear Ms Lee: here it is\n\`\`\`\n${SHEET}\`\`\``],
  [
    'indented, in other letter case',
    SHEET.replace(/^(\w+):/gm, (_, key) => `  ${key.toUpperCase()} :`).replace('XXOE', 'x x o e'),
  ],
  ['with its text wrapped', SHEET.replace('Draw it', 'Draw\nit')],
])('reads a sheet %s', (_, text) => {
  expect(sheetsIn(unwrapText(text))).toEqual([parseSheet(SHEET)]);
});

it('takes a program whose title reads like a worksheet for none', () => {
  expect(sheetsIn('Worksheet: 3\nTask: a house\n20/20\n0,0,R')).toEqual([]);
});

it('gives a task another place when its picture changes, but not when its text does', () => {
  const placeIn = (text) => parseSheet(text).exercises[0].place;
  expect(placeIn(SHEET.replace('Draw it', 'Walk'))).toBe(placeIn(SHEET));
  expect(placeIn(SHEET.replace('XXOE', 'X.OE'))).not.toBe(placeIn(SHEET));
});

it('keeps the places under which release 0.2.0 stored programs', () => {
  const { exercises } = parseSheet('worksheet: Monday\ntask: Line\nfloor: 5/1 0,0,R\nXXX..\n');
  expect(exercises[0].place).toBe('sheet-3cd952ef7d77');
});

it.each([
  ['XXOE', 'XXO', 'Line 8: A row of this floor has 4 squares'],
  ['XXOE\n', '', 'Line 7: This floor needs 1 row.'],
  ['> FD 1', '> FD\n1', 'Line 10: "1" does not belong here.'],
  ['par: 1', 'pra: 1', 'Line 6: "pra: 1" does not belong here.'],
  ['0,0,R', '9,0,R', 'Line 7: "9,0,R" is no start.'],
  ['course: 7', 'course: 41', 'Line 11: The course has the tasks 1 to 40.'],
  ['course: 7', 'course: 7\n'.repeat(60), 'A worksheet may have 60 tasks'],
])('refuses a sheet in which %j became %#', (old, changed, message) => {
  expect(() => parseSheet(SHEET.replace(old, changed))).toThrow(message);
});
