/** The LCD's dots, at any size: on whole device pixels, with their shadows, gaps and fading. */
import { Container } from 'pixi.js';
import type { Tint } from '../../machine/guide.ts';
import { LCD_COLUMNS, LCD_ROWS } from '../../machine/lcd.ts';
import type { Box, Size } from './box.ts';
import { Sheet } from './sheet.ts';
import type { Surface } from './surface.ts';
import { INK, TINTS } from './tints.ts';

const INK_PIXEL = new Uint32Array(Uint8Array.of(...INK, 0).buffer)[0] as number;
const UNLIT_ALPHA = 0.07;
const SHADOW_ALPHA = 0.13;
const LONGEST_SHADOW_PIXELS = 4;
/** A dot goes most of the way at once, so that a key shows in its own frame, and then settles. */
const FADE = [0.7, 0.85, 1];
/** Longer than a frame of a moving picture, which then needs no extra frames for its fading. */
const FADE_STEP_MS = 50;
/** Each frame costs CPU while idle, so a change as small as a cursor or a clock's digit does not fade. */
const SMALL_CHANGE_COLUMNS = 6;

export interface DotsLook {
  readonly highContrast: boolean;
  /** Whether the dots fade, or switch at once. */
  readonly fades: boolean;
}

/** The LCD's columns from `from` up to `to`, and where they lie on the surface. */
export interface DotRun {
  readonly from: number;
  readonly to: number;
  readonly box: Box;
  readonly alpha?: number;
}

export class DotsView {
  /** What is added to it shows above the dots. */
  readonly scene = new Container();
  readonly unlitAlpha: number;
  /** One pixel for each dot, whose alpha is its darkness. */
  private readonly image = new ImageData(LCD_COLUMNS, LCD_ROWS);
  private readonly dots = new Sheet(this.image);
  private readonly gaps: Sheet;
  private readonly shown: Uint8Array;
  /** For each dot, how many steps of its fade are still to come. */
  private readonly stepsLeft = new Uint8Array(LCD_COLUMNS * LCD_ROWS);
  private tints: readonly Tint[] = [];
  private fadeTimer: number | undefined;

  constructor(
    private readonly surface: Surface,
    size: Size,
    private readonly runs: readonly DotRun[],
    private readonly look: DotsLook,
    columns: Uint8Array,
  ) {
    this.gaps = new Sheet(size);
    this.unlitAlpha = look.highContrast ? 0 : UNLIT_ALPHA;
    this.shown = columns.slice();
    for (const run of runs) this.addRun(run);
  }

  /** Draws what has changed, or else all of the scene. */
  show(columns: Uint8Array, tints: readonly Tint[], isWhole: boolean): void {
    const flips = columns.map((column, x) => column ^ (this.shown[x] ?? 0));
    const width = flips.filter(Boolean).length;
    const hasChanged = isWhole || width > 0 || (tints !== this.tints && tints.length + this.tints.length > 0);
    this.shown.set(columns);
    this.tints = tints;
    if (this.look.fades && width > SMALL_CHANGE_COLUMNS) this.startFading(flips);
    if (hasChanged) this.paint(isWhole);
  }

  destroy(): void {
    clearTimeout(this.fadeTimer);
    this.scene.destroy({ children: true });
    this.dots.destroy();
    this.gaps.destroy();
  }

  private startFading(flips: Uint8Array): void {
    const steps = FADE.length - 1;
    flips.forEach((flipped, x) => {
      for (let y = 0; y < LCD_ROWS; y++) if ((flipped >> y) & 1) this.stepsLeft[y * LCD_COLUMNS + x] = steps;
    });
  }

  private paint(isWhole = false): void {
    const { image, shown, stepsLeft, unlitAlpha } = this;
    const { data } = image;
    const pixels = new Uint32Array(data.buffer);
    const before = pixels.slice();
    let isFading = false;
    pixels.fill(INK_PIXEL);
    for (let dot = 0; dot < stepsLeft.length; dot++) {
      const steps = stepsLeft[dot] as number;
      const isLit = ((shown[dot % LCD_COLUMNS] as number) >> Math.floor(dot / LCD_COLUMNS)) & 1;
      const progress = FADE[FADE.length - 1 - steps] as number;
      data[dot * 4 + 3] = 255 * (unlitAlpha + (isLit ? progress : 1 - progress) * (1 - unlitAlpha));
      if (steps === 0) continue;
      stepsLeft[dot] = steps - 1;
      isFading = true;
    }
    for (const { x, y, colour } of this.tints) data.set([...TINTS[colour], 255], (y * LCD_COLUMNS + x) * 4);

    let [first, last] = [LCD_COLUMNS, -1];
    for (let dot = 0; dot < pixels.length; dot++) {
      if (pixels[dot] === before[dot]) continue;
      first = Math.min(first, dot % LCD_COLUMNS);
      last = Math.max(last, dot % LCD_COLUMNS);
    }
    this.dots.context.putImageData(this.image, 0, 0);
    this.dots.update();
    if (isWhole) this.surface.draw(this.scene);
    else this.drawColumns(first, last);
    clearTimeout(this.fadeTimer);
    if (isFading) this.fadeTimer = window.setTimeout(() => this.paint(), FADE_STEP_MS);
  }

  private drawColumns(first: number, last: number): void {
    const edges = this.runs
      .filter(({ from, to }) => first < to && last >= from)
      .flatMap(({ from, to, box }) =>
        // A dot's shadow falls into the next column.
        [Math.max(first, from), Math.min(last + 1, to) + 1].map(
          (x) => box.x + ((x - from) * box.width) / (to - from),
        ),
      );
    if (edges.length > 0)
      this.surface.drawBetween(this.scene, Math.floor(Math.min(...edges)), Math.ceil(Math.max(...edges)));
  }

  /** The gaps are rubbed out of the dots. One that should be under a pixel wide is a fainter pixel. */
  private addRun({ from, to, box, alpha = 1 }: DotRun): void {
    const { x, y, width, height } = box;
    const [pitchX, pitchY] = [width / (to - from), height / LCD_ROWS];
    const addDots = (offset: number, alpha: number): void => {
      const dots = this.dots.part({ x: from, y: 0, width: to - from, height: LCD_ROWS });
      this.scene.addChild(Object.assign(dots, { x: x + offset, y: y + offset, width, height, alpha }));
    };
    if (!this.look.highContrast)
      addDots(Math.min(Math.round(pitchX * 0.3), LONGEST_SHADOW_PIXELS), alpha * SHADOW_ALPHA);
    addDots(0, alpha);

    const gap = Math.max(1, Math.floor(pitchX * 0.08));
    const { context } = this.gaps;
    for (let column = 1; column <= to - from; column++)
      context.fillRect(x + Math.round(column * pitchX) - gap, y, gap, height);
    for (let row = 1; row <= LCD_ROWS; row++) context.fillRect(x, y + row * pitchY - gap, width, gap);
    const gaps = this.scene.addChild(this.gaps.part(box));
    gaps.blendMode = 'erase';
    gaps.alpha = Math.min(0.7, (pitchX - 1) * 0.14);
  }
}
