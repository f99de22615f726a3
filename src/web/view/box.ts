/** Rectangles. */

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}
export type Size = Pick<Box, 'width' | 'height'>;

export function inset({ x, y, width, height }: Box, dx: number, dy = dx): Box {
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy };
}

export function scaled({ x, y, width, height }: Box, factor: number): Box {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

export function distanceTo({ x, y, width, height }: Box, pointX: number, pointY: number): number {
  return Math.hypot(
    Math.max(x - pointX, 0, pointX - x - width),
    Math.max(y - pointY, 0, pointY - y - height),
  );
}

export function contains(box: Box, x: number, y: number): boolean {
  return distanceTo(box, x, y) === 0;
}

/** A box of CSS pixels as whole device pixels. */
export function snap(box: Box, pixelRatio: number): Box {
  const { x, y, width, height } = scaled(box, pixelRatio);
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(width), height: Math.round(height) };
}

export function lowered(box: Box, dy: number): Box {
  return { ...box, y: box.y + dy };
}
