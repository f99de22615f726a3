/** What DEF and a letter type, printed above those keys as on the template that came with the machine. */
import { Container } from 'pixi.js';
import type { Guide } from '../../machine/guide.ts';
import { snap, type Box } from './box.ts';
import type { Face } from './face.ts';
import { Sheet } from './sheet.ts';

const TEMPLATE_INK = '#1d3f66';

export class TemplateView {
  /** The words over their own patches of the case, so that they can be drawn again alone. */
  readonly view = new Container();
  readonly sheet: Sheet;
  /** The strip above each letter, on the sheet. */
  private readonly bands: (readonly [name: keyof Guide['defLabels'], band: Box])[];
  private readonly mm: number;
  private shown = '{}';

  constructor({ keys, mm, pixelRatio }: Face, body: Sheet) {
    const letters = keys.filter(({ key }) => /^[A-Z]$/.test(key.name));
    const onCase = letters.map(({ key, opening, target }) => {
      const band = { ...target, y: opening.y - 2.7 * mm, height: 2.5 * mm };
      return [key.name, snap(band, pixelRatio)] as const;
    });
    const top = Math.min(...onCase.map(([, { y }]) => y));
    const reach = (end: (band: Box) => number): number => Math.max(1, ...onCase.map(([, band]) => end(band)));
    this.mm = mm * pixelRatio;
    this.sheet = new Sheet({
      width: reach(({ x, width }) => x + width),
      height: reach(({ y, height }) => y + height - top),
    });
    this.bands = onCase.map(([name, band]) => [name, { ...band, y: band.y - top }]);
    for (const [, band] of onCase) {
      const words = this.sheet.part({ ...band, y: band.y - top });
      words.y = band.y;
      this.view.addChild(body.part(band), words);
    }
  }

  /** Returns whether anything changed. */
  set(labels: Guide['defLabels']): boolean {
    const { sheet, mm } = this;
    const wanted = JSON.stringify(labels);
    if (wanted === this.shown) return false;
    this.shown = wanted;
    sheet.clear();
    for (const [name, { x, y, width, height }] of this.bands) {
      const lettering = { size: 2.3 * mm, colour: TEMPLATE_INK, maxWidth: width - 0.7 * mm };
      sheet.letter(labels[name] ?? '', x + width / 2, y + height / 2, lettering);
    }
    sheet.update();
    return true;
  }
}
