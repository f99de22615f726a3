/** Opens one of the turtle's dialogs. */
import type { Action, Dialog } from '../app.ts';
import type { DialogName, Studio } from './studio.ts';
import { words } from './words.ts';

const names = new WeakMap<Dialog, DialogName>();

export const isOpen = ({ page }: Studio, name: DialogName): boolean =>
  names.get(page.dialog.peek() as Dialog) === name;

export function openDialog(studio: Studio, name: DialogName): void {
  const { dialog } = studio.page;
  if (isOpen(studio, name)) return;
  dialog.value = {
    title: () => words().dialogs[name],
    shape: name === 'handIn' ? undefined : 'wide',
    async content() {
      const Content = await studio.dialogs[name]();
      return () => <Content studio={studio} />;
    },
  };
  names.set(dialog.value, name);
}

export function dialogAction(
  studio: Studio,
  name: DialogName,
  icon: Action['icon'],
  isMinor = false,
): Action {
  return { label: words().dialogs[name], icon, isMinor, run: () => openDialog(studio, name) };
}
