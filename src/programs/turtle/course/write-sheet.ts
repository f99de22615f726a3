/** Worksheets and hand-ins as text, for a file or a link. docs/teaching.md describes it. */
import { keyOfContent } from '../../../machine/content-key.ts';
import { ID_DIGITS } from '../../../machine/ids.ts';
import { isMarked } from '../drawing.ts';
import { openingOf } from '../language/opening.ts';
import { linesOf } from '../script.ts';
import type { Challenge, Exercise, HandIn, Wording, Worksheet } from './exercise.ts';

/** Empty, to be marked, to be erased, and marked throughout: bit 0 is the target's, bit 1 the ground's. */
export const SQUARE_SIGNS = '.XEO';
const PLACE_PREFIX = 'sheet-';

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

function exerciseLines(exercise: Exercise, statesId: boolean): string[] {
  const { place, number, lesson, title, text, hint, par, challenges } = exercise;
  if (number) return [`${lesson ? 'lesson' : 'course'}: ${number}`];
  return [
    ...wordingLines('task', title),
    ...(statesId || place !== placed(exercise).place ? [`id: ${place.slice(PLACE_PREFIX.length)}`] : []),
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

export const idFrom = (essence: string): string => keyOfContent(essence).slice(0, ID_DIGITS);
export const placeFor = (id: string): string => PLACE_PREFIX + id;

/** For a task that states no id. Stored programs and links rest on this place, so it must never change. */
export function placed(exercise: Omit<Exercise, 'place'>): Exercise {
  return {
    ...exercise,
    place: placeFor(idFrom([exercise.title.any, exercise.par, floorsOf(exercise)].join('\n'))),
  };
}

export function writeSheet(sheet: Worksheet | HandIn): string {
  const { id, revision, hidesGames, title } = sheet;
  const fields = {
    id: (revision > 0 || id !== idFrom(title.any)) && id,
    revision,
    games: hidesGames && 'hidden',
    ...('name' in sheet && { class: sheet.className, pupil: sheet.pupil }),
  };
  const lines = wordingLines('worksheet', title);
  if ('name' in sheet) lines.push(`name: ${sheet.name.replace(/\s+/g, ' ')}`);
  for (const [name, value] of Object.entries(fields))
    if (value) lines.push(`${name}: ${String(value).replace(/\s+/g, ' ')}`);
  const tasks = sheet.exercises.map((exercise) => {
    const program = 'programs' in sheet ? sheet.programs.get(exercise.place)?.trimEnd() : undefined;
    const quotedLines = program ? [...linesOf(program)].map(({ text }) => `> ${text}`.trimEnd()) : [];
    return [...exerciseLines(exercise, revision > 0), ...quotedLines];
  });
  return `${[lines, ...tasks].map((part) => part.join('\n')).join('\n\n')}\n`;
}
