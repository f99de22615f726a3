/** A Daily's result as text to pass on. It tells how each leg went, and nothing of the way. */
import { Share2 } from 'lucide-preact';
import { DAILY_LEGS, legsWon, LOSING_BUMP, statisticsOf } from '../../programs/labyrinth/daily.ts';
import type { Records } from '../../programs/labyrinth/records.ts';
import { addressWith } from '../address.ts';
import type { Action } from '../app.ts';
import { send } from '../send.ts';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

const SQUARES = { clean: '🟩', bumped: '🟨', lost: '⬛', toCome: '⬜' };

export const dailyAddress = (): string => addressWith('?app=labyrinth&at=daily');

export function gradeOf(bumps: number | undefined): keyof typeof SQUARES {
  if (bumps === undefined) return 'toCome';
  return bumps === 0 ? 'clean' : bumps < LOSING_BUMP ? 'bumped' : 'lost';
}

/** Undefined unless that day's attempt is over. */
export function shareResultAction(records: Records, day: number): Action | undefined {
  const { legs, rest, finish, tenths = finish?.tenths } = records.attemptOn(day) ?? {};
  if (rest || tenths === undefined) return undefined;
  const { titles, daily } = words();
  const score = legs
    ? `${legs.map((bumps) => SQUARES[gradeOf(bumps)]).join('')} ${legsWon(legs)}/${DAILY_LEGS}`
    : '✅';
  const untilThen = new Map([...records.counted].filter(([other]) => other <= day));
  const text = [
    `Pocket 1500 ${titles.start} · ${dailyTitle(day)}`,
    `${score} · ${inSeconds(tenths)} · 🔥 ${statisticsOf(untilThen, day).streak}`,
    dailyAddress(),
  ].join('\n');
  return { label: daily.share, icon: Share2, run: () => send({ text }, daily.copied) };
}
