/** The site as the build wrote it, and the forms in which a host may send its files. */
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';

export interface SiteOptions {
  /** The paths of files. */
  readonly exhibit?: string;
  readonly language?: readonly string[];
}

export const COMPRESSIONS = [
  { encoding: 'br', ending: '.br', compress: (text: string): Buffer => brotliCompressSync(text) },
  { encoding: 'gzip', ending: '.gz', compress: (text: string): Buffer => gzipSync(text) },
];

/** It lies beside the command. */
export function builtSite(): string {
  return fileURLToPath(new URL('dist/web', import.meta.resolve('pocket1500/package.json')));
}
