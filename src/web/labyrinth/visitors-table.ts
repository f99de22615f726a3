/** The best times, as an exhibition's operator sees them. */
import { TABLES } from '../../programs/labyrinth/best-times.ts';
import type { Records } from '../../programs/labyrinth/records.ts';
import type { TableEntry } from '../app.ts';
import { inSeconds } from './wording.ts';
import { words } from './words.ts';

export function visitorsTable(records: Records): TableEntry[] {
  return TABLES.flatMap((table) => records.table(table)).map((score) => ({
    group: words().tables[score.mode],
    name: score.initials || '–',
    result: inSeconds(score.tenths),
    remove: () => (records.scores = records.scores.filter((other) => other !== score)),
    putBack: () => (records.scores = [...records.scores, score]),
  }));
}
