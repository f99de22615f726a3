/** Each event of a game has a sound of its own. */
import { BEEP_GAP_MS, tone, tune } from '../../machine/beeper.ts';

export const SOUNDS = {
  wipe: [tone(4, 16)],
  step: [tone(30, 10)],
  /** Three beeps of 0.1 s at the original's pitch. */
  alarm: [tone(10, 337, BEEP_GAP_MS), tone(10, 337, BEEP_GAP_MS), tone(10, 337)],
  flag: tune([23, 70], [15, 150]),
  lostLeg: tune([44, 130], [56, 130], [72, 130], [96, 320]),
  goal: tune([38, 110], [29, 110], [23, 110], [15, 220], [23, 110], [15, 420]),
  record: tune([15, 70], [12, 70], [9, 70], [15, 70], [12, 70], [9, 70], [5, 360]),
};
