import { expect, it } from 'vitest';
import { labyrinthLink, linkToDuel } from '../../../src/formats/saved/labyrinth.ts';
import { checkLink } from '../../../src/formats/saved/link-content.ts';
import { readLink, writeLink } from '../../../src/formats/saved/link.ts';
import { finishIn, memorise, openAt, start } from './in-the-maze.ts';

/** Release 0.1.0 wrote this for an Easy maze, walked in 12.3 s. */
const OLD_LINK =
  'v1.tE6vDS2OSwqAMAxE75L1LEy1mvYq4qKCoKAi2o2Kd7e_zQxJXoZ5yR0HWVrdeJ_L7mcCbe6ZyPYCVh1ak0xVYDYQnZdNNg2jIRUkcaYuKpzgyKZzYeMUlLsIhMeQEjVHygDyUyhwkWVVfz8';

function accept(fragment) {
  const machine = openAt('start');
  machine.labyrinth.duel = checkLink(labyrinthLink, readLink(fragment));
  machine.pc.machine.open('labyrinth', 'duel');
  return machine;
}

function race(fragment) {
  const machine = accept(fragment);
  machine.press('ENTER');
  return memorise(machine);
}

/** The friend takes a step a second through the first level, after a pause of three at the start. */
function friendsLink() {
  const { pc, press, route, labyrinth } = start('level-1');
  pc.advance(3);
  for (const move of route) {
    pc.advance(1);
    press(move);
  }
  return writeLink(linkToDuel(labyrinth.lastRun));
}

const ghostIn = (pc) => pc.machine.device.guide.loupe.tints.find(({ colour }) => colour === 'blue').x;

it('waits at a card with the time to beat', () => {
  const { pc } = accept(friendsLink());
  expect([pc.lcd.text, pc.machine.idleMs]).toEqual(['DUEL 11.0s  READY?', Infinity]);
});

it("lets the ghost keep the friend's pace, by column alone", () => {
  const { pc, labyrinth } = race(friendsLink());
  const columns = Array.from({ length: 12 }, () => (pc.advance(1), ghostIn(pc)));
  expect(columns).toEqual([0, 0, 0, 1, 1, 2, 3, 4, 5, 5, 6, 6]);
  expect(pc.lcd.text.trim()).toBe('-6 12s');
});

it('names the winner, keeps no time, and offers the same maze again', () => {
  const round = race(friendsLink());
  const { pc, guide, labyrinth } = round;
  finishIn(round, 8.5);
  pc.advance(3);
  expect([pc.lcd.text, guide.spoken.text, guide.hint]).toEqual([
    'YOU 8.5  FRIEND 11.0',
    'You beat your friend by 2.5 seconds!',
    'The same maze again? · [Y] yes · [N] levels',
  ]);
  expect([labyrinth.scores, labyrinth.records.climbs]).toEqual([[], []]);
  pc.press('Y');
  expect(memorise(round).maze).toEqual(round.maze);
});

it('gives a link of 0.1.0 a ghost of even pace', () => {
  const { pc, labyrinth } = race(OLD_LINK);
  pc.advance(6.2);
  expect(ghostIn(pc)).toBe(17);
});

it('refuses a pace that does not fit its maze or its time', () => {
  const link = readLink(friendsLink());
  expect(() => checkLink(labyrinthLink, { ...link, splits: [0, 1] })).toThrow('damaged');
  expect(() => checkLink(labyrinthLink, { ...link, tenths: 5 })).toThrow('damaged');
});
