/** `pocket1500 site`: the whole static site, in a folder. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { indexIn } from '../formats/language/site-files.ts';
import { filesForLanguages } from './added-languages.ts';
import { builtSite, COMPRESSIONS, type SiteOptions } from './built-site.ts';
import { EXHIBIT_FILE, readExhibitFile } from './exhibit-file.ts';
import { printable } from './terminal.ts';
import { words } from './words.ts';

/** Lists what this command wrote into a folder. A later run removes just that, so a host's own files stay. */
const RECORD = '.pocket1500-site';

function checkFolder(out: string, site: string): void {
  const real = existsSync(out) ? realpathSync(out) : resolve(out);
  if (`${real}${sep}`.startsWith(realpathSync(site) + sep)) throw new Error(words().site.insideBuild(out));
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new Error(words().site.notFolder(out));
  const names = readdirSync(out);
  if (names.length > 0 && !names.includes(RECORD)) throw new Error(words().site.notOurs(out));
}

function removeEarlierSite(out: string): void {
  const record = join(out, RECORD);
  const written = existsSync(record) ? readFileSync(record, 'utf8').split('\n') : [];
  // Only names that the folder really has are taken, whatever the record says.
  for (const name of readdirSync(out)) {
    if (written.includes(name)) rmSync(join(out, name), { recursive: true });
  }
}

function writeCompressed(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  for (const { ending, compress } of COMPRESSIONS) writeFileSync(path + ending, compress(text));
}

/** Nothing is written until every given file has been found sound. */
export async function writeSite(
  out: string,
  { exhibit, language = [] }: SiteOptions,
  site = builtSite(),
): Promise<void> {
  checkFolder(out, site);
  const exhibitBytes = exhibit === undefined ? undefined : await readExhibitFile(exhibit);
  const changed = language.length > 0 ? await filesForLanguages(site, language) : undefined;
  const names = new Set(readdirSync(site));
  if (exhibitBytes) names.add(EXHIBIT_FILE);
  for (const { ending } of COMPRESSIONS) names.add(`sw.js${ending}`);

  mkdirSync(out, { recursive: true });
  removeEarlierSite(out);
  writeFileSync(join(out, RECORD), [...names].join('\n'));
  cpSync(site, out, { recursive: true, filter: (path) => !changed || relative(site, path) !== 'words' });
  for (const [path, text] of changed ?? []) writeCompressed(join(out, path), text);
  if (exhibitBytes) writeFileSync(join(out, EXHIBIT_FILE), exhibitBytes);

  const { languages } = indexIn(readFileSync(join(out, 'index.html'), 'utf8'));
  console.log(printable(words().site.written(out, languages.map((one) => one.language).join(', '))));
}
