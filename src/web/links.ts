/** Opening what a link carries, and making a link of what is on show. A sample, a host's program and a curator's open as links do. */
import { about as aboutSchema } from '../formats/saved/about.ts';
import { checkLink, newerLink, type Shared } from '../formats/saved/link-content.ts';
import { readLink, writeLink } from '../formats/saved/link.ts';
import { pathOf } from '../formats/saved/pupils.ts';
import { SOLE_DOCUMENT } from '../machine/folder.ts';
import { addressWith } from './address.ts';
import type { Description, Workpiece } from './app.ts';
import type { Desk } from './desk.ts';
import { worded } from './language.ts';
import { inform, message } from './messages.ts';
import type { OpenLink, Page } from './page.ts';
import { fetchPublished, sampleNamed } from './published/catalogue.ts';
import { Instructions } from './published/Instructions.tsx';
import { fillWithLink, linkWorkspace, pathOfLink } from './storage/link-workspace.ts';
import { words } from './words.ts';

export interface Opening extends Pick<OpenLink, 'name' | 'about'> {
  readonly fragment?: string;
  readonly startsAtOnce?: boolean;
}

/** By their workspace's path. A stored folder can be live in only one machine, so a link that opens again gets the same. */
const storedDesks = new Map<string, Desk>();

function deskAt(page: Page, path: string, { linkKinds }: Workpiece): Desk {
  const { linkStore } = page.shell;
  const personal = page.deskFor().machine.device.workspace;
  const desk = storedDesks.get(path) ?? page.newDesk(linkWorkspace(linkStore, path, linkKinds, personal));
  if (linkStore) storedDesks.set(path, desk);
  return desk;
}

export async function openContent(page: Page, content: Shared, opening: Opening): Promise<void> {
  const { about: written, ...fields } = content;
  const { app: program } = content;
  const { name, fragment = '' } = opening;
  const personal = page.deskFor();
  const app = await personal.load(program);
  if (!app.sharing) throw newerLink();
  const given = opening.about ?? (written === undefined ? undefined : checkLink(aboutSchema, written));
  const { work, documents = {}, place, settings, about: evident, startsAtOnce } = app.sharing.open(content);
  if (work === undefined || !app.work) {
    page.link.value = { program, place, fragment, name };
    if (given?.instructions) inform(worded(given.instructions));
    return page.open(program, place);
  }

  const { linkStore, roster } = page.shell;
  const path = pathOf(roster?.current.peek()) + pathOfLink(fragment || JSON.stringify(fields));
  const desk = deskAt(page, path, app.work);
  const ownWork = (await desk.load(program)).work as Workpiece;
  const { workspace } = desk.machine.device;
  const [kind] = ownWork.linkKinds;
  const folder = workspace.folder(kind.name);
  await fillWithLink(linkStore, path, kind, folder, work);
  // Someone else may have come to work here meanwhile.
  if (personal !== page.deskFor()) return;
  for (const [kindName, byKey] of Object.entries(documents)) {
    const other = workspace.folder(kindName);
    if (other.documents.size === 0) for (const [key, data] of Object.entries(byKey)) other.takeIn(key, data);
  }

  const programOf = (data: unknown): string | undefined =>
    data ? ownWork.programOf(data as never) : undefined;
  const isUnchanged = (): boolean => programOf(folder.get()) === programOf(work);
  const putBack = (): void => page.change(() => folder.put(SOLE_DOCUMENT, work, 'load'));
  const rewind = (): void => {
    if (folder.wasReplacedByProgram()) putBack();
  };
  const about: Description | undefined =
    given || evident?.start
      ? { ...given, start: given?.start ?? evident?.start, keys: given?.keys ?? evident?.keys }
      : undefined;
  // A program with a panel of its own needs no card for a mere title.
  const hasCard = app.keepsPanel ? about?.instructions : about;
  message.value = undefined;
  page.link.value = {
    program,
    fragment,
    name,
    desk,
    path,
    settings,
    about,
    isUnchanged,
    rewind,
    Instructions: hasCard ? Instructions : undefined,
  };
  await page.open(program);
  const start = (): unknown =>
    (opening.startsAtOnce || startsAtOnce) &&
    page.desk.peek() === desk &&
    ownWork.start(about?.start ?? 'RUN')?.run();
  rewind();
  if (isUnchanged()) {
    start();
    return;
  }
  const startOver = (): void => {
    putBack();
    message.value = undefined;
    start();
  };
  inform(words().link.resumed, { label: words().link.startOver, run: startOver });
}

/** For a link from outside, which may be meant for a program that is not here. */
function openOffered(page: Page, content: Shared, opening: Opening): Promise<void> {
  // Whoever opens another link has left the worksheet that kept the games out of sight.
  if (page.allows.school) page.onOffer.value = undefined;
  if (!page.offered.some(({ program }) => program === content.app)) throw newerLink();
  return openContent(page, content, opening);
}

export async function openLink(page: Page, fragment: string): Promise<void> {
  const open = page.link.peek();
  if (open?.fragment === fragment && open.desk) return page.open(open.program);
  return openOffered(page, readLink(fragment), { fragment });
}

export async function openPublished(page: Page, name: string): Promise<void> {
  const sample = await sampleNamed(page, name);
  if (!sample?.content) return openOffered(page, readLink(await fetchPublished(name)), { name });
  return openOffered(page, await sample.content(), { ...sample, startsAtOnce: true });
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

/** The query that opens what is on show, if the site has it by name. */
export function shortEnding({ link, desk }: Page): string | undefined {
  const { name, desk: ownDesk, isUnchanged } = link.peek() ?? {};
  const isPublished = name && ownDesk === desk.peek() && isUnchanged?.();
  return isPublished ? `?open=${encodeURIComponent(name).replaceAll('%2F', '/')}` : undefined;
}
