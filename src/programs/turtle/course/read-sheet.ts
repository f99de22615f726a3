/** Reads a worksheet or a hand-in from its text, or refuses it and names the line. */
import { LANGUAGE_TAG } from '../../../machine/catalogue.ts';
import { ID } from '../../../machine/ids.ts';
import { Refusal } from '../../../machine/phrase.ts';
import { blankDrawing } from '../drawing.ts';
import { quoted, TurtleFault } from '../language/fault.ts';
import { parseFloor, parseStart } from '../language/opening.ts';
import { isBlank } from '../language/scanner.ts';
import { wholeOf, type ScriptLine } from '../language/syntax.ts';
import { linesOf } from '../script.ts';
import { say, wordsIn, type TurtleMessage } from '../words.ts';
import type { Challenge, Exercise, HandIn, Wording, Worksheet } from './exercise.ts';
import { floorsOf, idFrom, placed, placeFor, SQUARE_SIGNS } from './write-sheet.ts';

const MAX_EXERCISES = 60;
const MAX_CHALLENGES = 8;
const MAX_CHARACTERS = 400_000;
const FIELD = /^ *([a-z]+)(?:\.([a-z]+(?:-[a-z\d]+)*))? *: *(.*)/i;

/** A line such as `text.de: ...`, with the plain lines below it. */
interface Field {
  readonly name: string;
  readonly language: string;
  readonly value: string;
  readonly line: ScriptLine;
  readonly below: ScriptLine[];
}

const faultIn = (line: ScriptLine, describe: TurtleMessage): TurtleFault =>
  new TurtleFault(describe, wholeOf(line));
const stray = (line: ScriptLine): TurtleFault =>
  faultIn(line, (words) => words.sheet.stray(quoted(wholeOf(line))));
const tooLarge = (): Refusal =>
  new Refusal(say.sheet.tooLarge(MAX_EXERCISES, MAX_CHALLENGES, MAX_CHARACTERS));

export function looksLikeSheet(text: string): boolean {
  return /^[^\S\n]{0,80}worksheet *:/im.test(text) && /^[^\S\n]{0,80}(task|course|lesson) *:/im.test(text);
}

/** The tasks that `course: 7` and `lesson: 7` refer to. */
export type BuiltIn = Readonly<Record<'course' | 'lesson', readonly Exercise[]>>;

/** It may have no task yet. What stands above `worksheet:` is a title. */
export function readSheet(text: string, builtIn: BuiltIn): Worksheet | HandIn {
  if (text.length > MAX_CHARACTERS) throw tooLarge();
  try {
    const [head, ...parts] = partsOf(text);
    if (!head) throw new Refusal(say.sheet.none());
    if (parts.length > MAX_EXERCISES) throw tooLarge();
    allowOnly(head, ['worksheet', 'id', 'revision', 'games', 'name', 'class', 'pupil']);
    const title = wordingOf(head, 'worksheet');
    const id = idIn(head, 'id') ?? idFrom(title.any);
    const tasks = parts.map((fields) => [exerciseOf(fields, builtIn, id), programOf(fields)] as const);
    const sheet = {
      ...{
        id,
        title,
        exercises: distinct(
          tasks.map(([exercise]) => exercise),
          parts,
        ),
      },
      revision: Number(valueIn(head, 'revision', /^\d{1,15}$/, (words) => words.sheet.badRevision) ?? 0),
      hidesGames: valueIn(head, 'games', /^(hidden|shown)$/, (words) => words.sheet.badGames) === 'hidden',
    };
    if (!head.some(({ name }) => name === 'name')) return sheet;
    const programs = new Map(
      tasks.filter(([, program]) => program).map(([{ place }, program]) => [place, program]),
    );
    const lineOf = (field: string): string => wordingOf(head, field).any.replaceAll('\n', ' ');
    return {
      ...sheet,
      name: lineOf('name'),
      className: lineOf('class'),
      pupil: idIn(head, 'pupil'),
      programs,
    };
  } catch (error) {
    if (!(error instanceof TurtleFault)) throw error;
    throw new Refusal(
      say.sheet.atLine(error.at.line.number, (language) => error.describe(wordsIn(language))),
    );
  }
}

/** The fields of the sheet itself, and then those of each task. */
function partsOf(text: string): Field[][] {
  const parts: Field[][] = [];
  for (const line of linesOf(text)) {
    const [, key = '', language = 'any', value = ''] = FIELD.exec(line.text) ?? [];
    const quote = /^ *> ?(.*)/.exec(line.text)?.[1];
    const name = quote === undefined ? key.toLowerCase() : '>';
    const opens = parts.length === 0 ? ['worksheet'] : ['task', 'course', 'lesson'];
    if (opens.includes(name) && language === 'any') parts.push([]);
    const fields = parts.at(-1);
    if (name)
      fields?.push({
        name,
        language: language.toLowerCase(),
        value: (quote ?? value).trimEnd(),
        line,
        below: [],
      });
    else if (!isBlank(line.text)) fields?.at(-1)?.below.push(line);
  }
  return parts;
}

