/** The computer on screen, as one face shows it: the case on one canvas, the LCD on a small one above. */
import { Container } from 'pixi.js';
import type { Machine } from '../../machine/machine.ts';
import { snap } from './box.ts';
import { paintCase } from './case-art.ts';
import type { DotsLook } from './dots-view.ts';
import type { Face } from './face.ts';
import { KeyView } from './key-view.ts';
import { LabelView } from './label-view.ts';
import { LcdView } from './lcd-view.ts';
import { TemplateView } from './template-view.ts';
import { loadFont } from './painter.ts';
import { Sheet } from './sheet.ts';
import { Surface } from './surface.ts';

export interface Surfaces {
  readonly body: Surface;
  readonly glass: Surface;
}

/** Ready once the font that is painted on them has loaded too. */
export async function createSurfaces(): Promise<Surfaces> {
  const [body, glass] = await Promise.all([Surface.create(), Surface.create(), loadFont()]);
  return { body, glass };
}

export class DeviceView {
  private readonly sheets: Sheet[];
  private readonly keys: KeyView[];
  private readonly labels: LabelView;
  private readonly template: TemplateView;
  private readonly lcd: LcdView;

  constructor(
    private readonly surfaces: Surfaces,
    face: Face,
    look: DotsLook,
    machine: Machine,
  ) {
    const whole = snap({ x: 0, y: 0, width: face.width, height: face.height }, face.pixelRatio);
    const [body, caps] = [new Sheet(whole), new Sheet(whole)];
    paintCase(body, face, look.highContrast);
    this.keys = face.keys.map((key) => new KeyView(key, face, body, caps));
    this.labels = new LabelView(face, body);
    this.template = new TemplateView(face, body);
    this.lcd = new LcdView(surfaces.glass, face, look, machine.device.lcd);
    this.sheets = [body, caps, this.labels.sheet, this.template.sheet];

    const atRest = new Container({ children: [body.part(), caps.part()] });
    surfaces.body.place(whole, face.pixelRatio);
    surfaces.body.draw(atRest);
    atRest.destroy({ children: true });
    this.show(machine);
  }

  /** Draws what has changed. */
  show({ device: { lcd, guide, keypad }, isOn }: Machine): void {
    const { body } = this.surfaces;
    this.lcd.show(lcd, isOn);
    if (this.labels.set((isOn && guide.labels[keypad.bank]) || [], guide.chosenLabel))
      body.drawOver(this.labels.view);
    if (this.template.set(guide.defLabels)) body.drawOver(this.template.view);
    for (const key of this.keys) {
      if (key.isDown === keypad.held.has(key.name)) continue;
      key.isDown = !key.isDown;
      body.drawOver(key.view);
    }
  }

  destroy(): void {
    for (const { view } of [...this.keys, this.labels, this.template]) view.destroy({ children: true });
    for (const sheet of this.sheets) sheet.destroy();
    this.lcd.destroy();
  }
}
