/** Stands in the page itself, and runs while the page's script is still on its way. */
import { languageFor, prefetchWords, SITE } from '../site-words.ts';
import { readAddress } from '../address.ts';
import { language } from '../language.ts';
import { addPart } from '../../machine/catalogue.ts';
import { loadFont } from '../view/painter.ts';
import { showPoster } from './poster.tsx';

/** The files that each program needs at its start. The build supplies this list. */
declare const FILES_BY_PART: readonly [part: string, files: string[]][];

/** A page that comes sooner than this needs no poster. */
const PATIENCE_MS = 250;

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
}

const address = readAddress();
const { app, open, fragment, kiosk, isEmbedded } = address;
const start = fragment || open ? 'links' : app;
FILES_BY_PART.find(([part]) => part === start)?.[1].forEach(preload);

/** The poster shows no message that takes arguments, so its words need no unpacking. */
function showPosterIfSlow(): void {
  for (const [owner, part, words] of SITE.languages.flatMap(({ poster }) => poster))
    addPart(owner, part, () => words);
  let isSlow = true;
  document.addEventListener('DOMContentLoaded', () => (isSlow = false));
  setTimeout(() => {
    void loadFont().then(() => {
      if (isSlow) showPoster(!start);
    });
  }, PATIENCE_MS - performance.now());
}

// Someone who has been here before has the page at hand, and may have chosen another language, or a kiosk.
if (!navigator.serviceWorker?.controller) {
  language.value = address.language ?? languageFor(navigator.language);
  document.documentElement.lang = language.value;
  for (const name of ['page', start ?? '', kiosk === 'on' ? 'kiosk' : ''])
    prefetchWords(language.value, name);
  if (!isEmbedded && !kiosk) showPosterIfSlow();
}
