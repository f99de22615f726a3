/** Which face the computer gets in the room at hand, and where the plotter stands. */
import type { Size } from './box.ts';
import type { Face } from './face.ts';
import { DISPLAY, gridFace, PAD, TALL, WIDE, widthIn } from './grid-models.ts';
import { CASE_MM, scaleToFit, SLIM_MM, slimFace, trueFace } from './scale-models.ts';

export interface Needs {
  readonly room: Size;
  readonly pixelRatio: number;
  readonly isTouch: boolean;
  /** All the keys, at a size to type on; the real case at any size; a direction pad; or just the display. */
  readonly wants: 'keypad' | 'likeness' | 'pad' | 'display';
  /** With blank paper, the plotter shows only in room that the computer has no use for. */
  readonly paper?: 'blank' | 'printed';
}

export interface PlotterPlace {
  /** With the computer in its cradle; the printer alone; or only its pen and slot. */
  readonly kind: 'docked' | 'alone' | 'compact';
  /** Pixels for each millimetre. */
  readonly mm: number;
  /** The pixels above it into which the paper rises. */
  readonly headroom: number;
}

export interface Arrangement {
  readonly face: Face;
  readonly plotter?: PlotterPlace;
}

export const PLOTTER_MM: Readonly<Record<PlotterPlace['kind'], Size>> = {
  docked: { width: 332, height: 112 },
  alone: { width: 134, height: 112 },
  compact: { width: 104, height: 24 },
};
/** Between the plotter and a computer that stands below it. */
export const PLOTTER_GAP = 8;

const MOST_PIXELS_PER_MM = 11;
/** Below these scales the real keys are too small for a finger, or for a mouse. */
const LEAST_PIXELS_PER_MM = { touch: 3.4, mouse: 2.8, docked: 2.7 };
/** The height that a plotter above the computer needs: for its slot with some paper, and for all of it. */
const LEAST_PLOTTER_PIXELS = { compact: 100, unused: 150, alone: 300 };
/** The plotter's height in millimetres, with the paper that shows above it. */
const MM_HIGH = { compact: 46, alone: 124 };

/** In pixels, with the room for its paper. */
export function plotterSize({ kind, mm, headroom }: PlotterPlace): { width: number; height: number } {
  return { width: PLOTTER_MM[kind].width * mm, height: PLOTTER_MM[kind].height * mm + headroom };
}

export function faceFor({ room, pixelRatio, isTouch, wants }: Needs): Face {
  const fitting = (model: Size): number => Math.min(scaleToFit(room, model), MOST_PIXELS_PER_MM);
  if (wants === 'display') return gridFace(DISPLAY, room, pixelRatio);
  if (wants === 'pad') {
    const isSlim = fitting(SLIM_MM) * SLIM_MM.width > 1.45 * widthIn(room, PAD);
    return isSlim ? slimFace(fitting(SLIM_MM), pixelRatio) : gridFace(PAD, room, pixelRatio);
  }
  const mm = fitting(CASE_MM);
  if (wants === 'likeness' || mm >= LEAST_PIXELS_PER_MM[isTouch ? 'touch' : 'mouse'])
    return trueFace(mm, pixelRatio);
  // A row of the tall model has ten keys, and one of the wide fifteen.
  return gridFace(widthIn(room, TALL) / 10 > widthIn(room, WIDE) / 15 ? TALL : WIDE, room, pixelRatio);
}

function above(face: Face, { height: roomHeight }: Size): Arrangement {
  const height = roomHeight - face.height - PLOTTER_GAP;
  const kind = face.kind === 'true' && height >= LEAST_PLOTTER_PIXELS.alone ? 'alone' : 'compact';
  const mostMm = kind === 'alone' ? face.mm : Math.min(face.width / PLOTTER_MM.compact.width, 4.4);
  const mm = Math.min(mostMm, height / MM_HIGH[kind]);
  return { face, plotter: { kind, mm, headroom: height - PLOTTER_MM[kind].height * mm } };
}

/** The plotter shows only where the computer keeps its kind of face beside it. */
export function arrange(needs: Needs): Arrangement {
  const { room, pixelRatio, paper } = needs;
  const face = faceFor(needs);
  if (!paper || face.kind === 'pad' || face.kind === 'display') return { face };
  const spare = room.height - face.height - PLOTTER_GAP;
  if (spare >= LEAST_PLOTTER_PIXELS[face.kind === 'true' ? 'alone' : 'unused']) return above(face, room);
  if (paper === 'blank') return { face };

  const dockedMm = Math.min(scaleToFit(room, PLOTTER_MM.docked), MOST_PIXELS_PER_MM);
  if (face.kind === 'true' && dockedMm >= LEAST_PIXELS_PER_MM.docked) {
    const docked = trueFace(dockedMm, pixelRatio);
    const headroom = 0.7 * (room.height - PLOTTER_MM.docked.height * docked.mm);
    return { face: docked, plotter: { kind: 'docked', mm: docked.mm, headroom } };
  }
  const share = Math.max(LEAST_PLOTTER_PIXELS.compact, 0.3 * room.height) + PLOTTER_GAP;
  const lower = faceFor({ ...needs, room: { ...room, height: room.height - share } });
  return lower.kind === face.kind && lower.width >= 0.9 * face.width ? above(lower, room) : { face };
}
