/** A teacher mends a worksheet and hands it out again. */
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { parseSheet } from '../../../src/formats/turtle/sheets.ts';
import { supersedes } from '../../../src/programs/turtle/course/corrections.ts';
import { Studio } from '../../../src/web/turtle/studio.ts';
import { switchOn } from '../../at-the-machine.ts';

const TASK = 'task: Line\npar: 2\nfloor: 6/2 0,0,R\nXXXX..\n......\n';
const SHEET = `worksheet: Monday\n${TASK}`;

// Worksheets are ordered by the time at which they were opened.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => vi.useRealTimers();
});

function pupil() {
  const { pc } = switchOn();
  // Taking in a worksheet needs nothing of the page.
  const page = { host: { watch: () => undefined } };
  const studio = new Studio(page, pc.machine.device, {});
  const { turtle } = studio;
  const { workbook } = turtle;
  pc.machine.install('turtle', turtle);
  const open = (text, task = 0) => {
    const sheet = parseSheet(text);
    vi.advanceTimersByTime(1000);
    studio.adopt(sheet);
    pc.machine.open('turtle', sheet.exercises[task].place);
    const stars = workbook.starsOf(turtle.exercise);
    return { source: turtle.book.source, stars, sheets: workbook.worksheets.length };
  };
  open(SHEET);
  // A solution, and a program that has moved on from it.
  pc.type('FD 1 FD 2\n');
  pc.type('RT FD 1\n');
  return { pc, studio, open };
}
const source = 'FD 1 FD 2\nRT FD 1\n';

it.each([
  ["the task's title", 'Line', 'A line', { source, stars: 3, sheets: 1 }],
  ['the star limit', 'par: 2', 'par: 1', { source, stars: 2, sheets: 1 }],
  ['both titles', 'Monday\ntask: Line', 'Tuesday\ntask: A line', { source, stars: 3, sheets: 2 }],
  ['a square of the picture', 'XXXX..', 'XXXXX.', { source, stars: 0, sheets: 2 }],
  ['the whole picture', 'XXXX..\n......', 'X.....\nXXXX..', { source: '', stars: 0, sheets: 2 }],
])('after a change of %s', (_, old, now, found) => {
  expect(pupil().open(SHEET.replace(old, now))).toEqual(found);
});

it('has the newest program when the old link is opened once more', () => {
  const { pc, open } = pupil();
  open(SHEET.replace('Line', 'A line'));
  pc.type('LT\n');
  expect(open(SHEET)).toEqual({ source: `${source}LT\n`, stars: 3, sheets: 1 });
});

it('leaves a second task with the same picture to be done', () => {
  expect(pupil().open(SHEET + TASK.replace('Line', 'Again'), 1)).toEqual({ source: '', stars: 0, sheets: 1 });
});

it('keeps a worksheet of which the new one lacks a task', () => {
  const both = parseSheet(SHEET + TASK.replace('Line', 'Again'));
  expect(supersedes(parseSheet(SHEET), both)).toBe(false);
});

it('counts the commands anew, since an added floor may call more procedures', () => {
  const { pc, open } = pupil();
  const wall = 'worksheet: Monday\ntask: Wall\npar: 4\nfloor: 3/1 0,0,R\nXX.\n';
  open(wall);
  pc.type('TO TURN RT RT END\nIF WALL ( TURN ) FD 1\n');
  expect(open(wall).stars).toBe(3);
  expect(open(`${wall}floor: 3/1 2,0,R\n.XX\n`).stars).toBe(2);
});

it('follows a picture to its new title, though a like one has taken the old', () => {
  const inserted = SHEET.replace('XXXX..', 'XXXXX.') + TASK.replace('Line', 'Second line');
  expect(pupil().open(inserted, 1)).toEqual({ source, stars: 3, sheets: 1 });
});

it('takes no like picture from another worksheet, where tasks may have the same title', () => {
  const other = SHEET.replace('Monday', 'Tuesday').replace('XXXX..', 'XXXXX.');
  expect(pupil().open(other)).toEqual({ source: '', stars: 0, sheets: 2 });
});

describe('with the same picture on a second worksheet', () => {
  const TUESDAY = SHEET.replace('Monday\ntask: Line', 'Tuesday\ntask: Again');
  function onTuesday() {
    const { pc, studio, open } = pupil();
    open(TUESDAY);
    pc.type('LT\n');
    return { worksheets: studio.worksheets, open };
  }

  it("keeps each worksheet's own program through a correction", () => {
    expect(onTuesday().open(SHEET.replace('Line', 'A line')).source).toBe(source);
  });

  it('keeps the program of one that is removed and opened again', () => {
    const { worksheets, open } = onTuesday();
    worksheets.remove(worksheets.saved.value.at(-1), 'erase');
    expect(open(TUESDAY).source).toBe(`${source}LT\n`);
  });
});
