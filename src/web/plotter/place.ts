/** How much of the plotter shows in the room at hand, and at what scale. */
import type { Size } from '../view/box.ts';
import { DOCK_MM, type Layout } from '../view/layout.ts';

export interface PlotterPlace {
  /** With the computer in its cradle; the printer alone; or only its pen and slot. */
  readonly kind: 'docked' | 'alone' | 'compact';
  /** Pixels for each millimetre. */
  readonly mm: number;
}

export const PLOTTER_MM: Readonly<Record<PlotterPlace['kind'], Size>> = {
  docked: DOCK_MM,
  alone: { width: 134, height: 112 },
  compact: { width: 104, height: 24 },
};
/** The plotter's height in millimetres, with the least paper that shows above it. */
const MM_HIGH = { compact: 46, alone: 124 };
/** Below this height, the whole printer would leave its paper too small. */
const LEAST_PIXELS_ALONE = 360;

export function plotterPlaceIn({ width, height }: Size, { face, isDocked }: Layout): PlotterPlace {
  if (isDocked) return { kind: 'docked', mm: face.mm };
  const kind = face.kind === 'true' && height >= LEAST_PIXELS_ALONE ? 'alone' : 'compact';
  return { kind, mm: Math.min(face.mm, width / PLOTTER_MM[kind].width, height / MM_HIGH[kind]) };
}