/** Only a floor has lines below it, and a text that was wrapped. */
function allowOnly(fields: readonly Field[], names: readonly string[]): void {
  for (const { name, language, line, below } of fields) {
    if (!names.includes(name) || !LANGUAGE_TAG.test(language)) throw stray(line);
    if (below[0] && !['floor', 'text', 'hint'].includes(name)) throw stray(below[0]);
  }
}

function wordingOf(fields: readonly Field[], wanted: string): Wording {
  const texts: Record<string, string> = {};
  for (const { name, language, value, below } of fields) {
    if (name !== wanted) continue;
    const paragraph = [value, ...below.map(({ text }) => text.trim())].join(' ');
    texts[language] = language in texts ? `${texts[language]}\n${paragraph}` : paragraph;
  }
  return { any: Object.values(texts)[0] ?? '', ...texts };
}

function valueIn(
  fields: readonly Field[],
  name: string,
  form: RegExp,
  fault: TurtleMessage,
): string | undefined {
  const field = fields.find((one) => one.name === name);
  const value = field?.value.toLowerCase();
  if (field && !form.test(value ?? '')) throw faultIn(field.line, fault);
  return value;
}

/** An id such as `1`, which a person wrote, holds only within its scope. */
function idIn(fields: readonly Field[], name: string, scope = ''): string | undefined {
  const value = valueIn(fields, name, /./, (words) => words.sheet.badId);
  return value && (ID.test(value) ? value : idFrom(`${scope}\n${value}`));
}

/** A task that stands twice counts once, but two tasks cannot share an id. */
function distinct(exercises: readonly Exercise[], parts: readonly Field[][]): Exercise[] {
  const byPlace = new Map<string, Exercise>();
  const essenceOf = (one: Exercise): string => one.title.any + floorsOf(one);
  exercises.forEach((exercise, index) => {
    const namesake = byPlace.get(exercise.place);
    if (namesake && essenceOf(namesake) !== essenceOf(exercise))
      throw faultIn((parts[index]?.[0] as Field).line, (words) => words.sheet.idTwice);
    byPlace.set(exercise.place, exercise);
  });
  return [...byPlace.values()];
}

function programOf(fields: readonly Field[]): string {
  return fields.map(({ name, value }) => (name === '>' ? `${value}\n` : '')).join('');
}

function exerciseOf(fields: readonly Field[], builtIn: BuiltIn, sheetId: string): Exercise {
  const first = fields[0] as Field;
  if (first.name === 'course' || first.name === 'lesson') {
    allowOnly(fields, [first.name, '>']);
    const course = builtIn[first.name];
    const exercise = course[Number(first.value) - 1];
    if (exercise) return exercise;
    throw faultIn(first.line, (words) => words.sheet.noCourseTask(course.length));
  }
  allowOnly(fields, ['task', 'id', 'text', 'hint', 'par', 'floor', '>']);
  const par = valueIn(fields, 'par', /^[1-9]\d{0,6}$/, (words) => words.sheet.badPar);
  const floors = fields.filter(({ name }) => name === 'floor');
  if (floors.length === 0) throw faultIn(first.line, (words) => words.sheet.noFloor);
  if (floors.length > MAX_CHALLENGES) throw tooLarge();
  const exercise = placed({
    title: wordingOf(fields, 'task'),
    text: wordingOf(fields, 'text'),
    hint: wordingOf(fields, 'hint'),
    par: par === undefined ? undefined : Number(par),
    challenges: floors.map(challengeOf),
  });
  const id = idIn(fields, 'id', sheetId);
  return id ? { ...exercise, place: placeFor(id) } : exercise;
}

function challengeOf({ value, line, below }: Field): Challenge {
  const [, floor = value, start = ''] = /^(\d+ *\/ *\d+) +(.*)/.exec(value) ?? [];
  const size = parseFloor({ ...line, text: floor });
  const ground = blankDrawing(size, parseStart({ ...line, text: start }, size));
  const squares = below.slice(0, size.height).map((row) => {
    const signs = [...row.text.replaceAll(' ', '').toUpperCase()].map((sign) => SQUARE_SIGNS.indexOf(sign));
    if (signs.length === size.width && !signs.includes(-1)) return signs;
    throw faultIn(row, (words) => words.sheet.badRow(size.width));
  });
  if (below.length < size.height) throw faultIn(line, (words) => words.sheet.rowsMissing(size.height));
  if (below.length > size.height) throw stray(below[size.height] as ScriptLine);
  const rowsOf = (bit: number): number[] =>
    squares.map((signs) => signs.reduce((row, sign, x) => row | (((sign >> bit) & 1) << x), 0));
  return { ground: { ...ground, rows: rowsOf(1) }, target: rowsOf(0) };
}
