/** The file that `--exhibit` names. */
import { readFile, stat } from 'node:fs/promises';
import { checkExhibitSize, readExhibit } from '../formats/exhibit/read.ts';
import { about } from './program-files.ts';
import { words } from './words.ts';

export { EXHIBIT_FILE } from '../formats/exhibit/exhibit.ts';

/** Refuses a file with a fault. */
export function readExhibitFile(path: string): Promise<Buffer> {
  return about(path, async () => {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error(words().files.notFile(path));
    checkExhibitSize(stats.size);
    const bytes = await readFile(path);
    readExhibit(bytes);
    return bytes;
  });
}
