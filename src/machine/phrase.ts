/** Texts that are made before it is known who will read them. */
import {
  catalogue,
  ENGLISH,
  findWords,
  languagesWith,
  type Language,
  type Part,
  type WordsOf,
} from './catalogue.ts';

type Argument = Phrase | string | number | boolean | undefined;

/** A message with its arguments, or texts in a row: plain data, which a worker can post. Else a function that words it. */
export type Phrase =
  | { readonly part: Part; readonly path: readonly string[]; readonly values: readonly Argument[] }
  | { readonly pieces: readonly (Phrase | string)[]; readonly separator: string }
  | ((language: Language) => string);

type OrPhrases<Values> = {
  [Index in keyof Values]: string extends Values[Index] ? Values[Index] | Phrase : Values[Index];
};

/** The shape of a part's words, in which each message is a function that gives its phrase. */
export type Phrases<Words> = {
  readonly [Key in keyof Words]: Words[Key] extends string
    ? () => Phrase
    : Words[Key] extends (...values: infer Values) => string
      ? (...values: OrPhrases<Values>) => Phrase
      : Phrases<Words[Key]>;
};

function phrasesAt(part: Part, path: readonly string[]): unknown {
  const phrase = (...values: Argument[]): Phrase => ({ part, path, values });
  return new Proxy(phrase, { get: (_, key: string) => phrasesAt(part, [...path, key]) });
}

/** Gives a part's `say`: `say.wav.tooLong(30)` is the message `wav-tooLong` of that part. It needs no words loaded. */
export function phrasesOf<Name extends Part>(part: Name): Phrases<WordsOf<Name>> {
  catalogue(part);
  return phrasesAt(part, []) as Phrases<WordsOf<Name>>;
}

export function joined(pieces: readonly (Phrase | string)[], separator: string): Phrase {
  return { pieces, separator };
}

export function inLanguage(phrase: Phrase | string, language: Language): string {
  if (typeof phrase === 'string') return phrase;
  if (typeof phrase === 'function') return phrase(language);
  if ('pieces' in phrase)
    return phrase.pieces.map((piece) => inLanguage(piece, language)).join(phrase.separator);
  const { part, path } = phrase;
  const values = phrase.values.map((value) =>
    typeof value === 'object' || typeof value === 'function' ? inLanguage(value, language) : value,
  );
  const message = path.reduce<unknown>(
    (group, key) => (group as Record<string, unknown> | undefined)?.[key],
    findWords(part, language),
  );
  if (typeof message === 'function') return (message as (...values: unknown[]) => string)(...values);
  // A worker has no words, nor has the build while it reads the English ones.
  return typeof message === 'string' ? message : [[part, ...path].join('-'), ...values].join(' ');
}

/** A text by language, as the library's callers get it. */
export type Translations = Readonly<Record<Language, string>>;

/** Each language is worded when it is read, since the page may load its words later. */
export function translationsOf(phrase: Phrase): Translations {
  const languages = languagesWith('portable').map((language): [Language, PropertyDescriptor] => [
    language,
    { enumerable: true, get: () => inLanguage(phrase, language) },
  ]);
  return Object.defineProperties({}, Object.fromEntries(languages));
}

/** Input that we will not take, with the cause in words for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(readonly phrase: Phrase) {
    super(inLanguage(phrase, ENGLISH));
  }

  get text(): Translations {
    return translationsOf(this.phrase);
  }
}

/** The result of some work, or the refusal that it throws. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
