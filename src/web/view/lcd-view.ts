/** The liquid crystal: dots on whole device pixels that cast a shadow and fade, and the annunciators. */
import { Container, type Sprite } from 'pixi.js';
import { ANNUNCIATOR_COLUMNS, LCD_COLUMNS, LCD_ROWS, type Annunciator, type Lcd } from '../../machine/lcd.ts';
import { snap, type Box } from './box.ts';
import type { Face } from './face.ts';
import { Sheet } from './sheet.ts';
import type { Surface } from './surface.ts';

const INK = [20, 26, 22];
const UNLIT_ALPHA = 0.07;
const SHADOW_ALPHA = 0.13;
/** A dot goes most of the way at once, so that a key shows in its own frame, and then settles. */
const FADE = [0.7, 0.85, 1];
/** Longer than a frame of a moving picture, which then needs no extra frames for its fading. */
const FADE_STEP_MS = 50;
/** Each frame costs CPU while idle, so a change as small as a cursor or a clock's digit does not fade. */
const SMALL_CHANGE_COLUMNS = 6;

export interface Look {
  readonly face: Face;
  readonly highContrast: boolean;
  /** Whether the dots fade, or switch at once. */
  readonly fades: boolean;
}

export class LcdView {
  /** One pixel for each dot, whose alpha is its darkness. */
  private readonly image = new ImageData(LCD_COLUMNS, LCD_ROWS);
  private readonly dots = new Sheet(this.image);
  /** The annunciators, and the gaps between the dots. */
  private readonly mask: Sheet;
  private readonly scene = new Container();
  private readonly annunciators = new Map<Annunciator | 'battery', Sprite>();
  private readonly matrix: Box;
  private readonly unlitAlpha: number;
  private readonly fades: boolean;
  private readonly shown = new Uint8Array(LCD_COLUMNS);
  /** For each dot, how many steps of its fade are still to come. */
  private readonly stepsLeft = new Uint8Array(LCD_COLUMNS * LCD_ROWS);
  private fadeTimer: number | undefined;

  constructor(
    private readonly surface: Surface,
    { face, highContrast, fades }: Look,
    lcd: Lcd,
  ) {
    const glass = snap(face.glass, face.pixelRatio);
    const onCase = snap(face.matrix, face.pixelRatio);
    const matrix = (this.matrix = { ...onCase, x: onCase.x - glass.x, y: onCase.y - glass.y });
    surface.place(glass, face.pixelRatio);
    this.mask = new Sheet(glass);
    this.unlitAlpha = highContrast ? 0 : UNLIT_ALPHA;
    this.fades = fades;
    this.shown.set(lcd.shown);
    for (let at = 0; at < this.image.data.length; at += 4) this.image.data.set(INK, at);

    const offset = Math.round((matrix.width / LCD_COLUMNS) * 0.3);
    if (!highContrast) this.addDots({ ...matrix, x: matrix.x + offset, y: matrix.y + offset }, SHADOW_ALPHA);
    this.addDots(matrix, 1);
    this.addGaps(matrix);
    this.addAnnunciators(matrix, glass.height);
  }

  /** Draws, if anything has changed. */
  show(lcd: Lcd, isOn: boolean): void {
    let marksChanged = false;
    for (const [name, sprite] of this.annunciators) {
      const alpha = (name === 'battery' ? isOn : lcd.annunciators.has(name)) ? 1 : this.unlitAlpha;
      marksChanged ||= sprite.alpha !== alpha;
      sprite.alpha = alpha;
    }
    const flips = lcd.shown.map((column, x) => column ^ (this.shown[x] ?? 0));
    const width = flips.filter(Boolean).length;
    this.shown.set(lcd.shown);
    if (this.fades && width > SMALL_CHANGE_COLUMNS) this.startFading(flips);
    if (marksChanged || width > 0) this.paint(marksChanged);
  }

  destroy(): void {
    clearTimeout(this.fadeTimer);
    this.scene.destroy({ children: true });
    this.dots.destroy();
    this.mask.destroy();
  }

