/** The Daily's attempts. Home reads them too, so they stand apart from Labyrinth's other records. */
import * as v from 'valibot';
import { FULL_COLUMN, LCD_COLUMNS, LCD_ROWS } from '../../machine/lcd.ts';
import {
  ATTEMPTS_FOLDER,
  DAILY_LEGS,
  isFurther,
  LOSING_BUMP,
  type Attempt,
} from '../../programs/labyrinth/daily.ts';
import type { Kind } from './kind.ts';
import { whole } from './schemas.ts';

const integer = v.pipe(v.number(), v.safeInteger());

export const DAILY_ATTEMPTS: Kind<Attempt> = {
  name: ATTEMPTS_FOLDER,
  schema: v.object({
    day: integer,
    wallMs: integer,
    legs: v.optional(v.pipe(v.array(whole(0, LOSING_BUMP)), v.maxLength(DAILY_LEGS))),
    tenths: v.optional(whole(0)),
    resumes: v.optional(whole(0)),
    rest: v.optional(
      v.object({
        bumps: whole(0, LOSING_BUMP - 1),
        spot: v.object({ x: whole(0, LCD_COLUMNS), y: whole(0, LCD_ROWS - 1) }),
        trail: v.array(whole(0, FULL_COLUMN)),
        isMasked: v.boolean(),
      }),
    ),
    finish: v.optional(v.object({ tenths: whole(0), peeks: whole(0), bumps: v.array(whole(0)) })),
  }),
  merge: (present, restored) => (present && isFurther(present, restored) ? present : restored),
};
