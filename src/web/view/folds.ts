/** How a stretch of the LCD lies in the loupe. All lengths are device pixels. */
import { LCD_COLUMNS, LCD_ROWS } from '../../machine/lcd.ts';
import type { Size } from './box.ts';
import type { DotRun } from './dots-view.ts';

/** In CSS pixels. A stretch folds only where its dots would be smaller than the least. */
const DOT_PIXELS = { least: 8, most: 56 };
const MOST_ROWS = 4;
/** In dots. */
export const ROW_GAP = 1;
/** At a fold, each row repeats one column of its neighbour, so that a way can be seen to go on. */
const ECHO_ALPHA = 0.3;
/** Dots that the room's width keeps small are drawn taller, as on the LCD itself. */
const MOST_TALLNESS = 1.5;

export interface Folding extends Size {
  readonly rows: number;
  /** The width of a dot. */
  readonly pitch: number;
  readonly runs: readonly DotRun[];
}

export function foldToFit(from: number, to: number, room: Size, pixelRatio: number): Folding {
  const least = DOT_PIXELS.least * pixelRatio;
  // The whole line may hold text, which would not survive a fold.
  const isWholeLine = to - from === LCD_COLUMNS;
  const mostRows = isWholeLine ? 1 : MOST_ROWS;
  const candidates = Array.from({ length: mostRows }, (_, folds) => {
    const rows = folds + 1;
    const [rowColumns, echo] = [Math.ceil((to - from) / rows), Math.min(folds, 1)];
    const [across, down] = [rowColumns + 2 * echo, rows * LCD_ROWS + folds * ROW_GAP];
    const fits = Math.min(room.width / across, room.height / down, DOT_PIXELS.most * pixelRatio);
    // Whole pixels keep the dots alike, but would cost a small whole line up to a fifth of its width.
    const pitch = isWholeLine && fits < least ? Math.floor(fits * across) / across : Math.floor(fits);
    return { rows, rowColumns, echo, across, down, pitch: Math.max(1, pitch) };
  });
  const { rows, rowColumns, echo, across, down, pitch } = candidates.reduce((best, next) =>
    best.pitch < least && next.pitch > best.pitch ? next : best,
  );
  const pitchY = Math.max(
    Math.floor(pitch),
    Math.floor(Math.min(pitch * MOST_TALLNESS, least, room.height / down)),
  );

  const runs = Array.from({ length: rows }, (_, row) => {
    const start = from + row * rowColumns;
    const end = Math.min(to, start + rowColumns);
    const run = (first: number, count: number, alpha: number): DotRun => ({
      ...{ from: first, to: first + count, alpha },
      box: {
        x: (echo + first - start) * pitch,
        y: row * (LCD_ROWS + ROW_GAP) * pitchY,
        width: Math.round(count * pitch),
        height: LCD_ROWS * pitchY,
      },
    });
    const echoes = [start - 1, end].filter((column) => column >= from && column < to);
    return [run(start, end - start, 1), ...echoes.map((column) => run(column, 1, ECHO_ALPHA))];
  });
  return { rows, pitch, runs: runs.flat(), width: Math.round(across * pitch), height: down * pitchY };
}
