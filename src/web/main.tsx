/** Starts the page in one of its three shells. All that the first frame does not need is loaded after it. */
import { withWords, switchLanguage } from './load-words.ts';
import { languageFor } from './site-words.ts';
import './styles/index.css';
import { render, type JSX } from 'preact';
import { readAddress, type Address } from './address.ts';
import { APPS } from './apps.ts';
import { startFrame } from './frame/frame.tsx';
import { listenToKeyboard } from './input/keyboard.ts';
import { listenToPasteAndDrop } from './input/paste-and-drop.ts';
import { startsAsKiosk } from './kiosk/entry.ts';
import { workOffline } from './offline.ts';
import { startOwnersPage } from './owner/owner.tsx';
import { PageContext } from './ui/page-hooks.ts';
import type { Started } from './ui/Main.tsx';
import { createSurfaces } from './view/device-view.ts';

async function startShell(address: Address): Promise<Started> {
  // Storage may have something to say before it has given the preferred language.
  await switchLanguage(address.language ?? languageFor(navigator.language));
  if (address.isEmbedded) return startFrame(address, APPS);
  if (startsAsKiosk(address)) return (await withWords(import('./kiosk/start.tsx'))).startKiosk(address, APPS);
  return startOwnersPage(address, APPS);
}

async function start(): Promise<void> {
  const [surfaces, { page, View, isIdle }] = await Promise.all([createSurfaces(), startShell(readAddress())]);
  // The poster, if the page was slow to come.
  document.body.replaceChildren();
  // Preact keeps the element that it was first given, and from that one's first tree every later one can be
  // reached. So the root is a component that never changes, or a page left running would fill its memory.
  const Root = (): JSX.Element => <View surfaces={surfaces} />;
  render(
    <PageContext.Provider value={page}>
      <Root />
    </PageContext.Provider>,
    document.body,
  );
  listenToKeyboard(page);
  listenToPasteAndDrop(page);

  requestAnimationFrame(() =>
    setTimeout(() => {
      performance.mark('usable');
      // The page works without sound, and without a worker, which needs HTTPS and storage.
      page.sound.load().catch(() => undefined);
      if (import.meta.env.PROD && 'serviceWorker' in navigator)
        workOffline(page, isIdle).catch(() => undefined);
    }),
  );
}

void start();
