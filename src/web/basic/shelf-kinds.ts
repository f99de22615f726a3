/** How the shelf shows, loads and saves BASIC's four kinds of file. */
import { fileNameFor } from '../../formats/file-names.ts';
import { textOf } from '../../formats/listing-draft.ts';
import type { ProgramForm } from '../../formats/program-file.ts';
import type { ShelfEntry } from '../../machine/shelf.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { recordsOf } from '../../programs/basic/files/data.ts';
import { unpackDump } from '../../programs/basic/files/dump.ts';
import { hexWord } from '../../programs/basic/text/binary.ts';
import type { FileKind } from '../../programs/basic/files/kinds.ts';
import { markedLines } from '../../programs/basic/files/marks.ts';
import { tailOf } from '../../programs/basic/text/image.ts';
import type { Download, ShelfKind } from '../app.ts';
import { download } from '../files/download.ts';
import { withWords } from '../load-words.ts';
import { inform, refuse } from '../messages.ts';
import type { Page } from '../page.ts';
import { dataLines, dumpLines } from './lines.ts';
import { BASIC, load } from './load.ts';
import { words } from './words.ts';

type About = NonNullable<ShelfKind['about']>;

const aboutProgram: About = ({ bytes }) => ({ size: bytes.length, isDamaged: markedLines(bytes).length > 0 });

const aboutDump: About = (entry) => {
  const { address, bytes, damage } = unpackDump(entry.bytes);
  const more = entry.kind === 'code' ? `&${hexWord(address)}` : undefined;
  return { size: bytes.length, more, isDamaged: damage.length > 0 };
};

const linesOfDump = ({ bytes }: ShelfEntry): string[] => dumpLines(unpackDump(bytes));

const aboutData: About = ({ bytes }) => {
  const records = recordsOf(bytes);
  const variables = records.flat();
  return {
    size: variables.reduce((size, { head, data }) => size + head.length + data.length, 0),
    more: words().records(records.length),
    isDamaged: variables.some(({ isDamaged }) => isDamaged),
  };
};

async function save(entry: ShelfEntry, form: ProgramForm, extension: string): Promise<void> {
  const [{ writeFiles }, { filesOf }, { isMarked }] = await Promise.all([
    withWords(import('../../formats/program-file.ts')),
    withWords(import('../../formats/shelf-files.ts')),
    withWords(import('../../formats/tape-file.ts')),
  ]);
  const files = filesOf(entry);
  const name = fileNameFor(entry.name) + (files.some(isMarked) ? '-damaged' : '');
  const typed = extension === 'bas' && entry.draft && textOf(entry.draft, entry.bytes);
  download(`${name}.${extension}`, typed || writeFiles(form, files));
  if (extension === 'bas' && tailOf(entry.bytes).length > 0) inform(words().lacksTail);
}

async function saveAsSource({ name, bytes }: ShelfEntry): Promise<void> {
  const { disassemble } = await withWords(import('../../formats/assembly/disassemble.ts'));
  download(`${fileNameFor(name)}.asm`, disassemble(unpackDump(bytes)));
}

function downloads(entry: ShelfEntry): Download[] {
  const { forms } = words();
  const text = entry.kind === 'basic' ? 'bas' : 'txt';
  return [
    { label: forms.wav, run: () => save(entry, 'wav', 'wav') },
    { label: forms.ce158, run: () => save(entry, 'ce158', 'img') },
    { label: forms[text], run: () => save(entry, 'bas', text) },
    ...(entry.kind === 'code' ? [{ label: forms.asm, run: () => saveAsSource(entry) }] : []),
  ];
}

/** Code is not started, since its owner may first want to look at it. */
function loadDump({ host }: Page, basic: Basic, kind: 'code' | 'reserve', { name, bytes }: ShelfEntry): void {
  const dump = unpackDump(bytes);
  const doubts = dump.damage.length > 0 ? [words().partlyDamaged] : [];
  host.act((machine) => {
    if (basic.loadDump(kind, dump)) doubts.push(words().overProgram);
    machine.open(BASIC);
  });
  const loaded = kind === 'code' ? words().loadedAt(name, hexWord(dump.address)) : words().loaded(name);
  const start = dump.entry === undefined ? [] : [words().callStarts(hexWord(dump.entry))];
  (doubts.length > 0 ? refuse : inform)([loaded, ...doubts, ...start].join(' '));
}

export function shelfKinds(page: Page, basic: Basic): Record<FileKind, ShelfKind> {
  const kind = (name: FileKind, about: About, linesOf: ShelfKind['linesOf']): ShelfKind => ({
    label: () => words().kinds[name],
    about,
    linesOf,
    downloads,
  });
  return {
    basic: {
      ...kind('basic', aboutProgram, ({ draft, bytes }) => textOf(draft, bytes).split('\n')),
      load({ name, bytes, draft }) {
        const [marked] = markedLines(bytes);
        load(page, basic, { image: bytes, name, draft });
        if (marked !== undefined) refuse(`${words().loaded(name)} ${words().stillMarked(marked)}`);
      },
    },
    code: { ...kind('code', aboutDump, linesOfDump), load: (entry) => loadDump(page, basic, 'code', entry) },
    data: kind('data', aboutData, ({ bytes }) => dataLines(bytes)),
    reserve: {
      ...kind('reserve', aboutDump, linesOfDump),
      load: (entry) => loadDump(page, basic, 'reserve', entry),
    },
  };
}
