/** `pocket1500 site`: the whole static site, in a folder. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { indexIn } from '../formats/language/site-files.ts';
import { addedFiles, builtSite, COMPRESSIONS, isWorthCompressing, type SiteOptions } from './built-site.ts';
import { EXHIBIT_FILE, readExhibitFile } from './exhibit-file.ts';
import { printable } from './terminal.ts';
import { words } from './words.ts';

/** Lists each file that this command wrote into a folder. A later run replaces just those, so a host's own stay. */
const RECORD = '.pocket1500-site';

/** The files in a folder and below it. A link counts as a file, and is not followed. */
function filesIn(folder: string, path = ''): string[] {
  return readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(folder, `${path}${entry.name}/`) : path + entry.name,
  );
}

function checkFolder(out: string, site: string): void {
  const real = existsSync(out) ? realpathSync(out) : resolve(out);
  if (`${real}${sep}`.startsWith(realpathSync(site) + sep)) throw new Error(words().site.insideBuild(out));
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Error(words().site.notFolder(out));
  const names = readdirSync(out);
  if (names.length > 0 && !names.includes(RECORD)) throw new Error(words().site.notOurs(out));
}

/** A folder goes with its last file. */
function removeFiles(out: string, paths: readonly string[]): void {
  for (const path of paths) rmSync(join(out, path));
  for (const folder of new Set(paths.map((path) => dirname(path))))
    if (folder !== '.' && readdirSync(join(out, folder)).length === 0) rmdirSync(join(out, folder));
}

async function contentsOf(
  site: string,
  options: SiteOptions,
  out: string,
): Promise<Map<string, Uint8Array | string>> {
  const { exhibit, language = [] } = options;
  const exhibitBytes = exhibit === undefined ? undefined : await readExhibitFile(exhibit);
  const added = await addedFiles(site, options, out);
  const built = filesIn(site).filter((path) => language.length === 0 || !path.startsWith('words/'));
  const contents = new Map<string, Uint8Array | string>(
    built.map((path) => [path, readFileSync(join(site, path))]),
  );
  for (const [path, text] of added) {
    contents.set(path, text);
    if (isWorthCompressing(path))
      for (const { ending, compress } of COMPRESSIONS) contents.set(path + ending, compress(text));
  }
  return exhibitBytes ? contents.set(EXHIBIT_FILE, exhibitBytes) : contents;
}

/** Nothing is written until the exhibit and the languages have been found sound. */
export async function writeSite(out: string, options: SiteOptions, site = builtSite()): Promise<void> {
  checkFolder(out, site);
  const contents = await contentsOf(site, options, out);
  mkdirSync(out, { recursive: true });
  const record = join(out, RECORD);
  const ours = new Set([RECORD, ...(existsSync(record) ? readFileSync(record, 'utf8').split('\n') : [])]);
  // Only files that the folder really has are taken, whatever the record says.
  const present = filesIn(out);
  const needed = new Set([...contents.keys()].flatMap((path) => [path, dirname(path)]));
  const foreign = present.find((path) => needed.has(path) && !ours.has(path));
  if (foreign) throw new Error(words().site.inTheWay(join(out, foreign)));

  removeFiles(
    out,
    present.filter((path) => ours.has(path)),
  );
  writeFileSync(record, [...contents.keys()].join('\n'));
  for (const [path, content] of contents) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
  const { languages } = indexIn(readFileSync(join(out, 'index.html'), 'utf8'));
  console.log(printable(words().site.written(out, languages.map((one) => one.language).join(', '))));
}
