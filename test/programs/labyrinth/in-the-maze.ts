import { dotsOf, switchOn } from '../../at-the-machine.ts';
import { solve } from '../../solve.ts';

/** Reads the maze off the LCD, and waits until the clock starts. */
export function memorise(machine) {
  const { pc, sounds } = machine;
  const width = pc.lcd.columns.slice(0, 106).findLastIndex(Boolean) + 1;
  const maze = dotsOf(pc.lcd.columns, 0, width);
  while (!/ 0s$/.test(pc.lcd.text)) pc.advance(0.001);
  sounds.length = 0;
  const alarms = () => sounds.filter((sound) => sound.length === 3);
  return { ...machine, maze, route: solve(maze), alarms };
}

export function openAt(place, options) {
  const machine = switchOn('home', options);
  machine.pc.machine.open('labyrinth', place);
  return { ...machine, labyrinth: machine.pc.programs.labyrinth };
}

/** A round at the moment that the clock starts. */
export const start = (place, options) => memorise(openAt(place, options));

export function finishIn({ pc, press, route }, seconds) {
  pc.advance(seconds);
  press(...route);
}

export const tintOf = ({ guide }, wanted) => guide.loupe.tints.findLast(({ colour }) => colour === wanted);

/** The way of the leg on show, read off the stretch of the LCD that the loupe has. */
export function readLeg(machine) {
  const { from, to } = machine.guide.loupe;
  const [player, flag] = [tintOf(machine, 'amber'), tintOf(machine, 'green')];
  const rows = dotsOf(machine.pc.lcd.columns, 0, to).map((row, y) =>
    // The player and the flag blink.
    [...row]
      .map((dot, x) =>
        x < from ? '.' : [player, flag].some((spot) => spot.x === x && spot.y === y) ? '#' : dot,
      )
      .join(''),
  );
  return solve(rows, player, flag);
}

/** A direction that meets a wall at the start of the leg on show. */
export function wallOf(machine) {
  const { x, y } = tintOf(machine, 'amber');
  const rows = dotsOf(machine.pc.lcd.columns, 0, 105);
  const sides = { UP: [x, y - 1], DOWN: [x, y + 1], LEFT: [x - 1, y], RIGHT: [x + 1, y] };
  return Object.keys(sides).find((side) => rows[sides[side][1]]?.[sides[side][0]] !== '#');
}

/** Plays one leg for each number of bumps, each after a look of a second. */
export function playLegs(machine, ...bumpsOfEach) {
  for (const bumps of bumpsOfEach) {
    machine.pc.advance(1);
    const route = readLeg(machine);
    machine.press(...Array(bumps).fill(wallOf(machine)));
    if (machine.pc.lcd.text.includes('LOST')) machine.pc.advance(2.5);
    else machine.press(...route);
  }
}

/** Wins every leg that is left. */
export function winLegs(machine) {
  while (machine.guide.isSteering) playLegs(machine, 0);
}
