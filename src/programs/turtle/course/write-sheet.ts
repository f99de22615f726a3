/** Worksheets and hand-ins as text, for a file or a link. docs/teaching.md describes it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isMarked } from '../drawing.ts';
import { openingOf } from '../language/opening.ts';
import { linesOf } from '../script.ts';
import type { Challenge, Exercise, HandIn, Wording, Worksheet } from './exercise.ts';

/** Empty, to be marked, to be erased, and marked throughout: bit 0 is the target's, bit 1 the ground's. */
export const SQUARE_SIGNS = '.XEO';
const PLACE_BYTES = 6;

function wordingLines(field: string, wording: Wording): string[] {
  return Object.entries(wording).flatMap(([language, text = '']) => {
    if (language !== 'any' && text === wording.any) return [];
    const key = language === 'any' ? field : `${field}.${language}`;
    return [...linesOf(text)].map((line) => `${key}: ${line.text}`.trimEnd());
  });
}

function challengeLines({ ground, target }: Challenge): string[] {
  const signAt = (x: number, y: number): string =>
    SQUARE_SIGNS.charAt(Number(isMarked({ rows: target }, x, y)) + 2 * Number(isMarked(ground, x, y)));
  const rows = target.map((_, y) => Array.from({ length: ground.width }, (_, x) => signAt(x, y)).join(''));
  return [`floor: ${openingOf(ground).join(' ')}`, ...rows];
}

function exerciseLines({ number, title, text, hint, par, challenges }: Exercise): string[] {
  if (number) return [`course: ${number}`];
  return [
    ...wordingLines('task', title),
    ...(text.any ? wordingLines('text', text) : []),
    ...(hint.any ? wordingLines('hint', hint) : []),
    ...(par ? [`par: ${par}`] : []),
    ...challenges.flatMap(challengeLines),
  ];
}

/** Equal for two tasks that the same programs solve. */
export function floorsOf({ challenges }: Pick<Exercise, 'challenges'>): string {
  return challenges.flatMap(challengeLines).join('\n');
}

/** Gives a task a place that follows from what it asks. Stored programs and links rest on it, so it must never change. */
export function placed(exercise: Omit<Exercise, 'place'>): Exercise {
  const essence = [exercise.title.any, exercise.par, floorsOf(exercise)].join('\n');
  return { ...exercise, place: `sheet-${bytesToHex(sha256(utf8ToBytes(essence)).subarray(0, PLACE_BYTES))}` };
}

export function writeSheet(sheet: Worksheet | HandIn): string {
  const lines = wordingLines('worksheet', sheet.title);
  if ('name' in sheet) lines.push(`name: ${sheet.name.replace(/\s+/g, ' ')}`);
  const tasks = sheet.exercises.map((exercise) => {
    const program = 'programs' in sheet ? sheet.programs.get(exercise.place)?.trimEnd() : undefined;
    const quotedLines = program ? [...linesOf(program)].map(({ text }) => `> ${text}`.trimEnd()) : [];
    return [...exerciseLines(exercise), ...quotedLines];
  });
  return `${[lines, ...tasks].map((part) => part.join('\n')).join('\n\n')}\n`;
}
