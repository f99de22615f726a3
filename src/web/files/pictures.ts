/** The LCD, the paper and any grid of squares as PNG files. */
import { LCD_COLUMNS, LCD_ROWS, type Lcd } from '../../machine/lcd.ts';
import type { Paper } from '../../machine/paper.ts';
import { MARGIN_STEPS } from '../../machine/plotter/geometry.ts';
import { refuse } from '../messages.ts';
import { paintInk, PAPER_STEPS } from '../view/ink-painter.ts';
import { words } from '../words.ts';
import { downloadPng, sheetOf } from './download.ts';

/** Browsers refuse taller canvases, and older iPads larger ones. */
const MOST_PIXELS = { high: 16_000, inAll: 4096 * 4096 };

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly pitch: number;
  readonly ground: string;
}

export function gridPicture(
  { columns, rows, pitch, ground }: Grid,
  colourAt: (x: number, y: number) => string,
): OffscreenCanvas {
  const sheet = sheetOf((columns + 2) * pitch, (rows + 2) * pitch, ground);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      sheet.fillStyle = colourAt(x, y);
      sheet.fillRect((x + 1) * pitch, (y + 1) * pitch, pitch - 1, pitch - 1);
    }
  }
  return sheet.canvas;
}

export function saveLcd({ columns }: Lcd): Promise<void> {
  const colourAt = (x: number, y: number): string => (((columns[x] ?? 0) >> y) & 1 ? '#141a16' : '#a5b197');
  return downloadPng(
    'lcd.png',
    gridPicture({ columns: LCD_COLUMNS, rows: LCD_ROWS, pitch: 8, ground: '#b0bca1' }, colourAt),
  );
}

export async function savePaperPng(paper: Paper): Promise<void> {
  const top = paper.extent.top - MARGIN_STEPS;
  const steps = paper.extent.bottom + MARGIN_STEPS - top;
  const scale = Math.min(4, MOST_PIXELS.high / steps, Math.sqrt(MOST_PIXELS.inAll / steps / PAPER_STEPS));
  if (scale < 1) return refuse(words().paper.tooLongForPng);
  const sheet = sheetOf(Math.floor(PAPER_STEPS * scale), Math.floor(steps * scale), '#ffffff');
  paintInk(sheet, paper.ink, { top, scale });
  return downloadPng('paper.png', sheet.canvas);
}
