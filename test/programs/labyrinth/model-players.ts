/** Players who hold so many straights of each leg in mind, and feel their way from there. */
import { DIRECTIONS, stepFrom } from '../../../src/programs/labyrinth/maze.ts';
import { Walker } from '../../../src/programs/labyrinth/walker.ts';

const nameOf = ({ x, y }) => `${x},${y}`;

/**
 * Knows what anyone soon learns: where the edges are, that pillars stand on even columns in odd rows, and that
 * the way never crosses the trail. It goes straight on or towards the flag, and backs out of dead ends.
 */
function feel(walker, columns, heading, random) {
  const [leg, tried, back] = [walker.leg, new Set(), []];
  const distanceOf = ({ x, y }) => Math.abs(leg.flag.x - x) + Math.abs(leg.flag.y - y);
  while (walker.leg === leg) {
    const from = walker.spot;
    const options = DIRECTIONS.map((direction) => ({ direction, to: stepFrom(from, direction) })).filter(
      ({ to }) =>
        to.y >= 0 &&
        to.y < 7 &&
        to.x > 0 &&
        to.x < columns &&
        (to.x % 2 === 1 || to.y % 2 === 0 || distanceOf(to) === 0) &&
        !tried.has(nameOf(to)) &&
        !((walker.trail[to.x] >> to.y) & 1),
    );
    const appealOf = ({ direction, to }) =>
      (distanceOf(to) < distanceOf(from) ? 1 : 0) +
      (direction === heading ? 0.5 : 0) +
      random.below(100) / 100;
    const [best] = options
      .map((option) => ({ ...option, appeal: appealOf(option) }))
      .sort((a, b) => b.appeal - a.appeal);
    const direction = best?.direction ?? back.pop() ?? random.pick(DIRECTIONS);
    if (best) tried.add(nameOf(best.to));
    if (walker.step(direction) !== 'moved') continue;
    heading = direction;
    if (best) back.push({ UP: 'DOWN', DOWN: 'UP', LEFT: 'RIGHT', RIGHT: 'LEFT' }[direction]);
  }
}

/** The bumps of each leg. */
export function playHolding(held, { maze, legs, rules }, random) {
  const walker = new Walker(maze, legs, rules.losingBump);
  for (const leg of legs) {
    const known = leg.straights.slice(0, held);
    for (const { direction, steps } of known) for (let step = 0; step < steps; step++) walker.step(direction);
    if (walker.leg === leg) feel(walker, maze.length, known.at(-1)?.direction, random);
  }
  return walker.legBumps;
}
