/** A canvas with a pixi renderer that draws only when told to. Its coordinates are device pixels. */
import { Container } from 'pixi.js';
import type { Box } from './box.ts';
import { SpriteRenderer } from './sprite-renderer.ts';

export class Surface {
  private readonly renderer = new SpriteRenderer();
  /** The renderer keeps buffers for each root that it has ever drawn, so there is just one. */
  private readonly stage = new Container();

  static async create(): Promise<Surface> {
    const surface = new Surface();
    await surface.renderer.init({ backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    return surface;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Sizes the canvas, and places it in its parent. */
  place({ x, y, width, height }: Box, pixelRatio: number): void {
    this.renderer.resize(width, height);
    const css = (pixels: number): string => `${pixels / pixelRatio}px`;
    Object.assign(this.canvas.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
  }

  draw(part: Container): void {
    this.render(part, true);
  }

  /** Draws anew between two edges and leaves the rest, which costs only as much as that strip. */
  drawBetween(part: Container, left: number, right: number): void {
    const context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(left, 0, right - left, this.canvas.height);
    context.clip();
    this.draw(part);
    context.restore();
  }

  /** Draws on top of what is there, which costs only as much as the part. */
  drawOver(part: Container): void {
    this.render(part, false);
  }

  private render(part: Container, clear: boolean): void {
    if (part.parent !== this.stage) this.stage.removeChildren();
    if (!part.parent) this.stage.addChild(part);
    this.renderer.render({ container: this.stage, clear });
  }
}
