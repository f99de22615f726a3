/** Opens one of the turtle's dialogs. */
import type { Dialog } from '../app.ts';
import type { DialogName, Studio } from './studio.ts';
import { words } from './words.ts';

const names = new WeakMap<Dialog, DialogName>();

export function openDialog(studio: Studio, name: DialogName): void {
  const { dialog } = studio.page;
  if (names.get(dialog.peek() as Dialog) === name) return;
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
