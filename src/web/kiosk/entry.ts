/** Getting into the kiosk and out of it. Either way the page loads anew, so nothing carries over. */
import { addressWith, type Address } from '../address.ts';
import { PREFIX, withStorage } from '../storage/local-storage.ts';

/** `locked` once the kiosk has been started with a PIN, `open` without one. */
const STARTED_KEY = `${PREFIX}kioskStarted`;
const LAUNCHES_KEY = `${PREFIX}kioskLaunches`;
const RESCUE = { launches: 3, withinMs: 60_000 };

/** An installed iPad app calls its mode full screen, as does a browser's tab that has gone full screen. */
export const IS_INSTALLED =
  ('standalone' in navigator && navigator.standalone === true) ||
  !matchMedia('(display-mode: browser), (display-mode: fullscreen)').matches;

/** A kiosk without a PIN holds only the installed app, so that a stray link cannot trap a browser. */
function holdsDevice(): boolean {
  const started = withStorage((storage) => storage.getItem(STARTED_KEY));
  return started === 'locked' || (started === 'open' && IS_INSTALLED);
}

function forgetKiosk(): void {
  withStorage((storage) => [STARTED_KEY, LAUNCHES_KEY].forEach((key) => storage.removeItem(key)));
}

export function startsAsKiosk({ kiosk }: Address): boolean {
  if (kiosk === 'off') {
    forgetKiosk();
    // Otherwise Back would end the next kiosk too.
    const address = new URL(location.href);
    address.searchParams.delete('kiosk');
    history.replaceState(null, '', address);
  }
  if (kiosk === 'on' || holdsDevice()) return true;
  // Back may bring this page out of the browser's cache, with the owner's work, after a kiosk has started.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted && holdsDevice()) location.reload();
  });
  return false;
}

export function rememberKiosk(hasPin: boolean): void {
  withStorage((storage) => storage.setItem(STARTED_KEY, hasPin ? 'locked' : 'open'));
}

/**
 * An installed app has no address bar, so it has another way past a forgotten PIN: being launched three
 * times within a minute, which a visitor cannot do on a locked tablet. Starting the kiosk is no launch.
 */
export function isRescueLaunch(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!IS_INSTALLED || navigation?.type !== 'navigate' || !holdsDevice()) return false;
  const earlier = (withStorage((storage) => storage.getItem(LAUNCHES_KEY)) ?? '').split(' ').map(Number);
  const launches = [...earlier.filter((atMs) => Math.abs(Date.now() - atMs) < RESCUE.withinMs), Date.now()];
  withStorage((storage) => storage.setItem(LAUNCHES_KEY, launches.join(' ')));
  return launches.length >= RESCUE.launches;
}

export function enterKiosk(): void {
  location.replace(addressWith('?kiosk'));
}

export function leaveKiosk(): void {
  forgetKiosk();
  location.replace(addressWith(''));
}
