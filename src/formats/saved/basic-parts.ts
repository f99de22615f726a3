/** What all versions of BASIC's save have in common. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { WRITABLE_LIMIT } from '../../machine/memory.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { ANGLE_MODES } from '../../programs/basic/numbers/maths.ts';
import { TIME_LIMIT } from '../../programs/basic/run/time.ts';
import { whole } from './schemas.ts';

/** More than there are names, or pages of memory. */
export const MAX_ENTRIES = 4000;
const MAX_KEY_TEXT = 255;

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

/** Whether base64 decodes to bytes that a function accepts without throwing. */
function decodes(base64: string, accepts: (bytes: Uint8Array) => unknown): boolean {
  try {
    return base64.length < 2 * WRITABLE_LIMIT && Boolean(accepts(fromBase64(base64)));
  } catch {
    return false;
  }
}

const page = v.pipe(
  v.object({ address: whole(0, WRITABLE_LIMIT), bytes: v.string() }),
  v.check(({ address, bytes }) => decodes(bytes, ({ length }) => address + length <= WRITABLE_LIMIT)),
);
export const pages = v.pipe(v.array(page), v.maxLength(MAX_ENTRIES));

export const image = v.pipe(
  v.string(),
  v.check((base64) => decodes(base64, fittingImage)),
);

export const keyText = v.pipe(v.string(), v.maxLength(MAX_KEY_TEXT));
export const angle = v.picklist(ANGLE_MODES);

export const time = v.optional(
  v.object({
    value: v.pipe(
      between(0, TIME_LIMIT),
      v.notValue(TIME_LIMIT),
      v.check((value) => value === 0 || value >= 1e-99),
    ),
    wallMs: between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  }),
);
