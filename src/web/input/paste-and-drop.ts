/** Text that is pasted is typed, unless it is a whole program; files that are dropped are opened. */
import { pressesForText } from '../../machine/typing.ts';
import type { Offer } from '../app.ts';
import { withWords } from '../load-words.ts';
import { attempt } from '../messages.ts';
import type { Page } from '../page.ts';
import { isForPage } from './focus.ts';

/** The programs are fetched at the same time, as each will be asked whether the offer is its own. */
async function offers(page: Page): Promise<typeof import('../files/offers.ts')> {
  const [loaded] = await Promise.all([
    withWords(import('../files/offers.ts')),
    page.loadAll(),
    page.released(),
  ]);
  return loaded;
}

export function openPicked(page: Page, files: Iterable<File> | null | undefined): void {
  const picked = [...(files ?? [])];
  if (picked.length > 0) attempt(async () => (await offers(page)).openFiles(page, picked));
}

export function typeText({ host }: Page, text: string): void {
  const presses = pressesForText(text);
  host.act((machine) => {
    machine.device.keypad.paste(presses);
    machine.advance(0);
  });
}

async function paste(page: Page, text: string): Promise<unknown> {
  const offer: Offer = { fileName: undefined, bytes: new TextEncoder().encode(text), text };
  if (page.isHeld.peek()) await page.released();
  const own = page.app.peek()?.intake;
  const claim = own?.claims(offer);
  if (own && claim === 'surely') return own.take(offer);
  // A single line is typed at once, as is all where the user is to stay in the open program.
  const mayBeAnothers = page.allows.files && text.trim().includes('\n');
  const other = mayBeAnothers ? await (await offers(page)).takerOf(page, offer, ['surely']) : undefined;
  return other ? other.take(offer) : typeText(page, text);
}

export function listenToPasteAndDrop(page: Page): void {
  window.addEventListener('paste', (event) => {
    if (isForPage(event)) return;
    event.preventDefault();
    attempt(() => paste(page, event.clipboardData?.getData('text/plain') ?? ''));
  });
  // Left to itself, the browser would leave the page to show the file.
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener(
    'drop',
    (event) => {
      if (!event.dataTransfer?.files.length && isForPage(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (page.allows.files) openPicked(page, event.dataTransfer?.files);
    },
    true,
  );
}
