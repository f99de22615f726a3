/** The exhibit's logo and title, or else the machine's. */
import type { JSX } from 'preact';
import { textIn, type Exhibit } from '../../../formats/exhibit/exhibit.ts';
import type { Language } from '../../../machine/catalogue.ts';
import { wordsIn } from './words.ts';

export interface Showing {
  readonly exhibit: Exhibit | undefined;
  readonly language: Language;
}

export function titleOf({ exhibit, language }: Showing): string {
  return textIn(exhibit?.title, language) || wordsIn(language).title;
}

export function Logo({ exhibit }: Pick<Showing, 'exhibit'>): JSX.Element {
  return <img class={exhibit?.logo ? 'logo own' : 'logo'} src={exhibit?.logo ?? './icon.svg'} alt="" />;
}
