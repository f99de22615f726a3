/** The keypad as a running program sees it. */
import type { Device } from '../../../machine/device.ts';
import { WHOLE_LINE } from '../../../machine/guide.ts';
import type { KeyName } from '../../../machine/keys.ts';
import { keyCodeOf } from '../text/key-codes.ts';
import type { Pace } from './pace.ts';

const ARROW_DIGITS: Readonly<Partial<Record<KeyName, KeyName>>> = {
  UP: '8',
  LEFT: '4',
  RIGHT: '6',
  DOWN: '2',
};

export class Keys {
  /** Hears that the program is about to look at the keys. */
  onPoll: (() => void) | undefined;
  /** Whether the program has polled the keys since it last waited for one. */
  private hasPolled = false;

  constructor(
    private readonly device: Device,
    private readonly pace: Pace,
  ) {}

  /** While statements run, keys are polled and not queued. */
  setBusy(isBusy: boolean): void {
    const { lcd, keypad } = this.device;
    lcd.light('BUSY', isBusy);
    keypad.setPolled(isBusy);
    this.hasPolled = false;
  }

  /** INKEY$: the machine's code for the key that is down, or 0. */
  poll(): number {
    const { keypad, settings, guide } = this.device;
    // A program that watches the keys is taken for a game.
    guide.loupe = WHOLE_LINE;
    this.pace.catchUpClock();
    this.notePoll();
    const down = keypad.poll();
    if (!down || down === 'ON') return 0;
    return keyCodeOf((settings.arrowsAsDigits && ARROW_DIGITS[down]) || down);
  }

  notePoll(): void {
    this.hasPolled = true;
    this.onPoll?.();
  }

  /** A player's last taps were meant for the game, and must not wipe out its score. */
  dropLateTaps(): void {
    if (this.hasPolled) this.device.keypad.dropTaps();
  }
}
