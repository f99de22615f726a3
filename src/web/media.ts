/** What the screen and its user are like. A component or an effect that asks is kept up to date. */
import { signal, type Signal } from '@preact/signals';
import { PHONE_QUERY } from './view/layout.ts';

const matching = new Map<string, Signal<boolean>>();

export function matchesMedia(query: string): boolean {
  let matches = matching.get(query);
  if (!matches) {
    const media = matchMedia(query);
    const fresh = (matches = signal(media.matches));
    media.addEventListener('change', () => (fresh.value = media.matches));
    matching.set(query, fresh);
  }
  return matches.value;
}

export const isTouch = (): boolean => matchesMedia('(pointer: coarse)');
export const hasTouchScreen = (): boolean =>
  matchesMedia('(any-pointer: coarse)') || navigator.maxTouchPoints > 0;
export const isPhone = (): boolean => matchesMedia(PHONE_QUERY);

/** Changes with the zoom, and when the window moves to another screen. */
export function pixelRatio(): number {
  matchesMedia(`(resolution: ${devicePixelRatio}dppx)`);
  return devicePixelRatio;
}
