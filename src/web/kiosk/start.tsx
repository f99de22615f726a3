/** The shell for an exhibition: each visitor gets a workspace that is never stored, and no way out. */
import type { JSX } from 'preact';
import type { Address } from '../address.ts';
import { Page, type AppEntry } from '../page.ts';
import { samplesOf } from '../published/catalogue.ts';
import { ALLOWS_NOTHING } from '../shell.ts';
import { askToPersist, autosave } from '../storage/autosave.ts';
import { Store } from '../storage/store.ts';
import { Main, type OnSurfaces, type Started } from '../ui/Main.tsx';
import { Kiosk } from './kiosk.ts';
import { Header } from './visitor/Header.tsx';
import { Reach } from './visitor/Reach.tsx';
import { showScreens } from './visitor/screens.tsx';
import { visitorsWorkspace } from './visitor/workspace.ts';

export async function startKiosk(address: Address, entries: readonly AppEntry[]): Promise<Started> {
  const store = new Store();
  const page = new Page(address, entries, {
    allows: { ...ALLOWS_NOTHING, focus: true },
    workspace: visitorsWorkspace(store),
    store,
    settings: { arcade: true },
  });
  autosave(store, page);
  askToPersist();
  // A kiosk beeps through a silent switch. That stops any other audio, so no other page does.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'playback' });
  const kiosk = new Kiosk(page, store, await samplesOf(entries));
  showScreens(kiosk.tour, kiosk.loop.slide);
  await kiosk.start();
  const View = ({ surfaces }: OnSurfaces): JSX.Element => (
    <>
      <Header tour={kiosk.tour} />
      <Main surfaces={surfaces} />
      <Reach tour={kiosk.tour} />
    </>
  );
  return { page, View, isIdle: () => page.isUnattended.peek() };
}
