import type { SavedSheet } from '../../../formats/saved/turtle.ts';
import { offerUndo } from '../../messages.ts';
import type { SheetFolder } from '../sheet-folder.ts';

export function removeWithUndo(sheets: SheetFolder, removed: readonly SavedSheet[], news: string): void {
  for (const sheet of removed) sheets.remove(sheet, 'erase');
  offerUndo(news, () => removed.forEach(({ text, atMs }) => sheets.add(text, atMs)));
}
