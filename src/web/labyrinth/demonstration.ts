/** Plays a level through the keypad, for a kiosk's attract loop. */
import type { Machine } from '../../machine/machine.ts';
import { levelPlace } from '../../programs/labyrinth/game.ts';
import { levelLegs } from '../../programs/labyrinth/ladder.ts';
import type { Performance } from '../app.ts';

const LEVELS_SHOWN = [4, 6, 8, 9];
const HALF_STEP_MS = 130;
const LOOK_MS = 3000;
const REVIEW_MS = 4000;

export function* demonstrate(machine: Machine): Performance {
  const level = machine.device.random.pick(LEVELS_SHOWN);
  machine.open('labyrinth', levelPlace(level));
  for (const { straights } of levelLegs(level)) {
    yield LOOK_MS;
    for (const key of straights.flatMap(({ direction, steps }) =>
      Array.from({ length: steps }, () => direction),
    )) {
      machine.keyDown({ key });
      yield HALF_STEP_MS;
      machine.keyUp(key);
      yield HALF_STEP_MS;
    }
  }
  yield REVIEW_MS;
}
