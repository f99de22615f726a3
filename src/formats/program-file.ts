/** Files in any of their forms: a listing, an image or a cassette recording. */
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { Refusal, type Localised } from '../machine/language.ts';
import { joinBytes } from '../programs/basic/files/data.ts';
import { joinImage, leadingLines, splitImage, tailOf } from '../programs/basic/text/image.ts';
import { readCassette } from './cassette/read.ts';
import { readRecording, type Recording } from './cassette/recording.ts';
import { writeCassette } from './cassette/write.ts';
import { checkFileSize, isWav, sizeLimitFor } from './file-limits.ts';
import { aboutDamage, aboutOthers } from './file-reports.ts';
import { writeText } from './file-text.ts';
import { isImage, readImage, writeCe158 } from './image.ts';
import { readListing } from './listing-file.ts';
import type { RowNotice } from './listing.ts';
import { refuseOtherFormats } from './other-formats.ts';
import {
  bodyOf,
  isLoadable,
  isMarked,
  nameWithMark,
  type FoundFile,
  type ProgramFile,
  type TapeFile,
} from './tape-file.ts';
import { say } from './words/index.ts';

export type { ProgramFile };

/** `ce158` is an image behind the header of the serial interface. */
const FORMS = ['bas', 'img', 'ce158', 'wav'] as const;
export type ProgramForm = (typeof FORMS)[number];

export interface ReadProgram extends ProgramFile {
  /** Name the rows of a listing that were left out or may have been meant otherwise, and a tape's other files. */
  readonly notices: readonly Localised[];
}

type OnProgress = (fraction: number) => void;

/** The headers of tapes and of the CE-158 count in 16 bits. */
const MAX_TRANSFER_BYTES = 65_536;
/** More than the longest recording holds. */
const MOST_FILES = 2000;
const MOST_NOTICES = 20;
const RESCUED = say(({ damage }) => damage.rescued);
const NO_LINE = say((words) => words.file.noLine);

function shortened(notices: readonly RowNotice[]): Localised[] {
  const texts = notices.slice(0, MOST_NOTICES).map(({ text }) => text);
  const next = notices[MOST_NOTICES];
  return next
    ? [...texts, say((words) => words.file.moreNotices(notices.length - MOST_NOTICES, next.row))]
    : texts;
}

/** What was rescued earlier reads without a fault, but is not whole while it has its marks. */
function withMarksNoted(file: FoundFile): FoundFile {
  if (file.faults.length > 0 || !isMarked(file)) return file;
  return { ...file, faults: [RESCUED], wasRescued: true };
}

export function readRecorded(recording: Recording, onProgress: OnProgress): FoundFile[] {
  return readCassette(recording, onProgress).map(withMarksNoted);
}

/** Every file in some bytes, whose form is told by content. A long read reports its progress, from 0 to 1. */
export function readFiles(bytes: Uint8Array, onProgress: OnProgress = () => undefined): FoundFile[] {
  refuseOtherFormats(bytes);
  checkFileSize(bytes.length, sizeLimitFor(bytes));
  if (isWav(bytes)) return readRecorded(readRecording(bytes), onProgress);
  if (isImage(bytes)) return readImage(bytes, MOST_FILES).map(withMarksNoted);
  const { image, notices } = readListing(bytes);
  const size = image.length;
  return [
    withMarksNoted({ kind: 'basic', name: undefined, image, size, faults: [], notices: shortened(notices) }),
  ];
}

/** The first BASIC program, as CLOAD takes it. A damaged one is refused, and the other files are named. */
export function firstProgram(files: readonly FoundFile[]): ReadProgram {
  const file = files.find((file) => file.kind === 'basic');
  const others = aboutOthers(files, file);
  const refuse = (...causes: Localised[]): never => {
    throw new Refusal(say((_, language) => [...causes, ...others].map((one) => one[language]).join(' ')));
  };
  if (file?.kind !== 'basic') return refuse(say((words) => words.file.notBasic));
  const { name, image, faults, notices } = file;
  if (faults[0] && !isLoadable(file))
    refuse(
      faults[0],
      say((words) => words.file.nothingLoaded),
    );
  if (leadingLines(image).lines.length === 0) refuse(NO_LINE);
  return { name, image, notices: [...aboutDamage(file), ...notices, ...others] };
}

export function readProgram(bytes: Uint8Array, onProgress?: OnProgress): ReadProgram {
  return firstProgram(readFiles(bytes, onProgress));
}

/** A program gets its last FF, and must not be broken. */
function checked(file: TapeFile): TapeFile {
  if (file.kind !== 'basic') return file;
  return { ...file, image: joinImage(splitImage(file.image), tailOf(file.image)) };
}

function checkTransferSize(file: TapeFile): void {
  const { length } = bodyOf(file);
  if (file.kind !== 'data' && (length === 0 || length > MAX_TRANSFER_BYTES))
    throw new Refusal(say((words) => words.file.tooLongToTransfer(length, MAX_TRANSFER_BYTES)));
}

/** The files one after the other. Machine code, data and RESERVE keys have a text too, which is only for reading. */
export function writeFiles(form: ProgramForm, files: readonly TapeFile[]): Uint8Array {
  if (!FORMS.includes(form))
    throw new RangeError(`No form is named "${form}". There are: ${FORMS.join(', ')}`);
  if (form === 'bas') return utf8fromString(files.map(writeText).join('\n'));
  const sound = files.map(checked);
  if (form === 'img') return joinBytes(sound.map(bodyOf));
  sound.forEach(checkTransferSize);
  if (form === 'wav') return writeCassette(sound);
  // A real machine shows the name, and sees no other mark.
  return writeCe158(
    sound.map((file) => (isMarked(file) ? { ...file, name: nameWithMark(file.name) } : file)),
  );
}

export function writeProgram(form: ProgramForm, { name, image }: ProgramFile): Uint8Array {
  const bytes = writeFiles(form, [{ kind: 'basic', name, image }]);
  if (form !== 'bas' && splitImage(image).length === 0) throw new Refusal(NO_LINE);
  return bytes;
}
