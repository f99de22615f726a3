/** Finds every file in a recording of a cassette, whole or not. */
import { Refusal } from '../../machine/phrase.ts';
import { fileFrom } from '../rescue.ts';
import { readHeader, type DecodedFile } from '../tape-file.ts';
import { say } from '../words.ts';
import { findHeader, LEAD_IN_SLOTS, type TapeBlock } from './blocks.ts';
import { readBody, type HeardFile } from './body.ts';
import type { Recording } from './recording.ts';
import { findRemains } from './remains.ts';
import { HEADER, HIGH_HZ } from './signal.ts';
import { Tape } from './tape.ts';
import { SLOTS_PER_SECOND } from './tones.ts';
import { readVariables } from './variables.ts';

/** A lower rate turns the high tone into another. Then only checksums tell a file from nonsense. */
const LEAST_FAITHFUL_RATE_HZ = 2 * HIGH_HZ;
const ADVISED_RATE_HZ = 8000;

function readFile(tape: Tape, block: TapeBlock): HeardFile {
  const header = readHeader(block.bytes, HEADER);
  if (header.kind === 'data') return readVariables(tape, header.name, block);
  const body = readBody(tape, block, header.length);
  return { file: fileFrom(header, body), end: body.last.end };
}

export function readCassette(recording: Recording, onProgress: (fraction: number) => void): DecodedFile[] {
  const tape = new Tape(recording, onProgress);
  const files: DecodedFile[] = [];
  for (let slot = 0; slot < tape.slots;) {
    const header = findHeader(tape, slot, tape.slots);
    const until = (header?.start ?? Infinity) - LEAD_IN_SLOTS;
    for (let remains; (remains = findRemains(tape, slot, until)); slot = remains.end)
      files.push(remains.file);
    if (!header) break;
    const { file, end } = readFile(tape, header);
    files.push({ ...file, seconds: Math.max(0, header.start) / SLOTS_PER_SECOND });
    slot = end;
  }
  const { rateHz } = recording;
  if (rateHz < LEAST_FAITHFUL_RATE_HZ && files.every(({ faults }) => faults.length > 0))
    throw new Refusal(say.tape.rateTooLow(rateHz, ADVISED_RATE_HZ));
  if (files.length > 0) return files;
  throw new Refusal(say.tape.nothingHeard());
}
