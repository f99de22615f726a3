/** RND and RANDOM, by the machine's own generator: a state of twelve digits. It starts from the host's seed. */
import type { Memory } from '../../../machine/memory.ts';
import type { Random } from '../../../machine/random.ts';
import { ERROR, fail } from '../errors.ts';
import { readDigits, writeDigits } from '../numbers/bytes.ts';
import { multiply, twelveDigitsOf } from '../numbers/decimal.ts';
import { AT, CHANCE_BYTES } from './addresses.ts';

const STATES = 1e12;
const FRACTIONS = 1e10;

export class Chance {
  /** The seed is drawn at first use, so that loading BASIC does not change the other programs' random numbers. */
  private state: number | undefined;

  constructor(
    memory: Memory,
    private readonly shared: Random,
  ) {
    const { bytes } = memory;
    const stored = (): number => readDigits(bytes, AT.chance, 0xf);
    memory.addShadow({
      start: AT.chance,
      end: AT.chance + CHANCE_BYTES,
      publish: () => {
        this.state ??= shared.below(STATES);
        // Bytes that were POKEd stay as they are until the next draw, even if they are no digits.
        if (this.state !== stored()) writeDigits(bytes, AT.chance, this.state);
      },
      adopt: () => (this.state = stored()),
    });
  }

  /** Makes the state's first two digits unforeseeable. */
  randomise(): void {
    this.state = this.shared.below(100) * FRACTIONS + (this.advance() % FRACTIONS);
  }

  draw(range: number): number {
    if (range >= FRACTIONS) fail(ERROR.illegalArgument);
    if (range < 0) this.state = twelveDigitsOf(-range);
    const fraction = Math.floor(this.advance() / 100) / FRACTIONS;
    return range < 1 ? fraction : Math.floor(multiply(fraction, range)) + 1;
  }

  private advance(): number {
    const next = 23 * (this.state ?? this.shared.below(STATES)) + 1;
    // A remainder of so large a number would take a slow call.
    return (this.state = next - Math.floor(next / STATES) * STATES);
  }
}
