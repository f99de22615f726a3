/** What a link may say about its program, and the plain text in which a host writes that. */
import * as v from 'valibot';
import { keyIn, KEYS, type KeyName } from '../../machine/keys.ts';
import { Refusal } from '../../machine/phrase.ts';
import { plainSpacing, plainText } from '../../machine/typing.ts';
import { unwrapText } from '../text.ts';
import { say } from './words.ts';

export const MAX_ABOUT_CHARACTERS = { title: 100, author: 100, instructions: 4000 } as const;

const KEY_NAMES = KEYS.map(({ name }) => name);
const START = /^(DEF ([A-Z=]|SPACE)|(RUN|GOTO)( \d{1,5}| "[ !#-~]{1,80}")?|CALL &[\dA-F]{1,4})$/;

const upTo = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

export const about = v.object({
  title: v.optional(upTo(MAX_ABOUT_CHARACTERS.title)),
  author: v.optional(upTo(MAX_ABOUT_CHARACTERS.author)),
  instructions: v.optional(upTo(MAX_ABOUT_CHARACTERS.instructions)),
  /** What is typed to start it, such as `DEF A` or `RUN 100`. */
  start: v.optional(v.pipe(v.string(), v.regex(START))),
  /** The keys that it is played with. */
  keys: v.optional(v.pipe(v.array(v.picklist(KEY_NAMES)), v.maxLength(KEY_NAMES.length))),
});
export type About = v.InferOutput<typeof about>;

/** A letter alone is DEF and that key, and a number alone is a line. */
export function startIn(typed: string): string {
  const [, command = '', target = ''] =
    /^(DEF|RUN|GOTO|CALL)?[ ,+-]*(.*)$/i.exec(
      plainText(typed)
        .replace(/[[\]]|\bENTER\b/gi, ' ')
        .trim(),
    ) ?? [];
  const isKey = /^([A-Z=]|SPACE)$/i.test(target);
  const isBare = /^(\d*|".*"|&.*)$/.test(target) || (isKey && /^(DEF)?$/i.test(command));
  const argument = !isBare ? `"${target}"` : target.startsWith('"') ? target : target.toUpperCase();
  const start = `${command.toUpperCase() || (isKey ? 'DEF' : 'RUN')} ${argument}`.trim();
  if (!START.test(start)) throw new Refusal(say.badStart(typed.slice(0, 40)));
  return start;
}

function keysIn(typed: string): KeyName[] {
  const keys = (
    plainText(typed)
      .toUpperCase()
      .match(/[^\s,[\]]+/g) ?? []
  ).map((word) => {
    const key = keyIn(word);
    if (!key) throw new Refusal(say.badKey(word.slice(0, 40)));
    return key;
  });
  return [...new Set(keys)];
}

const FIELDS: Readonly<Record<string, keyof About>> = {
  ...{ title: 'title', author: 'author', by: 'author', start: 'start', key: 'start' },
  ...{ keys: 'keys', instructions: 'instructions' },
};

/** Rows such as `Title: Lander` give the fields, and all other text is the instructions. */
export function readAbout(text: string): About {
  const given: Partial<Record<keyof About, string>> = {};
  const rest: string[] = [];
  for (const row of unwrapText(text, plainSpacing).split('\n')) {
    const [, name = '', value = ''] = /^ *([a-z]+) *[:=](.*)$/i.exec(row) ?? [];
    const field = Object.hasOwn(FIELDS, name.toLowerCase()) ? FIELDS[name.toLowerCase()] : undefined;
    if (field && field !== 'instructions' && given[field] === undefined) given[field] = value.trim();
    else rest.push(field === 'instructions' ? value.trim() : row.trimEnd());
  }
  const instructions = rest
    .join('\n')
    .trim()
    .replace(/\n{3,}/g, '\n\n');
  const texts = {
    title: given.title || undefined,
    author: given.author || undefined,
    instructions: instructions || undefined,
  };
  for (const field of ['title', 'author', 'instructions'] as const) {
    const most = MAX_ABOUT_CHARACTERS[field];
    if ((texts[field]?.length ?? 0) > most) throw new Refusal(say.aboutTooLong(field, most));
  }
  return {
    ...texts,
    start: given.start ? startIn(given.start) : undefined,
    keys: given.keys ? keysIn(given.keys) : undefined,
  };
}
