/** Worksheets or hand-ins, each a document of its own. */
import { computed, type ReadonlySignal } from '@preact/signals';
import type { SavedSheet } from '../../formats/saved/turtle.ts';
import { parseDraft, type Paperwork } from '../../formats/turtle/sheets.ts';
import { keyOfContent } from '../../machine/content-key.ts';
import type { Cause, Folder } from '../../machine/folder.ts';
import { orRefusal, Refusal } from '../../machine/phrase.ts';
import { watchFolder } from '../folder-signals.ts';

const readSheets = new WeakMap<SavedSheet, Paperwork[]>();

/** One that this release cannot read stays saved, and is not shown. */
export function sheetsOf(saved: SavedSheet | undefined): Paperwork[] {
  if (!saved) return [];
  const sheets = readSheets.get(saved) ?? orRefusal(() => [parseDraft(saved.text)]);
  if (sheets instanceof Refusal) return [];
  readSheets.set(saved, sheets);
  return sheets;
}

export class SheetFolder {
  /** The one opened last comes last, and equal texts count once. */
  readonly saved: ReadonlySignal<readonly SavedSheet[]>;

  constructor(private readonly folder: Folder<SavedSheet>) {
    const documents = watchFolder(folder);
    this.saved = computed(() => {
      const newestFirst = [...documents.value.values()].sort((a, b) => (b.atMs ?? 0) - (a.atMs ?? 0));
      const texts = new Set<string>();
      return newestFirst.filter(({ text }) => !texts.has(text) && texts.add(text)).reverse();
    });
  }

  has(text: string): boolean {
    return this.keysOf(text).length > 0;
  }

  add(text: string, atMs = Date.now()): void {
    this.folder.amend(this.keysOf(text)[0] ?? keyOfContent(text), { text, atMs });
  }

  remove({ text }: SavedSheet, cause: Cause): void {
    for (const key of this.keysOf(text)) this.folder.put(key, undefined, cause);
  }

  private keysOf(text: string): string[] {
    return [...this.folder.documents].filter(([, saved]) => saved.text === text).map(([key]) => key);
  }
}
