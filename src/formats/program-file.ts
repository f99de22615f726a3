/** Files in any of their forms: a listing, an image or a cassette recording. */
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { Refusal } from '../machine/phrase.ts';
import { joinBytes } from '../programs/basic/files/data.ts';
import { joinImage, splitImage, tailOf } from '../programs/basic/text/image.ts';
import { readCassette } from './cassette/read.ts';
import { readRecording, type Recording } from './cassette/recording.ts';
import { writeCassette } from './cassette/write.ts';
import { checkFileSize, isWav } from './file-limits.ts';
import { writeText } from './file-text.ts';
import {
  firstProgram,
  NO_LINE,
  readUnrecorded,
  withMarksNoted,
  type LoadableProgram,
} from './found-files.ts';
import { writeCe158 } from './image.ts';
import {
  bodyOf,
  isMarked,
  nameWithMark,
  type DecodedFile,
  type ProgramFile,
  type TapeFile,
} from './tape-file.ts';
import { say } from './words.ts';

export type { ProgramFile };

/** `ce158` is an image behind the header of the serial interface. */
const FORMS = ['bas', 'img', 'ce158', 'wav'] as const;
export type ProgramForm = (typeof FORMS)[number];

type OnProgress = (fraction: number) => void;

/** The headers of tapes and of the CE-158 count in 16 bits. */
const MAX_TRANSFER_BYTES = 65_536;
export function readRecorded(recording: Recording, onProgress: OnProgress): DecodedFile[] {
  return readCassette(recording, onProgress).map(withMarksNoted);
}

/** Every file in some bytes, whose form is told by content. A long read reports its progress, from 0 to 1. */
export function readFiles(bytes: Uint8Array, onProgress: OnProgress = () => undefined): DecodedFile[] {
  if (!isWav(bytes)) return readUnrecorded(bytes);
  checkFileSize(bytes.length);
  return readRecorded(readRecording(bytes), onProgress);
}

export function readProgram(bytes: Uint8Array, onProgress?: OnProgress): LoadableProgram {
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
    throw new Refusal(say.file.tooLongToTransfer(length, MAX_TRANSFER_BYTES));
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
