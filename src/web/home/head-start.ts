/** Stands in the page itself, and runs while the page's script is still on its way. */
import { languageFor } from '../../machine/language.ts';
import { readAddress } from '../address.ts';
import { language } from '../language.ts';
import { loadFont } from '../view/painter.ts';
import { showPoster } from './poster.tsx';

/** The build fills it in. */
declare const FILES_BY_PART: readonly [part: string, files: string[]][];

/** A page that comes sooner than this needs no poster. */
const PATIENCE_MS = 250;

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
}

// Asked for only now, it has not held up the style sheet.
void loadFont();
const address = readAddress();
const { app, fragment, kiosk, isEmbedded } = address;
FILES_BY_PART.find(([part]) => part === (fragment ? 'links' : app))?.[1].forEach(preload);

// Someone who has been here before has the page at hand, and may have chosen another language, or a kiosk.
if (!navigator.serviceWorker?.controller && !isEmbedded && !kiosk) {
  document.documentElement.lang = language.value = address.language ?? languageFor(navigator.language);
  const timer = setTimeout(() => showPoster(!app && !fragment), PATIENCE_MS - performance.now());
  document.addEventListener('DOMContentLoaded', () => clearTimeout(timer));
}
