/** Hands files and pasted text to the program that they are for. */
import { signal } from '@preact/signals';
import { decodeText } from '../../formats/decode-text.ts';
import { checkFileSize } from '../../formats/file-limits.ts';
import type { Intake, Offer } from '../app.ts';
import { inform, message, reasonFor, refuse, type Message } from '../messages.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';

/** Larger than any program's own limit for text. */
const MAX_TEXT_BYTES = 16_000_000;

/** How many files are still to be opened. Work on all of them together can wait for the last. */
export const filesToOpen = signal(0);

/** A larger file is a recording, and has no text. */
export const textOfFile = (bytes: Uint8Array): string =>
  bytes.length > MAX_TEXT_BYTES ? '' : decodeText(bytes);

export async function takerOf(
  page: Page,
  offer: Offer,
  claims: readonly ReturnType<Intake['claims']>[],
): Promise<Intake | undefined> {
  const apps = [...(await page.loadAll()).values()];
  const intakes = [...(page.shell.intakes ?? []), ...apps.flatMap(({ intake }) => intake ?? [])];
  const answers = intakes.map((intake) => intake.claims(offer));
  return claims.map((claim) => intakes[answers.indexOf(claim)]).find(Boolean);
}

/** Each file is opened in turn. One message then tells of them all, with what went wrong first. */
export async function openFiles(page: Page, files: readonly File[]): Promise<void> {
  const isSeveral = files.length > 1;
  const said: Message[] = [];
  let opened = 0;
  filesToOpen.value += files.length;
  for (const file of files) {
    const before = message.peek();
    await openFile(page, file, isSeveral).then(
      (outcome) => outcome === 'added' || opened++,
      (error: unknown) => refuse(words().files.notLoaded(file.name, reasonFor(error))),
    );
    filesToOpen.value--;
    const latest = message.peek();
    if (latest && latest !== before) said.push(latest);
  }
  if (!isSeveral) return;
  const [troubles, news] = [
    said.filter(({ tone }) => tone === 'error'),
    said.filter(({ tone }) => tone !== 'error'),
  ];
  const summary = opened > 1 && (await page.save()) ? [{ text: words().files.several(opened) }] : [];
  const text = [...new Set([...troubles, ...summary, ...news].map(({ text }) => text))].join('\n');
  if (text) (troubles.length > 0 ? refuse : inform)(text, said.at(-1)?.action);
}

async function openFile(page: Page, file: File, isOneOfSeveral: boolean): Promise<void | 'added'> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const offer = { fileName: file.name, bytes, text: textOfFile(bytes), isOneOfSeveral };
  const intake = await takerOf(page, offer, ['surely', 'perhaps']);
  if (!intake) throw new Error(words().files.unknown);
  return intake.take(offer);
}
