/** The look at the maze, and the mask that wipes over it. */
import { tone } from '../../machine/beeper.ts';
import type { Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import type { Game, Heading } from './game.ts';
import { START, type Direction } from './maze.ts';
import { PATTERN_COLUMNS } from './modes.ts';
import type { Scene } from './scene.ts';
import { directionOf } from './steering.ts';
import type { LabyrinthWords } from './words.ts';

const WIPE_MS = 2000;
const COLUMNS_PER_TICK = 5;
const TICK = [tone(4, 16)];

/** Returns the first step, if the player cut the look short with one. */
export function* look(scene: Scene, game: Game): Task<Direction | undefined> {
  const { heading, maze, lookMs, mayStartEarly } = game;
  const answerTo = (stroke: Stroke): Direction | undefined =>
    mayStartEarly && stroke.origin !== 'repeat' ? directionOf(stroke) : undefined;
  const showFor = (ms: number, masked: number, secondsLeft: number): Task<Direction | undefined> => {
    const draw = (): void => {
      const { words } = scene;
      scene.view = { scene: 'look', heading, secondsLeft };
      scene.offer(mayStartEarly ? words.hints.lookOrGo : words.hints.look);
      scene.draw({ passages: maze, masked, player: START }, titleOf(heading, words));
    };
    return scene.show({ ms, draw, answerTo });
  };

  scene.device.guide.say(scene.words.spoken.look);
  for (let secondsLeft = lookMs / 1000; secondsLeft > 0; secondsLeft--) {
    const step = yield* showFor(1000, 0, secondsLeft);
    if (step) return step;
  }
  const columnMs = Math.floor(WIPE_MS / Math.max(maze.length, PATTERN_COLUMNS));
  for (let masked = 0; masked < maze.length; masked++) {
    if (masked % COLUMNS_PER_TICK === 0) scene.device.beeper.play(TICK);
    const step = yield* showFor(columnMs, masked, 0);
    if (step) return step;
  }
  return undefined;
}

function titleOf(heading: Heading, { lcd, modes }: LabyrinthWords): string {
  if (heading.kind === 'level') return lcd.level(heading.level);
  return heading.kind === 'duel' ? lcd.duel : modes[heading.kind];
}
