/** BASIC's memory as a document, and its programs and data on the shelf. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { ASSEMBLY_SOURCE } from '../../formats/saved/assembly.ts';
import { BASIC_WORK } from '../../formats/saved/basic.ts';
import { PAPER, SHELF } from '../../formats/saved/device.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import type { BasicWork } from '../../programs/basic/run/saved.ts';
import { splitImage } from '../../programs/basic/text/image.ts';
import type { DocumentKind, Workpiece } from '../app.ts';
import type { Page } from '../page.ts';
import { workLines } from './lines.ts';
import { BASIC, runAction } from './load.ts';
import { unstoredText } from './program-text.ts';
import { shelfKinds } from './shelf-kinds.ts';
import { words } from './words.ts';

export function basicKind(page: Page, basic: Basic): DocumentKind<BasicWork> {
  return {
    ...BASIC_WORK,
    label: () => words().kinds.basic,
    history: {
      titleOf: ({ name, image }) =>
        words().version(name ?? words().sides.basic, splitImage(fromBase64(image)).length),
      linesOf: workLines,
      bringBack(work) {
        page.host.act(() => basic.work.document.folder.put(SOLE_DOCUMENT, work, 'load'));
        return page.open(BASIC);
      },
    },
  };
}

export function basicWork(page: Page, basic: Basic): Workpiece {
  return {
    linkKinds: [BASIC_WORK, ASSEMBLY_SOURCE, SHELF, PAPER],
    shown: () => ({ folder: basic.work.document.folder, key: SOLE_DOCUMENT }),
    programOf: ({ image, draft }: BasicWork) => image + (draft?.text ?? ''),
    start: (how) => ({
      ...runAction(page, basic, how),
      disabled: basic.isRunning || basic.codeDebugger.isRunning,
    }),
    forShelf: () =>
      unstoredText(basic) ??
      (basic.hasProgram ? { kind: BASIC, bytes: basic.image, draft: basic.work.draft } : undefined),
    shelfKinds: shelfKinds(page, basic),
  };
}
