/** PC-1500 BASIC, as the machine and its hosts see it. Its state outlives leaving for home. */
import { toBase64 } from '@exodus/bytes/base64.js';
import type { Device, Program } from '../../machine/device.ts';
import type { Press } from '../../machine/keypad.ts';
import type { MemorySize } from '../../machine/memory-sizes.ts';
import { sameBytes } from '../../machine/shelf.ts';
import type { Task } from '../../machine/task.ts';
import { CodeDebugger } from './console/code-debugger.ts';
import { Debugger } from './console/debugger.ts';
import { describe } from './console/guidance.ts';
import { Supervisor } from './console/supervisor.ts';
import type { Dump } from './files/dump.ts';
import { calledCode, type CalledCode } from './machine-code/called-code.ts';
import type { ConsoleMode } from './memory/system.ts';
import { fittingImage } from './memory/work-area.ts';
import { liesOverProgram, loadCode, loadReserve } from './run/actions/tape-memory.ts';
import { Runtime } from './run/runtime.ts';
import type { Draft } from './run/saved.ts';
import type { Work } from './run/work.ts';
import { joinImage, splitImage, type StoredLine } from './text/image.ts';

/** What BASIC is doing, for a host that has no LCD to show. `error` says what went wrong, and where. */
export type Status =
  | { readonly state: 'ready' | 'running' | 'waiting for ENTER' }
  | { readonly state: 'asking'; readonly prompt: string }
  | { readonly state: 'stopped'; readonly line: number }
  | {
      readonly state: 'failed';
      readonly error: string;
      readonly code: number;
      readonly line?: number;
      readonly isInAnswer: boolean;
    };

/** After a call that changes the program or the work area, the host nudges the machine or opens BASIC. */
export class Basic implements Program {
  readonly debugger: Debugger;
  readonly codeDebugger: CodeDebugger;
  readonly work: Work;
  private readonly runtime: Runtime;
  private readonly supervisor: Supervisor;

  constructor(
    private readonly device: Device,
    findSample: Runtime['findSample'],
  ) {
    this.runtime = new Runtime(device, findSample);
    this.work = this.runtime.work;
    this.work.onRestore = () => this.supervisor.leaveProgram();
    this.supervisor = new Supervisor(this.runtime);
    this.debugger = new Debugger(this.runtime, this.supervisor);
    this.codeDebugger = new CodeDebugger(this.runtime, this.supervisor);
  }

  /** The program, with its FF. */
  get image(): Uint8Array {
    return this.runtime.workArea.program.image;
  }

  get hasProgram(): boolean {
    return this.runtime.workArea.program.lines.length > 0;
  }

  /** Counts changes to the program. */
  get programRevision(): number {
    return this.runtime.workArea.program.revision;
  }

  /** The kilobytes of the real machine whose memory it has, if any. */
  get memorySize(): MemorySize | undefined {
    return this.runtime.workArea.layout.size;
  }

  /** The bytes that a program may take. */
  get room(): number {
    return this.runtime.workArea.layout.room;
  }

  /** The address at which NEW has made programs start, if it has. */
  get pinnedStart(): number | undefined {
    const { layout, program } = this.runtime.workArea;
    return layout.isPinned ? program.start : undefined;
  }

  get calledCode(): CalledCode {
    return calledCode(this.runtime.workArea);
  }

  /** Also while the program waits at an INPUT or a PRINT. */
  get isRunning(): boolean {
    return this.supervisor.activeLine !== undefined || this.supervisor.hasRequest;
  }

  get status(): Status {
    const { view, waitingIn, runner, questioner } = this.supervisor.console;
    const { asking } = questioner;
    const shown = asking?.fault ?? view;
    if (shown.kind === 'error') {
      const error = describe(shown, this.device.settings.language);
      return {
        state: 'failed',
        error,
        code: shown.error.code,
        line: shown.line?.number,
        isInAnswer: !!asking,
      };
    }
    if (asking) return { state: 'asking', prompt: asking.prompt };
    if (runner.isRunning || this.supervisor.hasRequest) return { state: 'running' };
    if (waitingIn) return { state: 'waiting for ENTER' };
    if (shown.kind === 'break' || shown.kind === 'traced')
      return { state: 'stopped', line: shown.line.number };
    return { state: 'ready' };
  }

