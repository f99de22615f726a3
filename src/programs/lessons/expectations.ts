/** Compares what a program did with what one try of a lesson wants. */
import type { Paper } from '../../machine/paper.ts';
import type { Phrase } from '../../machine/phrase.ts';
import type { LessonTry } from './course.ts';
import type { Doings } from './trial-run.ts';
import { say } from './words.ts';

/** In `shows`, any word. */
const ANY_WORD = '?';
/** With fewer, a fair die could lack a number. */
const LEAST_THROWS = 60;
const QUOTED_TEXTS = 7;

const wordsOf = (text: string): string[] => text.toUpperCase().match(/-?\d+(\.\d+)?|[A-Z]+/g) ?? [];

/** A PRINT that ends in `;` leaves its text for the next to add to. */
function finished(texts: readonly string[]): string[] {
  return texts.filter((text, index) => {
    const next = texts[index + 1] ?? '';
    return !(next.length > text.length && next.startsWith(`${text} `));
  });
}

/** A program may say more than is asked, as long as the wanted words come in their order. */
function comeInOrder(wanted: readonly string[], words: readonly string[]): boolean {
  const rest = words.values();
  return wanted.every((one) => {
    for (let next = rest.next(); !next.done; next = rest.next())
      if (next.value === one || one === ANY_WORD) return true;
    return false;
  });
}

function ofTexts({ texts, end }: Doings, { shows = [], never = [], throws }: LessonTry): Phrase | undefined {
  const words = finished(texts).flatMap(wordsOf);
  const quoted = finished(texts).slice(0, QUOTED_TEXTS).join(', ');
  const wanted = shows.flatMap((text) => text.split(' '));
  if (!words[0] && (shows[0] ?? throws))
    return end.state === 'running' ? say.flaws.endless() : say.flaws.silent();
  // Without quotes, a word is a variable that was never set.
  if (/^[A-Z]{2}/.test(wanted[0] ?? '') && words.every((word) => word === '0'))
    return say.flaws.needsQuotes(wanted[0] ?? '');
  if (!comeInOrder(wanted, words)) return say.flaws.shows(shows.join(', ').replace(ANY_WORD, '…'), quoted);
  const unwanted = never.find((word) => words.includes(word));
  if (unwanted) return say.flaws.never(unwanted);
  if (!throws) return undefined;
  const sides = Number(throws[0]);
  const thrown = texts.flatMap(wordsOf).map(Number).filter(Number.isFinite);
  const faces = new Set(thrown);
  if (thrown.some((face) => !Number.isInteger(face) || face < 1 || face > sides))
    return say.flaws.faces(sides, quoted);
  if (end.state === 'ready' && thrown.length < LEAST_THROWS) return say.flaws.throwsAgain();
  return faces.size >= (thrown.length < LEAST_THROWS ? sides / 2 : sides)
    ? undefined
    : say.flaws.faces(sides, quoted);
}

function ofDots({ pictures }: Doings, { dots, bar }: LessonTry): Phrase | undefined {
  if (!dots && !bar) return undefined;
  const last = pictures.at(-1) ?? [];
  const drawn = last.slice(last.findIndex(Boolean), last.findLastIndex(Boolean) + 1);
  if (drawn.length === 0) return say.flaws.noDots();
  if (dots)
    return drawn.join(' ') === dots[0] ? undefined : say.flaws.dots(drawn.slice(0, QUOTED_TEXTS).join(';'));
  const isWhole = drawn.length === Number(bar?.[0]) && drawn.every(Boolean);
  return isWhole ? undefined : say.flaws.bar(Number(bar?.[0]), drawn.filter(Boolean).length);
}

function ofSquare({ ink }: Paper, side: number): Phrase | undefined {
  if (ink.count === 0) return say.flaws.noInk();
  const segments: [number, number, number, number][] = [];
  ink.visit(-Infinity, Infinity, (x1, y1, x2, y2) =>
    segments.push([Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]),
  );
  const left = segments.reduce((least, [x]) => Math.min(least, x), Infinity);
  const right = segments.reduce((most, [, , x]) => Math.max(most, x), -Infinity);
  const { top, bottom } = ink;
  const isInked = (x: number, y: number): boolean =>
    segments.some(([x1, y1, x2, y2]) => (x1 === x2 || y1 === y2) && x >= x1 && x <= x2 && y >= y1 && y <= y2);
  const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
  if (right - left !== side || bottom - top !== side) return say.flaws.size(side, right - left, bottom - top);
  const hasSides =
    isInked(middleX, top) && isInked(middleX, bottom) && isInked(left, middleY) && isInked(right, middleY);
  return hasSides ? undefined : say.flaws.sides();
}

export function shortcomingOf(doings: Doings, wanted: LessonTry): Phrase | undefined {
  const { beeps, square } = wanted;
  if (beeps && doings.beeps !== Number(beeps[0])) return say.flaws.beeps(Number(beeps[0]), doings.beeps);
  return square
    ? ofSquare(doings.paper, Number(square[0]))
    : (ofDots(doings, wanted) ?? ofTexts(doings, wanted));
}
