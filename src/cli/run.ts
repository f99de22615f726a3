/** Runs a BASIC program in a terminal, as fast as it can: each text shown is a line of output. */
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { shelveCompany } from '../formats/shelf-files.ts';
import { freshSeed, wallMsOf } from '../host-defaults.ts';
import { sampleImage } from '../formats/basic-samples.ts';
import { Device } from '../machine/device.ts';
import type { Language } from '../machine/catalogue.ts';
import { Machine } from '../machine/machine.ts';
import type { MemorySize } from '../machine/memory-sizes.ts';
import { Basic } from '../programs/basic/basic.ts';
import { pressesForText } from '../machine/typing.ts';
import { usesKeyword } from '../programs/basic/text/pieces.ts';
import { about, readRunnable, warnOf } from './program-files.ts';
import { printable, warn } from './terminal.ts';
import { Typist } from './typist.ts';
import { words } from './words.ts';

export interface RunOptions {
  readonly seed?: number;
  /** Limits the machine's time, in which statements take as long as they did on the real one. */
  readonly seconds?: number;
  /** The label or line number to start at. */
  readonly start?: string;
  readonly memory?: `${MemorySize}`;
  /** The number or name of a file on a tape. */
  readonly file?: string;
  readonly paper?: string;
  readonly lang: Language;
}

/** The machine's time between two looks at the output: some milliseconds of the host's. */
const STRETCH_MS = 2_000_000;
/** The machine's time between two looks at the output, while machine code runs. */
const CODE_STRETCH_MS = 20_000;
/** The machine's time between two looks at the output, while a program may need a key. */
const POLLING_STRETCH_MS = 250;

export async function runBasic(
  file: string,
  { seed = freshSeed(), seconds = Infinity, start, file: wanted, memory, paper, lang }: RunOptions,
): Promise<void> {
  const { runnable, files } = await readRunnable(file, wanted);
  const device = new Device(seed, { language: lang, memory: memory && (Number(memory) as MemorySize) });
  warnOf(file, shelveCompany(device.shelf, files));
  const basic = new Basic(device, sampleImage);
  const machine = new Machine(device, { basic });
  device.clock.wallMs = wallMsOf(new Date());
  machine.onCrash = (error) => {
    throw error;
  };
  await about(file, () => {
    if ('code' in runnable) basic.loadDump('code', runnable.code);
    else basic.load(runnable.image);
  });
  const command = 'code' in runnable ? `CALL ${runnable.start}\n` : runCommand(start);
  const run = (): Promise<void> => runToEnd(machine, basic, command, seconds * 1000);
  if (paper) return (await import('./paper-file.ts')).savingPaper(device.paper, paper, file, run);
  await run().finally(() => {
    if (device.paper.ink.count > 0) warn(words().run.plotted);
  });
}

/** Whether machine code waits for something that time does not bring. */
function isStuckInCode(machine: Machine, basic: Basic): boolean {
  return basic.codeDebugger.isRunning && machine.isOn && machine.idleMs === Infinity;
}

/** Lets time pass, pressing ENTER and ON for the program, until it needs an answer or has ended. */
function runUnattended(machine: Machine, basic: Basic, untilMs: number): void {
  const { device } = machine;
  while (device.clock.nowMs < untilMs) {
    if (!machine.isOn) {
      machine.keyDown({ key: 'ON' });
      machine.keyUp('ON');
    }
    const { state } = basic.status;
    if (state === 'waiting for ENTER') device.keypad.paste([{ key: 'ENTER' }]);
    else if (state !== 'running') return;
    machine.advance(untilMs - device.clock.nowMs, { whileBusy: true });
    if (isStuckInCode(machine, basic)) return;
  }
}

function runCommand(start = ''): string {
  return /^\d*$/.test(start) ? `RUN ${start}\n` : `RUN "${start}"\n`;
}

async function runToEnd(machine: Machine, basic: Basic, command: string, limitMs: number): Promise<void> {
  const { device } = machine;
  const typist = new Typist(device);
  const calls = command.startsWith('CALL') || usesKeyword(basic.image, 'CALL');
  const polls = calls || usesKeyword(basic.image, 'INKEY$');
  const longStretchMs = calls ? CODE_STRETCH_MS : STRETCH_MS;
  let output = '';
  basic.onText = (text) => {
    output += `${text.trimStart()}\n`;
    typist.hearText();
  };
  // Machine code shows its text without PRINT.
  const showLcd = (): void => {
    if (!basic.hasProgram && device.lcd.text.trim()) console.log(printable(device.lcd.text.trim()));
  };
  basic.onCodeReturn = showLcd;
  basic.onPoll = () => typist.hearPoll();
  machine.open('basic');
  device.keypad.paste(pressesForText(command));
  try {
    for (;;) {
      machine.advance(0);
      const stretchMs = polls && typist.mayGetKeys ? POLLING_STRETCH_MS : longStretchMs;
      runUnattended(machine, basic, Math.min(limitMs, device.clock.nowMs + stretchMs));
      if (output && !process.stdout.write(output)) await once(process.stdout, 'drain');
      output = '';
      const { status } = basic;
      if (status.state === 'failed') throw new Error(status.error);
      if (status.state === 'stopped') return warn(`BREAK IN ${status.line}`);
      if (status.state === 'ready') return;
      if (device.clock.nowMs >= limitMs) return warn(words().run.timeIsUp(limitMs / 1000));
      if (status.state === 'asking') {
        if (await typist.answer(`${status.prompt} `)) continue;
        throw new Error(words().run.noInput(basic.debugger.currentLine?.number));
      }
      if (isStuckInCode(machine, basic)) {
        const line = basic.debugger.currentLine?.number ?? 0;
        showLcd();
        if (!machine.awaitsKey) throw new Error(words().run.halted(line));
        if (await typist.pressKey()) continue;
        throw new Error(words().run.noKey(line));
      }
      await typist.attend();
      // Lets Ctrl-C and late input in.
      await setImmediate();
    }
  } finally {
    typist.close();
  }
}
