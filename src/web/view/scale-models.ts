/** The faces that are drawn to scale, in millimetres: the real case, and a slim model with a direction pad. */
import { isFunctionKey, keyNamed, KEYS, type ArrowKey, type Key } from '../../machine/keys.ts';
import { inset, scaled, type Box, type Size } from './box.ts';
import { matrixOn, matrixWidthIn, type Face, type PlacedKey } from './face.ts';

export const CASE_MM: Size = { width: 195, height: 86 };
export const SLIM_MM: Size = { width: 204, height: 52 };
/** Dots are whole pixels, so the glass is cut to fit them, and the case shrinks a little if they are few. */
const MATRIX_MM = { least: 94, most: 124, margin: 3.6, centre: 80.7 };
const LEAST_SHARE = 0.94;
const SLIM_SHIFT_MM = -7.5;
const PAD = { x: 175, y: 26, width: 17.6, height: 15.4 };
const PAD_STEPS: Record<ArrowKey, [number, number]> = {
  UP: [0, -1],
  DOWN: [0, 1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

export function scaleToFit(room: Size, model: Size): number {
  return Math.min(room.width / model.width, room.height / model.height);
}

/** The least scale at which the real case has a matrix of this width. The last digit allows for rounding. */
export const scaleForMatrix = (width: number): number => width / MATRIX_MM.most + 1e-6;

/** The least scale that has dots as large as this one. */
export const wholeDotsScale = (mm: number, pixelRatio: number): number =>
  Math.min(mm, scaleForMatrix(matrixWidthIn(MATRIX_MM.most * mm, pixelRatio)));

const centred = (x: number, y: number, width: number, height: number): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function placed(key: Key, mm: number, shiftMm: number): PlacedKey {
  const opening = scaled(centred(key.x + shiftMm, key.y, key.width, key.height), mm);
  return { key, opening, target: inset(opening, -1.6 * mm, opening.height / 2 - 4.75 * mm) };
}

/** The display and the function keys' strip, which both models have alike. */
function upperPart(
  size: Size,
  mostMm: number,
  pixelRatio: number,
  shiftMm: number,
): Omit<Face, 'kind' | 'panel' | 'badge' | 'keys'> {
  const matrixWidth = matrixWidthIn((MATRIX_MM.most + shiftMm / 2) * mostMm, pixelRatio);
  const mm = Math.max(mostMm * LEAST_SHARE, Math.min(mostMm, matrixWidth / MATRIX_MM.least));
  const glassMm = centred(MATRIX_MM.centre + shiftMm, 18.3, matrixWidth / mm + 2 * MATRIX_MM.margin, 12.6);
  const glass = scaled(glassMm, mm);
  return {
    ...{ mm, pixelRatio, glass, width: size.width * mm, height: size.height * mm, labelY: 29.3 * mm },
    matrix: matrixOn(glass, matrixWidth, pixelRatio),
    bezel: scaled(inset(glassMm, -3.3, -2.1), mm),
    strip: scaled({ x: 29.6 + shiftMm, y: 26.7, width: 97.4, height: 13.8 }, mm),
  };
}

export function trueFace(mostMm: number, pixelRatio: number): Face {
  const upper = upperPart(CASE_MM, mostMm, pixelRatio, 0);
  const { mm } = upper;
  return {
    ...upper,
    kind: 'true',
    panel: scaled({ x: 1.5, y: 2.2, width: 192, height: 27.4 }, mm),
    badge: scaled({ x: 154, y: 11, width: 33, height: 14 }, mm),
    keys: KEYS.map((key) => placed(key, mm, 0)),
  };
}

export function slimFace(mostMm: number, pixelRatio: number): Face {
  const upper = upperPart(SLIM_MM, mostMm, pixelRatio, SLIM_SHIFT_MM);
  const { mm } = upper;
  const arrows = Object.entries(PAD_STEPS).map(([name, [dx, dy]]) => {
    const target = scaled(
      centred(PAD.x + dx * PAD.width, PAD.y + dy * PAD.height, PAD.width, PAD.height),
      mm,
    );
    return { key: keyNamed(name), arrow: name as ArrowKey, target, opening: inset(target, 0.2 * mm) };
  });
  return {
    ...upper,
    kind: 'pad',
    panel: scaled({ x: 1.5, y: 2.2, width: 143.4, height: 27.4 }, mm),
    badge: scaled({ x: 57, y: 43, width: 27, height: 5 }, mm),
    keys: [
      ...KEYS.filter(({ name }) => isFunctionKey(name)).map((key) => placed(key, mm, SLIM_SHIFT_MM)),
      ...arrows,
    ],
  };
}
