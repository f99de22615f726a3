/** The prompt in its three modes: typing, results, listing, and starting and continuing programs. */
import { MODES } from '../../../machine/display-memory.ts';
import { keyNamed } from '../../../machine/keys.ts';
import { isControl, type Control, type Stroke } from '../../../machine/strokes.ts';
import { Break, type Task } from '../../../machine/task.ts';
import { asBasicError, ERROR, fail } from '../errors.ts';
import { startOf, type Line } from '../memory/lines.ts';
import type { ConsoleMode } from '../memory/system.ts';
import { standardForm } from '../numbers/notation.ts';
import type { Value } from '../numbers/value.ts';
import { READY, typedFault, type Halt } from '../run/halt.ts';
import type { StatementOutcome } from '../run/outcome.ts';
import { Runner } from '../run/runner.ts';
import type { Runtime } from '../run/runtime.ts';
import { parseLine } from '../syntax/line.ts';
import type { StoredLine } from '../text/image.ts';
import { keywordAt } from '../text/keywords.ts';
import { sourceOf, typedBody } from '../text/typed.ts';
import { say } from '../words.ts';
import { checkedEntry } from './entries.ts';
import { guideConsole, guideRunning } from './guidance.ts';
import { InputLine, startsLine } from './input-line.ts';
import { Lister } from './lister.ts';
import { Questioner } from './questions.ts';
import { recalled } from './recall.ts';
import { isForTape, storeReserve } from './storing.ts';
import { keyPrompt, textOf } from './views.ts';

const NO_BYTES = new Uint8Array();
/** An entry that starts with one of these operators continues from the number on show. */
const GOES_ON = /^[-+*/^=<>]/;

export class Console {
  readonly runner: Runner;
  readonly questioner: Questioner;
  mode: ConsoleMode = 'RUN';
  /** What shows while nothing is being typed. */
  view: Halt = READY;
  /** The line whose PRINT waits for ENTER. Calculations may come in between. */
  waitingIn: Line | undefined;
  private readonly input: InputLine;
  private readonly lister: Lister;
  /** The last entry, which the arrows recall. */
  private lastEntry: Uint8Array = NO_BYTES;
  /** The function key whose text is being typed. */
  private reserveKey: number | undefined;
  /** Set while a bank's caption covers the LCD. */
  private uncover: (() => void) | undefined;

  constructor(private readonly runtime: Runtime) {
    const questioner = (this.questioner = new Questioner(runtime));
    this.runner = new Runner(runtime, {
      showRunning: () => guideRunning(runtime),
      ask: (question) => questioner.ask(question),
    });
    this.input = new InputLine(runtime);
    this.lister = new Lister(runtime);
  }

  private get isTyping(): boolean {
    return !this.input.isEmpty || (this.reserveKey !== undefined && this.view.kind !== 'key');
  }

  /** The result or the printed item that the LCD shows. */
  private get shownValue(): Value | undefined {
    const { view } = this;
    if (view.kind === 'result') return view.value;
    return view.kind === 'shown' || view.kind === 'printed' ? this.runtime.screen.lastValue : undefined;
  }

  /** Serves keys until BREAK is pressed at the empty prompt. */
  *serve(): Task {
    const { keypad } = this.runtime.device;
    for (let isPasting = false; ;) {
      const handedBack = this.takeOver();
      if (!isPasting || keypad.waiting === 0) this.draw();
      try {
        const stroke = handedBack ?? (yield* this.input.nextStroke());
        isPasting = stroke?.origin === 'paste';
        if (stroke) yield* this.take(stroke);
      } catch (error) {
        if (!(error instanceof Break)) this.show(typedFault(asBasicError(error), this.lastEntry));
        else if (this.waitingIn) this.breakOff(this.waitingIn);
        else if (this.isTyping || !['ready', 'erased'].includes(this.view.kind)) this.show(READY);
        else return;
      }
    }
  }

  /** Drops what was being typed, and shows something else. */
  show(view: Halt): void {
    this.view = view;
    this.input.editor.set('');
    this.reserveKey = undefined;
    this.uncover = undefined;
    this.lister.notice(view);
  }