  /** Hears the LCD's text after each PRINT or PAUSE. */
  set onText(listener: (text: string) => void) {
    this.runtime.screen.onText = listener;
  }

  /** Hears that GPRINT has drawn. */
  set onDots(listener: () => void) {
    this.runtime.screen.onDots = listener;
  }

  set onCodeReturn(listener: () => void) {
    this.runtime.machineCode.onReturn = listener;
  }

  set mode(mode: ConsoleMode) {
    this.supervisor.console.mode = mode;
  }

  set onRun(listener: () => void) {
    this.runtime.flow.onRun = listener;
  }

  /** Hears that INKEY$ or machine code is about to look at the keys, in time to press one. */
  set onPoll(listener: () => void) {
    this.runtime.keys.onPoll = listener;
  }

  run(): Task {
    return this.supervisor.run();
  }

  /** Stops any program and replaces it, ready for RUN. A Refusal leaves all as it was. */
  load(image: Uint8Array, name?: string, draft?: Draft): void {
    const { work, flow, screen, workArea } = this.runtime;
    work.load(image, { name, draft, startsAfresh: true });
    this.supervisor.reset();
    this.supervisor.console.mode = 'RUN';
    flow.clearAll();
    screen.release();
    workArea.system.isLocked = workArea.system.isMuted = false;
  }

  /**
   * Stops any program, and puts machine code or the RESERVE keys in their place. A Refusal leaves all as it
   * was. Says whether the code has overwritten some of the program.
   */
  loadDump(kind: 'code' | 'reserve', dump: Dump): boolean {
    const overwrites = kind === 'code' && liesOverProgram(this.runtime, dump);
    if (kind === 'code') loadCode(this.runtime, dump, 'load');
    else loadReserve(this.runtime, dump);
    this.supervisor.reset();
    return overwrites;
  }

  /** Puts lines among the program's own. If one takes another's place, History keeps the version before. */
  addLines(lines: readonly StoredLine[]): void {
    this.supervisor.leaveProgram();
    const add = (): void => this.supervisor.console.addLines(lines);
    const { targets } = this.runtime.workArea.program;
    if (lines.some(({ number }) => targets.lookUp(number))) this.work.document.replace('edit', add);
    else add();
  }

  /** Stops any program, and presses keys at the empty prompt, in RUN mode. */
  enterAtPrompt(presses: readonly Press[]): void {
    this.supervisor.reset();
    this.supervisor.console.mode = 'RUN';
    this.device.keypad.flush();
    this.device.keypad.paste(presses);
  }

  /** What CLEAR does. */
  clearVariables(): void {
    this.runtime.workArea.variables.clear();
  }

  /** Forgets the editor's text, once that has moved to the assembly editor. */
  dropDraft(): void {
    this.work.draft = undefined;
    this.work.document.amend('person');
  }

  /** Stops any program, and moves all into a machine of another size. A Refusal leaves all as it was. */
  resize(size: MemorySize | undefined): void {
    this.runtime.work.resize(size);
    this.supervisor.reset();
  }

  /**
   * Takes an editor's text, and the image that `read` makes of it. Variables and modes stay. If the image
   * is refused, the text is kept all the same. If it `replaces` a passage, History keeps the version before.
   */
  edit(text: string, read: (text: string) => Uint8Array, replaces = false): void {
    if (replaces) return this.work.document.replace('edit', () => this.edit(text, read));
    const { work, workArea } = this.runtime;
    try {
      const image = joinImage(splitImage(read(text)), workArea.program.tail);
      if (sameBytes(image, this.image)) return;
      fittingImage(image, this.room);
      this.supervisor.leaveProgram();
      work.edit(image);
    } finally {
      work.draft = { text, image: toBase64(this.image) };
      work.document.amend('person');
    }
  }
}
