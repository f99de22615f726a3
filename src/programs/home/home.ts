/** The home menu: function keys and DEF shortcuts open the programs. */
import type { Destination, Device, Program } from '../../machine/device.ts';
import type { KeyName } from '../../machine/keys.ts';
import { type Language, type WordsOf } from '../../machine/catalogue.ts';
import { isFunction } from '../../machine/strokes.ts';
import { strokeBy, type Task } from '../../machine/task.ts';
import { wordsIn } from './words.ts';

export interface MenuEntry extends Destination {
  readonly program: keyof WordsOf<'home'>['titles'];
  /** Goes straight into the program, as on the original, while its function key leads to `place`. */
  readonly defKey: KeyName;
}

export const MENU: readonly MenuEntry[] = [
  { program: 'labyrinth', place: 'start', defKey: 'A' },
  { program: 'turtle', defKey: 'S' },
  { program: 'rps', defKey: 'D' },
  { program: 'basic', defKey: 'F' },
];

export function titleOf({ program }: MenuEntry, language: Language): string {
  return wordsIn(language).titles[program];
}

export class Home implements Program {
  constructor(private readonly device: Device) {}

  *run(): Task<Destination> {
    const { lcd, guide, settings } = this.device;
    for (;;) {
      const entries = MENU.filter(({ program }) => settings.offered?.includes(program) ?? true);
      const titles = entries.map((entry) => titleOf(entry, settings.language));
      lcd.show(wordsIn(settings.language).greeting);
      guide.labels = [titles.map((title) => title.toUpperCase())];
      guide.hint = titles.map((title, index) => `[F${index + 1}] ${title}`).join(' · ');
      const stroke = yield* strokeBy(Infinity);
      for (const [index, { program, place, defKey }] of entries.entries()) {
        if (isFunction(stroke, index)) return { program, place };
        if (stroke?.kind === 'def' && stroke.key === defKey) return { program };
      }
    }
  }
}
