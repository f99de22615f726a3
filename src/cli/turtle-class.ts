/** Checks a class's hand-ins, and writes what each pupil has solved. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { classTablesOf, csvOf, type ClassTable } from '../formats/turtle/class-table.ts';
import { isHandIn, refuseIfTooMany, sheetsIn } from '../formats/turtle/sheets.ts';
import { say, wordsIn } from '../formats/turtle/words.ts';
import type { Language } from '../machine/catalogue.ts';
import { Refusal, inLanguage } from '../machine/phrase.ts';
import { atOnce } from '../machine/slices.ts';
import { shortfallOf } from '../programs/turtle/course/check.ts';
import { headingOf, MAX_STARS, type HandIn, type Worksheet } from '../programs/turtle/course/exercise.ts';
import { causeOf } from './system-errors.ts';
import { printable, statsOf, warn } from './terminal.ts';
import { textFrom } from './turtle-input.ts';

export interface ClassOptions {
  readonly lang: Language;
  readonly csv?: boolean;
}

export function handInsIn(text: string): HandIn[] {
  return handInsAmong(sheetsIn(text));
}

function handInsAmong(sheets: readonly Worksheet[]): HandIn[] {
  const handIns = sheets.filter(isHandIn);
  if (handIns.length > 0) return handIns;
  throw new Refusal(sheets.length > 0 ? say.onlyWorksheet() : say.noHandIn());
}

function filesAt(path: string): string[] {
  if (!statsOf(path).isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  return entries.flatMap(({ name }) => filesAt(join(path, name)));
}

/** A file that cannot be read is reported, and the others are still checked. A worksheet is the teacher's own copy. */
export async function checkFiles(paths: readonly string[], options: ClassOptions): Promise<void> {
  const files = paths.flatMap(filesAt);
  const [handIns, ownCopies]: [HandIn[], Worksheet[]] = [[], []];
  if (files.length === 0) throw new Refusal(say.noFiles());
  refuseIfTooMany(files.length);
  const complain = (file: string, error: unknown): void => {
    warn(`${file}: ${error instanceof Refusal ? inLanguage(error.phrase, options.lang) : causeOf(error)}`);
    process.exitCode = 1;
  };
  for (const file of files) {
    try {
      const parts: string[] = [];
      for await (const part of textFrom(file)) parts.push(part);
      const sheets = sheetsIn(parts.join('\n'), (refusal, number) =>
        complain(file, new Refusal(say.linkNumber(number, refusal.phrase))),
      );
      if (files.length > 1 && sheets[0] && !sheets.some(isHandIn)) ownCopies.push(...sheets);
      else handIns.push(...handInsAmong(sheets));
    } catch (error) {
      complain(file, error);
    }
    refuseIfTooMany(handIns.length);
  }
  if (handIns.length === 0 && ownCopies.length > 0) throw new Refusal(say.onlyWorksheet());
  writeTable(handIns, options, ownCopies);
}

export function writeTable(
  handIns: readonly HandIn[],
  { lang, csv }: ClassOptions,
  ownCopies: readonly Worksheet[] = [],
): void {
  const tables = atOnce(classTablesOf(handIns, ownCopies, lang));
  const reports = tables.map(
    (table) => (tables.length > 1 ? `== ${table.title} ==\n` : '') + linesOf(table, lang).join(''),
  );
  process.stdout.write(csv ? csvOf(tables, lang) : printable(reports.join('\n')));
}

function linesOf({ exercises, pupils }: ClassTable, language: Language): string[] {
  const words = wordsIn(language);
  return pupils.flatMap(({ name, className, markings, solved, stars }) => [
    `${name}${className && ` (${className})`}: ${words.summary(solved, exercises.length, stars)}\n`,
    ...markings
      .filter((marking) => marking !== undefined)
      .map(({ exercise, verdict }) => {
        const outcome = verdict.stars > 0 ? words.commands(verdict.size) : shortfallOf(verdict, language);
        return `  ${'*'.repeat(verdict.stars).padEnd(MAX_STARS, '-')} ${headingOf(exercise, language)}: ${outcome}\n`;
      }),
  ]);
}
