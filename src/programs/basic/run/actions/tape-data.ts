/** PRINT# and INPUT#. Each statement is one record of a data file. */
import { ERROR, fail } from '../../errors.ts';
import { packRecord } from '../../files/data.ts';
import { STAND_IN_NAMES } from '../../files/kinds.ts';
import { elementsOf, variableOf } from '../../files/variable.ts';
import { holdsNumbers } from '../../memory/head.ts';
import { isTyped } from '../../memory/lines.ts';
import { FIXED_NAMES, isTextName } from '../../memory/names.ts';
import type { Cell, Variables } from '../../memory/variables.ts';
import { say } from '../../words.ts';
import type { Performers } from './action.ts';
import { carry, findOnShelf, nameFrom, nameOnShelf, orError } from './tape-shelf.ts';

/** Those of an array, or with `@` or `@$` of all fixed variables. */
function cellsOf(variables: Variables, whole: string): Cell[] {
  if (!whole.startsWith('@')) return variables.elements(whole);
  return FIXED_NAMES.map((letter) => variables.simple(letter + whole.slice(1)));
}

export const TAPE_DATA = {
  'PRINT#'(runtime, [name, ...places], { statement, line }) {
    const { variables } = runtime.workArea;
    const singles = places.values();
    const record = packRecord(
      statement.wholes.map((whole) => {
        const cells = whole ? cellsOf(variables, whole) : [singles.next().value as Cell];
        const values = cells.map((cell) => variables.read(cell));
        return variableOf(values, cells[0]?.size, whole ? variables.array(whole)?.bounds : undefined);
      }),
    );
    carry(runtime, record.length);
    const fileName = nameOnShelf(runtime, nameFrom(name) || STAND_IN_NAMES.data, 'data');
    orError(ERROR.tapeFull, () => runtime.reels.write(fileName, record, isTyped(line)));
  },

  // A damaged variable is passed over, and is an error only once all others of the list have been read.
  'INPUT#'(runtime, [name, place], { statement: { whole, index, isLast } }) {
    const { reels, workArea } = runtime;
    const record = index === 0 ? reels.read(findOnShelf(runtime, nameFrom(name), 'data')) : reels.record;
    const saved = record[index];
    const cells = whole ? cellsOf(workArea.variables, whole) : [place as Cell];
    const values = saved && !saved.isDamaged ? elementsOf(saved) : [];
    const fits =
      saved &&
      values.length === cells.length &&
      holdsNumbers(saved.head) !== isTextName((cells[0] as Cell).name);
    const hasDamage = record.slice(0, index + 1).some(({ isDamaged }) => isDamaged);
    carry(runtime, saved?.data.length ?? 0);
    if (fits) values.forEach((value, at) => workArea.variables.store(cells[at] as Cell, value));
    else if (!hasDamage) fail(ERROR.tapeDiffers, say.why.otherVariables());
    if (hasDamage && isLast) fail(ERROR.tapeDamaged);
  },
} satisfies Partial<Performers>;
