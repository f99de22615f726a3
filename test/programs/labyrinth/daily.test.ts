import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAILY_ATTEMPTS } from '../../../src/formats/saved/daily.ts';
import { dataIn, writeDocument } from '../../../src/formats/saved/kind.ts';
import { countedAttempts, statisticsOf } from '../../../src/programs/labyrinth/daily.ts';
import { openAt, playLegs, readLeg, wallOf, winLegs } from './in-the-maze.ts';

const on = (...time) => ({ date: new Date(2027, 0, ...time) });
const TODAY = 20_821;
const oldFinish = { tenths: 900, peeks: 0, bumps: Array(7).fill(0) };
const streakOf = ({ labyrinth }, day = TODAY) => statisticsOf(labyrinth.records.counted, day).streak;

function begin(machine = openAt('daily')) {
  machine.press('ENTER');
  return machine;
}

function card({ pc }, place = 'daily') {
  pc.machine.open('labyrinth', place);
  return pc.lcd.text;
}

/** As storage hands them over. */
function takeIn({ pc }, attempts) {
  const folder = pc.machine.device.workspace.folder('dailyAttempts');
  for (const [key, attempt] of attempts)
    folder.takeIn(String(key), dataIn(DAILY_ATTEMPTS, writeDocument(DAILY_ATTEMPTS, attempt)));
}

function reloaded({ labyrinth, guide }, options) {
  const machine = openAt('start', options);
  takeIn(machine, labyrinth.records.attempts);
  card(machine, guide.place);
  return machine;
}

it('goes by the date alone', () => {
  const dots = (options) => [...begin(openAt('daily', options)).pc.lcd.columns];
  expect(dots({ seed: 2, ...on(3, 23, 50) })).toEqual(dots({ seed: 1, ...on(3, 0, 1) }));
  expect(dots(on(4))).not.toEqual(dots(on(3)));
});

it('has legs won, then time, as its result, and keeps a run with a lost leg out of the best times', () => {
  const machine = begin();
  playLegs(machine, 0, 1, 3, 2, 3);
  expect([machine.pc.lcd.text, card(machine)]).toEqual(['3/5 LEGS  5.0s', 'DAILY #3  3/5 5.0s']);
  expect([machine.labyrinth.scores, streakOf(machine)]).toEqual([[], 1]);
});

it('enters a run of all five into the best times, and no practice after it', () => {
  const machine = begin();
  machine.pc.advance(60);
  winLegs(machine);
  machine.press('Y');
  winLegs(machine);
  const { records } = machine.labyrinth;
  expect(records.table('dailyLegs').map(({ tenths }) => tenths)).toEqual([650]);
  expect([card(machine), records.lastRun]).toEqual(['DAILY #3  5/5 65.0s', undefined]);
});

it('counts the legs that were left as lost when it is given up', () => {
  const machine = begin();
  playLegs(machine, 0);
  machine.press('G');
  machine.pc.advance(1);
  machine.press('G');
  expect(card(machine)).toBe('DAILY #3  1/5 2.0s');
});

it.each([0.1, 60])('is not given up by two presses %d s apart', (seconds) => {
  const machine = begin();
  machine.press('G');
  machine.pc.advance(seconds);
  machine.press('G');
  expect(card(machine)).toBe('DAILY #3  GO ON?');
});

it('charges no less for a look that is taken in pieces', () => {
  const machine = begin();
  for (let piece = 0; piece < 10; piece++) {
    machine.pc.advance(0.9);
    machine.press('F3', 'ENTER');
  }
  expect(machine.labyrinth.view.seconds).toBe(10);
});

it('belongs to the window that went on last, however long the other has looked', () => {
  const first = begin();
  const second = begin(reloaded(first));
  second.press(wallOf(second));
  first.pc.advance(5);
  takeIn(first, second.labyrinth.records.attempts);
  first.pc.advance(1);
  expect([first.pc.lcd.text, begin(first).labyrinth.view.bumps]).toEqual(['DAILY #3  GO ON?', 1]);
});

