/** Finding files in a listing or an image, and the program among them. A host that meets no tape needs only this. */
import { Refusal, joined, type Phrase } from '../machine/phrase.ts';
import type { Dump } from '../programs/basic/files/dump.ts';
import { leadingLines } from '../programs/basic/text/image.ts';
import { checkFileSize, sizeLimitFor } from './file-limits.ts';
import { aboutDamage, aboutOthers } from './file-reports.ts';
import { isImage, readImage } from './image.ts';
import { readListing } from './listing-file.ts';
import type { RowNotice } from './listing.ts';
import { refuseOtherFormats } from './other-formats.ts';
import { isLoadable, isMarked, type DecodedFile, type ProgramFile } from './tape-file.ts';
import { say } from './words.ts';

export interface LoadableProgram extends ProgramFile {
  /** Name the rows of a listing that were left out or may have been meant otherwise, and a tape's other files. */
  readonly notices: readonly Phrase[];
}

/** The limit is above the number of files on the longest recording. */
const MOST_FILES = 2000;
const MOST_NOTICES = 20;
const RESCUED = say.damage.rescued();
export const NO_LINE = say.file.noLine();

function shortened(notices: readonly RowNotice[]): Phrase[] {
  const texts = notices.slice(0, MOST_NOTICES).map(({ text }) => text);
  const next = notices[MOST_NOTICES];
  return next ? [...texts, say.file.moreNotices(notices.length - MOST_NOTICES, next.row)] : texts;
}

/** A file that was rescued earlier reads without a fault, but counts as damaged while it has damage marks. */
export function withMarksNoted(file: DecodedFile): DecodedFile {
  if (file.faults.length > 0 || !isMarked(file)) return file;
  return { ...file, faults: [RESCUED], wasRescued: true };
}

/** Reads every file in a listing or an image. */
export function readUnrecorded(bytes: Uint8Array): DecodedFile[] {
  refuseOtherFormats(bytes);
  checkFileSize(bytes.length, sizeLimitFor(bytes));
  if (isImage(bytes)) return readImage(bytes, MOST_FILES).map(withMarksNoted);
  const listing = readListing(bytes);
  const { image, notices } = listing;
  const size = image.length;
  return [
    withMarksNoted({
      kind: 'basic',
      name: undefined,
      image,
      size,
      listing,
      faults: [],
      notices: shortened(notices),
    }),
  ];
}

/** The first BASIC program, as CLOAD takes it. A damaged one is refused, and the other files are named. */
export function firstProgram(files: readonly DecodedFile[]): LoadableProgram {
  const file = files.find((file) => file.kind === 'basic');
  const others = aboutOthers(files, file);
  const refuse = (...causes: Phrase[]): never => {
    throw new Refusal(joined([...causes, ...others], ' '));
  };
  if (file?.kind !== 'basic') return refuse(say.file.notBasic());
  const { name, image, faults, notices } = file;
  if (faults[0] && !isLoadable(file)) refuse(faults[0], say.file.nothingLoaded());
  if (leadingLines(image).lines.length === 0) refuse(NO_LINE);
  return { name, image, notices: [...aboutDamage(file), ...notices, ...others] };
}

export interface LoadableCode {
  readonly code: Dump;
  /** Where a CALL starts it. */
  readonly start: number;
  readonly notices: readonly Phrase[];
}

/** What there is to run: the first program, or else the first machine code. It refuses as `firstProgram` does. */
export function firstRunnable(files: readonly DecodedFile[]): LoadableProgram | LoadableCode {
  const file = files.find(({ kind }) => kind === 'basic') ?? files.find(({ kind }) => kind === 'code');
  if (file?.kind !== 'code') return firstProgram(files);
  if (file.faults[0]) throw new Refusal(joined([file.faults[0], say.file.nothingLoaded()], ' '));
  const start = file.entry ?? file.firstInstruction ?? file.address;
  return { code: file, start, notices: [...file.notices, ...aboutOthers(files, file)] };
}