  /** Stores lines as ENTER does in PRO mode. What is being typed stays. */
  addLines(lines: readonly StoredLine[]): void {
    try {
      for (const { number, body } of lines) this.lister.notice((this.view = this.lister.store(number, body)));
    } catch (error) {
      this.show(typedFault(asBasicError(error)));
    }
    if (this.isTyping) this.view = READY;
  }

  breakOff(line: Line): void {
    this.waitingIn = undefined;
    this.runtime.workArea.system.leftLine = line.number;
    this.show({ kind: 'break', line });
  }

  /** Runs an action as if it had been typed. */
  *perform(action: () => StatementOutcome): Task {
    this.show(READY);
    this.showModes();
    this.finish(yield* this.runner.run(action));
  }

  /** Clears the console's own text first, since the program may go on writing at a held cursor. */
  private *goOn(): Task {
    const { device, flow } = this.runtime;
    if (!['printed', 'shown', 'result'].includes(this.view.kind)) device.lcd.clear();
    yield* this.perform(() => flow.resume());
  }

  private finish(halt: Halt): void {
    const { flow, machineCode } = this.runtime;
    const isStopped = halt.kind === 'break' || halt.kind === 'traced' || machineCode.caller !== undefined;
    if (halt.kind === 'printed') this.waitingIn = halt.line;
    else if (isStopped || flow.continuation === undefined) this.waitingIn = undefined;
    this.show(halt);
  }

  /** Gives the stroke that has just left an INPUT, if any, with the answer as the line being typed. */
  private takeOver(): Stroke | undefined {
    const { view } = this;
    if (view.kind !== 'left') return undefined;
    this.show(READY);
    this.runtime.screen.release();
    this.input.editor.set(view.typed);
    return view.stroke;
  }

  /** Also puts right what a program has POKEd into the annunciators. */
  private showModes(): void {
    const { workArea, device } = this.runtime;
    workArea.system.noteMode(this.mode);
    workArea.memory.adopt(MODES, MODES + 1);
    device.keypad.bank = Math.max(0, device.keypad.bank);
  }

  private draw(): void {
    const { runtime, view, input, reserveKey } = this;
    const { lcd } = runtime.device;
    this.showModes();
    guideConsole(runtime, { mode: this.mode, view, isTyping: this.isTyping, awaitsEnter: !!this.waitingIn });
    if (this.uncover) lcd.show(this.caption);
    else if (this.isTyping) input.draw({ prompt: reserveKey === undefined ? '' : keyPrompt(reserveKey) });
    else if (view.kind !== 'shown' && view.kind !== 'printed') lcd.show(textOf(view));
  }

  private *take(stroke: Stroke): Task {
    const { runtime, view, input } = this;
    const control = stroke.kind === 'control' ? stroke.control : undefined;
    const showsCaption = control === 'RCL' ? !this.uncover : control === 'BANK' && this.caption !== '';
    this.uncover?.();
    this.uncover = showsCaption && view.kind !== 'error' ? runtime.device.lcd.snapshot() : undefined;
    if (control === 'BANK' || control === 'RCL') return;
    if (control === 'CL' || control === 'CA') return this.clear(control);
    if (control === 'ON') return yield* this.wake();
    if (control && !this.isTyping && isControl(stroke, 'LEFT', 'RIGHT', 'BACKSPACE'))
      return this.recall(control);
    if (view.kind === 'error') return control === 'UP' ? this.clear('CL') : undefined;
    if (control === 'ENTER') return yield* this.enter();
    if (control === 'MODE') return this.switchTo(this.mode === 'RUN' ? 'PRO' : 'RUN');
    if (control === 'RESERVE') return this.switchTo(this.mode === 'RESERVE' ? 'RUN' : 'RESERVE');
    if (control === 'UP' || control === 'DOWN') return yield* this.move(control === 'UP' ? -1 : 1);
    if (startsLine(stroke)) return yield* this.startAt(keyNamed(stroke.key).char ?? '');
    if (stroke.kind === 'function' && this.mode === 'RESERVE') return this.openKey(stroke.index);

    const value = input.isEmpty && view.kind !== 'printed' ? this.shownValue : undefined;
    const effect = input.apply(stroke);
    if (typeof value === 'number' && GOES_ON.test(input.text))
      input.editor.set(standardForm(value) + input.text);
    if (this.isTyping) this.view = READY;
    if (effect === 'entered') yield* this.enter();
  }

