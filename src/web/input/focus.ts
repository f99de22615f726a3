/** Who gets the keys: the machine, or a control of the page. */

export const TYPING_FIELD = 'typing';

/** Whether the event is meant for a control of the page. */
export function isForPage(event: Event): boolean {
  if (document.querySelector('dialog[open]')) return true;
  const target = event.target instanceof Element ? event.target : undefined;
  if (target?.closest('[data-takes-keys]')) return true;
  const key = event instanceof KeyboardEvent ? event.key : '';
  if (target?.closest('[data-scrolls]') && /^(Arrow|Page|Home|End)/.test(key)) return true;
  return (key === 'Enter' || key === ' ') && Boolean(target?.closest('button, a, summary'));
}

/** Keeps a field in focus for the machine, because dead keys compose only in one. */
export function focusMachine(): void {
  document.getElementById(TYPING_FIELD)?.focus({ preventScroll: true });
}

/** The machine has the focus at first, and the toolbar must not lie behind all its keys. Returns whether the focus moved. */
export function tabToToolbar(): boolean {
  const first =
    document.activeElement?.id === TYPING_FIELD && document.querySelector<HTMLElement>('header button');
  if (first) first.focus();
  return !!first;
}

/** What is typed next is for the machine, and must not land in a text. A button keeps the focus. */
export function leaveText(): void {
  if (document.activeElement?.closest('[data-takes-keys]') && !document.activeElement.closest('button'))
    focusMachine();
}
