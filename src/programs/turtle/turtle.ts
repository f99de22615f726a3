/** The turtle on the device: free drawing or a task, with lines from the keypad or from a script of the host's. */
import { tune } from '../../machine/beeper.ts';
import type { Destination, Device, Program } from '../../machine/device.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import { Break, type Task } from '../../machine/task.ts';
import type { Practice } from './course/practice.ts';
import { shortfallOf } from './course/check.ts';
import { wordingIn, type Exercise } from './course/exercise.ts';
import { Workbook } from './course/workbook.ts';
import { Dialogue } from './dialogue.ts';
import { withLine } from './language/fault.ts';
import { PassageReader, type Ask } from './language/reader.ts';
import { nameIn } from './language/spelling.ts';
import type { ScriptLine, Stretch } from './language/syntax.ts';
import { OpenDocument } from './open-document.ts';
import { Prompt, type HintName, type Shortcut } from './prompt.ts';
import { openEnded, proceduresOnly } from './recording.ts';
import { TurtleRunner } from './runner.ts';
import { readScript, type Script } from './script.ts';
import { survey } from './survey.ts';
import type { Sketchbook, TurtleWork } from './sketchbook.ts';
import { runWhileWanted } from './run-while-wanted.ts';

/** The program in which BASIC lessons are done. */
export const LESSONS_PROGRAM = 'lessons';
export const DRAWING_FOLDER = 'turtle';

const FANFARE = tune([106, 90], [82, 90], [68, 90], [49, 220]);
/** A script with more lines than this is drawn at once, with no animated walk. */
const LONGEST_WATCHED = 1000;

interface Cue {
  readonly script: Script;
  readonly source: string;
  readonly stepping: boolean;
}

export class Turtle implements Program {
  /** The free drawing. The workbook holds the programs for tasks. */
  readonly freeDrawing: OpenDocument<TurtleWork>;
  readonly workbook: Workbook;
  readonly prompt: Prompt;
  readonly runner: TurtleRunner;
  /** Reads the keypad's lines. */
  reader = new PassageReader(false);

  private readonly newSeed = (): number => this.device.random.below(2 ** 31);
  private chosen: Exercise | undefined;
  private cued: Cue | undefined;
  /** False for a script that is added below the program, so that its line numbers are not those on show. */
  private runsShownText = false;

  constructor(private readonly device: Device) {
    const drawings = device.workspace.folder<TurtleWork>(DRAWING_FOLDER);
    this.freeDrawing = new OpenDocument(drawings, SOLE_DOCUMENT, device.keypad, (work) => work);
    this.workbook = new Workbook(device);
    this.prompt = new Prompt(device, {
      drawing: () => this.book.drawing,
      hint: () => this.hint(),
      shortcuts: () => this.shortcuts(),
      dropOpenLines: () => {
        if (this.reader.openLines.length > 0) this.forgetTyping();
      },
    });
    this.runner = new TurtleRunner(device, this.prompt);
  }

  /** The task at hand, as its worksheet has it now; undefined in free drawing. */
  get exercise(): Exercise | undefined {
    const { chosen, workbook } = this;
    const mended = chosen && !chosen.number ? workbook.exerciseAt(chosen.place) : undefined;
    return mended && !mended.lesson ? mended : chosen;
  }

  get practice(): Practice | undefined {
    return this.exercise && this.workbook.practiceAt(this.exercise);
  }

  /** The work on show. */
  get book(): Sketchbook {
    return this.practice?.book ?? Object.assign(this.freeDrawing.book, { newSeed: this.newSeed });
  }

  /** Whether a script is running or paused. */
  get isRunning(): boolean {
    return this.runner.isInScript;
  }

  /** The command of the program on show that is running, or that comes next in a pause. */
  get marked(): Stretch | undefined {
    return this.runsShownText ? this.runner.current : undefined;
  }

  /** The variables, and in a script the parameters and the round. */
  get values(): [name: string, value: number][] {
    const { execution } = this.runner;
    const named = Object.entries({ ...this.book.variables, ...execution?.parameters });
    const values = named.map(([name, value]): [string, number] => [`:${name}`, value]);
    return execution?.round ? [...values, [nameIn(this.prompt.words, 'REPCOUNT'), execution.round]] : values;
  }

  /** Changes the program's text without running it. */
  edit(source: string, replaces = false): void {
    this.book.edit(source, replaces);
    this.prompt.recallFrom(source);
    // What was said of the old text may no longer be true.
    this.prompt.notice = this.prompt.result = undefined;
  }

  /** Does what a typed UNDO does, or takes that back. It must not be called while something runs. */
  step(direction: 'undo' | 'redo'): void {
    if (!this.book.step(direction)) return;
    this.reader = new PassageReader(false);
    this.practice?.check();
    this.prompt.recallFrom(this.book.source);
  }

  /** Does to the task at hand what a typed RESET does, whatever is being typed or run. */
  startOver(): void {
    if (!this.exercise) return;
    const { place } = this.exercise;
    this.forgetTyping();
    const source = proceduresOnly(this.book.source);
    this.workbook.documentAt(place).folder.put(place, source ? { place, source } : undefined, 'erase');
  }

