/** A source as a file of machine code. */
import { hexWord } from '../../programs/basic/text/binary.ts';
import type { DecodedFile } from '../tape-file.ts';
import { aboutGaps, assemble, dumpOf, entryPointOf, mistakeText } from './assemble.ts';
import type { Include } from './preprocess.ts';
import { say } from './words.ts';

export function assembledFile(source: string, include?: Include): DecodedFile {
  const assembly = assemble(source, include);
  const dump = dumpOf(assembly);
  const notices = [...assembly.doubts.map(mistakeText), ...aboutGaps(assembly, dump)];
  if (!assembly.hasOrigin) notices.push(say.noOrigin(hexWord(dump.address)));
  const firstInstruction = entryPointOf(assembly);
  return {
    kind: 'code',
    name: undefined,
    ...dump,
    firstInstruction,
    size: dump.bytes.length,
    faults: [],
    notices,
  };
}
