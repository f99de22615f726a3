/** Paints rounded boxes, text and outlines on a canvas, in device pixels. */
import type { Box } from './box.ts';

const FONT = 'Inter';

/** A colour, or an even blend through several. */
export type Paint = string | { readonly down: readonly string[] } | { readonly across: readonly string[] };

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center';
  /** Longer text is set smaller to fit. */
  readonly maxWidth?: number;
}

/** The height of the font's capitals, as a share of its size. */
const CAPITAL_HEIGHT = 0.727;

/** Ends once text can be painted in the page's font, or never will be. */
export function loadFont(): Promise<unknown> {
  return document.fonts.load(`500 1em ${FONT}`).catch(() => undefined);
}

export class Painter {
  constructor(readonly context: CanvasRenderingContext2D) {}

  clear(): void {
    this.context.clearRect(0, 0, this.context.canvas.width, this.context.canvas.height);
  }

  /** @param covered A part that is painted over later, and is left out to save time. */
  fill(box: Box, radius: number, paint: Paint, covered?: Box): void {
    const { context } = this;
    context.fillStyle = typeof paint === 'string' ? paint : this.blend(box, paint);
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, radius);
    if (covered) context.rect(covered.x, covered.y, covered.width, covered.height);
    context.fill('evenodd');
  }

  /** Writes text with the middle of its capitals at `y`, and returns its width. */
  letter(
    text: string,
    x: number,
    y: number,
    { size, colour, align = 'center', maxWidth = Infinity }: Lettering,
  ): number {
    const { context } = this;
    const setSize = (pixels: number): number => {
      context.font = `500 ${Math.round(pixels * 2) / 2}px ${FONT}, sans-serif`;
      return context.measureText(text).width;
    };
    const fullWidth = setSize(size);
    const fitted = Math.min(size, (size * maxWidth) / fullWidth);
    const width = fitted < size ? setSize(fitted) : fullWidth;
    context.fillStyle = colour;
    context.fillText(
      text,
      align === 'left' ? x : x - width / 2,
      Math.round(y + (fitted * CAPITAL_HEIGHT) / 2),
    );
    return width;
  }

  /** Draws SVG path data, whose origin lands on a point and whose units are `scale` pixels. */
  trace(
    path: string,
    x: number,
    y: number,
    scale: number,
    pen: { colour: string; width: number; solid?: boolean },
  ): void {
    const { context } = this;
    const outline = new Path2D(path);
    context.setTransform(scale, 0, 0, scale, x, y);
    context.fillStyle = context.strokeStyle = pen.colour;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = pen.width;
    context.stroke(outline);
    if (pen.solid) context.fill(outline);
    context.resetTransform();
  }

  private blend({ x, y, width, height }: Box, paint: Exclude<Paint, string>): CanvasGradient {
    const [colours, endX, endY] =
      'down' in paint ? [paint.down, x, y + height] : [paint.across, x + width, y];
    const gradient = this.context.createLinearGradient(x, y, endX, endY);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }
}
