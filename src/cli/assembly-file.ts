/** Assembles a source from disk. */
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { aboutGaps, assemble, mistakeText, dumpOf } from '../formats/assembly/assemble.ts';
import { checkLength } from '../formats/assembly/recognise.ts';
import { say } from '../formats/assembly/words.ts';
import type { DecodedFile } from '../formats/tape-file.ts';
import { decodeText } from '../formats/decode-text.ts';
import { hexWord } from '../programs/basic/text/binary.ts';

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
  const assembly = assemble(decodeText(source), (name) => included(dirname(path), name));
  const dump = dumpOf(assembly);
  const notices = [...assembly.doubts.map(mistakeText), ...aboutGaps(assembly, dump)];
  if (!assembly.hasOrigin) notices.push(say.noOrigin(hexWord(dump.address)));
  return { kind: 'code', name: undefined, ...dump, size: dump.bytes.length, faults: [], notices };
}
