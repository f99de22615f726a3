/** The shell for whoever owns this browser: their stored workspace, with every tool. */
import type { JSX } from 'preact';
import { looksLikeBackup } from '../../formats/saved/recognise.ts';
import { PUPILS } from '../../formats/saved/pupils.ts';
import { PREFERENCES } from '../../formats/saved/settings.ts';
import { Workspace } from '../../machine/workspace.ts';
import type { Address } from '../address.ts';
import type { Intake } from '../app.ts';
import { openPicked } from '../input/paste-and-drop.ts';
import { withWords } from '../load-words.ts';
import { Navigation } from '../navigation.ts';
import { Page, type AppEntry } from '../page.ts';
import { autosave } from '../storage/autosave.ts';
import { Store } from '../storage/store.ts';
import type { Writer } from '../storage/writer.ts';
import { useLoaded } from '../ui/hooks.ts';
import { Main, type OnSurfaces, type Started } from '../ui/Main.tsx';
import { useLinkOnShow, usePage } from '../ui/page-hooks.ts';
import { words } from '../words.ts';
import './owner.css';
import { DeviceRoster } from './pupils/roster.tsx';
import { Toolbar } from './Toolbar.tsx';

const loadLinkBar = async (): Promise<typeof import('./LinkBar.tsx').LinkBar> =>
  (await withWords(import('./LinkBar.tsx'))).LinkBar;

function Resting({ writer }: { writer: Writer }): JSX.Element {
  return (
    <div class="resting" role="status">
      {writer.state.value === 'resting' && <p class="card">{words().storage.resting}</p>}
    </div>
  );
}

function View({ surfaces, writer }: OnSurfaces & { writer: Writer }): JSX.Element {
  const page = usePage();
  const LinkBar = useLoaded(useLinkOnShow() ? loadLinkBar : undefined);
  return (
    <>
      <Toolbar />
      {LinkBar && <LinkBar />}
      <Main surfaces={surfaces} />
      <Resting writer={writer} />
      <input
        id="file-picker"
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          openPicked(page, currentTarget.files);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** A program is asked even while another is open, as a worksheet's task may be a BASIC lesson. */
function followExclusiveWork({ entries, host, desk, onOffer }: Page): void {
  for (const { program } of entries)
    host
      .watch(() => desk.value.apps.value.get(program)?.exclusiveWork?.())
      .subscribe((work) => {
        if (work) onOffer.value = [program];
      });
}

export async function startOwnersPage(address: Address, entries: readonly AppEntry[]): Promise<Started> {
  const store = new Store();
  const backups: Intake = {
    claims: ({ fileName, bytes }) =>
      fileName !== undefined && looksLikeBackup(bytes) ? 'surely' : undefined,
    take: async ({ bytes }) => (await withWords(import('./backup.ts'))).restoreBackup(page, store, bytes),
  };
  const exhibits: Intake = {
    claims: ({ fileName }) => (fileName?.toLowerCase().endsWith('.json') ? 'surely' : undefined),
    take: async ({ bytes }) =>
      (await withWords(import('../kiosk/staff/exhibit-files.ts'))).takeExhibit(page, bytes),
  };
  const roster = new DeviceRoster(store);
  const page: Page = new Page(address, entries, {
    allows: { files: true, sharing: true, editor: true, school: true, ownKeyboard: true, focus: true },
    workspace: new Workspace((kind) => store.at(kind).folder),
    store,
    linkStore: store,
    roster,
    intakes: [backups, exhibits],
  });
  const writer = autosave(store, page);
  await store.load([
    [page.preferences.folder, PREFERENCES],
    [roster.folder, PUPILS],
  ]);
  roster.attach(page);
  followExclusiveWork(page);
  await page.languageLoading;
  await new Navigation(page, true).followAddress();
  roster.askIfIdle();
  return { page, View: ({ surfaces }) => <View surfaces={surfaces} writer={writer} /> };
}
