/** The running program's labels, on the strip above the function keys. */
import { Container } from 'pixi.js';
import { FUNCTION_KEYS } from '../../machine/keys.ts';
import { inset, snap, type Box } from './box.ts';
import type { Face } from './face.ts';
import { Sheet } from './sheet.ts';

const LONGEST_LABEL = 14;

export class LabelView {
  /** The labels over their own patch of the case, so that they can be drawn again alone. */
  readonly view = new Container();
  readonly sheet: Sheet;
  private readonly band: Box;
  private readonly mm: number;
  private shown = '';

  constructor({ strip, labelY, mm, pixelRatio }: Face, body: Sheet) {
    this.band = snap({ ...strip, y: labelY - 1.9 * mm, height: 3.8 * mm }, pixelRatio);
    this.mm = mm * pixelRatio;
    this.sheet = new Sheet(this.band);
    const labels = this.sheet.part();
    labels.position.copyFrom(this.band);
    this.view.addChild(body.part(this.band), labels);
  }

  /** Returns whether anything changed. */
  set(labels: readonly string[], chosen: string | undefined): boolean {
    const { sheet, band, mm } = this;
    const wanted = [...labels, chosen].join('\n');
    if (wanted === this.shown) return false;
    this.shown = wanted;
    sheet.clear();
    labels.forEach((label, index) => {
      if (!label) return;
      const width = band.width / FUNCTION_KEYS.length;
      const card = inset({ x: index * width, y: 0, width, height: band.height }, 0.4 * mm, 0);
      const [paper, colour] = label === chosen ? ['#3f342c', '#f4ece3'] : ['#f3f1e8', '#1c1e1a'];
      const text = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
      sheet.fill(card, 0.6 * mm, paper);
      sheet.letter(text, card.x + card.width / 2, band.height / 2, {
        size: 2.7 * mm,
        colour,
        maxWidth: card.width - 0.9 * mm,
      });
    });
    sheet.update();
    return true;
  }
}
