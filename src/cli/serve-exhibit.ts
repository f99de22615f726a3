/** Serves a file from anywhere as the site's `exhibit.json`. */
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Router } from 'express';
import { EXHIBIT_FILE } from '../formats/exhibit/exhibit.ts';
import { checkExhibitSize, readExhibit } from '../formats/exhibit/read.ts';
import { Refusal } from '../machine/language.ts';

async function requireExhibit(path: string): Promise<void> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  try {
    checkExhibitSize(stats.size);
    readExhibit(await readFile(path));
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${path}: ${error.message}`) : error;
  }
}

/** The file must be sound now. Later it is sent as it stands, since each tablet judges it for itself. */
export async function exhibitRoute(path: string): Promise<Router> {
  await requireExhibit(path);
  return Router().get(`/${EXHIBIT_FILE}`, (_, response) => {
    response.type('json').sendFile(resolve(path), { acceptRanges: false, dotfiles: 'allow' });
  });
}
