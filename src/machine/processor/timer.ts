/** The processor's timer: a 9-bit shift register that asks for an interrupt whenever it reaches &1FF. */

const STEP_CYCLES = 64;
const LAST = 0x1ff;

/** All values but 0, in the order in which they come, ending with `LAST`. */
const SEQUENCE: number[] = [];
for (let value = LAST; SEQUENCE.length < LAST; SEQUENCE.push(value))
  value = (value >> 1) | (((value ^ (value >> 4)) & 1) << 8);
const ROUND_CYCLES = SEQUENCE.length * STEP_CYCLES;

/** The timer is not stepped: it works out when it is due. Times are in the processor's cycles. */
export class Timer {
  /** When it next reaches &1FF. Set to 0, it never does. */
  dueAt = Infinity;
  /** The request stays until the interrupt is taken. */
  isAsking = false;

  set(value: number, now: number): void {
    this.catchUp(now);
    const steps = SEQUENCE.length - 1 - SEQUENCE.indexOf(value);
    this.dueAt = value === 0 ? Infinity : now + (steps * STEP_CYCLES || ROUND_CYCLES);
  }

  catchUp(now: number): void {
    if (now < this.dueAt) return;
    this.isAsking = true;
    this.dueAt += ROUND_CYCLES * (1 + Math.floor((now - this.dueAt) / ROUND_CYCLES));
  }

  stop(): void {
    this.dueAt = Infinity;
    this.isAsking = false;
  }
}
