/** The page's programs. Only this file and their own folders name them. */
import { HOME } from '../machine/machine.ts';
import { MENU, titleOf } from '../programs/home/home.ts';
import { homeApp } from './home/app.tsx';
import { withWords } from './load-words.ts';
import type { AppEntry } from './page.ts';
import { words } from './words.ts';

const LOADERS: Record<(typeof MENU)[number]['program'], AppEntry['load']> = {
  labyrinth: async () => (await withWords(import('./labyrinth/app.tsx'))).labyrinthApp,
  turtle: async () => (await withWords(import('./turtle/app.tsx'))).turtleApp,
  rps: async () => (await withWords(import('./rps/app.tsx'))).rpsApp,
  basic: async () => (await withWords(import('./basic/app.tsx'))).basicApp,
};

const basicSamples: AppEntry['samples'] = async () => (await withWords(import('./basic/samples.ts'))).SAMPLES;

export const APPS: readonly AppEntry[] = [
  { program: HOME, title: () => 'Pocket 1500', load: () => Promise.resolve(homeApp) },
  ...MENU.map((entry): AppEntry => ({
    ...entry,
    title: (language) => titleOf(entry, language),
    load: LOADERS[entry.program],
    samples: entry.program === 'basic' ? basicSamples : undefined,
  })),
  {
    program: 'lessons',
    partOf: 'turtle',
    title: () => words().lessons,
    load: async () => (await withWords(import('./lessons/app.tsx'))).lessonsApp,
  },
];
