/** Plays the device's side of a dialogue: it paces the steps, pauses, and shows what comes of them. */
import { tone } from '../../machine/beeper.ts';
import type { Device } from '../../machine/device.ts';
import { isControl } from '../../machine/strokes.ts';
import { yieldToHost, type Task } from '../../machine/task.ts';
import type { Output, Talk } from './dialogue.ts';
import { floorLines } from './drawing.ts';
import { COMMAND_NAMES } from './language/commands.ts';
import { withLine } from './language/fault.ts';
import type { Execution } from './language/execution.ts';
import type { Ask, Trouble } from './language/reader.ts';
import { nameIn, usageIn } from './language/spelling.ts';
import { textAt, type ScriptLine, type TurtleInstruction, type Stretch } from './language/syntax.ts';
import type { Prompt } from './prompt.ts';
import type { Sketchbook } from './sketchbook.ts';
import { Stroll } from './stroll.ts';
import type { TurtleMessage } from './words.ts';

const STEPS_PER_SLICE = 4000;
/** What reading a line and printing the floor cost, in steps. */
const LINE_STEPS = 50;
const DISPLAY_STEPS = 500;
const BUZZ = [tone(90, 60)];

function list(describe: typeof nameIn): TurtleMessage {
  return (words) => COMMAND_NAMES.map((command) => describe(words, command)).join(', ');
}

export class TurtleRunner {
  readonly stroll: Stroll;
  /** Lines of a script at which it pauses. */
  readonly breakpoints = new Set<number>();
  /** Whether a script pauses before each command. */
  isStepping = false;
  isPaused = false;
  /** Whether the last line has run to its end, so that BREAK has nothing to stop. */
  isAsking = false;
  /** Whether a script, rather than a typed line, is running or paused. */
  isInScript = false;
  /** The script's command that is being shown, or that comes next in a pause. */
  current: Stretch | undefined;
  /** How far the script has got. */
  execution: Execution | undefined;
  /** The steps taken in this slice of work. */
  private steps = 0;
  private typedLines = 0;

  constructor(
    private readonly device: Device,
    private readonly prompt: Prompt,
  ) {
    this.stroll = new Stroll(device.clock);
  }

  /** Runs until the dialogue ends. Returns true if a STOP still waits for its `~`. */
  *converse(
    talk: Talk,
    book: Sketchbook,
    answers: Iterator<ScriptLine, undefined> | ((ask: Ask) => Task<ScriptLine>),
    isHurried = false,
  ): Task<boolean> {
    let running: TurtleInstruction | undefined;
    let before = book.drawing;
    this.steps = 0;
    this.isAsking = false;
    this.stroll.begin();
    if (isHurried) this.stroll.hurry();
    try {
      for (let reply: ScriptLine | undefined, next = talk.next(); !next.done; next = talk.next(reply)) {
        const remark = next.value;
        if (running) {
          this.stroll.add(running, before, book.drawing);
          // A typed line is whole, and saved, before its walk is shown.
          if (this.isInScript && this.stroll.hasLegs) yield* this.showWalk();
        }
        running = undefined;
        if (remark.kind === 'step') {
          if (this.isInScript) this.execution = remark.execution;
          if (this.isInScript && this.pausesAt(remark.instruction.at)) yield* this.pause();
          else if (++this.steps >= STEPS_PER_SLICE) yield* this.yieldToHost(book);
          [running, before] = [remark.instruction, book.drawing];
        } else if (remark.kind === 'ask') {
          reply = 'next' in answers ? answers.next().value : yield* answers(remark);
          if (!reply && remark.question === 'tilde') return true;
        } else {
          this.report(remark);
          if (remark.kind === 'fault' && this.isInScript) break;
        }
      }
      return false;
    } finally {
      talk.return();
      this.current = this.execution = undefined;
    }
  }

  *askKeypad({ question, offer }: Omit<Ask, 'kind'>): Task<ScriptLine> {
    const text = yield* this.prompt.ask(question, offer);
    this.isAsking = false;
    // A line typed by hand finishes at once; the lines of a long paste share their slices.
    this.steps = this.device.keypad.waiting > 0 ? this.steps + LINE_STEPS : 0;
    this.stroll.begin();
    return { text, number: ++this.typedLines };
  }

  *showWalk(): Task {
    const { prompt, stroll } = this;
    if (this.device.keypad.waiting > 0) return stroll.hurry();
    if (this.isInScript) prompt.guide('running');
    const stroke = yield* stroll.play((drawing) => prompt.showBeside('', drawing));
    if (!stroke) return;
    prompt.pending = stroke;
    stroll.hurry();
  }

  complain(message: TurtleMessage, faultAt?: number): void {
    const { prompt } = this;
    // One buzz for a line, however many walls it meets.
    if (prompt.notice?.tone !== 'error') this.device.beeper.play(BUZZ);
    prompt.result = { message, faultAt };
    prompt.notice = { message, tone: 'error' };
  }

  private pausesAt(at: Stretch): boolean {
    const isNewLine = at.line !== this.current?.line;
    this.current = at;
    return this.isStepping || (isNewLine && this.breakpoints.has(at.line.number));
  }

  private *pause(): Task {
    const command = textAt(this.current as Stretch);
    this.isPaused = true;
    try {
      let stroke;
      do stroke = yield* this.prompt.tell(() => command, 'paused');
      while (!isControl(stroke, 'DOWN', 'ENTER'));
      this.isStepping = isControl(stroke, 'DOWN');
      this.stroll.begin();
    } finally {
      this.isPaused = false;
    }
  }

  private *yieldToHost(book: Sketchbook): Task {
    const { lcd } = this.device;
    this.steps = 0;
    // After a long computation, the walk is not animated as well.
    this.stroll.hurry();
    this.prompt.showBeside('', book.drawing);
    this.prompt.guide('running');
    lcd.light('BUSY', true);
    try {
      yield* yieldToHost();
    } finally {
      lcd.light('BUSY', false);
    }
  }

  private report(remark: Trouble | Output): void {
    const { prompt } = this;
    switch (remark.kind) {
      case 'position':
        prompt.result = { message: () => remark.square };
        return;
      case 'display':
        this.steps += DISPLAY_STEPS;
        prompt.result = { floor: remark.drawing };
        if (!this.device.paper.printLines(floorLines(remark.drawing)))
          this.complain((words) => words.noPaper);
        return;
      case 'help':
        prompt.result = { message: list(usageIn) };
        prompt.notice = { message: list(nameIn), tone: 'info' };
        return;
      default: {
        const { kind, complaint } = remark;
        if (this.isInScript) this.complain(withLine(complaint));
        else this.complain(complaint.describe, kind === 'fault' ? complaint.at.from : undefined);
      }
    }
  }
}
