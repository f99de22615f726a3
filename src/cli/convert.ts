/** `pocket1500 convert`: from any form of a file to the one that the output's extension names. */
import { existsSync, mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { disassemble } from '../formats/assembly/disassemble.ts';
import { fileNameFor } from '../formats/file-names.ts';
import { aboutDamage, aboutOthers } from '../formats/file-reports.ts';
import { fitsText } from '../formats/file-text.ts';
import { writeFiles, type ProgramForm } from '../formats/program-file.ts';
import { isLoadable, type DecodedFile } from '../formats/tape-file.ts';
import { hexWord } from '../programs/basic/text/binary.ts';
import {
  about,
  findFiles,
  readWithinLimit,
  sourceName,
  warnOf,
  writeResult,
  chosenFile,
} from './program-files.ts';
import { printable, STANDARD_INPUT, warn } from './terminal.ts';
import { words, worded } from './words.ts';

export interface ConvertOptions {
  readonly force?: boolean;
  readonly ce158?: boolean;
  readonly name?: string;
  /** A file's number or name. */
  readonly file?: string;
  readonly all?: boolean;
  readonly damaged?: boolean;
  /** If an address is given, the input is taken as bare machine code. */
  readonly address?: number;
  readonly entry?: number;
}

const FORMS: Readonly<Record<string, ProgramForm>> = {
  '.bas': 'bas',
  '.txt': 'bas',
  '.img': 'img',
  '.bin': 'img',
  '.wav': 'wav',
};
const MEMORY_BYTES = 0x10000;

async function readInput(input: string, { address, entry }: ConvertOptions): Promise<DecodedFile[]> {
  if (address === undefined && entry !== undefined) throw new Error(words().convert.entryAlone);
  if (address === undefined) return findFiles(input);
  const bytes = await readWithinLimit(input);
  const size = bytes.length;
  if (size === 0 || address + size > MEMORY_BYTES)
    throw new Error(
      `${sourceName(input)}: ${words().convert.badSize(hexWord(address), MEMORY_BYTES - address)}`,
    );
  return [{ kind: 'code', name: undefined, address, entry, bytes, size, faults: [], notices: [] }];
}

function takeOne(
  input: string,
  files: readonly DecodedFile[],
  { file: wanted, damaged }: ConvertOptions,
): DecodedFile {
  const file = chosenFile(files, wanted);
  const others = aboutOthers(files, file).map((text) => words().convert.others(worded(text)));
  const refuse = (...causes: string[]): never => {
    throw new Error(`${sourceName(input)}: ${[causes.join(' '), ...others].join('\n')}`);
  };
  if (!file) return refuse(wanted === undefined ? words().convert.noProgram : words().files.notInIt(wanted));
  if (!isLoadable(file) && !damaged) refuse(...file.faults.map(worded), words().convert.notWritten);
  warnOf(input, [...aboutDamage(file), ...file.notices]);
  if (wanted === undefined && others[0])
    warn(
      `${sourceName(input)}: ${words().convert.took(file.name ?? words().convert.firstProgram)} ${others[0]}`,
    );
  return file;
}

/** What a form cannot hold of a file. */
function lossIn(form: ProgramForm, file: DecodedFile): string | undefined {
  if (form === 'img' && file.kind !== 'basic') return words().convert.bareImage;
  if (form !== 'bas' || fitsText(file)) return undefined;
  return file.kind === 'basic' ? words().convert.lacksTail : words().convert.oneWay;
}

/** Each file gets its own output: `side-2-NAME.wav` for `side.wav`, or `2-NAME.bas` in a folder. */
async function convertAll(
  input: string,
  files: readonly DecodedFile[],
  output: string,
  form: ProgramForm | undefined,
  { force = false }: ConvertOptions,
): Promise<void> {
  const { dir, name: stem, ext } = parse(output);
  const outputs = files.flatMap((file, index) => {
    const number = String(index + 1).padStart(String(files.length).length, '0');
    const title = [number, file.name && fileNameFor(file.name), file.faults.length > 0 && 'damaged'];
    const base = title.filter(Boolean).join('-');
    const path = form ? join(dir, `${stem}-${base}`) : join(output, base);
    const as = (form: ProgramForm, ext: string): { path: string; bytes: Uint8Array } => ({
      path: path + ext,
      bytes: writeFiles(form, [file]),
    });
    warnOf(words().files.numbered(sourceName(input), index + 1), [...aboutDamage(file), ...file.notices]);
    if (form && form !== 'bas') return as(lossIn(form, file) ? 'ce158' : form, ext);
    const text = as('bas', file.kind !== 'basic' ? '.txt' : form ? ext : '.bas');
    return fitsText(file) ? text : [text, as('ce158', '.img')];
  });
  const taken = force ? undefined : outputs.find(({ path }) => existsSync(path));
  if (taken) throw new Error(words().files.exists(taken.path));
  if (!form) mkdirSync(output, { recursive: true });
  for (const { path, bytes } of outputs) {
    await writeResult(path, bytes, force);
    process.stdout.write(printable(`${path}\n`));
  }
}

async function convertToSource(input: string, output: string, options: ConvertOptions): Promise<void> {
  const file = takeOne(input, await readInput(input, options), options);
  if (file.kind !== 'code') throw new Error(`${sourceName(input)}: ${words().convert.onlyCode}`);
  await writeResult(output, disassemble(file), options.force ?? false);
}

export async function convert(input: string, output: string, options: ConvertOptions): Promise<void> {
  if (/\.asm$/i.test(output) && !options.all)
    return about(input, () => convertToSource(input, output, options));
  const named = FORMS[parse(output).ext.toLowerCase()];
  if (!named && !options.all)
    throw new Error(words().convert.badEnding(output, [...Object.keys(FORMS), '.asm'].join(' ')));
  if (options.ce158 && named !== 'img') throw new Error(words().convert.onlyImages);
  const form = options.ce158 ? 'ce158' : named;
  await about(input, async () => {
    const files = await readInput(input, options);
    if (options.all || !form) return convertAll(input, files, output, form, options);
    const file = takeOne(input, files, options);
    const fileName = input === STANDARD_INPUT ? undefined : parse(input).name.toUpperCase();
    const bytes = writeFiles(form, [{ ...file, name: options.name ?? file.name ?? fileName }]);
    await writeResult(output, bytes, options.force ?? false);
    const loss = lossIn(form, file);
    if (loss) warn(`${output}: ${loss}`);
  });
}
