/** Reads a data file. Its header does not tell how many variables follow, so they are read until the end mark. */
import type { Phrase } from '../../machine/phrase.ts';
import { isHead, LOST_VARIABLE, type TapeVariable } from '../../programs/basic/files/variable.ts';
import { dataLength, HEAD_BYTES } from '../../programs/basic/memory/head.ts';
import { bodyOf, type DataFile } from '../tape-file.ts';
import { say } from '../words.ts';
import { blockAfter, bytesIn, findHeader, LEAD_IN_SLOTS, runsOf } from './blocks.ts';
import { heardFrames, readBody, timeAt, type Anchor, type HeardFile } from './body.ts';
import { END_BYTE } from './signal.ts';
import type { Tape } from './tape.ts';
import { SLOTS_PER_SECOND } from './tones.ts';

/** The tone before a variable lasts one to two seconds. A longer gap may have held another. */
const GAP_SLOTS = { least: 0.8 * SLOTS_PER_SECOND, most: 2.6 * SLOTS_PER_SECOND };
/** How long a dropout may last before the file is given up. */
const PATIENCE_SLOTS = 60 * SLOTS_PER_SECOND;
const TONE_STEP_SLOTS = 0.1 * SLOTS_PER_SECOND;

function isAllTone(tape: Tape, from: number, to: number): boolean {
  for (let slot = from; slot < to - TONE_STEP_SLOTS; slot += TONE_STEP_SLOTS)
    if (!tape.hasTone(slot)) return false;
  return true;
}

/** How the file ends here, if it does: with the end mark, or with a tone and nothing more. */
function endAfter(tape: Tape, last: Anchor, limit: number): 'mark' | 'tone' | undefined {
  const { end } = last;
  const [next] = runsOf(heardFrames(tape, last, end, limit));
  if (next) return bytesIn(next).join() === String(END_BYTE) ? 'mark' : undefined;
  return isAllTone(tape, end, end + GAP_SLOTS.least) ? 'tone' : undefined;
}

/** The slot up to which a variable is looked for: some time on, or where the next file starts. */
function limitAfter(tape: Tape, { end }: Anchor, slots: number): number {
  return findHeader(tape, end, end + slots)?.start ?? end + slots;
}

export function readVariables(
  tape: Tape,
  name: string | undefined,
  after: Anchor,
  isHeadless = false,
): HeardFile {
  const variables: TapeVariable[] = isHeadless ? [LOST_VARIABLE] : [];
  const [faults, notices]: [Phrase[], Phrase[]] = [[], []];
  let last = after;
  const noteLoss = (): void => {
    const time = timeAt(last.end);
    faults.push(say.damage.lostVariable(variables.length + 1, time));
    variables.push(LOST_VARIABLE);
  };
  for (;;) {
    const soon = limitAfter(tape, last, GAP_SLOTS.most);
    let head = blockAfter(tape, last.end, soon, HEAD_BYTES, isHead);
    if (!head) {
      const ending = variables.length > 0 && endAfter(tape, last, soon);
      if (ending === 'tone') notices.push(say.damage.noEndMark());
      if (ending) break;
      const late = limitAfter(tape, last, PATIENCE_SLOTS);
      head = blockAfter(tape, last.end, late, HEAD_BYTES, isHead);
      if (!(head && variables.length === 0 && isAllTone(tape, last.end, head.start))) noteLoss();
      if (!head) {
        // Any other frames here belong to the lost variable, and are not another file.
        last = {
          ...last,
          end: heardFrames(tape, last, last.end, late - LEAD_IN_SLOTS).at(-1)?.slot ?? last.end,
        };
        break;
      }
    }
    const body = readBody(tape, head, dataLength(head.bytes));
    variables.push({ head: head.bytes, data: body.bytes, isDamaged: body.faults.length > 0 });
    const inVariable = (fault: Phrase): Phrase => say.damage.inVariable(variables.length, fault);
    faults.push(...body.faults.map(inVariable));
    last = body.last;
  }
  const file: DataFile = { kind: 'data', name, variables };
  return { file: { ...file, size: bodyOf(file).length, faults, notices }, end: last.end };
}
