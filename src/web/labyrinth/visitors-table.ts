/** The best times, as an exhibition's operator sees them. */
import type { Device } from '../../machine/device.ts';
import { tableFor } from '../../programs/labyrinth/best-times.ts';
import { MODES } from '../../programs/labyrinth/modes.ts';
import type { Records } from '../../programs/labyrinth/records.ts';
import type { TableEntry } from '../app.ts';
import { inSeconds } from './wording.ts';
import { words } from './words.ts';

export function visitorsTable(records: Records, device: Device): TableEntry[] {
  return MODES.flatMap((mode) => tableFor(records.scores, mode, device.clock.day)).map((score) => ({
    group: words().modes[score.mode],
    name: score.initials || '–',
    result: inSeconds(score.tenths),
    remove: () => (records.scores = records.scores.filter((other) => other !== score)),
    putBack: () => (records.scores = [...records.scores, score]),
  }));
}
