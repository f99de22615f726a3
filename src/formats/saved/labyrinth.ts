/** Labyrinth's records, each a set with an entry for every item, and its links. */
import * as v from 'valibot';
import { FULL_COLUMN } from '../../machine/lcd.ts';
import { TABLES, type Score } from '../../programs/labyrinth/best-times.ts';
import { evenPace, type Duel } from '../../programs/labyrinth/duel.ts';
import { MOST_STARS, sizeOf, TOP_LEVEL, type Climb } from '../../programs/labyrinth/ladder.ts';
import { shortestRoute } from '../../programs/labyrinth/maze.ts';
import { WIDEST_MAZE } from '../../programs/labyrinth/patterns.ts';
import { RECORD_FOLDERS } from '../../programs/labyrinth/records.ts';
import type { Shared } from './link-content.ts';
import { whole } from './schemas.ts';
import type { Kind } from './kind.ts';

const integer = v.pipe(v.number(), v.safeInteger());
const level = whole(1, TOP_LEVEL);

export const SCORES: Kind<Score> = {
  name: RECORD_FOLDERS.scores,
  schema: v.object({
    mode: v.picklist(TABLES),
    tenths: whole(0),
    initials: v.pipe(v.string(), v.maxLength(3)),
    wallMs: integer,
  }),
};

export const CLIMBS: Kind<Climb> = {
  name: RECORD_FOLDERS.climbs,
  schema: v.object({ level, stars: whole(1, MOST_STARS), tenths: whole(0), inLegs: v.optional(v.boolean()) }),
};

/** A link gives the pace as the tenths from each column to the next, which pack better. Old ones lack it. */
export const labyrinthLink: v.GenericSchema<unknown, Duel> = v.pipe(
  v.object({
    maze: v.pipe(v.array(whole(0, FULL_COLUMN)), v.minLength(sizeOf(1).columns), v.maxLength(WIDEST_MAZE)),
    tenths: whole(0),
    splits: v.optional(v.array(whole(0))),
    level: v.optional(level),
    inLegs: v.optional(v.boolean()),
  }),
  v.transform(({ maze, tenths, splits, level, inLegs }) => {
    let total = 0;
    const pace = splits?.map((split) => (total += split)) ?? evenPace(maze.length, tenths);
    return { maze: Uint8Array.from(maze), tenths, pace, level, inLegs };
  }),
  v.check(({ maze, pace, tenths }) => pace.length === maze.length && pace.every((at) => at <= tenths)),
  v.check(({ maze }) => shortestRoute(maze) !== undefined),
);

export function linkToDuel({ maze, tenths, pace, level, inLegs }: Duel): Shared {
  const splits = pace.map((at, column) => at - (pace[column - 1] ?? 0));
  return { app: 'labyrinth', maze: [...maze], tenths, splits, level, inLegs: inLegs || undefined };
}

export const LAST_RUN: Kind<Duel> = {
  name: RECORD_FOLDERS.lastRun,
  schema: labyrinthLink,
  toJson: linkToDuel,
};
