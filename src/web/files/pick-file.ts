import { reasonFor, refuse } from '../messages.ts';
import { words } from '../words.ts';

let openChoosers = 0;

/** Meanwhile the page hears no touch and no key. */
export const isChoosingFile = (): boolean => openChoosers > 0;

/** Asks for one file. Undefined if none is chosen. */
export function pickFile(accept = ''): Promise<File | undefined> {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept, hidden: true });
  // Safari tells of the choice only if the field is in the page.
  document.body.append(picker);
  openChoosers++;
  return new Promise<File | undefined>((resolve) => {
    picker.onchange = picker.oncancel = () => resolve(picker.files?.[0]);
    picker.click();
  }).finally(() => {
    openChoosers--;
    picker.remove();
  });
}

/** Asks for one file and hands it on. What goes wrong is told with the file's name. */
export async function takePicked(
  checkSize: (bytes: number) => void,
  take: (bytes: Uint8Array, name: string) => unknown,
  accept?: string,
): Promise<void> {
  const file = await pickFile(accept);
  if (!file) return;
  try {
    checkSize(file.size);
    await take(new Uint8Array(await file.arrayBuffer()), file.name);
  } catch (error) {
    refuse(words().files.notLoaded(file.name, reasonFor(error)));
  }
}
