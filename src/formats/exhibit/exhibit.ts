/** An exhibit: all that a curator adds to the kiosk, and the limits of each part. */
import { countGraphemes } from 'unicode-segmenter/grapheme';
import * as v from 'valibot';
import { ENGLISH, type Language } from '../../machine/catalogue.ts';
import { MENU } from '../../programs/home/home.ts';
import { language, percent, whole } from '../saved/schemas.ts';
import { isPicture } from './picture.ts';

export const EXHIBIT_VERSION = 1;
export const EXHIBIT_FILE = 'exhibit.json';
export const MAX_EXHIBIT_BYTES = 5_000_000;
export const MAX_CHARACTERS = {
  title: 60,
  welcome: 160,
  about: 100,
  text: 600,
  source: 100_000,
  publicAddress: 200,
} as const;
/** The most cards that an exhibit may have. The same holds for programs and for worksheets. */
export const MAX_ITEMS = 12;
const PROGRAM_NAMES: readonly string[] = MENU.map(({ program }) => program);

/** A text in as many languages as the curator speaks. */
export type Translated = Readonly<Partial<Record<Language, string>>>;

/** A language that a text lacks falls back on one that it has. */
export function textIn(
  text: Translated | ((language: Language) => string) | undefined,
  wanted: Language,
): string {
  if (typeof text === 'function') return text(wanted);
  const languages = [wanted, ENGLISH, ...Object.keys(text ?? {})];
  return languages.map((language) => text?.[language]?.trim()).find(Boolean) ?? '';
}

/** As people count them: an emoji, or a letter with its accents, is one. Firefox 121 has no `Intl.Segmenter`. */
export const charactersIn: (text: string) => number = countGraphemes;

function upTo(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.rawCheck(({ dataset, addIssue }) => {
      const count = dataset.typed ? charactersIn(dataset.value) : 0;
      if (count > most) addIssue({ expected: String(most), received: String(count) });
    }),
  );
}

/** A plain string stands for every language. Any language is taken, since an exhibit may come from another site. */
function translated(most: number): v.GenericSchema<unknown, Translated> {
  return v.pipe(
    v.unknown(),
    v.transform((text) => (typeof text === 'string' ? { [ENGLISH]: text } : text)),
    v.record(language, v.optional(upTo(most))),
  );
}

const listOf = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.optional(v.pipe(v.array(item), v.maxLength(MAX_ITEMS)), () => []);

const title = v.pipe(
  translated(MAX_CHARACTERS.title),
  v.check((text) => textIn(text, ENGLISH) !== ''),
);
const picture = v.optional(v.pipe(v.string(), v.check(isPicture)));

const card = v.strictObject({ title, text: translated(MAX_CHARACTERS.text), picture });
export type StoryCard = v.InferOutput<typeof card>;

/** A BASIC program or a turtle worksheet, and the words on the card that leads to it. */
const piece = v.strictObject({
  title,
  about: v.optional(translated(MAX_CHARACTERS.about)),
  source: upTo(MAX_CHARACTERS.source),
});
export type ExhibitProgram = v.InferOutput<typeof piece>;

/** The operator can change these on each tablet. */
export const adjustable = {
  /** Left out, it is the browser's. */
  language: v.optional(language),
  volume: v.optional(percent),
  /** Left out, every program is offered. */
  offered: v.optional(v.pipe(v.array(v.picklist(PROGRAM_NAMES)), v.minLength(1))),
  idleSeconds: v.optional(whole(10, 3600)),
};
export type KioskSettings = v.InferOutput<v.ObjectSchema<typeof adjustable, undefined>>;
export const DEFAULT_KIOSK_SETTINGS = { volume: 60, idleSeconds: 60 };

export const exhibit = v.strictObject({
  version: v.literal(EXHIBIT_VERSION),
  title,
  logo: picture,
  welcome: v.optional(translated(MAX_CHARACTERS.welcome)),
  /** They come before the machine's own story, or with `story: false` in place of it. */
  cards: listOf(card),
  story: v.optional(v.boolean(), true),
  programs: listOf(piece),
  worksheets: listOf(piece),
  /** Where visitors' phones can reach the site. */
  publicAddress: v.optional(
    v.pipe(upTo(MAX_CHARACTERS.publicAddress), v.url(), v.regex(/^https?:\/\/[^\s#?@]+$/i)),
  ),
  settings: v.optional(v.strictObject(adjustable), () => ({})),
});
export type Exhibit = v.InferOutput<typeof exhibit>;

/** An exhibit in the making: it has the shape of one, but may lack a title or break a limit. */
export const draft = v.custom<Exhibit>((input) => v.safeParse(exhibit, input).typed);

export const BLANK_EXHIBIT: Exhibit = {
  version: EXHIBIT_VERSION,
  title: {},
  cards: [],
  story: true,
  programs: [],
  worksheets: [],
  settings: {},
};

export function writeExhibit(content: Exhibit): string {
  return `${JSON.stringify(content, undefined, 2)}\n`;
}