it('keeps a finished day when another device had left it unfinished', () => {
  const devices = [on(3, 8), on(3, 20)].map((date) => begin(openAt('daily', date)));
  winLegs(devices[1]);
  takeIn(devices[1], devices[0].labyrinth.records.attempts);
  expect(card(devices[1])).toBe('DAILY #3  5/5 5.0s');
});

it('offers an attempt that was left unfinished on the next day too, and then closes it', () => {
  const left = begin();
  takeIn(left, [['old', { day: TODAY - 1, wallMs: 0, finish: oldFinish }]]);
  const [nextDay, later] = [on(4, 9), on(5, 9)].map((date) => reloaded(left, date));
  expect([card(nextDay), streakOf(nextDay, TODAY + 1)]).toEqual(['DAILY #3  GO ON?', 1]);
  expect([card(later), card(later, 'daily-3')]).toEqual(['DAILY #5  READY?', 'DAILY #3  0/5 0.0s']);
});

it('goes on with an attempt of tomorrow after a flight west', () => {
  expect(card(reloaded(begin(openAt('daily', on(4, 0, 10))), on(3, 22)), 'daily-4')).toBe('DAILY #4  GO ON?');
});

it('goes on where it was after a reload or a slip at any moment, for a second if the leg showed', () => {
  const keys = fc.array(
    fc.constantFrom('right', 'right', 'right', 'right', 'wall', 'SPACE', 'reload', 'F3', 'ON'),
    { minLength: 40, maxLength: 150 },
  );
  fc.assert(
    fc.property(keys, (keys) => {
      const steady = begin();
      let [slipping, route, wall] = [begin(), [], undefined];
      let resumedLooks = 0;
      for (const key of keys) {
        if (!steady.guide.isSteering) break;
        if (steady.labyrinth.view.scene === 'look') [route, wall] = [readLeg(steady), wallOf(steady)];
        else wall = undefined;
        if (wall && ['reload', 'F3', 'ON'].includes(key)) resumedLooks++;
        if (key === 'reload') slipping = begin(reloaded(slipping));
        else if (key === 'F3' || key === 'ON') {
          slipping.press(key);
          expect(card(slipping)).toBe('DAILY #3  GO ON?');
          begin(slipping);
        } else {
          const pressed = { right: () => route.shift(), wall: () => wall, SPACE: () => key }[key]();
          for (const machine of [steady, slipping]) {
            if (pressed) machine.press(pressed);
            machine.pc.advance(1);
          }
        }
        const { scene, seconds, legs, bumps } = steady.labyrinth.view;
        expect(slipping.labyrinth.view).toMatchObject(
          steady.guide.isSteering ? { scene, seconds: seconds + resumedLooks, legs, bumps } : { scene },
        );
      }
    }),
    { numRuns: 15 },
  );
});

it('keeps the streak while an attempt is under way', () => {
  const machine = openAt('daily');
  takeIn(machine, [['old', { day: TODAY - 1, wallMs: 0, finish: oldFinish }]]);
  begin(machine);
  expect(streakOf(machine)).toBe(1);
});

it('leaves the game once another tab has got further in it', () => {
  const first = begin();
  const second = begin(reloaded(first));
  playLegs(second, 3);
  takeIn(first, second.labyrinth.records.attempts);
  first.press('RIGHT');
  expect(first.pc.lcd.text).toBe('DAILY #3  GO ON?');
  expect(begin(first).labyrinth.view.legs).toEqual([3]);
});

it('counts the attempt that began first when two devices meet', () => {
  const devices = [on(3, 12, 0), on(3, 12, 1)].map((date) => begin(openAt('daily', date)));
  playLegs(devices[0], 0, 3, 3, 3, 3);
  winLegs(devices[1]);
  takeIn(devices[1], devices[0].labyrinth.records.attempts);
  expect(card(devices[1])).toBe('DAILY #3  1/5 5.0s');
});

