/** Checks that several sections have in common. */
import * as v from 'valibot';
import { LANGUAGE_TAG } from '../../machine/catalogue.ts';

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Any language, since the site may have lost one that was stored. */
export const language = v.pipe(v.string(), v.regex(LANGUAGE_TAG));
export const percent = whole(0, 100);
export const base64 = v.pipe(v.string(), v.base64());

/** JSON text as a value; undefined if it is none. */
export function parseJson(text: string): unknown {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return parsed.success ? parsed.output : undefined;
}
