/** BASIC's state as plain data. Users keep this, so every later release must read it. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { RAM_LIMIT, SYSTEM_PAGES, WRITABLE_LIMIT } from '../../../machine/memory.ts';
import type { MemorySize } from '../../../machine/memory-sizes.ts';
import { AT, FLEETING } from '../memory/addresses.ts';
import { WorkArea } from '../memory/work-area.ts';
import type { AngleMode } from '../numbers/maths.ts';
import type { TimeSetting } from './time.ts';

/** An editor's text as it was typed, with comments and mistakes. */
export interface Draft {
  readonly text: string;
  /** The program, in base64, when the text was last written. The keypad may have changed it since. */
  readonly image: string;
}

export const BASIC_FOLDER = 'basic';

/** BASIC's memory is one document, since each part may point into another. */
export interface BasicWork {
  /** The program image, in base64. Where the work area holds another, this one is put in its place. */
  readonly image: string;
  /** What the file or tape that it came from was called. */
  readonly name?: string;
  readonly draft?: Draft;
  /** The work area, under the name that it has always been saved with. Left out, it stays as it is. */
  readonly workspace?: SavedWorkArea;
}

export interface MemoryPage {
  readonly address: number;
  /** In base64, without the zeros at the end. */
  readonly bytes: string;
}

export interface SavedWorkArea {
  /** Left out, it is the roomy machine. */
  readonly size?: MemorySize;
  /** Whether NEW has set where programs start. */
  readonly isPinned?: boolean;
  /** RAM and the system's pages. With no page, they are as in a new machine. */
  readonly memory: readonly MemoryPage[];
  /** By key code: RESERVE texts that memory cannot hold. */
  readonly outsized?: readonly (readonly [number, string])[];
  readonly angle: AngleMode;
  readonly time?: TimeSetting;
}

const PAGE_BYTES = 256;
export const BLANK_WORK_AREA: SavedWorkArea = { memory: [], angle: 'DEGREE' };

let spare: WorkArea | undefined;
let blankText: string | undefined;

/** An empty work area for a moment's use, in which to look at a save or to make one. */
export function spareWorkArea(): WorkArea {
  spare ??= new WorkArea();
  restoreMemory(spare, BLANK_WORK_AREA);
  return spare;
}

export function isBlank(saved: SavedWorkArea): boolean {
  return JSON.stringify(saved) === (blankText ??= JSON.stringify(saveMemory(spareWorkArea())));
}

export function saveMemory({ memory, layout, reserve, system }: WorkArea): SavedWorkArea {
  memory.publish(0, AT.plotterMode);
  const bytes = memory.bytes.slice(0, WRITABLE_LIMIT);
  bytes.fill(0, 0, memory.ram.start).fill(0, memory.ram.end, SYSTEM_PAGES);
  for (const [start, end] of FLEETING) bytes.fill(0, start, end);
  const pages: MemoryPage[] = [];
  for (let address = 0; address < bytes.length; address += PAGE_BYTES) {
    let end = address + PAGE_BYTES;
    while (end > address && bytes[end - 1] === 0) end--;
    if (end > address) pages.push({ address, bytes: toBase64(bytes.subarray(address, end)) });
  }
  return {
    ...(layout.size && { size: layout.size }),
    ...(layout.isPinned && { isPinned: true }),
    memory: pages,
    ...(reserve.outsized.size > 0 && { outsized: [...reserve.outsized] }),
    angle: system.angle,
  };
}

/** What is FLEETING stays as it is. */
export function restoreMemory(workArea: WorkArea, saved: SavedWorkArea): void {
  const { memory, layout, reserve, system, program } = workArea;
  const bytes = new Uint8Array(WRITABLE_LIMIT);
  for (const page of saved.memory) bytes.set(fromBase64(page.bytes), page.address);
  workArea.variables.clear();
  memory.publish(RAM_LIMIT, AT.plotterMode);
  for (const [start, end] of FLEETING) bytes.set(memory.bytes.subarray(start, end), start);
  layout.fit(saved.size);
  memory.bytes.set(bytes.subarray(memory.ram.start, memory.ram.end), memory.ram.start);
  memory.bytes.set(bytes.subarray(SYSTEM_PAGES), SYSTEM_PAGES);
  if (saved.memory.length === 0) workArea.reset(saved.size);
  layout.isPinned = saved.isPinned ?? false;
  reserve.outsized = new Map(saved.outsized);
  system.angle = saved.angle;
  program.reread(0);
  workArea.variables.reread();
}