it('keeps the further of two notes on one attempt when a backup is restored', () => {
  const [early, late] = [[0], [0, 1]].map((legs) => ({ day: 1, wallMs: 1, legs, tenths: 10 * legs.length }));
  expect([DAILY_ATTEMPTS.merge(late, early), DAILY_ATTEMPTS.merge(early, late)]).toEqual([late, late]);
});

it('turns its card over at midnight', () => {
  const { pc } = openAt('daily', on(3, 23, 59, 50));
  pc.advance(9.9);
  expect(pc.lcd.text).toBe('DAILY #3  READY?');
  pc.advance(0.2);
  expect(pc.lcd.text).toBe('DAILY #4  READY?');
});

it("begins no attempt at a key that was meant for yesterday's card", () => {
  const machine = openAt('daily');
  machine.pc.machine.device.clock.wallMs += 86_400_000;
  machine.press('ENTER');
  expect([machine.pc.lcd.text, machine.labyrinth.records.attempts.size]).toEqual(['DAILY #4  READY?', 0]);
});

it('counts a run for the day on which it began, also if it is reloaded after midnight', () => {
  const before = begin(openAt('daily', on(3, 23, 59, 30)));
  before.pc.advance(60);
  const after = reloaded(before, on(4, 0, 5));
  expect(after.pc.lcd.text).toBe('DAILY #3  GO ON?');
  winLegs(begin(after));
  expect([card(after, 'daily-3'), card(after), streakOf(after, TODAY + 1)]).toEqual([
    'DAILY #3  5/5 66.0s',
    'DAILY #4  READY?',
    1,
  ]);
});

it('plays an earlier day as practice, and no later one', () => {
  const machine = begin(openAt('daily-1'));
  winLegs(machine);
  expect([machine.labyrinth.records.attempts.size, machine.labyrinth.scores]).toEqual([0, []]);
  card(machine, 'daily-4');
  expect([machine.guide.place, machine.guide.notice.text]).toEqual(['start', 'There is no game “daily-4”.']);
});

it('keeps a day that was solved under the earlier rules, and lists its time apart', () => {
  const machine = openAt('start');
  takeIn(
    machine,
    [
      { day: TODAY, wallMs: 5 },
      { day: TODAY, wallMs: 5, finish: oldFinish },
    ].entries(),
  );
  const { records } = machine.labyrinth;
  records.scores = [{ mode: 'daily', tenths: 300, initials: '', wallMs: TODAY * 86_400_000 + 99 }];
  expect([card(machine), streakOf(machine)]).toEqual(['DAILY #3  90.0s', 1]);
  expect([records.table('daily').map(({ tenths }) => tenths), records.table('dailyLegs')]).toEqual([
    [900],
    [],
  ]);
});

it('begins at once in a kiosk, and notes no attempt', () => {
  const { pc, labyrinth } = openAt('daily', { arcade: true });
  expect([pc.lcd.text.trim(), labyrinth.records.attempts.size]).toEqual(['DAILY', 0]);
});

it.each([
  ['a leg won up to today', 'www', 2, 3, 3],
  ['today still to play', 'www', 3, 3, 3],
  ['a day missed', 'www', 4, 0, 3],
  ['a gap', 'www-w', 4, 1, 3],
  ['a day lost', 'wwL', 2, 0, 2],
  ['days under the earlier rules', 'oUoow', 4, 3, 3],
  ['tomorrow played before a flight west', 'www', 1, 3, 3],
])('has the right streak with %s', (_, days, today, streak, longestStreak) => {
  const results = {
    w: { legs: [3, 2, 3, 3, 3] },
    L: { legs: [3, 3, 3, 3, 3] },
    o: { finish: oldFinish },
    U: {},
  };
  const attempts = [...days].flatMap((mark, day) =>
    results[mark] ? { day, wallMs: day, ...results[mark] } : [],
  );
  expect(statisticsOf(countedAttempts(attempts, today), today)).toMatchObject({ streak, longestStreak });
});
