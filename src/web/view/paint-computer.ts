/** The whole computer on a plain canvas, switched off. */
import { snap } from './box.ts';
import { paintCase } from './case-art.ts';
import type { Face } from './face.ts';
import { paintKey } from './key-art.ts';
import { Painter } from './painter.ts';

export function paintComputer(canvas: HTMLCanvasElement, face: Face): void {
  const { width, height } = snap({ x: 0, y: 0, ...face }, face.pixelRatio);
  Object.assign(canvas, { width, height });
  const painter = new Painter(canvas.getContext('2d') as CanvasRenderingContext2D);
  paintCase(painter, face, matchMedia('(prefers-contrast: more)').matches);
  for (const key of face.keys) paintKey(key, face, painter, painter);
}