  private get caption(): string {
    const { workArea, device } = this.runtime;
    return workArea.reserve.caption(device.keypad.bank);
  }

  private clear(key: 'CL' | 'CA'): void {
    if (key === 'CA') {
      this.runtime.flow.clearAll();
      this.waitingIn = undefined;
    }
    if (!this.waitingIn) this.runtime.screen.release();
    this.show(READY);
  }

  /** ARUN as the first statement starts the program when the machine is switched on. */
  private *wake(): Task {
    const { workArea, flow } = this.runtime;
    const [first] = workArea.program.lines;
    if (this.mode === 'RUN' && first && parseLine(first.body)[0]?.statement.kind === 'ARUN')
      yield* this.perform(() => flow.run());
  }

  private switchTo(mode: ConsoleMode): void {
    if (this.runtime.workArea.system.isLocked) return;
    this.mode = mode;
    this.waitingIn = undefined;
    this.show(READY);
  }

  private recall(key: Control): void {
    const { view } = this;
    const line = recalled(view, key, this.lastEntry);
    if (!line) return;
    this.input.editor.set(...line);
    if (view.kind === 'key') this.reserveKey = view.index;
    this.view = READY;
  }

  /** Up and down list in PRO mode. In RUN mode, down runs one line of a stopped program. */
  private *move(by: -1 | 1): Task {
    const { view, mode } = this;
    const { workArea, work, tracer, flow } = this.runtime;
    if (mode === 'RUN' && by > 0 && flow.continuation !== undefined && !this.isTyping) {
      tracer.stepFrom(flow.continuation);
      yield* this.goOn();
    } else if (mode === 'PRO') {
      if (workArea.program.lines.length === 0 && by < 0) work.step('undo');
      const line = this.lister.lineFrom(view, by);
      if (line) this.show({ kind: 'listed', line });
    }
  }

  /** DEF and a key start the line with that label, and leave the LCD as it is. */
  private *startAt(label: string): Task {
    const { runtime, shownValue: value } = this;
    const typed = this.input.text;
    yield* this.perform(() => {
      if (this.mode !== 'RUN') fail(ERROR.wrongMode, say.why.defOutsideRun());
      const line = runtime.workArea.program.targets.find(label);
      const first = runtime.flow.enter(line);
      runtime.flow.shownAtStart = { position: startOf(line), value, typed };
      return first;
    });
  }

  /** What is typed next replaces the key's text, while the arrows edit it. */
  private openKey(index: number): void {
    const { workArea, device } = this.runtime;
    const text = workArea.reserve.texts[device.keypad.bank]?.[index];
    this.show(text ? { kind: 'key', index, text } : READY);
    this.reserveKey = index;
  }

  private *enter(): Task {
    const { runtime, input } = this;
    const source = sourceOf(input.editor.typedUnits);
    const [start, digits] = /^ *(\d+):?/.exec(source) ?? [];
    this.lastEntry = NO_BYTES;
    const key = this.isTyping ? this.reserveKey : undefined;
    if (this.mode === 'RESERVE' && (key !== undefined || !isForTape(source)))
      return this.show(storeReserve(runtime, key, input.text));
    if (this.mode === 'PRO' && start)
      return this.show(this.lister.store(Number(digits), typedBody(source.slice(start.length))));
    const body = (this.lastEntry = typedBody(source));
    if (body.length === 0) return this.waitingIn ? yield* this.goOn() : this.show(READY);

    const statements = checkedEntry(runtime, this.mode, body, source);
    this.show(READY);
    runtime.device.lcd.clear();
    if (keywordAt(body, 0)?.kind !== 'statement') runtime.screen.release();
    this.finish(yield* this.runner.run(() => runtime.code.enter(body, statements)));
  }
}
