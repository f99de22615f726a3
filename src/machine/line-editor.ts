/** The line being typed: overwriting, INS and DEL, a blinking cursor and a view that scrolls. */
import { glyph } from './font.ts';
import { CELL_COLUMNS, LCD_CELLS, type Lcd } from './lcd.ts';
import type { Stroke } from './strokes.ts';

/** The limit for fingers. Pasted text may be longer, so that none of it is lost. */
const LINE_LENGTH = 79;
const OPEN_SLOT = '□';

export class LineEditor {
  /** Characters, or whole keywords that move and delete as one. */
  private units: string[] = [];
  private cursor = 0;
  private firstShown = 0;

  get text(): string {
    return this.typedUnits.join('');
  }

  get typedUnits(): string[] {
    return this.units.filter((unit) => unit !== OPEN_SLOT);
  }

  get isEmpty(): boolean {
    return this.units.length === 0;
  }

  /** At the end of the line the cursor is a steady underscore; over a character it blinks. */
  get isBlinking(): boolean {
    return this.cursor < this.units.length;
  }

  /** Replaces the line: a string, or its units. The cursor counts units. */
  set(units: Iterable<string>, cursor = Infinity): void {
    this.units = [...units];
    this.cursor = Math.min(cursor, this.units.length);
    this.firstShown = 0;
  }

  /** Types one unit over the one at the cursor. Returns false if the line is full. */
  type(unit: string, limit = LINE_LENGTH): boolean {
    if (this.cursor === this.units.length && this.cursor >= limit) return false;
    this.units[this.cursor++] = unit;
    return true;
  }

  /** Types a text over the one unit at the cursor, however long the line gets. */
  expand(text: string): void {
    this.units.splice(this.cursor, text ? 1 : 0, ...text);
    this.cursor += text.length;
  }

  /** Puts text in at the cursor, whole or not at all. Returns whether it had room. */
  insert(text: string): boolean {
    if (this.units.length + text.length > LINE_LENGTH) return false;
    this.units.splice(this.cursor, 0, ...text);
    this.cursor += text.length;
    return true;
  }

  /** Carries out a typing or editing stroke. Returns false for any other. */
  apply(stroke: Stroke): boolean {
    if (stroke.kind === 'char') {
      this.type(stroke.char, stroke.origin === 'paste' ? Infinity : LINE_LENGTH);
      return true;
    }
    if (stroke.kind !== 'control') return false;
    switch (stroke.control) {
      case 'LEFT':
        this.cursor = Math.max(0, this.cursor - 1);
        break;
      case 'RIGHT':
        this.cursor = Math.min(this.units.length, this.cursor + 1);
        break;
      case 'HOME':
        this.cursor = 0;
        break;
      case 'END':
        this.cursor = this.units.length;
        break;
      case 'BACKSPACE':
        if (this.cursor > 0) this.units.splice(--this.cursor, 1);
        break;
      case 'DEL':
        this.units.splice(this.cursor, 1);
        break;
      case 'INS':
        if (this.isBlinking && this.units.length < LINE_LENGTH) this.units.splice(this.cursor, 0, OPEN_SLOT);
        break;
      case 'CL':
      case 'CA':
        this.set('');
        break;
      default:
        return false;
    }
    return true;
  }

  /** Draws prompt, line and cursor into `cells` cells from a dot column. */
  draw(lcd: Lcd, { prompt = '', column = 0, cells = LCD_CELLS, blinkOn = true }: EditorView = {}): void {
    // Only the units near the cursor can show, however long the line is.
    const skipped = Math.max(0, this.cursor - cells);
    const before = (skipped ? '' : prompt) + this.units.slice(skipped, this.cursor).join('');
    const after = this.units.slice(this.cursor, this.cursor + cells).join('');
    const cursorAt = this.cursor + prompt.length;
    this.firstShown = Math.min(cursorAt, Math.max(this.firstShown, cursorAt - cells + 1));
    const keptUnits = this.units.slice(Math.max(0, this.firstShown - prompt.length), this.cursor);
    const keptCells = Math.max(0, prompt.length - this.firstShown) + keptUnits.join('').length;
    const cursorCell = Math.min(cells - 1, keptCells);
    lcd.print(column, (before.slice(before.length - cursorCell) + after).slice(0, cells).padEnd(cells));
    const cursorColumn = column + cursorCell * CELL_COLUMNS;
    if (!this.isBlinking) lcd.overlay(cursorColumn, glyph('_'));
    else if (blinkOn) lcd.overlay(cursorColumn, glyph('█'));
  }
}

export interface EditorView {
  /** Text before the line. It scrolls with it, but cannot be edited. */
  readonly prompt?: string;
  readonly column?: number;
  readonly cells?: number;
  readonly blinkOn?: boolean;
}
