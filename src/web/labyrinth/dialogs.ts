/** Labyrinth's dialogs. */
import type { Labyrinth } from '../../programs/labyrinth/labyrinth.ts';
import type { Dialog } from '../app.ts';
import { withWords } from '../load-words.ts';
import { AllBestTimes } from './BestTimes.tsx';
import { inGame } from './game.ts';
import { words } from './words.ts';

export const bestTimesDialog = (labyrinth: Labyrinth): Dialog => ({
  title: () => words().bestTimes,
  content: () => Promise.resolve(inGame(labyrinth, AllBestTimes)),
});

export const calendarDialog = (labyrinth: Labyrinth): Dialog => ({
  title: () => words().daily.calendar,
  content: async () => inGame(labyrinth, (await withWords(import('./Calendar.tsx'))).Calendar),
});
