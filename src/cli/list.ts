/** `pocket1500 list`: a line for each file on a tape or in an image. */
import { clockOf } from '../formats/cassette/body.ts';
import { aboutDamage } from '../formats/file-reports.ts';
import type { DecodedFile } from '../formats/tape-file.ts';
import { say } from '../formats/words.ts';
import { hexWord } from '../programs/basic/text/binary.ts';
import { about, findFiles, sourceName, warnOf } from './program-files.ts';
import { fail, printable } from './terminal.ts';
import { words, worded } from './words.ts';

const NONE = '-';

function rowOf(file: DecodedFile, index: number): string {
  const { name = NONE, kind, size, address, seconds, faults } = file;
  const { list } = words();
  return [
    String(index + 1).padStart(2),
    name.padEnd(16),
    worded(say.kinds[kind]()).padEnd(12),
    list.size(size).padStart(11),
    (address === undefined ? NONE : `&${hexWord(address)}`).padEnd(5),
    (faults.length > 0 ? list.damaged : list.whole).padEnd(7),
    seconds === undefined ? '' : list.at(clockOf(seconds)),
    file.kind === 'code' && file.entry !== undefined ? list.entry(hexWord(file.entry)) : '',
  ]
    .filter(Boolean)
    .join('  ')
    .trimEnd();
}

async function listOne(path: string, hasTitle: boolean): Promise<void> {
  const files = await about(path, () => findFiles(path));
  const rows = [...(hasTitle ? [`${sourceName(path)}:`] : []), ...files.map(rowOf)];
  process.stdout.write(printable(rows.map((row) => `${row}\n`).join('')));
  files.forEach((file, index) =>
    warnOf(words().files.numbered(sourceName(path), index + 1), [...aboutDamage(file), ...file.notices]),
  );
}

/** A file that cannot be read is reported, and the others are still listed. */
export async function list(paths: readonly string[]): Promise<void> {
  for (const path of paths) await listOne(path, paths.length > 1).catch(fail);
}
