/** Plays a level through the keypad, for a kiosk's attract loop. */
import type { Machine } from '../../machine/machine.ts';
import { levelPlace } from '../../programs/labyrinth/game.ts';
import { levelMaze } from '../../programs/labyrinth/ladder.ts';
import { shortestRoute } from '../../programs/labyrinth/maze.ts';
import type { Performance } from '../app.ts';

const LEVELS_SHOWN = [4, 5, 6, 7];
const HALF_STEP_MS = 130;
const REVIEW_MS = 4000;

export function* demonstrate(machine: Machine): Performance {
  const { random, lcd } = machine.device;
  const level = random.pick(LEVELS_SHOWN);
  machine.open('labyrinth', levelPlace(level));
  // The title gives way to the clock once the mask is complete.
  for (const title = lcd.text; lcd.text === title;) yield 500;
  for (const key of shortestRoute(levelMaze(level)) ?? []) {
    machine.keyDown({ key });
    yield HALF_STEP_MS;
    machine.keyUp(key);
    yield HALF_STEP_MS;
  }
  yield REVIEW_MS;
}
