/**
 * A texture that we paint once and then show in parts, as pixi sprites. Built from pixi's Graphics
 * and Text objects instead, the computer takes several times as long to appear.
 */
import { Rectangle, Sprite, Texture } from 'pixi.js';
import type { Box, Size } from './box.ts';
import { Painter } from './painter.ts';
import { SpriteSource } from './sprite-renderer.ts';

export class Sheet extends Painter {
  private readonly source: SpriteSource;
  private readonly textures: Texture[] = [];

  constructor({ width, height }: Size) {
    const source = new SpriteSource({ width, height, scaleMode: 'nearest' });
    super(source.context2D);
    this.source = source;
  }

  /** A sprite of one part, placed where that part lies on the sheet. */
  part(
    { x, y, width, height }: Box = { x: 0, y: 0, width: this.source.width, height: this.source.height },
  ): Sprite {
    const texture = new Texture({ source: this.source, frame: new Rectangle(x, y, width, height) });
    this.textures.push(texture);
    return new Sprite({ texture, x, y });
  }

  /** Call after painting on a sheet that has been shown. */
  update(): void {
    this.source.update();
  }

  destroy(): void {
    for (const texture of this.textures) texture.destroy();
    this.source.destroy();
  }
}
