/** What the page, the command and the library tell of the files that were found. */
import type { Localised } from '../machine/language.ts';
import { hexWord } from '../programs/basic/text/binary.ts';
import { markedLines } from '../programs/basic/files/marks.ts';

import type { FoundFile, TapeFile } from './tape-file.ts';
import { say } from './words/index.ts';

const MOST_NAMED = 12;

function someOf(items: readonly (string | number)[]): string {
  return items.slice(0, MOST_NAMED).join(', ') + (items.length > MOST_NAMED ? ', …' : '');
}

/** The lines, addresses or variables that are in doubt. */
function whatIsMarked(file: TapeFile): Localised {
  return say(({ damage }) => {
    if (file.kind === 'basic') return damage.marked.lines(someOf(markedLines(file.image)));
    if (file.kind === 'data')
      return damage.marked.variables(
        someOf(file.variables.flatMap((one, at) => (one.isDamaged ? at + 1 : []))),
      );
    const spans = file.damage?.map(({ start, end }) =>
      [start, end - 1].map((at) => hexWord(file.address + at)).join('-'),
    );
    return damage.marked.addresses(someOf(spans ?? []));
  });
}

/** Each fault, and then what is marked for them. Nothing for a whole file. */
export function aboutDamage(file: FoundFile): Localised[] {
  return file.faults.length > 0 ? [...file.faults, whatIsMarked(file)] : [];
}

/** Names all files but the one that was taken. Nothing if there are none. */
export function aboutOthers(files: readonly FoundFile[], taken: FoundFile | undefined): Localised[] {
  if (files.every((file) => file === taken)) return [];
  return [
    say((words) => {
      const titles = files.flatMap((file, index) =>
        file === taken
          ? []
          : words.file.title(index + 1, file.name, words.kinds[file.kind], file.faults.length > 0),
      );
      return words.file[taken ? 'alsoHolds' : 'holds'](someOf(titles));
    }),
  ];
}
