/** The folder that `--programs` names, as files of the site. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { isAssembly } from '../formats/assembly/recognise-file.ts';
import { decodeText } from '../formats/decode-text.ts';
import { isWav } from '../formats/file-limits.ts';
import { linkOfFiles } from '../formats/files-as-link.ts';
import { isImage } from '../formats/image.ts';
import { readFiles } from '../formats/program-file.ts';
import { INDEX_PATH, pathOfPublished, type PublishedIndex } from '../formats/published.ts';
import { MAX_ABOUT_CHARACTERS, readAbout, type About } from '../formats/saved/about.ts';
import type { Shared } from '../formats/saved/link-content.ts';
import { writeLink } from '../formats/saved/link.ts';
import { say } from '../formats/saved/words.ts';
import { unwrapText } from '../formats/text.ts';
import { isHandIn, parseSheet } from '../formats/turtle/sheets.ts';
import { ENGLISH } from '../machine/catalogue.ts';
import { Refusal } from '../machine/phrase.ts';
import { wordingIn } from '../programs/turtle/course/exercise.ts';
import { looksLikeSheet } from '../programs/turtle/course/read-sheet.ts';
import { isWholeProgram, readScript } from '../programs/turtle/script.ts';
import { assembleFile } from './assembly-file.ts';
import { about, readWithinLimit, warnOf } from './program-files.ts';
import { causeOf } from './system-errors.ts';
import { warn } from './terminal.ts';
import { words } from './words.ts';

/** Notepad adds its own ending. */
const ABOUT_ENDING = /\.about(\.txt)?$/i;
const MAX_FILES = 20_000;
const MAX_ABOUT_BYTES = 100_000;
const SUMMARY_CHARACTERS = 140;

const withoutEnding = (name: string): string => name.replace(/\.[^./]*$/, '');

/** Hidden files are left out. So is a link to a folder, which could lead in a circle. */
function* pathsIn(folder: string, skipped: string | undefined): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (realpathSync(path) !== skipped) yield* pathsIn(path, skipped);
  }
}

/** A link in the folder must not publish a file from elsewhere on this computer. */
function checkPlace(path: string, folder: string): void {
  if (!realpathSync(path).startsWith(realpathSync(folder) + sep))
    throw new Error(words().site.leadsOut(path));
  if (!statSync(path).isFile()) throw new Error(words().files.notFile(path));
}

async function contentOf(path: string): Promise<Shared & { title?: string }> {
  const bytes = await readWithinLimit(path);
  const text = isWav(bytes) || isImage(bytes) ? '' : unwrapText(decodeText(bytes));
  if (isWholeProgram(readScript(text))) return { app: 'turtle', script: text };
  if (looksLikeSheet(text)) {
    const sheet = parseSheet(text);
    if (isHandIn(sheet)) throw new Error(words().site.handIn(path));
    return { app: 'turtle', sheet: text, title: wordingIn(sheet.title, ENGLISH) };
  }
  const files = isAssembly(bytes, path) ? [assembleFile(path, bytes)] : readFiles(bytes);
  const { content, notices } = linkOfFiles(files, withoutEnding(basename(path)));
  warnOf(path, notices);
  return content;
}

/** A program whose text has a fault is published without it. */
function aboutIn(path: string, folder: string): Promise<About> {
  return about(path, () => {
    checkPlace(path, folder);
    if (statSync(path).size > MAX_ABOUT_BYTES)
      throw new Refusal(say.aboutTooLong('instructions', MAX_ABOUT_CHARACTERS.instructions));
    return readAbout(decodeText(readFileSync(path)));
  }).catch((error: unknown) => {
    warn(causeOf(error));
    return {};
  });
}

function summaryOf(instructions: string | undefined): string | undefined {
  const text = instructions?.replace(/\s+/g, ' ');
  return text && text.length > SUMMARY_CHARACTERS
    ? text.slice(0, SUMMARY_CHARACTERS).replace(/ ?\S*$/, '…')
    : text;
}

/**
 * The site's files, by their paths. A program that cannot be read is named and left out.
 * @param out The site's own folder, which may lie inside.
 */
export async function filesForPrograms(folder: string, out?: string): Promise<Map<string, string>> {
  if (!statSync(folder).isDirectory()) throw new Error(words().site.notFolder(folder));
  const paths: string[] = [];
  for (const path of pathsIn(folder, out && existsSync(out) ? realpathSync(out) : undefined))
    if (paths.push(path) > MAX_FILES) throw new Error(words().site.tooMany(folder, MAX_FILES));
  const aboutPaths = new Map(
    paths
      .filter((path) => ABOUT_ENDING.test(path))
      .map((path) => [path.replace(ABOUT_ENDING, '').toLowerCase(), path]),
  );
  const unclaimed = new Set(aboutPaths.values());
  const files = new Map<string, string>();
  const index: PublishedIndex = [];

  const publish = async (path: string): Promise<void> => {
    const name = relative(folder, path).replaceAll(sep, '/').normalize('NFC');
    const aboutPath = aboutPaths.get(path.toLowerCase()) ?? aboutPaths.get(withoutEnding(path).toLowerCase());
    if (aboutPath) unclaimed.delete(aboutPath);
    checkPlace(path, folder);
    if (files.has(pathOfPublished(name))) throw new Error(words().site.nameTaken(path));
    const { title: ownTitle, ...content } = await contentOf(path);
    const given = aboutPath ? await aboutIn(aboutPath, folder) : {};
    const title =
      given.title ?? (ownTitle || withoutEnding(basename(name))).slice(0, MAX_ABOUT_CHARACTERS.title);
    files.set(pathOfPublished(name), writeLink({ ...content, about: { ...given, title } }));
    index.push({ name, title, author: given.author, instructions: summaryOf(given.instructions) });
  };
  for (const path of paths.filter((one) => !ABOUT_ENDING.test(one)))
    await about(path, () => publish(path)).catch((error: unknown) => warn(causeOf(error)));
  for (const path of unclaimed) warn(words().site.loneAbout(path));

  const byTitle = new Intl.Collator(ENGLISH, { numeric: true });
  index.sort((a, b) => byTitle.compare(a.title ?? '', b.title ?? ''));
  console.log(words().site.published(index.length));
  return files.set(INDEX_PATH, JSON.stringify(index));
}