  /** Sets a script to run the next time that the turtle is opened. UNDO takes it back whole. */
  cue(source: string, { stepping = false } = {}): void {
    this.cued = { script: readScript(source), source, stepping };
  }

  *run(place?: string): Task<Destination | void> {
    const { prompt, runner } = this;
    const exercise = this.workbook.exerciseAt(place);
    if (exercise?.lesson) return { program: LESSONS_PROGRAM, place };
    this.turnTo(exercise);
    for (let recalled: Sketchbook | undefined; ;) {
      const { book, practice, reader } = this;
      const floor = practice?.floor;
      const isUnchanged = (): boolean =>
        practice === this.practice &&
        book === this.book &&
        reader === this.reader &&
        floor === practice?.floor;
      if (book !== recalled) prompt.recallFrom((recalled = book).source);
      try {
        if (yield* runWhileWanted(isUnchanged, this.sitting(), prompt)) return;
        prompt.notice = undefined;
        if (practice?.exercise === this.exercise) prompt.result = undefined;
      } catch (error) {
        if (!(error instanceof Break)) throw error;
        if (runner.isAsking) return this.forgetTyping();
        practice?.check();
        prompt.result = { message: (words) => words.stopped };
      }
    }
  }

  private hint(): HintName {
    if (this.practice) return this.practice.verdict?.stars ? 'solved' : 'command';
    return this.book.drawing?.rows.some(Boolean) ? 'command' : 'blankFloor';
  }

  private shortcuts(): Shortcut[] {
    const { exercise, workbook } = this;
    const turnToNext = (): void => {
      const following = workbook.after(exercise);
      if (!following?.lesson) this.turnTo(following);
    };
    const next: Shortcut = { key: 'X', name: 'task', act: turnToNext };
    return exercise ? [next, { key: 'Z', name: 'free', act: () => this.turnTo(undefined) }] : [next];
  }

  private turnTo(exercise: Exercise | undefined): void {
    const { prompt, device } = this;
    const title = this.cued ? undefined : exercise?.title;
    if (exercise?.place !== this.exercise?.place) this.forgetTyping();
    this.chosen = exercise;
    device.guide.place = exercise?.place;
    prompt.notice = prompt.pending = undefined;
    prompt.result = title && { message: () => wordingIn(title, device.settings.language) };
  }

  private forgetTyping(): void {
    this.reader = new PassageReader(false);
    this.prompt.editor.set('');
  }

  /** Works on one sketchbook, until STOP has had its `~`. */
  private *sitting(): Task {
    const { book, practice, runner, cued } = this;
    this.cued = undefined;
    runner.isAsking = false;
    if (cued && (yield* this.runScript(cued))) {
      yield* this.askKeypad({ question: 'tilde' });
    } else {
      const talk = new Dialogue(book, this.reader, practice?.ground).talk();
      yield* runner.converse(talk, book, (ask) => this.askKeypad(ask));
    }
  }

  /** Returns true if it ended at a STOP that waits for its `~`. */
  private *runScript({ script, source, stepping }: Cue): Task<boolean> {
    const { book, practice, runner } = this;
    const afresh = script.hasFloor || source === book.source || practice !== undefined;
    const [fault] = survey(script, afresh ? undefined : book.procedures).faults;
    if (fault || !(script.hasFloor || book.drawing)) {
      runner.complain(fault ? withLine(fault) : (words) => words.needsFloor);
      return false;
    }
    const whole = afresh ? source : openEnded(book.source) + source;
    const endRun = book.beginRun(whole, afresh);
    runner.isInScript = true;
    [this.runsShownText, runner.isStepping] = [afresh, stepping];
    practice?.rewind();
    try {
      const talk = new Dialogue(book, new PassageReader(true), practice?.ground).talk(script.hasFloor);
      const run = runner.converse(talk, book, script.lines.values(), script.lines.length > LONGEST_WATCHED);
      // Editing the text ends the run.
      return (yield* runWhileWanted(() => book.source === whole, run, this.prompt))?.value ?? false;
    } finally {
      runner.isInScript = false;
      endRun();
      this.prompt.recallFrom(book.source);
    }
  }

  private *askKeypad(ask: Omit<Ask, 'kind'>): Task<ScriptLine> {
    const { practice, runner } = this;
    runner.isAsking = true;
    const isPasting = this.device.keypad.waiting > 0;
    const isNews = !isPasting && practice?.check();
    if (runner.stroll.hasLegs) yield* runner.showWalk();
    if (practice && isNews) this.announce(practice);
    const line = yield* runner.askKeypad(ask);
    // The text may have been edited meanwhile, and the line goes on from where that leads.
    if (!isPasting) practice?.check();
    return line;
  }

  /** Nothing is said of an unfinished task, unless it looks finished or its program was run whole. */
  private announce({ verdict, floor, wasRun }: Practice): void {
    const { prompt } = this;
    if (verdict?.stars) {
      this.device.beeper.play(FANFARE);
      prompt.result = { message: (words) => words.solved('*'.repeat(verdict.stars)) };
    } else if (verdict && prompt.notice?.tone !== 'error' && (wasRun || verdict.trials[floor]?.passes)) {
      prompt.result = { message: () => shortfallOf(verdict, this.device.settings.language) };
    }
  }
}
