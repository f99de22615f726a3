import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RecordSet } from '../../../src/machine/record-set.ts';
import { statisticsOf } from '../../../src/programs/labyrinth/daily.ts';
import { finishIn, memorise, openAt } from './in-the-maze.ts';

function begin(machine = openAt('daily')) {
  machine.press('ENTER');
  return memorise(machine);
}

function card({ pc }) {
  pc.machine.open('labyrinth', 'daily');
  return pc.lcd.text;
}

const on = (...time) => ({ date: new Date(2027, 0, ...time) });
const finish = { tenths: 900, peeks: 0, bumps: Array(7).fill(0) };

it('goes by the date alone', () => {
  const { maze } = begin(openAt('daily', { seed: 1, ...on(3, 0, 1) }));
  expect(begin(openAt('daily', { seed: 2, ...on(3, 23, 50) })).maze).toEqual(maze);
  expect(begin(openAt('daily', on(4))).maze).not.toEqual(maze);
});

it('counts the first attempt, and none after it', () => {
  const round = begin();
  round.press('UP', 'SPACE');
  finishIn(round, 95);
  round.press('Y');
  finishIn(memorise(round), 20);
  expect(card(round)).toBe('DAILY #3  100.0s');
  expect(round.labyrinth.records.attempts.at(-1).finish).toEqual({
    tenths: 1000,
    peeks: 1,
    bumps: [1, 0, 0, 0, 0, 0, 0],
  });
  expect(round.labyrinth.lastRun).toBeUndefined();
});

function takeIn({ pc }, attempts) {
  new RecordSet(pc.machine.device.workspace.folder('dailyAttempts')).items = attempts;
}

it('counts an attempt from its first look, also across a reload', () => {
  const first = openAt('daily');
  expect(first.labyrinth.records.attempts).toEqual([]);
  first.press('ENTER');
  const reloaded = openAt('daily');
  takeIn(reloaded, first.labyrinth.records.attempts);
  finishIn(begin(reloaded), 20);
  expect(card(reloaded)).toBe('DAILY #3  NOT SOLVED');
});

it('counts the attempt that began first when two tabs meet, in whatever order they are joined', () => {
  const tabs = [on(3, 12, 0), on(3, 12, 1)].map((date) => begin(openAt('daily', date)));
  tabs.forEach((tab, index) => finishIn(tab, 90 - 60 * index));
  const joined = tabs.flatMap(({ labyrinth }) => labyrinth.records.attempts);
  fc.assert(
    fc.property(fc.shuffledSubarray(joined, { minLength: joined.length }), (attempts) => {
      takeIn(tabs[1], attempts);
      expect(card(tabs[1])).toBe('DAILY #3  90.0s');
    }),
  );
});

it('turns its card over at midnight', () => {
  const { pc } = openAt('daily', on(3, 23, 59, 50));
  pc.advance(9.9);
  expect(pc.lcd.text).toBe('DAILY #3  READY?');
  pc.advance(0.2);
  expect(pc.lcd.text).toBe('DAILY #4  READY?');
});

it('counts a run for the day on which it began, and asks before the next one', () => {
  const round = begin(openAt('daily', on(3, 23, 59, 30)));
  finishIn(round, 60);
  round.press('Y');
  expect(round.pc.lcd.text).toBe('DAILY #4  READY?');
  expect(statisticsOf(round.labyrinth.records.attempts, 20_822)).toMatchObject({ played: 1, streak: 1 });
});

it('begins at once in a kiosk, and notes no attempt', () => {
  const { pc, labyrinth } = openAt('daily', { arcade: true });
  expect([pc.lcd.text.trim(), labyrinth.records.attempts]).toEqual(['DAILY', []]);
});

it.each([
  ['solved up to today', 'sss', 2, 3, 3],
  ['today still to play', 'sss', 3, 3, 3],
  ['a day missed', 'sss', 4, 0, 3],
  ['a gap', 'sss-s', 4, 1, 3],
  ['a day lost', 'ssL', 2, 0, 2],
  ['tomorrow played before a flight west', 'sss', 1, 3, 3],
])('has the right streak with %s', (_, days, today, streak, longestStreak) => {
  const attempts = [...days].flatMap((mark, day) => {
    const begun = { day, wallMs: day };
    return { s: [{ ...begun, finish }, begun], L: [begun] }[mark] ?? [];
  });
  expect(statisticsOf(attempts, today)).toMatchObject({ streak, longestStreak });
});
