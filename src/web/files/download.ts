/** Handing files to the user. */
import { refuse } from '../messages.ts';
import { share } from './share-sheet.ts';
import { words } from './words.ts';

const TYPES: Readonly<Partial<Record<string, string>>> = {
  csv: 'text/csv',
  json: 'application/json',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain',
  wav: 'audio/wav',
};
/** Also for listings: Android and Safari add `.txt` to the name of anything that they take for plain text. */
const OTHER_TYPE = 'application/octet-stream';

export function download(name: string, content: string | Uint8Array | Blob): void {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const file = new File([content as BlobPart], name, { type: TYPES[extension] ?? OTHER_TYPE });
  // An app on the home screen of an iPad or iPhone drops a download, or shows it with no way back.
  const isAppleApp = 'standalone' in navigator && navigator.standalone === true;
  if (isAppleApp && navigator.canShare?.({ files: [file] })) void saveByShareSheet(file);
  else saveByLink(file);
}

/** The sheet opens only just after a tap, so a file that took long to make needs another. */
async function saveByShareSheet(file: File): Promise<void> {
  if (await share({ files: [file] })) return;
  const retry = async (): Promise<void> => {
    if (!(await share({ files: [file] }))) saveByLink(file);
  };
  refuse(words().notSavedYet(file.name), { label: words().save, run: retry });
}

function saveByLink(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadPng(name: string, canvas: OffscreenCanvas): Promise<void> {
  download(name, await canvas.convertToBlob());
}

/** A canvas filled with one colour, and its context. */
export function sheetOf(width: number, height: number, colour: string): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return context;
}
