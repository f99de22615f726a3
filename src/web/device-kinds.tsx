/** The shelf and the paper as documents. They come with the first program that uses them. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { makePaperLive, PAPER, SHELF, type SavedPaper } from '../formats/saved/device.ts';
import type { Device } from '../machine/device.ts';
import { SOLE_DOCUMENT } from '../machine/folder.ts';
import { EARLIER_SUFFIX, type ShelfDocument } from '../machine/shelf.ts';
import type { DocumentKind } from './app.ts';
import type { Page } from './page.ts';
import { PaperPreview } from './plotter/PaperPreview.tsx';
import { words } from './words.ts';

/** A file is saved over twice before it leaves the shelf, the second time as NAME.BAK. */
const nameOf = ({ name }: ShelfDocument): string => name.replace(EARLIER_SUFFIX, '');

export function deviceKinds(page: Page, device: Device): [shelf: DocumentKind, paper: DocumentKind] {
  makePaperLive(device);
  const shelf: DocumentKind<ShelfDocument> = {
    ...SHELF,
    label: () => words().shelf,
    history: {
      titleOf: (file) => words().fromShelf(nameOf(file)),
      linesOf(file) {
        const kinds = [...page.deskFor().apps.peek().values()].map(({ work }) => work?.shelfKinds[file.kind]);
        return kinds.find(Boolean)?.linesOf(file) ?? [];
      },
      identityOf: (file) => `${file.kind}/${nameOf(file)}`,
      contentOf: (file) => [file.kind, nameOf(file), file.draft?.text, toBase64(file.bytes)].join('/'),
      bringBack: (file) =>
        page.host.act(() => device.shelf.personal.putBack({ ...file, name: nameOf(file) })),
    },
  };
  const paper: DocumentKind<SavedPaper> = {
    ...PAPER,
    label: () => words().paper.title,
    history: {
      titleOf: () => words().paper.title,
      linesOf: ({ text }) => text.split('\n'),
      pictureOf: (saved) => <PaperPreview work={saved} />,
      bringBack: (saved) =>
        page.host.act(({ device }) => device.workspace.folder(PAPER.name).put(SOLE_DOCUMENT, saved, 'load')),
    },
  };
  return [shelf, paper];
}
