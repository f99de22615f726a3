/** A BASIC program as a link and as files. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { fileNameFor } from '../../formats/file-names.ts';
import { writeListing } from '../../formats/listing.ts';
import type { ProgramForm } from '../../formats/program-file.ts';
import { basicLink } from '../../formats/saved/basic.ts';
import { checkLink } from '../../formats/saved/link-content.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { BLANK_WORK_AREA, type BasicWork } from '../../programs/basic/run/saved.ts';
import { tailOf } from '../../programs/basic/text/image.ts';
import type { Sharing } from '../app.ts';
import { download } from '../files/download.ts';
import { withWords } from '../load-words.ts';
import { inform } from '../messages.ts';
import type { Page } from '../page.ts';
import { hasProgram, programText, requireStoredText } from './program-text.ts';
import { words } from './words.ts';

export function basicSharing(page: Page, basic: Basic): Sharing {
  const saveAs = async (form: Exclude<ProgramForm, 'bas'>): Promise<void> => {
    requireStoredText(basic);
    const { writeProgram } = await withWords(import('../../formats/program-file.ts'));
    const name = fileNameFor(basic.work.name);
    download(`${name}.${form}`, writeProgram(form, { name: name.toUpperCase(), image: basic.image }));
  };
  const saveListing = (text: string): void => {
    download(`${fileNameFor(basic.work.name)}.bas`, text);
    if (tailOf(basic.image).length > 0) inform(words().lacksTail);
  };
  return {
    link() {
      requireStoredText(basic);
      if (!hasProgram(basic)) return undefined;
      const [{ image }, { name }] = [basic, basic.work];
      const typed = programText(basic);
      const text = typed.trim() === writeListing(image).trim() ? undefined : typed;
      return { program: { image: toBase64(image), name, text }, rom: page.host.machine.device.settings.rom };
    },
    about: (hasLink) => (hasLink ? words().aboutLink : words().nothingToShare),
    open(content) {
      const { program, rom } = checkLink(basicLink, content);
      const { image, name, text } = program;
      const work: BasicWork = {
        image,
        name,
        draft: text ? { text, image } : undefined,
        workspace: BLANK_WORK_AREA,
      };
      return { work, settings: rom && { rom } };
    },
    downloads() {
      const text = programText(basic);
      if (!text) return [];
      return [
        { label: words().forms.bas, run: () => saveListing(text) },
        ...(['img', 'wav'] as const).map((form) => ({ label: words().forms[form], run: () => saveAs(form) })),
      ];
    },
  };
}
