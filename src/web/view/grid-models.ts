/** The compact models, whose keys lie in a grid that is as large as a small screen allows. */
import { ARROW_KEYS, FUNCTION_KEYS, keyNamed, type Key } from '../../machine/keys.ts';
import { inset, type Box, type Size } from './box.ts';
import { matrixOn, matrixWidthIn, type Face, type Head, type PlacedKey } from './face.ts';

/** Lengths are shares of the face's width. */
export interface Grid {
  readonly kind: Face['kind'];
  /** Key names; `NAME:2` is twice as wide as the rest, and `_` is a gap. The first row has the function keys. */
  readonly rows: readonly string[];
  /** If there is no room for the least height, the whole face gets smaller, so that it is never squashed. */
  readonly rowHeight: { readonly least: number; readonly most: number };
  /** The first row also holds the labels. */
  readonly firstRowHeight: { readonly least: number; readonly most: number };
  /** Below the first row, so that a thumb which misses Up presses no function key. */
  readonly gap?: number;
  readonly lcdWidth: number;
  readonly mostPixelsWide: number;
}

const FUNCTION_ROW = 'F1 F2 F3 F4 F5 F6';
export const TALL: Grid = {
  kind: 'tall',
  rowHeight: { least: 0.076, most: 0.13 },
  firstRowHeight: { least: 0.125, most: 0.175 },
  lcdWidth: 1,
  mostPixelsWide: 560,
  rows: [
    FUNCTION_ROW,
    'DEF SHIFT SML BANK RCL MODE OFF ON',
    'Q W E R T Y U I O P',
    '_:0.5 A S D F G H J K L _:0.5',
    '_:0.5 Z X C V B N M ( ) _:0.5',
    '7 8 9 / _ UP CL',
    '4 5 6 * LEFT DOWN RIGHT',
    '1 2 3 - SPACE:3',
    '0 . = + ENTER:3',
  ],
};
export const WIDE: Grid = {
  kind: 'wide',
  rowHeight: { least: 0.054, most: 0.075 },
  firstRowHeight: { least: 0.076, most: 0.105 },
  lcdWidth: 0.76,
  mostPixelsWide: 760,
  rows: [
    'DEF:1.2 F1:1.7 F2:1.7 F3:1.7 F4:1.7 F5:1.7 F6:1.7 SHIFT:1.2 OFF:1.2 ON:1.2',
    'Q W E R T Y U I O P 7 8 9 / CL',
    '_:0.3 A S D F G H J K L _:0.7 4 5 6 * MODE',
    '_:0.7 Z X C V B N M ( ) _:0.3 1 2 3 - LEFT',
    'SML BANK RCL SPACE:2.5 DOWN UP ENTER:2.5 0 . = + RIGHT',
  ],
};
export const PAD: Grid = {
  ...TALL,
  kind: 'pad',
  rowHeight: { least: 0.14, most: 0.22 },
  firstRowHeight: { least: 0.12, most: 0.15 },
  gap: 0.04,
  mostPixelsWide: 480,
  rows: [FUNCTION_ROW, '_:1.2 UP _:1.2', '_:0.2 LEFT DOWN RIGHT _:0.2'],
};
export const DISPLAY: Grid = { ...TALL, kind: 'display', rows: [FUNCTION_ROW] };

const MARGIN = 0.0115;
/** The upper panel at its tallest, and the margin below the keys. */
const headShare = ({ lcdWidth }: Grid): number => 0.11 * Math.min(lcdWidth, 0.92) + 6 * MARGIN;

function heightAt(grid: Grid, end: 'least' | 'most'): number {
  return (
    headShare(grid) +
    (grid.gap ?? 0) +
    grid.firstRowHeight[end] +
    (grid.rows.length - 1) * grid.rowHeight[end]
  );
}

export function widthIn(room: Size, grid: Grid): number {
  return Math.min(room.width, grid.mostPixelsWide, room.height / heightAt(grid, 'least'));
}

/** The upper panel, with an LCD as wide as whole pixels allow. */
function gridHead(width: number, { lcdWidth }: Grid, pixelRatio: number): Head {
  const margin = width * MARGIN;
  const matrixWidth = matrixWidthIn(Math.min(width * lcdWidth, width - 6.5 * margin), pixelRatio);
  const glassWidth = Math.min(matrixWidth + 4 * margin, width - 4.4 * margin);
  const glass = {
    x: (width - glassWidth) / 2,
    y: 2.6 * margin,
    width: glassWidth,
    height: matrixWidth * 0.11,
  };
  return {
    glass,
    matrix: matrixOn(glass, matrixWidth, pixelRatio),
    bezel: inset(glass, -0.8 * margin),
    panel: {
      x: 0.7 * margin,
      y: 0.7 * margin,
      width: width - 1.4 * margin,
      height: glass.height + 3.7 * margin,
    },
  };
}

export function gridFace(grid: Grid, room: Size, pixelRatio: number): Face {
  const { kind, rows } = grid;
  const width = widthIn(room, grid);
  const margin = width * MARGIN;
  const head = gridHead(width, grid, pixelRatio);
  const [least, most] = [heightAt(grid, 'least'), heightAt(grid, 'most')];
  const ease = Math.min(1, (room.height / width - least) / (most - least));
  const eased = (range: Grid['rowHeight']): number =>
    width * (range.least + ease * (range.most - range.least));
  const [firstHeight, otherHeight] = [eased(grid.firstRowHeight), eased(grid.rowHeight)];
  const top = head.panel.y + head.panel.height + 1;
  const topOfRow = (index: number): number =>
    top + (index && firstHeight + (grid.gap ?? 0) * width + (index - 1) * otherHeight);
  const isPad = kind === 'pad';
  const mm = Math.min(firstHeight / (isPad ? 10.5 : 12), width / 82, isPad ? Infinity : otherHeight / 8);

  const keys = rows.flatMap((row, index) => {
    const [y, height] = [topOfRow(index), index === 0 ? firstHeight : otherHeight];
    const legendRoom = mm * (index === 0 ? (isPad ? 4.6 : 6.4) : isPad ? 1.2 : 2.6);
    return placeRow(row, { x: margin, y, width: width - 2 * margin, height }).map(({ key, target }) => {
      const side = Math.max(0.45 * mm, Math.min(target.width * 0.09, (isPad && index > 0 ? 0.9 : 2) * mm));
      const opening = { ...inset(target, side), y: y + legendRoom, height: height - legendRoom - 0.7 * mm };
      return { key, target, opening, arrow: ARROW_KEYS.find((name) => isPad && name === key.name) };
    });
  });
  const { target: firstCell } = keys.find(({ key }) => key.name === 'F1') as PlacedKey;
  return {
    ...{ ...head, kind, mm, pixelRatio, width, keys },
    height: topOfRow(rows.length) + margin,
    strip: { ...firstCell, width: firstCell.width * FUNCTION_KEYS.length },
    badge: isPad
      ? { x: width * 0.06, y: topOfRow(1), width: width * 0.25, height: otherHeight * 0.8 }
      : undefined,
    labelY: top + 2.1 * mm,
  };
}

function placeRow(row: string, band: Box): { key: Key; target: Box }[] {
  const cells = row.split(' ').map((cell) => {
    const [name = '_', share = '1'] = cell.split(':');
    return { name, share: Number(share) };
  });
  const unit = band.width / cells.reduce((total, { share }) => total + share, 0);
  let { x } = band;
  return cells.flatMap(({ name, share }) => {
    const target = { ...band, x, width: share * unit };
    x += target.width;
    return name === '_' ? [] : [{ key: keyNamed(name), target }];
  });
}
