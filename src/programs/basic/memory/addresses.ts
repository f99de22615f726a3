/** Where the original keeps BASIC's state. Words have their high byte first. */

export const AT = {
  /** The first page of RAM, and the page after its last. */
  basePage: 0x7863,
  topPage: 0x7864,
  programStart: 0x7865,
  /** The address of the program's last FF. */
  programEnd: 0x7867,
  editingStart: 0x7869,
  beepOff: 0x786b,
  waitKind: 0x7871,
  waitTicks: 0x7872,
  cursorHeld: 0x7874,
  cursorColumn: 0x7875,
  tracing: 0x788d,
  loopPointer: 0x7890,
  callPointer: 0x7891,
  using: 0x7895,
  lowestVariable: 0x7899,
  lastError: 0x789b,
  runningLine: 0x789c,
  leftLine: 0x78a2,
  /** These four hold an address in a line, its number, and the program's start. */
  lastSought: 0x78a6,
  lastStop: 0x78ac,
  lastFault: 0x78b2,
  trap: 0x78b8,
  nextData: 0x78be,
  fixedNumbers: 0x7900,
  /** The device that OPN has chosen. */
  device: 0x79d1,
  plotterMode: 0x79f0,
  plotterRotation: 0x79f2,
  plotterPen: 0x79f3,
  plotterSize: 0x79f4,
  unlocked: 0x79ff,
  chance: 0x7b02,
  spareRam: 0x7c00,
  plotterMark: 0xb002,
  generation: 0xc5c0,
  font: 0xfca0,
} as const;

export const CHANCE_BYTES = 6;

/** From the first address of RAM. */
export const RESERVE_OFFSET = 0x08;
export const PROGRAM_OFFSET = 0xc5;

/** Address ranges of passing state, which is neither saved nor restored. Each is a start and an exclusive end. */
export const FLEETING: readonly (readonly [number, number])[] = [
  [0x7600, 0x7650],
  [0x7700, 0x774e],
  [0x7800, 0x7850],
  [AT.beepOff, AT.beepOff + 1],
  [AT.waitKind, AT.cursorColumn + 1],
  [AT.tracing, AT.lowestVariable],
  [AT.lastError, AT.nextData + 2],
  [AT.device, AT.device + 1],
  [AT.plotterMode, AT.unlocked + 1],
  [AT.chance, AT.chance + CHANCE_BYTES],
];
