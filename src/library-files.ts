/** The library's readers of files. Their faults and notices come in every language, as in `notice.fr`. */
import './built-in-languages.ts';
import type * as found from './formats/found-files.ts';
import * as files from './formats/program-file.ts';
import type * as tape from './formats/tape-file.ts';
import { translationsOf, type Translations } from './machine/phrase.ts';

type Worded<File, Field extends string> = File extends unknown
  ? Omit<File, Field | 'listing'> & Readonly<Record<Field, readonly Translations[]>>
  : never;
export type FoundFile = Worded<tape.DecodedFile, 'faults' | 'notices'>;
export type ReadProgram = Worded<found.LoadableProgram, 'notices'>;

export function readFiles(...source: Parameters<typeof files.readFiles>): FoundFile[] {
  return files.readFiles(...source).map(({ listing: _, ...file }) => ({
    ...file,
    faults: file.faults.map(translationsOf),
    notices: file.notices.map(translationsOf),
  }));
}

export function readProgram(...source: Parameters<typeof files.readProgram>): ReadProgram {
  const program = files.readProgram(...source);
  return { ...program, notices: program.notices.map(translationsOf) };
}
