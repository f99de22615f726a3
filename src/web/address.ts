/** What the page's address asks for. */
import type { Language } from '../machine/catalogue.ts';
import { languageFor } from './site-words.ts';

export interface Address {
  readonly app: string | undefined;
  readonly place: string | undefined;
  /** The name of a program that the site has. */
  readonly open: string | undefined;
  readonly seed: number | undefined;
  readonly language: Language | undefined;
  readonly kiosk: 'on' | 'off' | undefined;
  readonly isEmbedded: boolean;
  /** What a shared link carries. */
  readonly fragment: string;
}

export function readAddress(): Address {
  const query = new URLSearchParams(location.search);
  const [seed, language, kiosk] = [query.get('seed') ?? '', query.get('lang'), query.get('kiosk')];
  const [app, place] = [query.get('app')?.toLowerCase(), query.get('at')?.toLowerCase()];
  return {
    app,
    place,
    // BASIC's places are its samples.
    open: query.get('open') || (app === 'basic' ? place : undefined),
    seed: /^\d+$/.test(seed) ? Number(seed) : undefined,
    language: language ? languageFor(language) : undefined,
    kiosk: kiosk === null ? undefined : kiosk === 'off' ? 'off' : 'on',
    isEmbedded: query.has('embed'),
    fragment: location.hash.slice(1),
  };
}

/** This page's address with another query or fragment. */
export function addressWith(ending: string): string {
  return location.origin + location.pathname + ending;
}
