/** The dialogs that every page may have. Each one's code loads when it is opened. */
import type { Dialog } from '../app.ts';
import { withWords } from '../load-words.ts';
import { words } from '../words.ts';

export const HELP: Dialog = {
  title: () => words().help,
  content: async () => (await withWords(import('./Help.tsx'))).Help,
};
export const SHARE: Dialog = {
  title: () => words().share.title,
  content: async () => (await withWords(import('./Share.tsx'))).Share,
};
export const SHELF: Dialog = {
  title: () => words().shelf,
  content: async () => (await withWords(import('./Shelf.tsx'))).Shelf,
};
export const PAPER: Dialog = {
  title: () => words().paper.title,
  content: async () => (await withWords(import('./Paper.tsx'))).Paper,
};
export const CATALOGUE: Dialog = {
  title: () => words().programs,
  content: async () => (await withWords(import('../published/Catalogue.tsx'))).Catalogue,
};
