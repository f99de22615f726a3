/** Opening what a link carries, and making a link of what is on show. */
import { newerLink } from '../formats/saved/link-content.ts';
import { readLink, writeLink } from '../formats/saved/link.ts';
import { addressWith } from './address.ts';
import { inform, message } from './messages.ts';
import type { Page } from './page.ts';
import { beginVisit } from './storage/visit.ts';
import { words } from './words/index.ts';

export async function openLink(page: Page, fragment: string): Promise<void> {
  const content = readLink(fragment);
  const { app: program } = content;
  const open = page.link.peek();
  if (open?.fragment === fragment && open.work !== undefined) return page.open(program, open.place);

  const isOffered = page.offered.some((entry) => entry.program === program);
  const app = isOffered ? await page.desk.peek().load(program) : undefined;
  if (!app?.sharing) throw newerLink();
  const visit = app.sharing.open(content);
  leaveLink(page);
  const { work } = app;
  const isResumed =
    work && visit.work !== undefined && (await beginVisit(page.autosave.store, work, fragment, visit.work));
  page.link.value = { ...visit, program, fragment };
  await page.open(program, visit.place);
  if (!isResumed) return;
  const startOver = (): void => {
    page.host.act((machine) => (work.keeper.replace('shared', visit.work), machine.nudge()));
    message.value = undefined;
  };
  inform(words().link.resumed, { label: words().link.startOver, run: startOver });
}

/** The user's own work comes back, and the link's is in History. */
export function leaveLink(page: Page): void {
  const link = page.link.peek();
  const work = link && page.desk.peek().apps.peek().get(link.program)?.work;
  page.host.act((machine) => {
    page.link.value = undefined;
    if (!work || link.work === undefined) return;
    // What it offers was meant for the link's work.
    message.value = undefined;
    page.autosave.store.binding(work.section.name)?.endVisit();
    work.keeper.forgetSteps();
    machine.nudge();
  });
}

export function linkTo(program: string, fields: object): string {
  return addressWith(`#${writeLink({ app: program, ...fields })}`);
}
