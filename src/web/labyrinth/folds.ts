/** How a maze is folded into rows to fill a box. All lengths but `dotPixels` are in dots. */
import { LCD_ROWS } from '../../machine/lcd.ts';
import { PATTERN_COLUMNS } from '../../programs/labyrinth/modes.ts';

/** At a fold each row repeats this much of its neighbour, faded, so that the way can be seen to go on. */
export const ECHO = 1;
/** Beside a row lie its echo and the line that leads to the next. */
const MARGIN = 2;
export const ROW_GAP = 2;

const MOST_ROWS = 4;
const LEAST_DOT_PIXELS = 8;
const LARGEST_DOT_PIXELS = 110;
/** A folded maze is harder to read, so it folds only if its dots are small and would grow by this factor. */
const LEAST_GAIN = 1.25;
const COMFORTABLE_DOT_PIXELS = { short: 14, long: 22 };

export interface Folding {
  readonly rows: number;
  readonly rowColumns: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
}

export function foldInto(rows: number, columns: number): Folding {
  const rowColumns = Math.ceil(columns / rows);
  const margin = rows > 1 ? MARGIN : 0;
  return {
    rows,
    rowColumns,
    margin,
    width: rowColumns + 2 * margin,
    height: rows * (LCD_ROWS + ROW_GAP) - ROW_GAP,
  };
}

export function foldToFit(columns: number, width: number, height: number): Folding & { dotPixels: number } {
  const candidates = Array.from({ length: MOST_ROWS }, (_, index) => {
    const folding = foldInto(index + 1, columns);
    const fits = Math.min(width / folding.width, height / folding.height, LARGEST_DOT_PIXELS);
    // Whole pixels keep the dots alike and sharp.
    return { ...folding, dotPixels: Math.max(1, Math.floor(fits)) };
  });
  const comfortable = COMFORTABLE_DOT_PIXELS[columns > PATTERN_COLUMNS ? 'long' : 'short'];
  return candidates.reduce((best, next) => {
    const gain = next.dotPixels / best.dotPixels;
    if (best.dotPixels < LEAST_DOT_PIXELS) return gain > 1 ? next : best;
    return best.dotPixels < comfortable && gain >= LEAST_GAIN ? next : best;
  });
}
