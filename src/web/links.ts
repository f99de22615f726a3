/** Opening what a link carries, and making a link of what is on show. */
import { newerLink } from '../formats/saved/link-content.ts';
import { readLink, writeLink } from '../formats/saved/link.ts';
import { pathOf } from '../formats/saved/pupils.ts';
import { SOLE_DOCUMENT } from '../machine/folder.ts';
import { addressWith } from './address.ts';
import type { Desk } from './desk.ts';
import { inform, message } from './messages.ts';
import type { Page } from './page.ts';
import { fillWithLink, linkWorkspace, pathOfLink } from './storage/link-workspace.ts';
import { words } from './words.ts';

/** By their workspace's path. A folder can be live in only one machine, so a link that opens again gets the same. */
const desks = new Map<string, Desk>();

export async function openLink(page: Page, fragment: string): Promise<void> {
  const content = readLink(fragment);
  const { app: program } = content;
  const open = page.link.peek();
  if (open?.fragment === fragment && open.desk) return page.open(program);

  // Whoever opens another link has left the worksheet that kept the games out of sight.
  if (page.allows.school) page.onOffer.value = undefined;
  const isOffered = page.offered.some((entry) => entry.program === program);
  const app = isOffered ? await page.deskFor().load(program) : undefined;
  if (!app?.sharing) throw newerLink();
  const { work, place, settings } = app.sharing.open(content);
  if (work === undefined || !app.work) {
    page.link.value = { program, place, fragment };
    return page.open(program, place);
  }

  const [{ store, roster }, { linkKinds }] = [page.shell, app.work];
  const path = pathOf(roster?.current.peek()) + pathOfLink(fragment);
  const desk =
    desks.get(path) ??
    page.newDesk(linkWorkspace(store, path, linkKinds, page.deskFor().machine.device.workspace));
  desks.set(path, desk);
  await desk.load(program);
  const folder = desk.machine.device.workspace.folder(linkKinds[0].name);
  const wasChanged = await fillWithLink(store, path, linkKinds[0], folder, work);
  message.value = undefined;
  page.link.value = { program, fragment, desk, settings };
  await page.open(program);
  if (!wasChanged) return;
  const startOver = (): void => {
    page.change(() => folder.put(SOLE_DOCUMENT, work, 'load'));
    message.value = undefined;
  };
  inform(words().link.resumed, { label: words().link.startOver, run: startOver });
}

/** The link's workspace stays as it is, for when the link is opened again. */
export function leaveLink(page: Page): void {
  const link = page.link.peek();
  page.link.value = undefined;
  if (link?.desk !== page.desk.peek()) return;
  // What it offers was meant for the link's work.
  message.value = undefined;
  void page.open(link.program, page.host.machine.device.guide.place);
}

export function linkTo(program: string, fields: object): string {
  return addressWith(`#${writeLink({ app: program, ...fields })}`);
}
