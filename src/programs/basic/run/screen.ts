/** Where PRINT and GPRINT write: at the cursor if it is held, and otherwise on a cleared LCD. */
import { CELL_COLUMNS, LCD_COLUMNS, type Lcd } from '../../../machine/lcd.ts';
import type { System } from '../memory/system.ts';
import { wholeIn } from '../numbers/decimal.ts';
import type { Value } from '../numbers/value.ts';

export class Screen {
  onDots: (() => void) | undefined;
  /** The last item that PRINT showed, unless dots have been drawn since. */
  lastValue: Value | undefined;
  /** Hears the LCD's text after each PRINT or PAUSE. */
  onText: ((text: string) => void) | undefined;
  /** Where a list's next item goes, which may be past the right edge. */
  private column = 0;

  constructor(
    private readonly lcd: Lcd,
    private readonly system: System,
  ) {}

  release(): void {
    this.system.heldColumn = undefined;
  }

  clear(): void {
    this.lcd.clear();
    this.release();
  }

  /** Starts a list of items, and gives the column of the first. */
  begin(): number {
    const { heldColumn } = this.system;
    if (heldColumn === undefined) this.lcd.clear();
    return (this.column = heldColumn ?? 0);
  }

  /** Text that reaches the right edge releases the cursor, even if it `holds`. */
  print(text: string, holds: boolean): void {
    if (text && this.column < LCD_COLUMNS) this.lcd.print(this.column, text);
    this.column += text.length * CELL_COLUMNS;
    this.system.heldColumn = holds && this.column < LCD_COLUMNS ? this.column : undefined;
  }

  /** Ends a list that has printed text. */
  announce(): void {
    this.onText?.(this.lcd.text);
  }

  draw(dots: readonly number[], holds: boolean): void {
    this.lastValue = undefined;
    if (dots.length > 0 && this.column < LCD_COLUMNS) this.lcd.draw(this.column, dots);
    this.column += dots.length;
    this.system.heldColumn = holds ? (this.column < LCD_COLUMNS ? this.column : 0) : undefined;
  }

  point(column: number): number {
    return this.lcd.columns[wholeIn(column, 0, LCD_COLUMNS - 1)] ?? 0;
  }
}
