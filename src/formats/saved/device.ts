/** What lies beside the computer and belongs to no one program: the shelf and the paper. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import type { Device } from '../../machine/device.ts';
import { LiveDocument } from '../../machine/live-document.ts';
import { Paper, ROLL_LIMITS } from '../../machine/paper.ts';
import { BLOCK_NUMBERS, BLOCK_SEGMENTS, Ink } from '../../machine/plotter/ink.ts';
import { Transcript } from '../../machine/plotter/transcript.ts';
import { SHELF_FOLDER, type ShelfDocument } from '../../machine/shelf.ts';
import { base64, whole } from './schemas.ts';
import type { Kind } from './kind.ts';

export const SHELF: Kind<ShelfDocument> = {
  name: SHELF_FOLDER,
  isWork: true,
  schema: v.object({
    name: v.string(),
    kind: v.string(),
    bytes: v.pipe(
      base64,
      v.transform((text) => fromBase64(text)),
    ),
    order: whole(0),
    byProgram: v.optional(v.boolean()),
    draft: v.optional(v.object({ text: v.string(), image: base64 })),
    aliases: v.optional(v.record(v.string(), v.string())),
  }),
  toJson: (file) => ({ ...file, bytes: toBase64(file.bytes) }),
};

const steps = v.pipe(v.number(), v.minValue(-2 * ROLL_LIMITS.steps), v.maxValue(2 * ROLL_LIMITS.steps));
const savedPaper = v.object({
  /** Runs of segments as deflated 32-bit floats: from x and y, to x and y, and the pen. */
  ink: v.pipe(v.array(base64), v.maxLength((2 * ROLL_LIMITS.segments) / BLOCK_SEGMENTS)),
  text: v.string(),
  furthestY: steps,
});
export type SavedPaper = v.InferOutput<typeof savedPaper>;
export const PAPER: Kind<SavedPaper> = { name: 'paper', isWork: true, schema: savedPaper };

/** A full run never changes, so a long roll is packed only once. */
const packedRuns = new WeakMap<Float32Array, string>();

function pack(run: Float32Array): string {
  const packed =
    packedRuns.get(run) ?? toBase64(deflateSync(new Uint8Array(run.slice().buffer), { level: 1 }));
  packedRuns.set(run, packed);
  return packed;
}

function unpack(packed: string): Float32Array {
  const out = new Uint8Array(BLOCK_NUMBERS * Float32Array.BYTES_PER_ELEMENT);
  return new Float32Array(inflateSync(fromBase64(packed), { out }).slice().buffer);
}

function savePaper(paper: Paper): SavedPaper | undefined {
  return paper.isBlank
    ? undefined
    : { ink: paper.ink.runs.map(pack), text: paper.text, furthestY: paper.furthestY };
}

export function restorePaper(saved: SavedPaper | undefined, paper = new Paper()): Paper {
  const ink = new Ink();
  for (const packed of saved?.ink ?? []) ink.addRun(unpack(packed));
  paper.insert(ink, new Transcript(saved?.text), saved?.furthestY ?? 0);
  return paper;
}

const withLivePaper = new WeakSet<Device>();

/** From now on the paper is a document of the device's workspace. */
export function makePaperLive(device: Device): void {
  if (withLivePaper.has(device)) return;
  withLivePaper.add(device);
  const { paper, workspace } = device;
  const document = new LiveDocument<SavedPaper>(workspace.folder(PAPER.name), {
    read: () => savePaper(paper),
    write: (saved) => restorePaper(saved, paper),
  });
  paper.onChange = () => document.amend('program');
}
