/** Numbers a listing's lines in tens, and its jumps with them. Comments and spelling stay as they are. */
import { Targets } from '../programs/basic/memory/lines.ts';
import { referencesIn } from '../programs/basic/syntax/references.ts';
import type { ListedLine } from './listing-line.ts';
import { numberedRowsOf } from './listing-rows.ts';
import { parseListing } from './listing.ts';

const STEP = 10;

/** A line's number. */
interface Change {
  readonly before: number;
  readonly after: number;
}

export interface Renumbered {
  readonly text: string;
  /** The lines whose jumps could not be followed, and those that jump to no line. */
  readonly hidden: readonly Change[];
  readonly dangling: readonly Change[];
}

interface Row extends ListedLine {
  readonly index: number;
  readonly text: string;
  readonly part: number;
}

/** The rows that are lines, in the order in which they are stored. */
function linesOf(listing: string): Row[] {
  return numberedRowsOf(listing)
    .map(({ line, row, text, part }) => ({ ...line, index: row - 1, text, part }))
    .sort((a, b) => a.part - b.part || a.number - b.number);
}

/** Programs that MERGE has joined are numbered on, one after the other. A text that is no program is refused. */
export function renumber(listing: string): Renumbered {
  parseListing(listing);
  const lines = linesOf(listing);
  const targets = new Targets(lines);
  const newNumbers = new Map<Row | undefined, number>();
  // A line may stand twice.
  for (const line of lines)
    if (targets.lookUp(line.number, line) === line) newNumbers.set(line, (newNumbers.size + 1) * STEP);
  const newNumberOf = (number: number, from: Row): number | undefined =>
    newNumbers.get(targets.lookUp(number, from));

  const rows = listing.split('\n');
  const [hidden, dangling] = [new Map<number, Change>(), new Map<number, Change>()];
  for (const line of lines) {
    const own = newNumberOf(line.number, line) as number;
    const change = { before: line.number, after: own };
    const { literals, hasHidden } = referencesIn(line.body);
    if (hasHidden) hidden.set(own, change);
    let { text } = line;
    for (const { value, start, end } of literals.toReversed()) {
      const number = newNumberOf(Math.trunc(value), line);
      const [from, last] = [line.places[start] as number, line.places[end - 1] as number];
      if (number) text = `${text.slice(0, line.textAt + from)}${number}${text.slice(line.textAt + last + 1)}`;
      else if (value !== 0) dangling.set(own, change);
    }
    rows[line.index] = text.replace(/\d+/, String(own));
  }
  const text = rows.join('\n');
  // Longer numbers may make a line too long.
  parseListing(text);
  return { text, hidden: [...hidden.values()], dangling: [...dangling.values()] };
}
