import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BASIC_SAMPLES } from '../../src/formats/basic-samples.ts';
import { segmentsOf } from '../machine/segments.ts';
import { enter, openBasic } from '../programs/basic/at-the-keypad.ts';

function start(name, options = {}) {
  const pc = enter(openBasic(options), `CLOAD "${name}"`);
  pc.type('RUN\n');
  return pc;
}

function waitFor(pc, pattern, seconds = 60) {
  for (let ticks = 0; ticks < seconds * 50 && !pattern.test(pc.lcd.text); ticks++) pc.advance(0.02);
  expect(pc.lcd.text).toMatch(pattern);
  return pattern.exec(pc.lcd.text);
}

function startGame(name, options = {}) {
  const pc = start(name, options);
  waitFor(pc, /SPACE/);
  pc.press('SPACE');
  pc.advance(0.3);
  return pc;
}

const pensUsed = ({ paper }) => [...new Set(segmentsOf(paper).map((segment) => segment[4]))].sort().join('');

it.each(Object.keys(BASIC_SAMPLES))('%s runs on the early ROM too', (name) => {
  const pc = start(name, { rom: 'early' });
  pc.advance(5);
  pc.type(name === 'CALENDAR' ? '2000\n2\n' : name === 'SPIRO' ? '\n' : ' ');
  pc.advance(300);
  expect(pc.programs.basic.status.state).toMatch(/running|ready/);
});

it('HURDLES rewards jumping in time, and ends at the first fall', () => {
  const pc = startGame('HURDLES');
  const seesHurdle = () => pc.lcd.columns.subarray(22, 36).includes(0x60);
  for (let ticks = 0; ticks < 3000; ticks++) {
    if (seesHurdle() && pc.lcd.columns[14] & 0x10) {
      pc.press('SPACE');
      pc.advance(0.6);
    }
    pc.advance(0.02);
  }
  expect(Number(waitFor(pc, /SCORE (\d+) {2}BEST \1/)[1])).toBeGreaterThan(25);
  waitFor(pc, /AGAIN/);
  pc.press('SPACE');
  waitFor(pc, /SCORE 0 {2}BEST \d\d/);
});

it('TENS counts the digits made up to ten, and ends when they arrive', () => {
  const pc = startGame('TENS');
  for (let hits = 0; hits < 12; hits++) {
    const [, first] = waitFor(pc, new RegExp(`^HITS ${hits} +(\\d)`));
    pc.advance(0.4);
    pc.press(String(10 - first));
  }
  waitFor(pc, /HITS 12 {2}BEST 12/);
});

it('ECHO grows its tune until a wrong key', () => {
  const pc = startGame('ECHO');
  for (let round = 1; round <= 4; round++) {
    const tune = [];
    waitFor(pc, /LISTEN/);
    while (tune.length < round) {
      tune.push(waitFor(pc, /███/).index / 4 + 1);
      waitFor(pc, /^[^█]*$/);
    }
    waitFor(pc, /PLAY/);
    for (const pad of tune) {
      pc.press(String(round < 4 ? pad : (pad % 4) + 1));
      pc.advance(0.8);
    }
  }
  waitFor(pc, /SCORE 3/);
});

it('ELISE plays in tune', () => {
  const tones = [];
  const pc = start('ELISE', { onSound: (sound) => tones.push(...sound) });
  waitFor(pc, /FINE/, 90);
  const semitones = tones.map(({ hz }) => 12 * Math.log2(hz / 523.25));
  expect(semitones.slice(0, 9).map(Math.round)).toEqual([16, 15, 16, 15, 16, 11, 14, 12, 9]);
  expect(Math.max(...semitones.map((pitch) => Math.abs(pitch - Math.round(pitch))))).toBeLessThan(0.25);
});

it('CLOCK shows the time and the date, and strikes midnight', () => {
  const tones = [];
  const pc = start('CLOCK', {
    date: new Date(1982, 11, 31, 23, 59, 50),
    onSound: (sound) => tones.push(...sound),
  });
  waitFor(pc, /^23:59:58 +31 DEC$/);
  waitFor(pc, /^00:00:08 +01 JAN$/);
  pc.advance(0.3);
  expect(tones).toHaveLength(12);
  expect(pc.lcd.columns.subarray(54, 115).filter((column) => column === 28)).toHaveLength(9);
});

it('SPIRO draws four closed curves', () => {
  const pc = enter(start('SPIRO', { turbo: true }), '5');
  const segments = segmentsOf(pc.paper);
  expect([segments.length, pensUsed(pc)]).toEqual([4 * 180, '0123']);
  for (let at = 0; at < segments.length; at += 180) {
    expect(segments[at + 179].slice(2, 4)).toEqual(segments[at].slice(0, 2));
  }
});

it('TREE grows a different tree each time', () => {
  const trees = [1, 2].map((seed) => enter(start('TREE', { seed, turbo: true })));
  for (const pc of trees) pc.advance(1);
  expect(trees.map(pensUsed)).toEqual(['023', '023']);
  expect(segmentsOf(trees[0].paper)).not.toEqual(segmentsOf(trees[1].paper));
});

it('CALENDAR agrees with the Gregorian calendar', () => {
  const agrees = (year, month) => {
    const pc = enter(start('CALENDAR', { turbo: true }), String(year), String(month));
    const [title, , ...weeks] = pc.paper.text.trim().split('\n');
    const first = new Date(year, month - 1, 1);
    expect(title).toBe(first.toLocaleDateString('en', { month: 'long', year: 'numeric' }));
    expect(weeks[0].split(' ')).toHaveLength(7 - ((first.getDay() + 6) % 7));
    expect(weeks.join(' ').split(' ')).toHaveLength(new Date(year, month, 0).getDate());
  };
  const months = fc.property(fc.integer({ min: 1583, max: 9999 }), fc.integer({ min: 1, max: 12 }), agrees);
  fc.assert(months, {
    numRuns: 30,
    examples: [
      [1900, 2],
      [2000, 2],
      [2024, 12],
    ],
  });
});
