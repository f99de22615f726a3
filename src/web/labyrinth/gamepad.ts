/** A gamepad, which acts as a second keyboard. A browser has no events for its buttons, so it is polled. */

const POLL_MS = 12;
const STICK_THRESHOLD = 0.6;
/** By their numbers in the standard layout: A, Y, Start, and the direction pad. */
const BUTTON_KEYS = {
  0: 'F4',
  3: 'g',
  9: 'F4',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};

let hasSeenOne = false;

export const hasSeenGamepad = (): boolean => hasSeenOne;

function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The host's permissions policy may forbid it, and a page that is not served securely may lack it.
    return [];
  }
}

function keysOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const keys = Object.entries(BUTTON_KEYS).flatMap(([button, key]) =>
    buttons[Number(button)]?.pressed ? key : [],
  );
  if (Math.hypot(x, y) < STICK_THRESHOLD) return keys;
  if (Math.abs(x) > Math.abs(y)) return [...keys, x > 0 ? 'ArrowRight' : 'ArrowLeft'];
  return [...keys, y > 0 ? 'ArrowDown' : 'ArrowUp'];
}

/** Polls only while a gamepad is connected. Returns a function that ends it. */
export function listenToGamepads(): () => void {
  let held = new Set<string>();
  let timer: number | undefined;

  const hold = (keys: Set<string>): void => {
    const signal = (type: string, key: string): boolean =>
      document.body.dispatchEvent(new KeyboardEvent(type, { key, code: `Gamepad${key}`, bubbles: true }));
    for (const key of held) if (!keys.has(key)) signal('keyup', key);
    for (const key of keys) if (!held.has(key)) signal('keydown', key);
    held = keys;
  };
  const poll = (): void => {
    const pads = connectedGamepads();
    hasSeenOne ||= pads.length > 0;
    hold(new Set(pads.flatMap(keysOf)));
    clearTimeout(timer);
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_MS);
  };

  window.addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    window.removeEventListener('gamepadconnected', poll);
    clearTimeout(timer);
    hold(new Set());
  };
}
