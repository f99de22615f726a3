/** BASIC's switches and notes, each of which is nothing but its bytes. */
import { MODE_BITS, MODES } from '../../../machine/display-memory.ts';
import { LCD_COLUMNS } from '../../../machine/lcd.ts';
import type { Memory } from '../../../machine/memory.ts';
import type { AngleMode } from '../numbers/maths.ts';
import { Using, USING_BYTES } from '../numbers/using.ts';
import { AT } from './addresses.ts';

export type ConsoleMode = 'RUN' | 'PRO' | 'RESERVE';

const { DE, G, RAD } = MODE_BITS;
const ANGLE_BITS: Readonly<Record<AngleMode, number>> = { DEGREE: DE | G, RADIAN: RAD, GRAD: G | RAD };
const WAIT = { forEnter: 0, timed: 2, never: 3 };
const TRON = 0x60;
const LCD_DEVICE = 0x60;

export class System {
  readonly using: Using;
  private readonly bytes: Uint8Array;

  constructor(private readonly memory: Memory) {
    this.bytes = memory.bytes;
    this.using = new Using(memory.bytes.subarray(AT.using, AT.using + USING_BYTES));
    this.isLocked = false;
    this.bytes[AT.device] = LCD_DEVICE;
  }

  get angle(): AngleMode {
    const bits = this.bytes[MODES] as number;
    return bits & RAD ? (bits & G ? 'GRAD' : 'RADIAN') : 'DEGREE';
  }

  /** The LCD shows a new angle mode only once the byte has been adopted. */
  set angle(angle: AngleMode) {
    this.bytes[MODES] = ((this.bytes[MODES] as number) & ~(DE | G | RAD)) | ANGLE_BITS[angle];
  }

  /** Also puts right what a program has POKEd into the other bits. */
  noteMode(mode: ConsoleMode): void {
    this.bytes[MODES] = ANGLE_BITS[this.angle] | MODE_BITS[mode];
  }

  showsMode(mode: ConsoleMode): boolean {
    return ((this.bytes[MODES] as number) & MODE_BITS[mode]) > 0;
  }

  get isLocked(): boolean {
    return this.bytes[AT.unlocked] === 0;
  }

  set isLocked(isLocked: boolean) {
    this.bytes[AT.unlocked] = isLocked ? 0 : 0xff;
  }

  get isMuted(): boolean {
    return this.hasBit(AT.beepOff);
  }

  set isMuted(isMuted: boolean) {
    this.setBit(AT.beepOff, isMuted);
  }

  get isTracing(): boolean {
    return this.bytes[AT.tracing] !== 0;
  }

  set isTracing(isTracing: boolean) {
    this.bytes[AT.tracing] = isTracing ? TRON : 0;
  }

  /** For how many 64ths of a second each PRINT stays; undefined is until ENTER. */
  get waitTicks(): number | undefined {
    const kind = this.bytes[AT.waitKind];
    return kind === WAIT.forEnter ? undefined : kind === WAIT.timed ? this.memory.word(AT.waitTicks) : 0;
  }

  set waitTicks(ticks: number | undefined) {
    this.bytes[AT.waitKind] = ticks === undefined ? WAIT.forEnter : ticks > 0 ? WAIT.timed : WAIT.never;
    this.memory.setWord(AT.waitTicks, ticks ?? 0);
  }

  /** Undefined unless the cursor is held. */
  get heldColumn(): number | undefined {
    if (!this.hasBit(AT.cursorHeld)) return undefined;
    return Math.min(this.bytes[AT.cursorColumn] as number, LCD_COLUMNS - 1);
  }

  set heldColumn(column: number | undefined) {
    this.setBit(AT.cursorHeld, column !== undefined);
    this.bytes[AT.cursorColumn] = column ?? 0;
  }

  /** Cancels USING and WAIT. */
  resetFormats(): void {
    this.using.set('');
    this.waitTicks = undefined;
  }

  set lastError(code: number) {
    this.bytes[AT.lastError] = code;
  }

  /** The number of the line that was last left. */
  get leftLine(): number {
    return this.memory.word(AT.leftLine);
  }

  set leftLine(number: number) {
    this.memory.setWord(AT.leftLine, number);
  }

  private hasBit(address: number): boolean {
    return ((this.bytes[address] as number) & 1) !== 0;
  }

  private setBit(address: number, isSet: boolean): void {
    this.bytes[address] = ((this.bytes[address] as number) & ~1) | Number(isSet);
  }
}
