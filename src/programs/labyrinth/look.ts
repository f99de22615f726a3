/** The one look at a whole maze, and the mask that wipes over it. */
import type { Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import type { Game } from './game.ts';
import { START, type Direction } from './maze.ts';
import { PATTERN_COLUMNS } from './patterns.ts';
import type { Scene } from './scene.ts';
import { SOUNDS } from './sounds.ts';
import { directionOf } from './steering.ts';

const WIPE_MS = 2000;
const COLUMNS_PER_TICK = 5;

/** Returns the first step, if the player cut the look short with one. */
export function* look(scene: Scene, game: Game): Task<Direction | undefined> {
  const { maze, rules } = game;
  if (!rules.look) return undefined;
  const { ms: lookMs, endsAtStep } = rules.look;
  const answerTo = (stroke: Stroke): Direction | undefined =>
    endsAtStep && stroke.origin !== 'repeat' ? directionOf(stroke) : undefined;
  const showFor = (ms: number, masked: number, secondsLeft: number): Task<Direction | undefined> => {
    const draw = (): void => {
      const { words } = scene;
      scene.view = { scene: 'look', game, seconds: secondsLeft, moves: 0, legs: [], bumps: 0 };
      scene.offer(endsAtStep ? words.hints.lookOrGo : words.hints.look);
      scene.draw({ passages: maze, unmasked: [masked, maze.length], player: START }, scene.titleOf(game));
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
    if (masked % COLUMNS_PER_TICK === 0) scene.device.beeper.play(SOUNDS.wipe);
    const step = yield* showFor(columnMs, masked, 0);
    if (step) return step;
  }
  return undefined;
}
