/** A BASIC program as a link and as files. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { fileNameFor } from '../../formats/file-names.ts';
import { writeListing } from '../../formats/listing.ts';
import type { ProgramForm } from '../../formats/program-file.ts';
import { ASSEMBLY_SOURCE } from '../../formats/saved/assembly.ts';
import { basicLink, fileForLink, workOfLink, type BasicLink } from '../../formats/saved/basic-link.ts';
import { checkLink } from '../../formats/saved/link-content.ts';
import type { Device } from '../../machine/device.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import { SHELF_FOLDER, type ShelfDocument } from '../../machine/shelf.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { codeFilesAskedFor, keysAskedFor } from '../../formats/program-needs.ts';
import { hexWord } from '../../programs/basic/text/binary.ts';
import { tailOf } from '../../programs/basic/text/image.ts';
import { usesKeyword } from '../../programs/basic/text/pieces.ts';
import type { Sharing } from '../app.ts';
import { download } from '../files/download.ts';
import { withWords } from '../load-words.ts';
import { inform } from '../messages.ts';
import type { Page } from '../page.ts';
import { programText, requireStoredText } from './program-text.ts';
import { words } from './words.ts';

/** The machine code that the program calls or loads, and the files that came with its link. */
function codeOf(basic: Basic, { shelf }: Device): Pick<BasicLink, 'memory' | 'files'> {
  const code = basic.calledCode.dumps.map(({ address, bytes }) => ({ address, bytes: toBase64(bytes) }));
  const brought = shelf.lent ? shelf.list().filter(({ byProgram }) => !byProgram) : [];
  const entries = new Set([
    ...brought.toReversed(),
    ...codeFilesAskedFor(basic.image).flatMap((name) => shelf.find(name, 'code') ?? []),
  ]);
  const files = [...entries].map(fileForLink);
  if (code.length + files.length === 0) return {};
  return {
    memory: { code, size: basic.memorySize, start: basic.pinnedStart },
    files: files.length > 0 ? files : undefined,
  };
}

export function basicSharing(page: Page, basic: Basic, device: Device): Sharing {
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
      if (!basic.hasProgram) return undefined;
      const [{ image }, { name }] = [basic, basic.work];
      const typed = programText(basic);
      const text = typed.trim() === writeListing(image).trim() ? undefined : typed;
      return {
        program: { image: toBase64(image), name, text },
        rom: device.settings.rom,
        ...codeOf(basic, device),
      };
    },
    about(hasLink) {
      if (!hasLink) return words().nothingToShare;
      const { memory, files } = codeOf(basic, device);
      const code = basic.calledCode.mayLackSome
        ? words().linkMayLackCode
        : (memory ?? files) && words().linkHasCode;
      return [words().aboutLink, code].filter(Boolean).join(' ');
    },
    open(content) {
      const link = checkLink(basicLink, content);
      const { rom, call, files = [], assembly } = link;
      const work = workOfLink(link);
      const image = fromBase64(work.image);
      // A game that polls the keys is over in an instant in turbo.
      if ((content.about ?? 'listing' in link.program) && usesKeyword(image, 'INKEY$'))
        page.prefer({ turbo: false });
      const shelved = files.map((file, index): [string, ShelfDocument] => [
        `${file.kind}/${file.name}`,
        { ...file, bytes: fromBase64(file.bytes), order: files.length - index },
      ]);
      const documents = {
        [SHELF_FOLDER]: Object.fromEntries(shelved),
        [ASSEMBLY_SOURCE.name]: assembly ? { [SOLE_DOCUMENT]: { text: assembly, name: work.name } } : {},
      };
      const about = {
        start: call === undefined ? undefined : `CALL &${hexWord(call)}`,
        keys: keysAskedFor(image),
      };
      return { work, documents, about, settings: rom && { rom } };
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
