/** A Daily's result as text to pass on. It tells where the bumps were, and nothing of the way. */
import { Share2 } from 'lucide-preact';
import {
  firstAttempts,
  statisticsOf,
  totalBumps,
  type Attempt,
  type Finish,
} from '../../programs/labyrinth/daily.ts';
import { addressWith } from '../address.ts';
import type { Action } from '../app.ts';
import { send } from '../send.ts';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

const SQUARES = { clean: '🟩', rough: '🟨', lost: '🟥' };

export function gradeOf(bumps: number): keyof typeof SQUARES {
  return bumps <= 1 ? 'clean' : bumps <= 4 ? 'rough' : 'lost';
}

/** Undefined unless that day was solved. */
export function shareResultAction(attempts: readonly Attempt[], day: number): Action | undefined {
  const finish = firstAttempts(attempts).get(day)?.finish;
  const run = (finish: Finish): Promise<void> => shareResult(day, finish, statisticsOf(attempts, day).streak);
  return finish && { label: words().daily.share, icon: Share2, run: () => run(finish) };
}

async function shareResult(day: number, finish: Finish, streak: number): Promise<void> {
  const { tenths, bumps, peeks } = finish;
  const { titles, daily } = words();
  const text = [
    `Pocket 1500 ${titles.start} · ${dailyTitle(day)}`,
    `${bumps.map((count) => SQUARES[gradeOf(count)]).join('')} ${inSeconds(tenths)}`,
    `💥 ${totalBumps(finish)} · 👀 ${peeks} · 🔥 ${streak}`,
    addressWith('?app=labyrinth&at=daily'),
  ].join('\n');
  await send({ text }, daily.copied);
}
