/** The cards, at which nothing runs until the player is ready. */
import { MS_PER_DAY } from '../../machine/clock.ts';
import { capitalOf, isControl, isFunction, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import { dailyNumber, firstAttempts } from './daily.ts';
import type { Duel } from './duel.ts';
import { reachedLevel, starsAt } from './ladder.ts';
import type { Records } from './records.ts';
import { CHOICE_KEY, Leave, SECOND_KEY, type Scene } from './scene.ts';
import { directionOf } from './steering.ts';
import { starsOnLcd } from './verdict.ts';
import { timeIn } from './words.ts';

const LEVEL_STEPS = { LEFT: -1, DOWN: -1, RIGHT: 1, UP: 1 };

function saysReady(stroke: Stroke | undefined): boolean {
  return isControl(stroke, 'ENTER') || isFunction(stroke, CHOICE_KEY) || capitalOf(stroke) === ' ';
}

/** The start card. It offers the level that the player has reached, and the arrows pick a lower one. */
export function* chooseLevel(scene: Scene, records: Records): Task<number> {
  let picked = Infinity;
  for (;;) {
    const { words } = scene;
    const reached = reachedLevel(records.climbs);
    const level = Math.min(picked, reached);
    const stars = starsOnLcd(starsAt(records.climbs, level));
    scene.view = { scene: 'start', level };
    scene.offer(reached > 1 ? words.hints.pickLevel : words.hints.ready, words.keys.start);
    scene.device.lcd.show(words.lcd.ready(`${words.lcd.level(level)} ${stars}`));
    const stroke = yield* scene.strokeBy(Infinity);
    if (saysReady(stroke)) return level;
    const direction = stroke && directionOf(stroke);
    if (direction) picked = Math.max(1, level + LEVEL_STEPS[direction]);
  }
}

/** The Daily's card, which turns over at midnight. */
export function* awaitDaily(scene: Scene, records: Records): Task {
  const { clock } = scene.device;
  for (;;) {
    const { day } = clock;
    const { lcd } = scene.words;
    const attempt = firstAttempts(records.attempts).get(day);
    const title = lcd.daily(dailyNumber(day));
    const result = attempt?.finish ? `${timeIn(scene.words, attempt.finish.tenths)}s` : lcd.unsolved;
    const midnightMs = clock.nowMs + Math.ceil((day + 1) * MS_PER_DAY - clock.wallMs);
    scene.view = { scene: 'daily', day };
    if (yield* isReady(scene, attempt ? `${title}  ${result}` : lcd.ready(title), midnightMs)) return;
  }
}

export function* awaitDuel(scene: Scene, { tenths }: Duel): Task {
  scene.view = { scene: 'duel', tenths };
  for (;;) {
    const { lcd } = scene.words;
    if (yield* isReady(scene, lcd.ready(`${lcd.duel} ${timeIn(scene.words, tenths)}s`), Infinity)) return;
  }
}

function* isReady(scene: Scene, text: string, untilMs: number): Task<boolean> {
  const { hints, keys } = scene.words;
  scene.offer(hints.ready, keys.start, keys.levels);
  scene.device.lcd.show(text);
  const stroke = yield* scene.strokeBy(untilMs);
  if (isFunction(stroke, SECOND_KEY)) throw new Leave('start');
  return saysReady(stroke);
}
