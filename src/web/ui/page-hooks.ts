/** How components reach the page and its machine. */
import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Machine } from '../../machine/machine.ts';
import { matchesMedia } from '../media.ts';
import type { Page } from '../page.ts';
import type { DotsLook } from '../view/dots-view.ts';
import type { Layout } from '../view/layout.ts';

export const PageContext = createContext<Page | undefined>(undefined);

export const LayoutContext = createContext<Layout | undefined>(undefined);

/** For the parts of the stage. */
export function useLayout(): Layout {
  return useContext(LayoutContext) as Layout;
}

/** How the dots are drawn, on the LCD and in the loupe. */
export function useDotsLook(): DotsLook {
  const { preferences, isUnattended } = usePage();
  const highContrast = preferences.value.highContrast || matchesMedia('(prefers-contrast: more)');
  const fades = !matchesMedia('(prefers-reduced-motion: reduce)') && !highContrast && !isUnattended.value;
  return useMemo(() => ({ highContrast, fades }), [highContrast, fades]);
}

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

/**
 * Something about the running machine or one of its programs. The component is drawn again when that is
 * no longer the same value. `read` is taken anew only when one of its `inputs` changes.
 */
export function useMachine<Value>(read: (machine: Machine) => Value, inputs: readonly unknown[] = []): Value {
  const { host } = usePage();
  return useMemo((): ReadonlySignal<Value> => host.watch(read), [host, ...inputs]).value;
}

/** Whether a link's own work is on show. */
export function useLinkOnShow(): boolean {
  const { link, desk } = usePage();
  const isAtTask = useMachine(({ device }) => device.guide.place !== undefined);
  return link.value?.desk === desk.value && !isAtTask;
}

/** What the running program calls the function keys. */
export function useLabels(): string[] {
  return useMachine(({ device }) => (device.guide.labels[device.keypad.bank] ?? []).join('\n')).split('\n');
}