  private startFading(flips: Uint8Array): void {
    const steps = FADE.length - 1;
    flips.forEach((flipped, x) => {
      for (let y = 0; y < LCD_ROWS; y++) if ((flipped >> y) & 1) this.stepsLeft[y * LCD_COLUMNS + x] = steps;
    });
  }

  private paint(isWhole = false): void {
    const { image, matrix } = this;
    let isFading = false;
    let [first, last] = [LCD_COLUMNS, 0];
    this.stepsLeft.forEach((stepsLeft, dot) => {
      const column = dot % LCD_COLUMNS;
      const isLit = ((this.shown[column] ?? 0) >> Math.floor(dot / LCD_COLUMNS)) & 1;
      const progress = FADE[FADE.length - 1 - stepsLeft] ?? 1;
      const darkness = isLit ? progress : 1 - progress;
      const alpha = Math.round(255 * (this.unlitAlpha + darkness * (1 - this.unlitAlpha)));
      if (alpha !== image.data[dot * 4 + 3])
        [first, last] = [Math.min(first, column), Math.max(last, column)];
      image.data[dot * 4 + 3] = alpha;
      if (stepsLeft > 0) this.stepsLeft[dot] = stepsLeft - 1;
      isFading ||= stepsLeft > 0;
    });
    this.dots.context.putImageData(image, 0, 0);
    this.dots.update();
    const edgeOf = (column: number): number => Math.round(matrix.x + (column * matrix.width) / LCD_COLUMNS);
    if (isWhole) this.surface.draw(this.scene);
    // A dot's shadow falls into the next column.
    else if (first <= last) this.surface.drawBetween(this.scene, edgeOf(first), edgeOf(last + 2));
    clearTimeout(this.fadeTimer);
    if (isFading) this.fadeTimer = window.setTimeout(() => this.paint(), FADE_STEP_MS);
  }

  private addDots(box: Box, alpha: number): void {
    this.scene.addChild(Object.assign(this.dots.part(), box, { alpha }));
  }

  /** The gaps are rubbed out of the dots. One that should be under a pixel wide is a fainter pixel. */
  private addGaps(matrix: Box): void {
    const { x, y, width, height } = matrix;
    const [pitchX, pitchY] = [width / LCD_COLUMNS, height / LCD_ROWS];
    const gap = Math.max(1, Math.floor(pitchX * 0.14));
    const { context } = this.mask;
    for (let column = 1; column <= LCD_COLUMNS; column++)
      context.fillRect(x + column * pitchX - gap, y, gap, height);
    for (let row = 1; row <= LCD_ROWS; row++) context.fillRect(x, y + row * pitchY - gap, width, gap);
    const gaps = this.scene.addChild(this.mask.part(matrix));
    gaps.blendMode = 'erase';
    gaps.alpha = Math.min(0.8, (pitchX - 1) * 0.14);
  }

  private addAnnunciators(matrix: Box, glassHeight: number): void {
    const pitch = matrix.width / LCD_COLUMNS;
    const size = Math.min(pitch * 2.9, glassHeight * 0.17);
    const y = matrix.y - size * 0.95;
    const colour = `rgb(${INK.join()})`;
    const add = (name: Annunciator | 'battery', x: number, width: number): void => {
      const sprite = this.mask.part({ x, y: 0, width: Math.ceil(width), height: matrix.y });
      this.annunciators.set(name, this.scene.addChild(sprite));
    };
    let end = 0;
    for (const [name, column] of Object.entries(ANNUNCIATOR_COLUMNS) as [Annunciator, number][]) {
      // DE, G and RAD join up into words.
      const x = Math.ceil(name === 'G' || name === 'RAD' ? end : matrix.x + column * pitch);
      end = x + this.mask.letter(name, x, y, { size, colour, align: 'left' });
      add(name, x, end - x);
    }
    const width = Math.round(size * 0.66);
    const battery = { x: matrix.x + matrix.width - width, y: y - width / 2, width, height: width };
    this.mask.fill(battery, width / 2, colour);
    add('battery', battery.x, width);
  }
}
