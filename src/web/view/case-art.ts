/** The parts of the case that never move: plate, upper panel, bezel, glass, strip and printing. */
import { FUNCTION_KEYS } from '../../machine/keys.ts';
import { inset, lowered, scaled, snap, type Box } from './box.ts';
import type { Face } from './face.ts';
import type { Painter } from './painter.ts';

export const PRINT = '#25241e';
const GRAIN = { width: 32, height: 128 };
/** POCKET, in wide letters on a grid 8 tall. */
export const WORDMARK = {
  width: 71,
  path: `M0 8V0H7Q9 0 9 2V2.8Q9 4.8 7 4.8H0 M14.7 0H19.8Q22 0 22 2.2V5.8Q22 8 19.8 8H14.7Q12.5 8 12.5 5.8V2.2Q12.5 0 14.7 0
    M34.5 0H27.9Q25.7 0 25.7 2.2V5.8Q25.7 8 27.9 8H34.5 M38.2 0V8M38.2 4H41.5L46.4 0M41.5 4 46.6 8
    M58.6 0H50.4V8H58.6M50.4 4H57.6 M61.8 0H71M66.4 0V8`,
};

export function paintCase(sheet: Painter, face: Face, highContrast: boolean): void {
  const { pixelRatio } = face;
  const mm = face.mm * pixelRatio;
  const grain = makeGrain(Math.ceil(face.width * pixelRatio));
  const [panel, bezel] = [snap(face.panel, pixelRatio), snap(face.bezel, pixelRatio)];
  const body = snap({ x: 0, y: 0, width: face.width, height: face.height }, pixelRatio);
  paintPlate(sheet, { body, panel }, mm, face.kind === 'true', grain);
  paintUpperPanel(sheet, { panel, bezel }, mm, grain);
  paintWindow(sheet, bezel, snap(face.glass, pixelRatio), mm, highContrast);
  paintStrip(sheet, snap(face.strip, pixelRatio), mm);
  if (face.badge) (face.kind === 'true' ? paintBadge : printName)(sheet, scaled(face.badge, pixelRatio));
  // The models that are drawn to scale have room for it above the display.
  if (face.bezel.y > 9 * face.mm)
    printCaption(sheet, scaled(face.panel, pixelRatio), face.bezel.x * pixelRatio, mm);
  if (face.template) paintTemplate(sheet, snap(face.template, pixelRatio), mm);
  else if (face.kind === 'true') printPower(sheet, mm);
}

const hairline = (mm: number): number => Math.max(1, Math.round(0.22 * mm));

/** Noise that, stretched sideways, looks like brushed metal. Stretching is slow, so it is done only once. */
function makeGrain(width: number): OffscreenCanvas {
  const noise = new ImageData(GRAIN.width, GRAIN.height);
  const pixels = new Uint32Array(noise.data.buffer);
  for (let at = 0, state = 1500; at < pixels.length; at++) {
    state = Math.imul(state, 1103515245) + 12345;
    pixels[at] = ((state >> 20) << 24) | (state & 0x40000000 ? 0xffffff : 0);
  }
  const grain = new OffscreenCanvas(GRAIN.width, GRAIN.height);
  grain.getContext('2d')?.putImageData(noise, 0, 0);
  const stretched = new OffscreenCanvas(width, GRAIN.height);
  stretched.getContext('2d')?.drawImage(grain, 0, 0, width, GRAIN.height);
  return stretched;
}

function brush({ context }: Painter, { x, y, width, height }: Box, grain: OffscreenCanvas): void {
  context.globalAlpha = 0.05;
  for (let done = 0; done < height; done += GRAIN.height) {
    const [columns, rows] = [Math.round(width), Math.round(Math.min(GRAIN.height, height - done))];
    context.drawImage(grain, 0, 0, columns, rows, Math.round(x), Math.round(y) + done, columns, rows);
  }
  context.globalAlpha = 1;
}

/** What a rounded box surely hides of the layers below it. */
const coreOf = (box: Box, mm: number): Box => inset(box, Math.ceil(mm));

function paintPlate(
  sheet: Painter,
  { body, panel }: Record<'body' | 'panel', Box>,
  mm: number,
  hasBevel: boolean,
  grain: OffscreenCanvas,
): void {
  const edge = hairline(mm);
  const flat = { ...inset(body, 3 * edge), height: body.height - (hasBevel ? 4.4 * mm : 6 * edge) };
  const core = coreOf(flat, mm);
  sheet.fill(body, 2.6 * mm, '#8a8d8b', core);
  sheet.fill(inset(body, edge), 2.4 * mm, { down: ['#f4f5f2', '#dcdedb', '#c3c6c4', '#9a9e9d'] }, core);
  sheet.fill(lowered(flat, edge), 1.4 * mm, '#f1f2ef', core);
  sheet.fill(
    flat,
    1.4 * mm,
    { across: ['#c2c4c1', '#d6d7d4', '#dddedb', '#cfd1ce', '#c9cbc8', '#bbbebb'] },
    coreOf(panel, mm),
  );
  const brushed = inset(flat, 0.5 * mm);
  const top = panel.y + panel.height;
  brush(sheet, { ...brushed, y: top, height: brushed.y + brushed.height - top }, grain);
}

