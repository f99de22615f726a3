/** The rule as a short film: a look, the mask, and a walk with one bump. */
import { generateMaze } from '../../programs/labyrinth/generate.ts';
import { isPassage, open, shortestRoute, START, stepFrom } from '../../programs/labyrinth/maze.ts';
import type { Sight } from '../../programs/labyrinth/view.ts';

export interface RuleFrame {
  /** Which of the rule's three sentences it shows. */
  readonly part: number;
  readonly sight: Sight;
  readonly ms: number;
}

const MAZE = generateMaze({ columns: 11, moves: 16 }, 6);
/** From this move on, the walker misses the next turn. */
const SLIP_AT = 6;

function* film(): Generator<RuleFrame> {
  const trail = new Uint8Array(MAZE.length);
  let player = START;
  const sight = (masked = MAZE.length): Sight => ({
    ...{ masked, player, bumps: [] },
    passages: MAZE.slice().fill(0, 0, masked),
    trail: trail.slice(),
  });
  yield { part: 0, sight: sight(0), ms: 2000 };
  for (let masked = 1; masked < MAZE.length; masked++) yield { part: 1, sight: sight(masked), ms: 90 };
  yield { part: 1, sight: sight(), ms: 700 };

  open(trail, player);
  let hasSlipped = false;
  for (const [move, direction] of (shortestRoute(MAZE) ?? []).entries()) {
    player = stepFrom(player, direction);
    open(trail, player);
    yield { part: 2, sight: sight(), ms: 190 };
    if (hasSlipped || move < SLIP_AT || isPassage(MAZE, stepFrom(player, direction))) continue;
    hasSlipped = true;
    yield { part: 2, sight: { ...sight(), bumps: [{ from: player, direction }] }, ms: 600 };
  }
  yield { part: 2, sight: sight(), ms: 1200 };
}

export const FRAMES: readonly RuleFrame[] = [...film()];

/** One frame for each sentence. */
export const STILLS: readonly Sight[] = [
  FRAMES[0],
  FRAMES.find(({ sight }) => sight.masked > MAZE.length / 2),
  FRAMES.find(({ sight }) => sight.bumps.length > 0),
].map((frame) => (frame as RuleFrame).sight);

/** The whole rule in one picture: a walk under way, and the mask half across. */
export const SUMMARY: Sight = {
  ...(FRAMES.find(({ sight }) => sight.player.x === 3) as RuleFrame).sight,
  masked: 5,
  passages: MAZE.slice().fill(0, 0, 5),
};
