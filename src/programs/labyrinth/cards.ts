/** The cards, at which nothing runs until the player is ready. */
import { MS_PER_DAY } from '../../machine/clock.ts';
import { capitalOf, isControl, isFunction, type Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';
import { DAILY_LEGS, dailyNumber, legsWon, type Attempt } from './daily.ts';
import type { Duel } from './duel.ts';
import { nextLevel, openLevels, starsAt } from './ladder.ts';
import type { Records } from './records.ts';
import { CHOICE_KEY, Leave, SECOND_KEY, type Scene } from './scene.ts';
import { directionOf } from './steering.ts';
import { starsOnLcd } from './verdict.ts';
import { timeIn, type LabyrinthWords } from './words.ts';

const LEVEL_STEPS = { LEFT: -1, DOWN: -1, RIGHT: 1, UP: 1 };

function saysReady(stroke: Stroke | undefined): boolean {
  return isControl(stroke, 'ENTER') || isFunction(stroke, CHOICE_KEY) || capitalOf(stroke) === ' ';
}

/** The start card. It offers the level that the player has reached, and the arrows pick another that is open. */
export function* chooseLevel(scene: Scene, records: Records): Task<number> {
  let picked: number | undefined;
  for (;;) {
    const { words } = scene;
    const open = openLevels(records.climbs);
    const level = open.find((level) => level === picked) ?? nextLevel(records.climbs);
    const stars = starsOnLcd(starsAt(records.climbs, level));
    scene.view = { scene: 'start', level };
    scene.offer(open.length > 1 ? words.hints.pickLevel : words.hints.ready, words.keys.start);
    scene.device.lcd.show(words.lcd.ready(`${words.lcd.level(level)} ${stars}`));
    const stroke = yield* scene.strokeBy(Infinity);
    if (saysReady(stroke)) return level;
    const direction = stroke && directionOf(stroke);
    if (direction) picked = open[open.indexOf(level) + LEVEL_STEPS[direction]] ?? level;
  }
}

function dailyCardText(day: number, attempt: Attempt | undefined, words: LabyrinthWords): string {
  const { lcd } = words;
  const title = lcd.daily(dailyNumber(day));
  if (!attempt) return lcd.ready(title);
  const { legs, rest, finish, tenths = finish?.tenths } = attempt;
  if (rest) return lcd.goOn(title);
  if (tenths === undefined) return `${title}  ${lcd.unsolved}`;
  return `${title}  ${legs ? `${legsWon(legs)}/${DAILY_LEGS} ` : ''}${timeIn(words, tenths)}s`;
}

/** A Daily's card. Without a day it is the one that is due, and turns over at midnight. Returns the day that it showed. */
export function* awaitDaily(scene: Scene, records: Records, wanted?: number): Task<number> {
  const { clock } = scene.device;
  let [day, turnedAtMs] = [wanted ?? records.dueDay, -Infinity];
  for (;;) {
    const midnightMs = clock.nowMs + Math.ceil((clock.day + 1) * MS_PER_DAY - clock.wallMs);
    scene.view = { scene: 'daily', day };
    const isAsked = yield* isReady(
      scene,
      dailyCardText(day, records.attemptOn(day), scene.words),
      midnightMs,
    );
    if (day !== (wanted ?? records.dueDay)) [day, turnedAtMs] = [records.dueDay, clock.nowMs];
    // A key that wakes the machine on a new day was meant for the card of the day before.
    if (isAsked && clock.nowMs > turnedAtMs) return day;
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