function paintUpperPanel(
  sheet: Painter,
  { panel, bezel }: Record<'panel' | 'bezel', Box>,
  mm: number,
  grain: OffscreenCanvas,
): void {
  const rim = hairline(mm);
  const core = coreOf(inset(panel, 2 * rim), mm);
  sheet.fill(lowered(panel, rim), 1.3 * mm, '#f6f7f4', core);
  sheet.fill(panel, 1.3 * mm, '#2b2923', core);
  sheet.fill(inset(panel, rim), 1.1 * mm, '#cfcbbe', core);
  const metal = { across: ['#625b4d', '#827a69', '#8e8674', '#7e7665', '#6f6859', '#5e584b'] };
  sheet.fill(inset(panel, 2 * rim), 0.9 * mm, metal, coreOf(bezel, mm));
  brush(sheet, inset(panel, 3 * rim), grain);
}

function paintWindow(sheet: Painter, bezel: Box, glass: Box, mm: number, highContrast: boolean): void {
  const wall = Math.min(0.55 * mm, (glass.y - bezel.y) * 0.3);
  const core = coreOf(glass, mm);
  for (const reach of [0.9, 0.6, 0.3])
    sheet.fill(
      lowered(inset(bezel, -0.7 * reach * mm), 0.5 * reach * mm),
      (1 + reach) * mm,
      '#00000022',
      core,
    );
  sheet.fill(bezel, mm, { down: ['#ffffff', '#c4c7c6', '#7f8483'] }, core);
  sheet.fill(inset(bezel, wall * 0.7), 0.7 * mm, { down: ['#e4e7e6', '#d3d7d6', '#c2c7c6'] }, core);
  sheet.fill(inset(glass, -wall), mm, { down: ['#6f7473', '#a9aead', '#fbfcfb'] }, core);
  sheet.fill(inset(glass, -wall * 0.4), 0.7 * mm, '#23281f', core);
  sheet.fill(
    glass,
    0.5 * mm,
    highContrast ? '#f4f8ec' : { down: ['#a0ad93', '#b0bca1', '#b3bfa4', '#aebaa0'] },
  );

  // The glass lies deep, so the bezel shades its top and sides.
  const depth = Math.min(1.5 * mm, glass.height * 0.14);
  const shadow = ['#00000050', '#00000018', '#00000000'];
  sheet.fill({ ...glass, height: depth }, 0, { down: shadow });
  sheet.fill({ ...glass, width: depth }, 0, { across: shadow });
  sheet.fill({ ...glass, x: glass.x + glass.width - depth, width: depth }, 0, {
    across: shadow.toReversed(),
  });
}

function paintStrip(sheet: Painter, strip: Box, mm: number): void {
  sheet.fill(strip, 0, '#aeb4b0');
  sheet.fill({ ...strip, height: 0.7 * mm }, 0, { down: ['#00000060', '#00000000'] });
  for (let cell = 1; cell < FUNCTION_KEYS.length; cell++) {
    const x = Math.round(strip.x + (cell * strip.width) / FUNCTION_KEYS.length);
    sheet.fill({ ...strip, x, width: hairline(mm) }, 0, '#e3e7e3');
  }
}

function paintTemplate(sheet: Painter, card: Box, mm: number): void {
  sheet.fill(lowered(card, 0.4 * mm), 1.6 * mm, '#00000055');
  sheet.fill(card, 1.6 * mm, { down: ['#f3f1e8', '#e2ded1'] });
}

function paintBadge(sheet: Painter, { x, y, width, height }: Box): void {
  const [centre, top] = [x + width / 2, y + height / 2 - width * 0.16];
  const scale = (width * 0.8) / WORDMARK.width;
  sheet.trace(WORDMARK.path, x + width * 0.1, top + width * 0.007, scale, { colour: '#37332a', width: 1.7 });
  sheet.trace(WORDMARK.path, x + width * 0.1, top, scale, { colour: '#f1f0ea', width: 1.7 });
  sheet.letter('1 5 0 0', centre, top + width * 0.2, { size: width * 0.09, colour: '#ebe8dd' });
  sheet.letter('BASIC COMPUTER', centre, top + width * 0.32, { size: width * 0.066, colour: '#ebe8dd' });
}

/** A compact model has its name on the plate, in one line. */
function printName(sheet: Painter, { x, y, width, height }: Box): void {
  const scale = (width * 0.62) / WORDMARK.width;
  const middle = y + height / 2;
  sheet.trace(WORDMARK.path, x, middle - 4 * scale, scale, { colour: '#4b4c45', width: 1.7 });
  sheet.letter('1500', x + width * 0.68, middle, { size: 13 * scale, colour: '#4b4c45', align: 'left' });
}

function printCaption(sheet: Painter, panel: Box, left: number, mm: number): void {
  sheet.fill({ ...inset(panel, 0.5 * mm), y: Math.round(7.6 * mm), height: hairline(mm) }, 0, '#dedacd');
  sheet.letter('NO ROM INSIDE / MEMORY KEPT WHILE OFF', left, 5.3 * mm, {
    size: 1.9 * mm,
    colour: '#e2ded1',
    align: 'left',
  });
}

function printPower(sheet: Painter, mm: number): void {
  sheet.fill(
    { x: 154 * mm, y: Math.round(39.6 * mm), width: 32.9 * mm, height: 2 * hairline(mm) },
    0,
    '#55574f',
  );
  sheet.letter('POWER', 154 * mm, 38.1 * mm, { size: 1.9 * mm, colour: PRINT, align: 'left' });
}
