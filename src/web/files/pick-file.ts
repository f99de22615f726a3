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
