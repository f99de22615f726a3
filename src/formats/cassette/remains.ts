/**
 * Finds what is left of files whose header is lost: to a dropout, to a recording that began late, or under
 * a newer file. They would otherwise go unmentioned.
 */
import { joinBytes } from '../../programs/basic/files/data.ts';
import { isHead } from '../../programs/basic/files/variable.ts';
import { HEAD_BYTES } from '../../programs/basic/memory/head.ts';
import { fileFrom, looksLikeProgram, programFrom, TRUST, type DamagedBytes } from '../rescue.ts';
import { readHeader } from '../tape-file.ts';
import { say } from '../words.ts';
import { blocksInRun, bytesIn, framesFor, levelOf, runsOf, signatureIn, type TapeBlock } from './blocks.ts';
import { readBody, timeAt, type Anchor, type HeardFile } from './body.ts';
import { FRAME_SLOTS, type TapeFrame } from './frames.ts';
import { BLOCK_BYTES, CHECKSUM_BYTES, HEADER } from './signal.ts';
import type { Tape } from './tape.ts';
import { SLOTS_PER_SECOND } from './tones.ts';
import { readVariables } from './variables.ts';

type Run = readonly TapeFrame[];

/** Neither noise nor music gives so many clean frames in step. */
const SURE_FRAMES = 12;
const JITTER_SLOTS = 3;
/** After a longer gap it is taken to be another file. */
const LONGEST_GAP_SLOTS = 20 * SLOTS_PER_SECOND;
const MOST_BYTES = 0x10000;

const startOf = (run: Run): number => run[0]?.slot ?? 0;
const endOf = (run: Run): number => run.at(-1)?.slot ?? 0;

function isSignal(run: Run): boolean {
  const slotAt = (index: number): number => run[index]?.slot ?? NaN;
  let inStep = 0;
  return run.some(({ slot, isClean }, index) => {
    const jitter = Math.abs(slot - 2 * slotAt(index - 1) + slotAt(index - 2));
    inStep = isClean && !(jitter > JITTER_SLOTS) ? inStep + 1 : 0;
    return inStep >= SURE_FRAMES;
  });
}

/** The first runs that are close enough to be of one file, on the track that has most of them. */
function firstRuns(tape: Tape, from: number, to: number): Run[] {
  const frameCount = (runs: readonly Run[]): number => runs.flat().filter(({ isClean }) => isClean).length;
  const [best] = tape.tracks
    .map((track) => ({ track, runs: runsOf(tape.frames(track, from, to)).filter(isSignal) }))
    .sort((a, b) => frameCount(b.runs) - frameCount(a.runs));
  if (!best?.runs.length) return [];
  tape.prefer(best.track);
  const { runs } = best;
  const isApart = (run: Run, index: number): boolean =>
    index > 0 &&
    (startOf(run) - endOf(runs[index - 1] ?? []) > LONGEST_GAP_SLOTS || signatureIn(run) !== undefined);
  const apart = runs.findIndex(isApart);
  return apart < 0 ? runs : runs.slice(0, apart);
}

function shortBlockEnding(run: Run): TapeBlock | undefined {
  for (let length = BLOCK_BYTES - 1; length > 0; length--) {
    const [block] = blocksInRun(run.slice(-framesFor(length)), length);
    // Zeros alone have a right sum at any length.
    if (block?.bytes.some(Boolean)) return block;
  }
  return undefined;
}

/** Blocks are counted back from the first sound one, or else taken to start with the first run. */
function readBlocks(tape: Tape, runs: readonly Run[], anchor: Omit<Anchor, 'end'>): DamagedBytes {
  const [start, end] = [startOf(runs[0] ?? []), endOf(runs.at(-1) ?? [])];
  const { frameSlots } = anchor;
  const blockSlots = framesFor(BLOCK_BYTES) * frameSlots;
  const lastRun = runs.at(-1) ?? [];
  const sound = runs.flatMap((run) => blocksInRun(run, BLOCK_BYTES))[0] ?? shortBlockEnding(lastRun);
  const first = sound
    ? sound.start - Math.ceil((sound.start - start - FRAME_SLOTS) / blockSlots) * blockSlots
    : start;

  const frames = Math.round((startOf(lastRun) - first) / frameSlots) + lastRun.length;
  const length = Math.floor(frames / 2) - CHECKSUM_BYTES * Math.ceil((end - first) / blockSlots);
  return readBody(tape, { ...anchor, end: first }, Math.max(1, Math.min(length, MOST_BYTES)), {
    hasGap: false,
  });
}

/** A lost byte stands for any lines that came before. */
function withLostStart({ bytes, trust, faults }: DamagedBytes): DamagedBytes {
  return { bytes: joinBytes([[0], bytes]), trust: joinBytes([[TRUST.lost], trust]), faults };
}

/** What was heard of a header whose sum is wrong or lost. */
function headerIn(run: Run): Uint8Array | undefined {
  const index = signatureIn(run);
  if (index === undefined) return undefined;
  const start = index + 2 * HEADER.start.length;
  const clean = run.slice(start, start + 2 * (HEADER.length - HEADER.start.length));
  const unclean = clean.findIndex(({ isClean }) => !isClean);
  return joinBytes([HEADER.start, bytesIn(unclean < 0 ? clean : clean.slice(0, unclean))]);
}

function readRemains(tape: Tape, runs: readonly Run[]): HeardFile {
  const [first = [], ...later] = runs;
  const heard = headerIn(first);
  const header = heard && heard.length > HEADER.typeAt ? readHeader(heard, HEADER) : undefined;
  const time = timeAt(startOf(first));
  const fault = header ? say.damage.badChecksum(say.damage.header(), time) : say.damage.noHeader(time);
  const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
  const frameSlots = (endOf(longest) - startOf(longest)) / (longest.length - 1);
  const anchor = { frameSlots, level: levelOf(longest) };
  const head = runs.find((run) => run.length <= framesFor(HEAD_BYTES) + 1 && isHead(bytesIn(run)));
  if (head || header?.kind === 'data') {
    const from = head ? startOf(head) : endOf(first) + FRAME_SLOTS;
    const { file, end } = readVariables(tape, header?.name, { ...anchor, end: from }, true);
    return { file: { ...file, faults: [fault, ...file.faults] }, end: Math.max(end, from + FRAME_SLOTS) };
  }
  // What is heard of a header is followed by a gap, and is no part of the body.
  const isHeader = later.length > 0 && (heard || first.length <= framesFor(HEADER.length));
  const body = readBlocks(tape, isHeader ? later : runs, anchor);
  const reading = { ...body, faults: [fault, ...body.faults] };
  const name = header?.name;
  const file =
    header?.kind === 'basic' || looksLikeProgram(reading)
      ? programFrom({ name }, withLostStart(reading))
      : fileFrom(
          { kind: header?.kind ?? 'code', name, address: 0, entry: undefined },
          { ...reading, adriftFrom: 0 },
        );
  return { file, end: endOf(runs.at(-1) ?? []) + FRAME_SLOTS };
}

/** The first such file between two slots. */
export function findRemains(tape: Tape, from: number, to: number): HeardFile | undefined {
  const runs = firstRuns(tape, from, to);
  if (!runs[0]) return undefined;
  const { file, end } = readRemains(tape, runs);
  return { file: { ...file, seconds: startOf(runs[0]) / SLOTS_PER_SECOND }, end };
}
