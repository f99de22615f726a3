/** Checks a class's hand-ins, and writes what each pupil has solved. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { classTablesOf, csvOf, type ClassTable } from '../formats/turtle/class-table.ts';
import { isHandIn, refuseIfTooMany, sheetsIn } from '../formats/turtle/sheets.ts';
import { say, wordsIn } from '../formats/turtle/words.ts';
import type { Language } from '../machine/catalogue.ts';
import { Refusal, inLanguage } from '../machine/phrase.ts';
import { shortfallOf } from '../programs/turtle/course/check.ts';
import { headingOf, MAX_STARS, type HandIn } from '../programs/turtle/course/exercise.ts';
import { wordsIn as turtleWordsIn } from '../programs/turtle/words.ts';
import { causeOf } from './system-errors.ts';
import { printable, statsOf, warn } from './terminal.ts';
import { textFrom } from './turtle-input.ts';

export interface ClassOptions {
  readonly lang: Language;
  readonly csv?: boolean;
}

export function handInsIn(text: string): HandIn[] {
  const sheets = sheetsIn(text);
  const handIns = sheets.filter(isHandIn);
  if (handIns.length > 0) return handIns;
  throw new Refusal(sheets.length > 0 ? say.onlyWorksheet() : say.noHandIn());
}

function filesAt(path: string): string[] {
  if (!statsOf(path).isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  return entries.flatMap(({ name }) => filesAt(join(path, name)));
}

/** A file that cannot be read is reported, and the others are still checked. */
export async function checkFiles(paths: readonly string[], options: ClassOptions): Promise<void> {
  const files = paths.flatMap(filesAt);
  const handIns: HandIn[] = [];
  if (files.length === 0) throw new Refusal(say.noFiles());
  refuseIfTooMany(files.length);
  for (const file of files) {
    try {
      const parts: string[] = [];
      for await (const part of textFrom(file)) parts.push(part);
      handIns.push(...handInsIn(parts.join('\n')));
    } catch (error) {
      warn(`${file}: ${error instanceof Refusal ? inLanguage(error.phrase, options.lang) : causeOf(error)}`);
      process.exitCode = 1;
    }
    refuseIfTooMany(handIns.length);
  }
  writeTable(handIns, options);
}

export function writeTable(handIns: readonly HandIn[], { lang, csv }: ClassOptions): void {
  const tables = classTablesOf(handIns, lang);
  const reports = tables.map(
    (table) => (tables.length > 1 ? `== ${table.title} ==\n` : '') + linesOf(table, lang).join(''),
  );
  process.stdout.write(csv ? csvOf(tables, lang) : printable(reports.join('\n')));
}

function linesOf({ exercises, pupils }: ClassTable, language: Language): string[] {
  const words = wordsIn(language);
  return pupils.flatMap(({ name, markings, solved, stars }) => [
    `${name}: ${words.summary(solved, exercises.length, stars)}\n`,
    ...markings
      .filter((marking) => marking !== undefined)
      .map(({ exercise, verdict }) => {
        const outcome =
          verdict.stars > 0 ? words.commands(verdict.size) : shortfallOf(verdict, turtleWordsIn(language));
        return `  ${'*'.repeat(verdict.stars).padEnd(MAX_STARS, '-')} ${headingOf(exercise, language)}: ${outcome}\n`;
      }),
  ]);
}
