/** The turtle and the BASIC course share one studio at each desk. */
import type { Device } from '../../machine/device.ts';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { Studio, studios } from './studio.ts';

export function studioAt(page: Page, device: Device): Studio {
  return (
    studios.get(device) ??
    new Studio(page, device, {
      course: async () => (await withWords(import('./school/TaskList.tsx'))).TaskList,
      handIn: async () => (await withWords(import('./school/HandIn.tsx'))).HandIn,
      worksheet: async () => (await withWords(import('./school/WorksheetMaker.tsx'))).WorksheetMaker,
      class: async () => (await withWords(import('./school/Class.tsx'))).Class,
      print: async () => (await withWords(import('./school/OnPaper.tsx'))).OnPaper,
    })
  );
}
