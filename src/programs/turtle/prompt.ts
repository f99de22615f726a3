/** The turtle's LCD and keys: results, and the line being typed beside the live window on the floor. */
import type { Device } from '../../machine/device.ts';
import type { Notice } from '../../machine/guide.ts';
import { BANKS } from '../../machine/keypad.ts';
import type { KeyName } from '../../machine/keys.ts';
import { CELL_COLUMNS, LCD_CELLS } from '../../machine/lcd.ts';
import { isBlinkOn, nextBlinkAtMs } from '../../machine/blink.ts';
import { LineEditor } from '../../machine/line-editor.ts';
import { splitIntoScreens } from '../../machine/screens.ts';
import { capitalOf, isControl, type Stroke } from '../../machine/strokes.ts';
import { strokeBy, type Task } from '../../machine/task.ts';
import { plainText } from '../../machine/typing.ts';
import { MAX_HEIGHT, MAX_WIDTH, type Drawing } from './drawing.ts';
import { showWholeFloor, showWindow, TEXT_CELLS } from './floor-on-lcd.ts';
import { defLabels, functionLabels, isAnswer } from './labels.ts';
import type { PromptKind } from './language/reader.ts';
import { commandFor, nameIn } from './language/spelling.ts';
import { wordsIn, type TurtleMessage, type TurtleWords } from './words.ts';

/** What stays on the LCD until the next key. A mistake knows where in its line it lies. */
export type ShownResult =
  { readonly message: TurtleMessage; readonly faultAt?: number } | { readonly floor: Drawing };

const faultIn = (result: ShownResult | undefined): number | undefined =>
  result && 'faultAt' in result ? result.faultAt : undefined;

export type HintName = keyof TurtleWords['hints'];

/** What DEF and a key do, in place of typing a word. */
export interface Shortcut {
  readonly key: KeyName;
  readonly name: keyof TurtleWords['shortcuts'];
  act(): void;
}

export interface PromptContext {
  drawing(): Drawing | undefined;
  /** The hint while a command is asked for. */
  hint(): HintName;
  shortcuts(): readonly Shortcut[];
  /** Gives up the lines whose bracket or procedure is still open. */
  dropOpenLines(): void;
}

const RECALLED_LINES = 100;
const RECALLED_CHARACTERS = 100_000;
const SCREEN_MS = 2000;
const LINE_IS_FULL = { message: (words: TurtleWords) => words.lineIsFull, tone: 'error' } as const;
/** Three dots, for a text that goes on. */
const ELLIPSIS = [0x40, 0, 0x40, 0, 0x40];

export class Prompt {
  result: ShownResult | undefined;
  notice: { readonly message: TurtleMessage; readonly tone: Notice['tone'] } | undefined;
  /** A stroke that was taken elsewhere, and is to count here. */
  pending: Stroke | undefined;
  question: PromptKind = 'command';

  /** A half-typed command outlasts the questions for floor and start. */
  private readonly editors = { command: new LineEditor(), answer: new LineEditor() };
  private earlier: string[] = [];
  private recalled = 0;

  constructor(
    private readonly device: Device,
    private readonly around: PromptContext,
  ) {}

  get words(): TurtleWords {
    return wordsIn(this.device.settings.language);
  }

  get editor(): LineEditor {
    return this.editors[isAnswer(this.question) ? 'answer' : 'command'];
  }

  private get isFull(): boolean {
    return this.notice === LINE_IS_FULL;
  }

  private get usualHint(): HintName {
    const { question } = this;
    if (!isAnswer(question) && faultIn(this.result) !== undefined) return 'mistake';
    return question === 'command' ? this.around.hint() : question;
  }

  /** Makes the last lines of a program the ones that the up key recalls. */
  recallFrom(source: string): void {
    this.earlier = plainText(source.slice(-RECALLED_CHARACTERS))
      .split('\n')
      .filter(Boolean)
      .slice(-RECALLED_LINES);
  }

  *ask(question: PromptKind, offer = ''): Task<string> {
    if (question !== this.question) this.editors.answer.set('');
    this.question = question;
    const line = question === 'tilde' ? yield* this.awaitTilde() : yield* this.readLine(offer);
    this.notice = undefined;
    return line;
  }

  /** Shows a message until the next key. */
  tell(message: TurtleMessage, hint: HintName): Task<Stroke> {
    return this.untilStroke((blinkOn, shownMs) => this.drawResult({ message }, blinkOn, shownMs), hint);
  }

  showBeside(text: string, drawing: Drawing | undefined, turtleIsDark = true): void {
    this.device.lcd.show(text);
    if (drawing) showWindow(this.device.lcd, drawing, turtleIsDark);
  }

  /** Sets the hint, the labels and the notice around the LCD, in the present language. */
  guide(hint: HintName = this.usualHint): void {
    const { words, notice, question } = this;
    const { guide } = this.device;
    const text = notice?.message(words);
    guide.hint = hint === 'floor' ? words.hints.floor(`${MAX_WIDTH}/${MAX_HEIGHT}`) : words.hints[hint];
    guide.labels = functionLabels(words, question);
    guide.defLabels = {
      ...(!isAnswer(question) && defLabels(words)),
      ...Object.fromEntries(this.around.shortcuts().map(({ key, name }) => [key, words.shortcuts[name]])),
    };
    if (text !== guide.notice?.text) guide.notice = notice && text ? { tone: notice.tone, text } : undefined;
  }

