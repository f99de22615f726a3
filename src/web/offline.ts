/** The service worker: offline after one visit, and new versions only while nobody would notice. */
import { HOME } from '../machine/machine.ts';
import type { Page } from './page.ts';

const TAB_LOCK = 'pocket1500:tab';
const CHECK_EVERY_MS = 3_600_000;
const FIRST_RETRY_MS = 5000;
const OFFER_EVERY_MS = 5000;
const IDLE_AFTER_MS = 60_000;

/** A first installation that fails, as it does if one file cannot be fetched, leaves nothing that would try again. */
async function install(): Promise<ServiceWorkerRegistration> {
  for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(2 * delayMs, CHECK_EVERY_MS)) {
    const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
    const first = registration?.active ? undefined : registration?.installing;
    if (first) await new Promise((resolve) => first.addEventListener('statechange', resolve, { once: true }));
    if (registration && first?.state !== 'redundant') return registration;
    await new Promise((resolve) => setTimeout(resolve, delayMs));
  }
}

function restsAtHome({ host, link, dialog }: Page): () => boolean {
  let lastInputMs = performance.now();
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, () => (lastInputMs = performance.now()), true);
  }
  return () =>
    host.machine.program === HOME &&
    !link.peek() &&
    !dialog.peek() &&
    performance.now() - lastInputMs > IDLE_AFTER_MS;
}

/** @param isIdle Whether nobody would notice a new version. */
export async function workOffline(page: Page, isIdle = restsAtHome(page)): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await install();
  const ownWorker = registration.active ?? registration.waiting;
  let isOutdated = false;
  let offering: number | undefined;

  const updateIfIdle = (): void => {
    offering ??= window.setInterval(updateIfIdle, OFFER_EVERY_MS);
    if (!isIdle() || page.isFailing) return;
    if (isOutdated) void page.save().then(() => location.reload());
    else void activateIfAlone();
  };

  // Another tab would lose the files of its version. Each holds a lock for as long as it is open.
  void navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => undefined));
  const activateIfAlone = async (): Promise<void> => {
    const { held = [] } = await navigator.locks.query();
    const tabs = held.filter(({ name }) => name === TAB_LOCK).length;
    if (tabs <= 1) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  };

  // The very first worker takes control too, but that is no new version.
  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = serviceWorker.controller !== ownWorker;
    if (isOutdated) updateIfIdle();
  });
  registration.addEventListener('updatefound', updateIfIdle);
  if (registration.active && (registration.waiting ?? registration.installing)) updateIfIdle();
  // With no network the check fails, and the next one tries again.
  setInterval(() => {
    void registration.update().catch(() => undefined);
  }, CHECK_EVERY_MS);
}
