/** The browser's local storage, which may be full or blocked at any moment. */

export const PREFIX = 'pocket1500:';
/** The saves of release 0.1.0, and the journal of 0.3.0. */
export const EARLIER_RELEASES_KEY =
  /^pocket1500:(preferences|scores|turtle|program|workspace|shelf|kiosk|kioskScores|unread:.*|journal:.*)$/;

/** Undefined if storage is blocked or full. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** In the order of their keys. */
export function itemsIn(prefix: string): [key: string, text: string][] {
  const read = (storage: Storage): [string, string][] =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => [key, storage.getItem(key) ?? '']);
  return withStorage(read) ?? [];
}

/** Gives whether there was room. */
export function setItem(key: string, text: string): boolean {
  const isSet = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  return isSet ?? false;
}

export function removeItem(key: string): void {
  withStorage((storage) => storage.removeItem(key));
}
