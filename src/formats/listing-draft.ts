/** An editor's text, brought up to date with what the keypad has changed since. None of the text is lost. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { sameBytes } from '../machine/shelf.ts';
import type { Draft } from '../programs/basic/run/saved.ts';
import { splitImage, type StoredLine } from '../programs/basic/text/image.ts';
import type { WholeListing } from './whole-listing.ts';
import { readListedLine } from './listing-line.ts';
import { MERGE_MARK } from './listing-rows.ts';
import { writeListing } from './listing.ts';

/** A line's place, in an order that also holds across programs that MERGE has joined. */
const placeOf = (part: number, number: number): number => part * MERGE_MARK + number;

interface Placed extends StoredLine {
  /** As the machine lists it. */
  readonly row: string;
}

function byPlace(image: Uint8Array): { lines: Map<number, Placed>; parts: number } {
  const lines = new Map<number, Placed>();
  const stored = splitImage(image).values();
  let part = 0;
  for (const row of writeListing(image).split('\n').slice(0, -1)) {
    const isMark = row === String(MERGE_MARK);
    if (isMark) part++;
    const line = isMark ? undefined : stored.next().value;
    if (line) lines.set(placeOf(part, line.number), { ...line, row });
  }
  return { lines, parts: part + 1 };
}

/** Whether a row says more than the machine holds of it: a comment, or a change that could not be stored. */
function saysMore(row: string, stored: StoredLine | undefined): boolean {
  const readings = [readListedLine(row), readListedLine(row, true)];
  const line = readings.find((one) => one && stored && sameBytes(one.body, stored.body));
  if (!line) return true;
  return /'|\/\//.test(row.slice(line.textAt + (line.places.at(-1) ?? 0) + 1));
}

function hasComments(text: string): boolean {
  return text.split('\n').some((row) => {
    const line = readListedLine(row);
    return line ? line.body.length > 0 && saysMore(row, line) : /^\s*('|\/\/)/.test(row);
  });
}

/** The text of a listing, for the editor to show, if the machine cannot hold its comments or its joins. */
export function draftOf({ text, image, joined }: WholeListing): Draft | undefined {
  return joined.length > 0 || hasComments(text) ? { text, image: toBase64(image) } : undefined;
}

export function textOf(draft: Draft | undefined, image: Uint8Array): string {
  if (!draft) return writeListing(image);
  const drafted = fromBase64(draft.image);
  if (sameBytes(drafted, image)) return draft.text;
  const [before, after] = [byPlace(drafted), byPlace(image)];
  // If merged programs are no longer parted, rows with equal numbers cannot be told apart.
  const typed = draft.text
    .replace(/\n$/, '')
    .split('\n')
    .map((row) => ({ row, number: readListedLine(row)?.number }));
  const typedParts = typed.filter(({ number }) => number === MERGE_MARK).length + 1;
  const isRelisted = before.parts !== after.parts || before.parts !== typedParts;
  const hasChanged = (place: number): boolean =>
    isRelisted || String(before.lines.get(place)?.body) !== String(after.lines.get(place)?.body);
  const pending = isRelisted ? [] : [...after.lines].filter(([place]) => hasChanged(place));
  const rows: string[] = [];
  const addUpTo = (place: number): void => {
    while ((pending[0]?.[0] ?? Infinity) <= place) rows.push(pending.shift()?.[1].row ?? '');
  };

  let part = 0;
  for (const { row, number } of typed) {
    const place = placeOf(part, number ?? 0);
    if (number === MERGE_MARK) part++;
    if (number === undefined) {
      rows.push(row);
      continue;
    }
    addUpTo(place);
    if (!hasChanged(place)) rows.push(row);
    else if (number !== MERGE_MARK && saysMore(row, before.lines.get(place))) rows.push(`' ${row}`);
  }
  addUpTo(Number.MAX_SAFE_INTEGER);
  const text = rows.map((row) => `${row}\n`).join('');
  return isRelisted ? writeListing(image) + text : text.replace(/^\n(?=\d)/, '');
}
