/** What the page, the command and the library tell of the files that were found. */
import { joined, type Phrase } from '../machine/phrase.ts';
import { hexWord } from '../programs/basic/text/binary.ts';
import { markedLines } from '../programs/basic/files/marks.ts';

import type { DecodedFile, TapeFile } from './tape-file.ts';
import { say } from './words.ts';

const MOST_NAMED = 12;

function someOf(items: readonly (Phrase | string | number)[]): Phrase {
  const named = items.slice(0, MOST_NAMED).map((item) => (typeof item === 'number' ? String(item) : item));
  return joined(items.length > MOST_NAMED ? [...named, '…'] : named, ', ');
}

/** The lines, addresses or variables that are in doubt. */
function whatIsMarked(file: TapeFile): Phrase {
  const { damage } = say;
  if (file.kind === 'basic') return damage.marked.lines(someOf(markedLines(file.image)));
  if (file.kind === 'data')
    return damage.marked.variables(
      someOf(file.variables.flatMap((one, at) => (one.isDamaged ? at + 1 : []))),
    );
  const spans = file.damage?.map(({ start, end }) =>
    [start, end - 1].map((at) => hexWord(file.address + at)).join('-'),
  );
  return damage.marked.addresses(someOf(spans ?? []));
}

/** Describes each fault, and then the parts that are marked as damaged. A whole file gives an empty list. */
export function aboutDamage(file: DecodedFile): Phrase[] {
  return file.faults.length > 0 ? [...file.faults, whatIsMarked(file)] : [];
}

/** Names all files but the one that was taken. Nothing if there are none. */
export function aboutOthers(files: readonly DecodedFile[], taken: DecodedFile | undefined): Phrase[] {
  if (files.every((file) => file === taken)) return [];
  const titles = files.flatMap((file, index) =>
    file === taken
      ? []
      : say.file.title(index + 1, file.name, say.kinds[file.kind](), file.faults.length > 0),
  );
  return [say.file[taken ? 'alsoHolds' : 'holds'](someOf(titles))];
}
