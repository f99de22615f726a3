import { expect, it } from 'vitest';
import { labyrinthLink, linkToDuel } from '../../../src/formats/saved/labyrinth.ts';
import { checkLink } from '../../../src/formats/saved/link-content.ts';
import { readLink, writeLink } from '../../../src/formats/saved/link.ts';
import { finishIn, memorise, openAt, playLegs, readLeg, winLegs } from './in-the-maze.ts';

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
  return machine;
}

/** The friend takes a step a second through the first level, after a pause of three at the start. */
function friendsLink() {
  const machine = openAt('level-1');
  const [{ pc, press, labyrinth }, route] = [machine, readLeg(machine)];
  pc.advance(3);
  for (const move of route) {
    pc.advance(1);
    press(move);
  }
  return writeLink(linkToDuel(labyrinth.records.lastRun));
}

const ghostIn = (pc) => pc.machine.device.guide.loupe.tints.find(({ colour }) => colour === 'blue').x;

it('waits at a card with the time to beat', () => {
  const { pc } = accept(friendsLink());
  expect([pc.lcd.text, pc.machine.idleMs]).toEqual(['DUEL 11.0s  READY?', Infinity]);
});

it("lets the ghost keep the friend's pace, by column alone", () => {
  const { pc } = race(friendsLink());
  const columns = Array.from({ length: 12 }, () => (pc.advance(1), ghostIn(pc)));
  expect(columns).toEqual([0, 0, 0, 1, 1, 2, 3, 4, 5, 5, 6, 6]);
  expect(pc.lcd.text.trim()).toBe('-6 12s');
});

it('names the winner, keeps no time, and offers the same maze again', () => {
  const round = race(friendsLink());
  const { pc, guide, labyrinth } = round;
  pc.advance(7.5);
  playLegs(round, 0);
  pc.advance(3);
  expect([pc.lcd.text, guide.spoken.text, guide.hint]).toEqual([
    'YOU 8.5  FRIEND 11.0',
    'You beat your friend by 2.5 seconds!',
    'The same maze again? · [Y] yes · [N] levels',
  ]);
  expect([labyrinth.scores, labyrinth.records.climbs]).toEqual([[], []]);
  pc.press('Y');
  expect([pc.lcd.text.trim(), readLeg(round).length]).toEqual(['DUEL', 8]);
});

it('gives a link of 0.1.0 a ghost of even pace', () => {
  const { pc } = memorise(race(OLD_LINK));
  pc.advance(6.2);
  expect(ghostIn(pc)).toBe(17);
});

it("races a level's link in legs, and one from before there were legs whole, with no limit", () => {
  const friend = openAt('level-6');
  winLegs(friend);
  const link = linkToDuel(friend.labyrinth.records.lastRun);
  const inLegs = race(writeLink(link));
  playLegs(inLegs, 3, 0);
  expect(inLegs.pc.lcd.text).toBe('1/2 LEGS  2.0s');

  const whole = memorise(race(writeLink({ ...link, inLegs: undefined })));
  whole.press(...Array(9).fill('UP'));
  finishIn(whole, 1);
  expect(whole.guide.spoken.text).toBe('You beat your friend by 1.0 seconds!');
});

it('refuses a pace that does not fit its maze or its time', () => {
  const link = readLink(friendsLink());
  expect(() => checkLink(labyrinthLink, { ...link, splits: [0, 1] })).toThrow('damaged');
  expect(() => checkLink(labyrinthLink, { ...link, tenths: 5 })).toThrow('damaged');
});