  private labelOf(stroke: Stroke): string | undefined {
    const { words, question } = this;
    if (stroke.kind === 'def') return isAnswer(question) ? undefined : defLabels(words)[stroke.key];
    if (stroke.kind !== 'function') return undefined;
    return functionLabels(words, question)[this.device.keypad.bank]?.[stroke.index];
  }

  private *awaitTilde(): Task<string> {
    const drawing = this.around.drawing();
    this.result = undefined;
    for (;;) {
      this.device.keypad.bank = BANKS - 1;
      const stroke = yield* this.untilStroke(() => {
        if (drawing) showWholeFloor(this.device.lcd, drawing);
      });
      if ((this.labelOf(stroke) ?? capitalOf(stroke)) === '~') return '~';
    }
  }

  private *readLine(offer: string): Task<string> {
    const { editor } = this;
    this.recalled = this.earlier.length;
    for (;;) {
      const stroke = yield* this.untilStroke((blinkOn, shownMs) =>
        this.result ? this.drawResult(this.result, blinkOn, shownMs) : this.drawLine(offer, blinkOn),
      );
      const { result } = this;
      this.result = undefined;
      // A mistake's words stay for its correction, but the list of commands would hide keys.
      if (this.notice?.tone === 'info') this.notice = undefined;
      const command = this.question === 'command' ? commandFor(this.labelOf(stroke) ?? '') : undefined;
      const faultAt = faultIn(result);
      // These two keys need no ENTER. What is half typed is the first thing to take back.
      if (editor.isEmpty && (command === 'UNDO' || command === 'RESET')) return nameIn(this.words, command);
      if (command === 'UNDO') editor.set('');
      else if (faultAt !== undefined && isControl(stroke, 'LEFT', 'RIGHT'))
        editor.set(this.earlier.at(-1) ?? '', faultAt);
      else if (!isControl(stroke, 'ENTER')) this.edit(stroke);
      // ENTER only puts a result away.
      else if (!result) break;
    }
    const line = editor.text;
    editor.set('');
    if (line.trim() && line !== this.earlier.at(-1)) this.earlier.push(line);
    if (this.earlier.length > RECALLED_LINES) this.earlier.shift();
    return line.trim() ? line : offer;
  }

  /** Draws afresh after each nudge, and at each blink if `draw` says that something blinks. */
  private *untilStroke(
    draw: (blinkOn: boolean, shownMs: number) => boolean | void,
    hint?: HintName,
  ): Task<Stroke> {
    const { clock, keypad } = this.device;
    const sinceMs = clock.nowMs;
    let stroke = this.pending;
    this.pending = undefined;
    // In the middle of a paste, nobody would see it.
    if (!stroke && keypad.waiting > 1) stroke = yield* strokeBy(clock.nowMs);
    while (!stroke) {
      this.guide(hint);
      const blinks = draw(isBlinkOn(sinceMs, clock.nowMs), clock.nowMs - sinceMs);
      stroke = yield* strokeBy(blinks ? nextBlinkAtMs(sinceMs, clock.nowMs) : Infinity);
    }
    return stroke;
  }

  /** A long text shows a screen at a time. */
  private drawResult(result: ShownResult, blinkOn: boolean, shownMs: number): boolean {
    const { lcd } = this.device;
    if ('floor' in result) {
      showWholeFloor(lcd, result.floor);
      return false;
    }
    const text = result.message(this.words);
    const screens = splitIntoScreens(text);
    const index = Math.floor(shownMs / SCREEN_MS + 1e-6) % screens.length;
    if (text.length <= TEXT_CELLS) this.showBeside(text, this.around.drawing(), blinkOn);
    else lcd.show(screens[index] ?? '');
    if (index < screens.length - 1) lcd.overlay(lcd.text.length * CELL_COLUMNS, ELLIPSIS);
    return true;
  }

  private drawLine(offer: string, blinkOn: boolean): boolean {
    const { editor, question } = this;
    const { lcd } = this.device;
    const prompt = this.words.prompts[question].toUpperCase();
    if (!isAnswer(question)) {
      this.showBeside('', this.around.drawing(), blinkOn);
      editor.draw(lcd, { prompt: prompt.trim(), cells: TEXT_CELLS, blinkOn });
      return true;
    }
    if (editor.isEmpty) lcd.show(prompt + offer);
    else editor.draw(lcd, { prompt, cells: LCD_CELLS, blinkOn });
    return editor.isBlinking;
  }

  private edit(stroke: Stroke): void {
    const { editor } = this;
    const label = this.labelOf(stroke);
    // The number after a command that found no room must not join the number before.
    if (this.isFull && stroke.kind === 'char') return;
    if (this.isFull) this.notice = undefined;
    if (label) {
      const gap = /[^\s(]$/.test(editor.text) && !editor.isBlinking ? ' ' : '';
      if (!editor.insert(isAnswer(this.question) ? label : `${gap}${label} `)) this.notice = LINE_IS_FULL;
    } else if (stroke.kind === 'def') {
      this.around
        .shortcuts()
        .find(({ key }) => key === stroke.key)
        ?.act();
    } else if (isControl(stroke, 'CA')) {
      editor.set('');
      this.around.dropOpenLines();
    } else if (isControl(stroke, 'UP', 'DOWN')) {
      const step = isControl(stroke, 'UP') ? -1 : 1;
      this.recalled = Math.max(0, Math.min(this.earlier.length, this.recalled + step));
      editor.set(this.earlier[this.recalled] ?? '');
    } else {
      editor.apply(stroke);
    }
  }
}
