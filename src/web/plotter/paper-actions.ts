/** Saving the paper, and tearing it off. */
import { paperToSvg } from '../../formats/paper-svg.ts';
import { PAPER } from '../../formats/saved/device.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import type { Download } from '../app.ts';
import { download } from '../files/download.ts';
import { savePaperPng } from '../files/pictures.ts';
import { offerUndo } from '../messages.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';

export function paperDownloads({ host, allows }: Page): Download[] {
  const { paper } = host.machine.device;
  if (!allows.files) return [];
  return [
    { label: 'SVG', run: () => download('paper.svg', paperToSvg(paper)) },
    { label: 'PNG', run: () => savePaperPng(paper) },
    { label: words().paper.text, run: () => download('paper.txt', paper.text) },
  ];
}

export function tearOff({ host }: Page): void {
  const folder = host.machine.device.workspace.folder(PAPER.name);
  const torn = folder.get();
  host.act(() => folder.put(SOLE_DOCUMENT, undefined, 'erase'));
  offerUndo(words().paper.tornOff, () => host.act(() => folder.put(SOLE_DOCUMENT, torn, 'undo')));
}
