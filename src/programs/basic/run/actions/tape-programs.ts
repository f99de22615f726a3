/** The statements that save and load programs. The shelf is their tape. */
import { sameBytes } from '../../../../machine/shelf.ts';
import { ERROR, fail } from '../../errors.ts';
import { checkedTarget, isTyped, Targets, type Line } from '../../memory/lines.ts';
import { joinImage, splitImage, tailOf } from '../../text/image.ts';
import { say } from '../../words.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';
import { saveReserve, takeReserve } from './tape-memory.ts';
import { causeIn, nameFrom, orError, putOnShelf, takeFromShelf } from './tape-shelf.ts';

const isInReserve = ({ workArea }: Runtime, line: Line): boolean =>
  isTyped(line) && workArea.system.showsMode('RESERVE');

export const TAPE_PROGRAMS = {
  CSAVE(runtime, [name], { line }) {
    if (isInReserve(runtime, line)) return saveReserve(runtime, nameFrom(name), line);
    const { image } = runtime.workArea.program;
    if (image.length === 1) fail(ERROR.notOnTape, say.why.nothingToSave());
    putOnShelf(
      runtime,
      { name: nameFrom(name), kind: 'basic', bytes: image, draft: runtime.work.draft },
      line,
    );
  },

  CLOAD(runtime, [wanted], { statement, line }) {
    if (isInReserve(runtime, line)) return takeReserve(runtime, nameFrom(wanted), statement.onlyCompares);
    const { name, bytes, draft } = takeFromShelf(runtime, nameFrom(wanted), 'basic');
    if (!statement.onlyCompares) orError(ERROR.noRoomToLoad, () => runtime.work.load(bytes, { name, draft }));
    else if (!sameBytes(bytes, runtime.workArea.program.image)) fail(ERROR.tapeDiffers);
  },

  MERGE(runtime, [name]) {
    const { work, workArea } = runtime;
    const { bytes } = takeFromShelf(runtime, nameFrom(name), 'basic');
    const { lines, tail } = workArea.program;
    orError(ERROR.noRoomToLoad, () => {
      const merged = joinImage(
        [...lines, ...splitImage(bytes)],
        Uint8Array.from([...tail, ...tailOf(bytes)]),
      );
      work.load(merged, { name: work.name, draft: work.draft, keepsVariables: true });
    });
  },

  CHAIN(runtime, [wanted, target], { line }) {
    const { program } = runtime.workArea;
    const { name, bytes, draft } = takeFromShelf(runtime, nameFrom(wanted), 'basic');
    orError(ERROR.noRoomToLoad, () => {
      // Once the program is replaced, an error would have no line to show.
      const targets = new Targets(splitImage(bytes).map((line) => ({ ...line, part: 0 })));
      if (target !== undefined && !targets.lookUp(checkedTarget(target)))
        fail(ERROR.noLine, say.notInChained(name));
      runtime.work.load(bytes, { name, draft, cause: causeIn(line, 'load'), keepsVariables: true });
    });
    const first = target === undefined ? program.lines[0] : program.targets.find(target);
    return isTyped(line) ? runtime.flow.enter(first) : runtime.flow.chain(first);
  },
} satisfies Partial<Performers>;
