/** The rule in three pictures: a look, the mask, and a walk. */
import type { JSX } from 'preact';
import { generateMaze } from '../../programs/labyrinth/generate.ts';
import { open, shortestRoute, START, stepFrom } from '../../programs/labyrinth/maze.ts';
import { dotsOf, tintsOf, type Sight } from '../../programs/labyrinth/sight.ts';
import { Dots } from '../ui/Dots.tsx';

const MOVES_SHOWN = 11;

function stills(): Sight[] {
  const passages = generateMaze({ columns: 11, moves: 16 }, 6);
  const trail = new Uint8Array(passages.length);
  const look = { passages, unmasked: [0, passages.length] as const, player: START };
  const walk = { ...look, unmasked: undefined, trail };
  open(trail, START);
  for (const direction of shortestRoute(passages)?.slice(0, MOVES_SHOWN) ?? []) {
    walk.player = stepFrom(walk.player, direction);
    open(trail, walk.player);
  }
  return [look, { ...look, unmasked: undefined }, walk];
}

const STILLS = stills();

export function Rule({ sentences }: { sentences: readonly string[] }): JSX.Element {
  return (
    <ol class="stills">
      {STILLS.map((sight, step) => (
        <li>
          <Dots of={dotsOf(sight)} tints={tintsOf(sight)} />
          {sentences[step]}
        </li>
      ))}
    </ol>
  );
}
