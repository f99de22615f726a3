/** The liquid crystal in the case: the dots, and the annunciators above them. */
import type { Sprite } from 'pixi.js';
import { ANNUNCIATOR_COLUMNS, LCD_COLUMNS, type Annunciator, type Lcd } from '../../machine/lcd.ts';
import { snap, type Box } from './box.ts';
import { DotsView, type DotsLook } from './dots-view.ts';
import type { Face } from './face.ts';
import { Sheet } from './sheet.ts';
import type { Surface } from './surface.ts';
import { INK } from './tints.ts';

export class LcdView {
  private readonly dots: DotsView;
  private readonly lettering: Sheet;
  private readonly annunciators = new Map<Annunciator | 'battery', Sprite>();

  constructor(surface: Surface, face: Face, look: DotsLook, lcd: Lcd) {
    const glass = snap(face.glass, face.pixelRatio);
    const onCase = snap(face.matrix, face.pixelRatio);
    const matrix = { ...onCase, x: onCase.x - glass.x, y: onCase.y - glass.y };
    surface.place(glass, face.pixelRatio);
    this.dots = new DotsView(surface, glass, [{ from: 0, to: LCD_COLUMNS, box: matrix }], look, lcd.shown);
    this.lettering = new Sheet(glass);
    this.addAnnunciators(matrix, glass.height);
  }

  /** Draws, if anything has changed. */
  show(lcd: Lcd, isOn: boolean): void {
    let marksChanged = false;
    for (const [name, sprite] of this.annunciators) {
      const alpha = (name === 'battery' ? isOn : lcd.annunciators.has(name)) ? 1 : this.dots.unlitAlpha;
      marksChanged ||= sprite.alpha !== alpha;
      sprite.alpha = alpha;
    }
    this.dots.show(lcd.shown, [], marksChanged);
  }

  destroy(): void {
    this.dots.destroy();
    this.lettering.destroy();
  }

  private addAnnunciators(matrix: Box, glassHeight: number): void {
    const { lettering } = this;
    const pitch = matrix.width / LCD_COLUMNS;
    const size = Math.min(pitch * 2.9, glassHeight * 0.17);
    const y = matrix.y - size * 0.95;
    const colour = `rgb(${INK.join()})`;
    const add = (name: Annunciator | 'battery', x: number, width: number): void => {
      const sprite = lettering.part({ x, y: 0, width: Math.ceil(width), height: matrix.y });
      this.annunciators.set(name, this.dots.scene.addChild(sprite));
    };
    let end = 0;
    for (const [name, column] of Object.entries(ANNUNCIATOR_COLUMNS) as [Annunciator, number][]) {
      // DE, G and RAD join up into words.
      const x = Math.ceil(name === 'G' || name === 'RAD' ? end : matrix.x + column * pitch);
      end = x + lettering.letter(name, x, y, { size, colour, align: 'left' });
      add(name, x, end - x);
    }
    const width = Math.round(size * 0.66);
    const battery = { x: matrix.x + matrix.width - width, y: y - width / 2, width, height: width };
    lettering.fill(battery, width / 2, colour);
    add('battery', battery.x, width);
  }
}
