/** Assembles a source from disk. */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { assembledFile } from '../formats/assembly/file.ts';
import { checkLength } from '../formats/assembly/recognise.ts';
import type { DecodedFile } from '../formats/tape-file.ts';
import { decodeText } from '../formats/decode-text.ts';

/** Only from the source's folder and below, so that a stranger's source puts no other file into its image. */
function included(folder: string, name: string): string | undefined {
  const path = resolve(folder, name.replaceAll('\\', '/'));
  if (!existsSync(path) || !realpathSync(path).startsWith(realpathSync(folder) + sep)) return undefined;
  const stats = statSync(path);
  checkLength({ length: stats.size });
  return stats.isFile() ? decodeText(readFileSync(path)) : undefined;
}

export function assembleFile(path: string, source: Uint8Array): DecodedFile {
  checkLength(source);
  return assembledFile(decodeText(source), (name) => included(dirname(path), name));
}
