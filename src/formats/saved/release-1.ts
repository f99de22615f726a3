/** Release 0.1.0 saved eight whole sections, in local storage and in its backups. This turns them into documents. */
import * as v from 'valibot';
import { keyOfContent } from '../../machine/content-key.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import { BASIC_WORK } from './basic.ts';
import { SHELF } from './device.ts';
import { KIOSK, KIOSK_SCORES_FOLDER } from './kiosk.ts';
import { SCORES } from './labyrinth.ts';
import { readDocument, type Kind, type SavedDocument } from './kind.ts';
import { PREFERENCES } from './settings.ts';
import { TURTLE_WORK } from './turtle.ts';

const NO_PROGRAM = { image: '/w==' };
const fields = v.record(v.string(), v.unknown());

function documentOf(kind: Kind<unknown>, data: unknown, key?: string): SavedDocument {
  const text = JSON.stringify(data);
  const document = { section: kind.name, key: key ?? keyOfContent(text), version: 1, text };
  if ('fault' in readDocument(kind, document)) throw new TypeError(`Damaged ${kind.name}`);
  return document;
}

const fieldsIn = (kind: Kind<unknown>, data: unknown): SavedDocument[] =>
  Object.entries(v.parse(fields, data)).map(([key, value]) => documentOf(kind, { [key]: value }, key));
const itemsIn = (data: unknown): Record<string, unknown>[] => v.parse(v.array(fields), data);

/** `damaged` names the sections that could not be read. Each spares the others. */
export function convertRelease1(old: Readonly<Record<string, unknown>>): {
  documents: SavedDocument[];
  damaged: string[];
} {
  const documents = new Map<string, SavedDocument>();
  let basic: object = NO_PROGRAM;
  const withBasic = (part: object): SavedDocument[] => {
    const document = documentOf(BASIC_WORK, { ...basic, ...part }, SOLE_DOCUMENT);
    basic = { ...basic, ...part };
    return [document];
  };
  const converters: Record<string, (data: unknown) => SavedDocument[]> = {
    preferences: (data) => fieldsIn(PREFERENCES, data),
    kiosk: (data) => fieldsIn(KIOSK, data),
    scores: (data) => itemsIn(data).map((score) => documentOf(SCORES, score)),
    kioskScores: (data) =>
      itemsIn(data).map((score) => documentOf({ ...SCORES, name: KIOSK_SCORES_FOLDER }, score)),
    shelf: (data) => itemsIn(data).map((item, order) => documentOf(SHELF, { ...item, order })),
    turtle: (data) => [documentOf(TURTLE_WORK, data, SOLE_DOCUMENT)],
    program: (data) => withBasic({ image: v.parse(fields, data).image }),
    workspace: (data) => withBasic({ workspace: v.parse(fields, data) }),
  };
  const damaged: string[] = [];
  for (const [name, convert] of Object.entries(converters).filter(([name]) => name in old)) {
    try {
      for (const document of convert(old[name]))
        documents.set(`${document.section}/${document.key}`, document);
    } catch {
      damaged.push(name);
    }
  }
  return { documents: [...documents.values()], damaged };
}
