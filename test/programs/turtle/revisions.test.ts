/** A teacher mends a worksheet and hands it out again. */
import { signal } from '@preact/signals';
import { expect, it } from 'vitest';
import { parseSheet } from '../../../src/formats/turtle/sheets.ts';
import { writeSheet } from '../../../src/programs/turtle/course/write-sheet.ts';
import { Studio } from '../../../src/web/turtle/studio.ts';
import { switchOn } from '../../at-the-machine.ts';

const TASK = 'task: Line\nid: 1\npar: 2\nfloor: 6/2 0,0,R\nXXXX..\n......\n';
const SHEET = `worksheet: Monday\nid: 5a\nrevision: 1\n${TASK}`;
const mended = (old, now) => SHEET.replace(old, now).replace('revision: 1', 'revision: 2');
const source = 'FD 1 FD 2\nRT FD 1\n';

function pupil(first = SHEET) {
  const { pc } = switchOn();
  // Taking in a worksheet needs nothing of the page.
  const studio = new Studio({ host: { watch: () => signal() } }, pc.machine.device, {});
  const { turtle } = studio;
  const { workbook } = turtle;
  pc.machine.install('turtle', turtle);
  const open = (text) => {
    pc.machine.open('turtle', studio.adopt(parseSheet(text)).exercises[0].place);
    const stars = workbook.starsOf(turtle.exercise);
    return { source: turtle.book.source, stars, sheets: workbook.worksheets.length };
  };
  open(first);
  // A solution, and a program that has moved on from it.
  pc.type('FD 1 FD 2\n');
  pc.type('RT FD 1\n');
  return { pc, studio, open };
}

it.each([
  ["the task's title", 'Line', 'A line', 3],
  ["the worksheet's title", 'Monday', 'Tuesday', 3],
  ['the star limit', 'par: 2', 'par: 1', 2],
  ['the picture', 'XXXX..\n......', 'X.....\nXXXX..', 0],
])('keeps the program and counts its stars anew, after a change of %s', (_, old, now, stars) => {
  expect(pupil().open(mended(old, now))).toEqual({ source, stars, sheets: 1 });
});

it('stays at the newest revision when the old link is opened again', () => {
  const { open } = pupil();
  open(mended('par: 2', 'par: 1'));
  expect(open(SHEET)).toEqual({ source, stars: 2, sheets: 1 });
});

it('takes up a revision that someone else has opened on the device, in the middle of the task', () => {
  const { pc, studio } = pupil();
  studio.noteEdition(parseSheet(mended('XXXX..\n......', 'XXXX..\n..XX..')));
  pc.machine.nudge();
  pc.type('RT FD 1\n');
  const { workbook, exercise } = studio.turtle;
  const [program] = workbook.handIn(workbook.worksheets[0], {}).programs.values();
  expect([workbook.starsOf(exercise), program]).toEqual([1, `${source}RT FD 1\n`]);
});

it('keeps the programs of a worksheet without ids when the teacher mends it', () => {
  const old = SHEET.replaceAll(/^(id|revision):.*\n/gm, '');
  const sheet = parseSheet(old);
  const exercises = [{ ...sheet.exercises[0], title: { any: 'A line' } }];
  const text = writeSheet({ ...sheet, title: { any: 'Tuesday' }, revision: 1, exercises });
  expect(pupil(old).open(text)).toEqual({ source, stars: 3, sheets: 1 });
});

it('keeps apart the tasks of two worksheets that number them alike', () => {
  expect(pupil().open(SHEET.replace('id: 5a', 'id: 5b'))).toEqual({ source: '', stars: 0, sheets: 2 });
});

it('refuses two tasks with one id', () => {
  expect(() => parseSheet(SHEET + TASK.replace('Line', 'Again'))).toThrow(
    /^Line 10: Another task has the same id/,
  );
});

it('keeps two worksheets that state no id, and only share a title', () => {
  const plain = SHEET.replaceAll(/^(id|revision):.*\n/gm, '');
  expect(pupil(plain).open(plain.replace('Line', 'Other')).sheets).toBe(2);
});
