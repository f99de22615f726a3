/** The library: a whole pocket computer, worked through its keypad. */
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { readFiles } from './formats/program-file.ts';
import { assembledFile } from './formats/assembly/file.ts';
import { isAssembly } from './formats/assembly/recognise-file.ts';
import { decodeText } from './formats/decode-text.ts';
import { firstRunnable } from './formats/found-files.ts';
import { say } from './formats/words.ts';
import { hexWord } from './programs/basic/text/binary.ts';
import { shelveCompany } from './formats/shelf-files.ts';
import { freshSeed, wallMsOf } from './host-defaults.ts';
import { Device } from './machine/device.ts';
import { keyNamed, type KeyName } from './machine/keys.ts';
import type { Lcd } from './machine/lcd.ts';
import { HOME, Machine } from './machine/machine.ts';
import type { Paper } from './machine/paper.ts';
import { inLanguage } from './machine/phrase.ts';
import { pressesForText } from './machine/typing.ts';
import { checkedOptions, type Options } from './options.ts';
import { programsOn, type ProgramName, type Programs } from './programs.ts';

/** How long `type` waits for a program that reads no key. What is left stays in the queue. */
const TYPING_PATIENCE_MS = 600_000;
const TYPING_STEP_MS = 10;

function bytesOf(file: Uint8Array | ArrayBuffer | string): Uint8Array {
  if (typeof file === 'string') return utf8fromStringLoose(file);
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (file?.byteLength === undefined)
    throw new TypeError('A program is a string, a Uint8Array or an ArrayBuffer');
  return new Uint8Array(file);
}

export class Pocket1500 {
  readonly lcd: Lcd;
  readonly paper: Paper;
  /** The parts inside, for hosts. They may change between releases. */
  readonly machine: Machine;
  readonly programs: Programs;

  constructor(options: Options = {}) {
    const { seed = freshSeed(), date = new Date(), onSound, ...settings } = checkedOptions(options);
    const device = new Device(seed, settings);
    this.programs = programsOn(device);
    const machine = (this.machine = new Machine(device, this.programs));
    this.lcd = device.lcd;
    this.paper = device.paper;
    device.clock.wallMs = wallMsOf(date);
    if (onSound) device.beeper.onSound = onSound;
    machine.onCrash = (error) => {
      throw error;
    };
    machine.open(HOME);
  }

  /** The program that is open. */
  get program(): ProgramName {
    return this.machine.program as ProgramName;
  }

  open(program: ProgramName): void {
    const names = Object.keys(this.programs);
    if (!names.includes(program)) {
      throw new RangeError(`No program is named "${program}". There are: ${names.join(', ')}`);
    }
    this.machine.open(program);
  }

  /**
   * Loads a BASIC listing, image or WAV, or machine code or its source, and opens BASIC. Returns notices of rows that were left out or
   * may be misread. The other files of a tape go on the shelf. A Refusal names the cause and changes nothing.
   */
  load(file: Uint8Array | ArrayBuffer | string): string[] {
    const bytes = bytesOf(file);
    const files = isAssembly(bytes) ? [assembledFile(decodeText(bytes))] : readFiles(bytes);
    const runnable = firstRunnable(files);
    const notices = [...runnable.notices];
    if ('code' in runnable) {
      this.programs.basic.loadDump('code', runnable.code);
      notices.push(say.file.callStarts(hexWord(runnable.start)));
    } else this.programs.basic.load(runnable.image, runnable.name);
    this.machine.open('basic');
    const { shelf, settings } = this.machine.device;
    return [...notices, ...shelveCompany(shelf, files)].map((notice) =>
      inLanguage(notice, settings.language),
    );
  }

  /** Types text, with `\n` for ENTER, letting time pass until the program has read it all. */
  type(text: string): void {
    if (typeof text !== 'string') throw new TypeError('Only a string can be typed');
    const { machine } = this;
    const { device } = machine;
    device.keypad.paste(pressesForText(text));
    machine.advance(0);
    for (let stalledMs = 0; device.keypad.waiting > 0 && stalledMs < TYPING_PATIENCE_MS;) {
      const { waiting } = device.keypad;
      machine.advance(TYPING_STEP_MS);
      // A program that computes flat out uses far more of the host's time for each of its own.
      const stepMs = machine.isComputing ? TYPING_STEP_MS * 100 : TYPING_STEP_MS;
      stalledMs = device.keypad.waiting < waiting ? 0 : stalledMs + stepMs;
    }
  }

  press(key: KeyName): void {
    this.machine.tap({ key: keyNamed(key).name });
  }

  keyDown(key: KeyName): void {
    this.machine.keyDown({ key: keyNamed(key).name });
  }

  keyUp(key: KeyName): void {
    this.machine.keyUp(keyNamed(key).name);
  }

  /** Lets seconds of the machine's time pass. */
  advance(seconds: number): void {
    if (!Number.isFinite(seconds) || seconds < 0)
      throw new RangeError(`Cannot advance by ${seconds} seconds`);
    this.machine.advance(seconds * 1000);
  }
}
