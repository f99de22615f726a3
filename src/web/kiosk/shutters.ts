/** Closes each way out that a page can close. The tablet's own lock must do the rest. */
import { keepFullScreen } from '../full-screen.ts';
import { isForPage } from '../input/focus.ts';
import { HOST_KEYS, isShortcut } from '../input/keyboard.ts';

const BROWSER_KEY = /^(F\d+|Browser\w+|Launch\w+|ContextMenu|Help|Alt)$/;
/** A mouse's buttons for Back and Forward come after these. */
const PLAIN_BUTTONS = 3;

const prevent = (event: Event): void => event.preventDefault();

function isForBrowser(event: KeyboardEvent): boolean {
  const isForMachine = event.key in HOST_KEYS && !isForPage(event);
  return isShortcut(event) || (BROWSER_KEY.test(event.key) && !isForMachine);
}

/** The browser skips an entry of the history that was made without a gesture. */
function catchBack(): void {
  if (history.state === null) history.pushState('kiosk', '');
}

/** In full screen, Chrome then also hands over Escape, Ctrl+W and their kin. */
function lockKeyboard(): void {
  const { keyboard } = navigator as { keyboard?: { lock(): Promise<void> } };
  keyboard?.lock().catch(() => undefined);
}

/** Undefined if the device will not stay awake. The browser lets go whenever the page is hidden. */
export async function askToStayAwake(): Promise<WakeLockSentinel | undefined> {
  return 'wakeLock' in navigator ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
}

function keepAwake(): void {
  let lock = askToStayAwake();
  const renew = (): void => {
    lock = lock.then((held) => (document.hidden || (held && !held.released) ? held : askToStayAwake()));
  };
  document.addEventListener('visibilitychange', renew);
  window.addEventListener('pointerup', renew, true);
}

export function closeShutters(): void {
  keepAwake();
  keepFullScreen();
  lockKeyboard();
  // Browsers count a touch as a gesture only once it ends.
  window.addEventListener('pointerup', catchBack, true);
  window.addEventListener('keyup', catchBack, true);
  window.addEventListener('popstate', () => {
    if (history.state === null) history.forward();
  });
  window.addEventListener(
    'keydown',
    (event) => {
      if (isForBrowser(event)) prevent(event);
    },
    true,
  );
  window.addEventListener(
    'mouseup',
    (event) => {
      if (event.button >= PLAIN_BUTTONS) prevent(event);
    },
    true,
  );
  window.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) prevent(event);
    },
    { passive: false },
  );
  // The last is Safari's pinch.
  for (const type of ['contextmenu', 'dragstart', 'gesturestart']) window.addEventListener(type, prevent);
}
