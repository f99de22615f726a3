/** The site as the build wrote it, and the forms in which a host may send its files. */
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';

export interface SiteOptions {
  /** The paths of files. */
  readonly exhibit?: string;
  readonly language?: readonly string[];
  /** The path of a folder. */
  readonly programs?: string;
}

/** A published program is packed already. */
export const isWorthCompressing = (path: string): boolean => !path.endsWith('.txt');

/** The files that are new or differ from the build's, by their paths. */
export async function addedFiles(
  site: string,
  { language = [], programs }: SiteOptions,
  out?: string,
): Promise<Map<string, string>> {
  const ofLanguages =
    language.length > 0 ? await (await import('./added-languages.ts')).filesForLanguages(site, language) : [];
  const ofPrograms =
    programs === undefined
      ? []
      : await (await import('./programs-folder.ts')).filesForPrograms(programs, out);
  return new Map([...ofLanguages, ...ofPrograms]);
}

export const COMPRESSIONS = [
  { encoding: 'br', ending: '.br', compress: (text: string): Buffer => brotliCompressSync(text) },
  { encoding: 'gzip', ending: '.gz', compress: (text: string): Buffer => gzipSync(text) },
];

/** It lies beside the command. */
export function builtSite(): string {
  return fileURLToPath(new URL('dist/web', import.meta.resolve('pocket1500/package.json')));
}
