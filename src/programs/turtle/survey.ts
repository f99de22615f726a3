/** What can be known of a script without running it. */
import type { Complaint } from './language/fault.ts';
import { hiddenIn, MAX_NAMES, signaturesIn, type Signatures } from './language/parser.ts';
import { PassageReader, type Inquiry } from './language/reader.ts';
import {
  countIn,
  type BracketedBody,
  type TurtleInstruction,
  type Procedure,
  type Procedures,
} from './language/syntax.ts';
import type { Script } from './script.ts';

/** Further faults would mostly be caused by the first ones. */
const MAX_FAULTS = 20;

interface Survey {
  readonly faults: Complaint[];
  /** The procedures that have no mistake, in their order. */
  readonly procedures: Procedure[];
  /** The STOP, outside all brackets, that ends it. */
  stop?: TurtleInstruction;
  /** How many commands stand outside the procedures. */
  size: number;
}

/** TO, DISPLAY and POSITION are not counted. */
export function countCommands(block: BracketedBody): number {
  return countIn(block, ({ kind }) => kind !== 'TO' && kind !== 'DISPLAY' && kind !== 'POSITION');
}

/** Of two with one name, the later. */
export function byName(procedures: readonly Procedure[]): Procedures {
  return new Map(procedures.map((procedure) => [procedure.name, procedure]));
}

function isSureToStop(block: BracketedBody): boolean {
  return block.some(
    (one) => one.kind === 'STOP' || (one.kind === 'REPEAT' && one.count !== 0 && isSureToStop(one.body)),
  );
}

/** `taught` holds the procedures that are there before the script begins. */
export function survey({ lines, hasFloor }: Script, taught: Signatures = new Map()): Survey {
  const signatures = new Map(taught);
  const hides = hiddenIn(lines);
  for (const signature of lines.flatMap((line) =>
    signaturesIn(line, (name) => taught.has(name) || hides(name)),
  ))
    if (!signatures.has(signature.name) && signatures.size < MAX_NAMES)
      signatures.set(signature.name, signature);

  const found: Survey = { faults: [], procedures: [], size: 0 };
  const reader = new PassageReader(true);
  /** Whether the passage being read has lost a line to a mistake. */
  let isSpoilt = false;
  let isOver = false;

  function* takeIn(block: BracketedBody): Inquiry<void> {
    for (const procedure of block.filter((instruction) => instruction.kind === 'TO')) {
      signatures.set(procedure.name, procedure);
      if (!isSpoilt) found.procedures.push(procedure);
    }
    isSpoilt = false;
    if (isOver) return;
    found.size += countCommands(block);
    found.stop = block.find(({ kind }) => kind === 'STOP');
    isOver = isSureToStop(block);
    for (let floors = countIn(block, ({ kind }) => kind === 'NEW'); floors > 0; floors--)
      yield* reader.opening();
  }

  function* readAll(): Inquiry<void> {
    if (hasFloor) yield* reader.opening();
    for (let passage; (passage = yield* reader.passage(() => signatures));) yield* takeIn(passage.body);
  }

  function note(complaint: Complaint): void {
    isSpoilt = reader.openLines.length > 0;
    // Past STOP only procedures are read, and any other text may follow. A `~` may answer a STOP in an IF.
    const isPassedOver = !reader.isInProcedure && (isOver || complaint.at.line.text.trim() === '~');
    if (!isPassedOver) found.faults.push(complaint);
  }

  const [reading, input] = [readAll(), lines.values()];
  for (let next = reading.next(); !next.done && found.faults.length < MAX_FAULTS;) {
    if (next.value.kind !== 'ask') note(next.value.complaint);
    next = reading.next(next.value.kind === 'ask' ? input.next().value : undefined);
  }
  return found;
}
