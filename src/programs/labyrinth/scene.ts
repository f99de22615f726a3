/** What every part of Labyrinth has to hand: the words, the function keys, and the display. */
import type { Device } from '../../machine/device.ts';
import { CELL_COLUMNS, FULL_COLUMN, LCD_COLUMNS } from '../../machine/lcd.ts';
import { picture } from '../../machine/pictures.ts';
import type { Stroke } from '../../machine/strokes.ts';
import { strokeBy, type Task } from '../../machine/task.ts';
import type { Game, Place } from './game.ts';
import { KEY_PLACES } from './modes.ts';
import { WIDEST_MAZE } from './patterns.ts';
import { dotsOf, tintsOf, type Sight } from './sight.ts';
import type { View } from './view.ts';
import { wordsIn, type LabyrinthWords } from './words.ts';

/** F1-F3 are the modes. F4 and F5 change with the scene. */
export const CHOICE_KEY = 3;
export const SECOND_KEY = 4;
const HOME_KEY = 5;

/** The panel is the part of the LCD that lies right of the widest maze, after a gap. */
const PANEL_COLUMN = WIDEST_MAZE + 2;
const PANEL_CELLS = Math.floor((LCD_COLUMNS - PANEL_COLUMN) / CELL_COLUMNS);

/** Thrown to go elsewhere from the middle of a scene. */
export class Leave extends Error {
  constructor(readonly to: Place | 'home') {
    super();
  }
}

export interface SceneScreen<Answer> {
  /** How long it stays without an answer. */
  readonly ms: number;
  /** Called again whenever the language or the records may have changed. */
  readonly draw: () => void;
  readonly answerTo?: (stroke: Stroke) => Answer | undefined;
}

export class Scene {
  view: View = { scene: 'start', level: 1 };
  place: Place = 'start';

  constructor(readonly device: Device) {}

  get words(): LabyrinthWords {
    return wordsIn(this.device.settings.language);
  }

  /** A game's name on the LCD. */
  titleOf({ mode: { name }, level = 0 }: Game): string {
    const { lcd, modes } = this.words;
    return name ? { ...modes, duel: lcd.duel }[name] : lcd.level(level);
  }

  /** Begins a screen with its hint, and the labels of F4 and F5. */
  offer(hint: string, choice = '', second = ''): void {
    const { modes, keys } = this.words;
    const { guide } = this.device;
    const mode = KEY_PLACES.find((mode) => mode === this.place);
    guide.hint = hint;
    guide.loupe = undefined;
    guide.isSteering = 'game' in this.view;
    guide.labels = [[...KEY_PLACES.map((mode) => modes[mode]), choice, second, keys.home]];
    guide.chosenLabel = mode && modes[mode];
  }

  /** The next stroke by that time. The mode keys and HOME work at every moment. */
  *strokeBy(untilMs: number): Task<Stroke | undefined> {
    const stroke = yield* strokeBy(untilMs);
    // There is only one bank of labels.
    this.device.keypad.bank = 0;
    if (stroke?.kind !== 'function') return stroke;
    const to = stroke.index === HOME_KEY ? 'home' : KEY_PLACES[stroke.index];
    if (to) throw new Leave(to);
    return stroke;
  }

  /** Shows a screen until its time is up or a stroke answers it. */
  *show<Answer>({ ms, draw, answerTo }: SceneScreen<Answer>): Task<Answer | undefined> {
    const { clock } = this.device;
    const untilMs = clock.nowMs + ms;
    while (clock.nowMs < untilMs) {
      draw();
      const stroke = yield* this.strokeBy(untilMs);
      const answer = stroke && answerTo?.(stroke);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** Puts a maze at the left of the LCD and under the loupe, and a few characters in the panel, after a picture. */
  draw(sight: Sight, panel: string, { dots = dotsOf(sight), inverted = false, emblem = '' } = {}): void {
    const { lcd, guide } = this.device;
    const [from, to] = sight.enlarged ?? [0, dots.length];
    guide.loupe = { from, to, tints: tintsOf(sight) };
    const text = panel.slice(-PANEL_CELLS);
    lcd.clear();
    lcd.draw(0, dots);
    lcd.print(LCD_COLUMNS - text.length * CELL_COLUMNS, text);
    if (emblem) lcd.draw(PANEL_COLUMN, picture(emblem));
    if (!inverted) return;
    const negative = lcd.columns.slice(PANEL_COLUMN).map((column) => column ^ FULL_COLUMN);
    lcd.overlay(PANEL_COLUMN, negative);
  }
}
