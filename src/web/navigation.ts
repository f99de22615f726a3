/** The address follows the program and its place, and the page follows the address: Back, reload and bookmarks work. */
import { effect } from '@preact/signals';
import { HOME, type Machine } from '../machine/machine.ts';
import { readAddress } from './address.ts';
import { language } from './language.ts';
import { withWords } from './load-words.ts';
import { report } from './messages.ts';
import type { Page } from './page.ts';

const links = (): Promise<typeof import('./links.ts')> => withWords(import('./links.ts'));

const OVER_START = 'over start';

export class Navigation {
  /** Where the address says that we are. Undefined while the page is catching up with it. */
  private shown: { program: string; place: string | undefined; link: string } | undefined;

  /** The address of the present entry, if the one before it is where the program starts. */
  private overStart: string | undefined;

  /** @param writesAddress Whether the address follows the page too. */
  constructor(
    private readonly page: Page,
    private readonly writesAddress: boolean,
  ) {
    window.addEventListener('popstate', () => {
      // A dialog belongs to the page that is being left.
      if (writesAddress) page.dialog.value = undefined;
      // An entry that lay over its program's start may have come to show the same. Back then skips the start's own.
      if (location.href === this.overStart && history.state !== OVER_START) history.back();
      else void this.followAddress();
      this.overStart = undefined;
    });
    effect(() => {
      const url = new URL(location.href);
      if (page.addressLanguage.value || !writesAddress) return;
      url.searchParams.delete('lang');
      history.replaceState(history.state, '', url);
    });
    if (writesAddress) page.host.listen((machine) => this.mirror(machine));
    const program = page.host.watch((machine) => machine.program);
    effect(() => {
      const titles = page.entries.filter((entry) => [HOME, program.value].includes(entry.program));
      document.title = titles
        .map((entry) => entry.title(language.value))
        .reverse()
        .join(' · ');
    });
  }

  async followAddress(): Promise<void> {
    const { page } = this;
    const { app, place, open, fragment } = readAddress();
    const program = page.programFor(app);
    this.shown = undefined;
    try {
      if (fragment) await (await links()).openLink(page, fragment);
      else if (open) await (await links()).openPublished(page, open);
      else if (page.link.peek()?.program === program) (await links()).leaveLink(page);
      if (!fragment && !open) await page.open(program, place);
    } catch (error) {
      await page.open(program, place);
      report(error);
    }
    this.shown = { program: page.host.machine.program, place: undefined, link: fragment || (open ?? '') };
    if (this.writesAddress) this.mirror(page.host.machine, true);
  }

  private mirror({ program, awaited, device }: Machine, isArriving = false): void {
    const { page, shown } = this;
    const { place } = device.guide;
    if (!shown || awaited) return;
    const link = page.link.peek();
    const isAtLink = link?.program === program && link.place === place;
    // A shared link's work waits while another program is open. What the site has can be opened again by its name.
    if (link && !isAtLink && (!link.desk || (link.name && link.program !== program)))
      page.link.value = undefined;
    const { fragment = '', name = '' } = isAtLink ? link : {};
    if (!isArriving && shown.program === program && shown.place === place && shown.link === fragment + name)
      return;

    const url = new URL(location.href);
    const query = isAtLink
      ? { app: '', at: '', open: name }
      : { app: program === HOME ? '' : program, at: place, open: '' };
    for (const [field, value] of Object.entries(query)) {
      if (value) url.searchParams.set(field, value);
      else url.searchParams.delete(field);
    }
    url.search = url.search.replaceAll('%2F', '/');
    url.hash = fragment;
    // Back leads to the program before, or to where this one starts, but not through every game played.
    const menu = page.entries.find((entry) => entry.program === program)?.place;
    const isInProgram = shown.program === program && shown.link === fragment + name;
    const isOverStart = history.state === OVER_START;
    if (isArriving || (isInProgram && (isOverStart || shown.place !== menu)))
      history.replaceState(history.state, '', url);
    else history.pushState(isInProgram ? OVER_START : null, '', url);
    this.overStart = history.state === OVER_START ? url.href : undefined;
    this.shown = { program, place, link: fragment + name };
  }
}
