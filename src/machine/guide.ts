/** What a program tells the user outside the LCD. */
import type { KeyName } from './keys.ts';
import { LCD_COLUMNS } from './lcd.ts';

export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'error';
}

/** A dot that the loupe shows in a colour, whether it is dark or clear. */
export interface Tint {
  readonly x: number;
  readonly y: number;
  readonly colour: 'amber' | 'green' | 'red' | 'blue';
}

/** The LCD's columns from `from` up to, but not including, `to`. */
export interface LoupeStretch {
  readonly from: number;
  readonly to: number;
  /** Where two lie on one dot, the later shows. */
  readonly tints: readonly Tint[];
}

export const WHOLE_LINE: LoupeStretch = { from: 0, to: LCD_COLUMNS, tints: [] };

export class Guide {
  /** One line on which keys work now. Key names stand in square brackets: `[ENTER] goes on`. */
  hint = '';
  /** An explanation to show beside the device until the program takes it away. */
  notice: Notice | undefined;
  /** Where in the program the user is, such that opening it at this place leads back here. */
  place: string | undefined;
  /** The labels of F1-F6, for each bank. */
  labels: readonly (readonly string[])[] = [];
  /** What DEF and a key type, for a template above the keys. */
  defLabels: Readonly<Partial<Record<KeyName, string>>> = {};
  /** The label that stands for the present choice, if one does. */
  chosenLabel: string | undefined;
  /** Whether the program needs no more than the arrows and the function keys just now. */
  arrowsSuffice = false;
  /** Whether something is being steered with 8, 4, 6 and 2, so that a finger needs large arrows. */
  isSteering = false;
  /** The part of the LCD that is worth a closer look. */
  loupe: LoupeStretch | undefined;
  /**
   * What a screen reader says in place of the LCD's text, for displays that are pictures or keep
   * changing. A new object is read out even if its words are the same.
   */
  spoken: { readonly text: string } | undefined;

  say(text: string): void {
    this.spoken = { text };
  }

  reset(): void {
    this.hint = '';
    this.labels = [];
    this.defLabels = {};
    this.arrowsSuffice = this.isSteering = false;
    this.place = this.notice = this.chosenLabel = this.spoken = this.loupe = undefined;
  }
}
