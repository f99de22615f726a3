/** The dialogs that every page may have. Each one's code loads when it is opened. */
import type { Dialog } from '../app.ts';
import { words } from '../words/index.ts';

export const HELP: Dialog = {
  title: () => words().help,
  content: async () => (await import('./Help.tsx')).Help,
};
export const SHARE: Dialog = {
  title: () => words().share.title,
  content: async () => (await import('./Share.tsx')).Share,
};
export const SHELF: Dialog = {
  title: () => words().shelf,
  content: async () => (await import('./Shelf.tsx')).Shelf,
};
export const PAPER: Dialog = {
  title: () => words().paper.title,
  content: async () => (await import('./Paper.tsx')).Paper,
};
