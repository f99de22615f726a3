import type { CSSProperties } from 'preact';
import type { Box } from '../view/box.ts';

export function placeAt({ x, y, width, height }: Box): CSSProperties {
  return { left: x, top: y, width, height };
}
