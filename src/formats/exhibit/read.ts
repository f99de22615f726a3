/** Reads an exhibit, or refuses it whole and names the first fault with its place. */
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import * as v from 'valibot';
import { Refusal, inLanguage, type Phrase } from '../../machine/phrase.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { readListing } from '../listing-file.ts';
import type { RowNotice } from '../listing.ts';
import { decodeText } from '../decode-text.ts';
import { isHandIn, parseSheet } from '../turtle/sheets.ts';
import { exhibit, EXHIBIT_VERSION, MAX_EXHIBIT_BYTES, writeExhibit, type Exhibit } from './exhibit.ts';
import { MAX_PICTURE } from './picture.ts';
import { say, wordsIn } from './words.ts';

type Path = readonly unknown[];
const MAX_QUOTED = 40;

/** Each refuses a text that its program could not take, and gives its remarks on one that it can. */
export const SOURCE_READERS = {
  programs(source: string): readonly RowNotice[] {
    const { image, notices } = readListing(utf8fromStringLoose(source));
    fittingImage(image);
    return notices;
  },
  worksheets(source: string): readonly RowNotice[] {
    if (isHandIn(parseSheet(source))) throw new Refusal(say.handIn());
    return [];
  },
};

/** A name from the file, fit to be shown anywhere. */
const quoted = (name: unknown): string => `"${String(name).slice(0, MAX_QUOTED).replace(/\p{C}/gu, '?')}"`;

function faultAt(path: Path, cause: Phrase): Refusal {
  if (path.length === 0) return new Refusal(cause);
  return new Refusal((language) => {
    const names: Partial<Record<string, string>> = wordsIn(language).fields;
    const steps = path.map((step) =>
      typeof step === 'number' ? ` ${step + 1}` : `, ${names[String(step)] ?? String(step)}`,
    );
    return `${steps.join('').slice(2)}: ${inLanguage(cause, language)}`;
  });
}

function causeOf(
  { type, input, expected, received, requirement }: v.BaseIssue<unknown>,
  field: unknown,
): Phrase {
  if (input === undefined || (field === 'title' && type === 'check')) return say.missing();
  if (type === 'max_length') return say.tooMany(Number(received), Number(requirement));
  // Only the length of a text is checked in this way.
  if (type === 'raw_check') return say.tooLong(Number(received), Number(expected));
  if (type === 'min_value') return say.tooLow(Number(requirement));
  if (type === 'max_value') return say.tooHigh(Number(requirement));
  if (field === 'logo' || field === 'picture')
    return say.noPicture(MAX_PICTURE.bytes / 1000, MAX_PICTURE.pixels);
  if (field === 'publicAddress') return say.noAddress();
  if (type === 'min_length') return say.noneOffered();
  return say.unfit(typeof input === 'object' ? received : quoted(input));
}

function refusalOf(issue: v.BaseIssue<unknown>): Refusal {
  const path = issue.path?.map(({ key }) => key) ?? [];
  const field = path.at(-1);
  if (issue.expected === 'never' || (issue.path?.at(-1)?.origin === 'key' && issue.type === 'regex')) {
    const cause = /^pin$/i.test(String(issue.input)) ? say.hasPin() : say.unknown(quoted(field));
    return faultAt(path.slice(0, -1), cause);
  }
  return faultAt(path, causeOf(issue, field));
}

export function checkExhibitSize(bytes: number): void {
  if (bytes > MAX_EXHIBIT_BYTES) throw new Refusal(say.tooLarge(MAX_EXHIBIT_BYTES / 1e6));
}

/** A backup, which has a `format`, is the JSON file that is likeliest to be picked by mistake. */
function checkExhibit(json: unknown): Exhibit {
  if (!v.is(v.looseObject({}), json) || Array.isArray(json) || 'format' in json)
    throw new Refusal(say.noExhibit());
  if (typeof json.version === 'number' && json.version > EXHIBIT_VERSION) throw new Refusal(say.newer());
  const parsed = v.safeParse(exhibit, json, { abortEarly: true });
  if (!parsed.success) throw refusalOf(parsed.issues[0]);
  for (const list of ['programs', 'worksheets'] as const) {
    for (const [index, { source }] of parsed.output[list].entries()) {
      try {
        SOURCE_READERS[list](source);
      } catch (error) {
        throw error instanceof Refusal ? faultAt([list, index], error.phrase) : error;
      }
    }
  }
  return parsed.output;
}

export function readExhibit(bytes: Uint8Array): Exhibit {
  checkExhibitSize(bytes.length);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), decodeText(bytes));
  if (json.success) return checkExhibit(json.output);
  const detail = json.issues[0].received.slice(1, -1).replace(/\p{C}+/gu, ' ');
  throw new Refusal(say.noJson(detail));
}

/** A draft is valid if the exhibit file written from it is valid. */
export function finishDraft(draft: Exhibit): Exhibit {
  return readExhibit(utf8fromStringLoose(writeExhibit(draft)));
}
