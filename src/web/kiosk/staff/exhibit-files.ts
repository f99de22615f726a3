/** Putting another exhibit, or none, in the place of this tablet's. */
import type { Exhibit } from '../../../formats/exhibit/exhibit.ts';
import { checkExhibitSize, readExhibit } from '../../../formats/exhibit/read.ts';
import type { Curated } from '../../../formats/saved/kiosk.ts';
import { takePicked } from '../../files/pick-file.ts';
import { inform, offerUndo, warn } from '../../messages.ts';
import type { Page } from '../../page.ts';
import { tabletOf } from '../tablet.ts';
import { words } from './words.ts';

/** The form's content makes way too. History has both. */
export async function replaceExhibit(page: Page, exhibit: Exhibit | undefined): Promise<void> {
  const tablet = tabletOf(page);
  const [{ running, draft, hostedKey }, operated] = [tablet.curated.peek(), tablet.operated.peek()];
  const undo = (): void => {
    tablet.curated.change({ running }, 'undo');
    tablet.curated.change({ draft, hostedKey });
    tablet.operated.change(operated);
  };
  tablet.curated.change({ draft: undefined }, tablet.hasIdleDraft.peek() ? 'load' : undefined);
  tablet.noteChoice(exhibit);
  tablet.run(exhibit, exhibit ? 'load' : 'erase');
  const { opened, removed } = words().exhibit;
  if (await page.save()) offerUndo(exhibit ? opened : removed, undo);
  else warn(words().notStored);
}

/** A version of the form's content may have faults, and so only goes back into the form. */
export async function bringBackExhibit(page: Page, { running, draft }: Curated): Promise<void> {
  const tablet = tabletOf(page);
  if (!tablet.hosted.peek()) await tablet.lookAtSite();
  if (running) return replaceExhibit(page, running);
  tablet.curated.change({ draft }, 'load');
  inform(words().exhibit.draftIsBack);
}

/** The site's file is looked at first, or it would count as the later of the two. */
export async function takeExhibit(page: Page, bytes: Uint8Array): Promise<void> {
  const exhibit = readExhibit(bytes);
  const tablet = tabletOf(page);
  if (!tablet.hosted.peek()) await tablet.lookAtSite();
  await replaceExhibit(page, exhibit);
}

export function openExhibit(page: Page): Promise<void> {
  return takePicked(checkExhibitSize, (bytes) => takeExhibit(page, bytes), '.json,application/json');
}
