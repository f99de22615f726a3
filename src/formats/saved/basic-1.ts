/** Version 1 of BASIC's save kept variables and RESERVE texts beside the POKEd bytes. This lays them into memory. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { BANKS } from '../../machine/keypad.ts';
import { FUNCTION_KEYS } from '../../machine/keys.ts';
import { asBasicError } from '../../programs/basic/errors.ts';
import { AT } from '../../programs/basic/memory/addresses.ts';
import { elementCount, MAX_BOUND } from '../../programs/basic/memory/head.ts';
import { ALL_FIXED_NAMES, isTextName, TEXT_CAPACITY } from '../../programs/basic/memory/names.ts';
import { keyCode } from '../../programs/basic/memory/reserve.ts';
import { STRING_BUFFER } from '../../programs/basic/memory/texts.ts';
import { cellsOf } from '../../programs/basic/memory/variables.ts';
import { fittingImage, type WorkArea } from '../../programs/basic/memory/work-area.ts';
import { LARGEST, nearest } from '../../programs/basic/numbers/decimal.ts';
import { saveMemory, spareWorkArea } from '../../programs/basic/run/saved.ts';
import { listedText } from '../../programs/basic/text/pieces.ts';
import { tokenise } from '../../programs/basic/text/tokenise.ts';
import { angle, between, image, keyText, MAX_ENTRIES, pages, time } from './basic-parts.ts';
import { whole } from './schemas.ts';

const variable = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.regex(/^[A-Z][A-Z\d]?\$?$/)),
    bounds: v.optional(v.pipe(v.array(whole(0, MAX_BOUND)), v.minLength(1), v.maxLength(2))),
    /** The length of each string of an array. */
    length: v.optional(whole(1, STRING_BUFFER)),
    /** Row by row, without the zeros or empty strings at the end. */
    values: v.array(
      v.union([between(-LARGEST, LARGEST), v.pipe(v.string(), v.regex(/^[^\u0100-\uffff]*$/))]),
    ),
  }),
  v.check(
    ({ name, bounds, length = TEXT_CAPACITY, values }) =>
      values.length <= elementCount(bounds ?? []) &&
      values.every((value) =>
        typeof value === 'string'
          ? isTextName(name) && value.length <= (bounds ? length : TEXT_CAPACITY)
          : !isTextName(name),
      ),
  ),
);
const bank = v.object({ keys: v.pipe(v.array(keyText), v.length(FUNCTION_KEYS.length)), caption: keyText });

const oldWorkArea = v.object({
  variables: v.pipe(v.array(variable), v.maxLength(MAX_ENTRIES)),
  reserve: v.pipe(v.array(bank), v.length(BANKS)),
  angle,
  memory: pages,
  time,
});
const oldWork = v.looseObject({ image, workspace: v.optional(oldWorkArea) });
type Old = v.InferOutput<typeof oldWorkArea>;

/** What was POKEd into the pointers had no effect then, and must have none now. */
function layBytes({ memory, variables }: WorkArea, old: Old['memory']): void {
  const pointers = memory.bytes.slice(AT.basePage, AT.lastError);
  for (const { address, bytes } of old) memory.bytes.set(fromBase64(bytes), address);
  memory.bytes.set(pointers, AT.basePage);
  variables.reread();
}

/** The variables win over POKEd bytes. Where the two agree, the bytes stay, even beyond a string's end. */
function layVariables({ variables }: WorkArea, old: Old['variables']): void {
  const fixed: Old['variables'] = ALL_FIXED_NAMES.filter(
    (name) => !old.some((saved) => saved.name === name && !saved.bounds),
  ).map((name) => ({ name, values: [] }));
  for (const { name, bounds, length, values } of [...fixed, ...old]) {
    try {
      const size = isTextName(name) ? length : undefined;
      const cells = bounds ? cellsOf(variables.dimension(name, bounds, size)) : [variables.made(name)];
      cells.forEach((cell, index) => {
        const value = values[index] ?? (isTextName(name) ? '' : 0);
        if (variables.read(cell) !== value)
          variables.store(cell, typeof value === 'number' ? nearest(value) : value);
      });
    } catch (error) {
      // The program may be a larger one than these were saved with. As on the machine, it wins.
      asBasicError(error);
    }
  }
}

/** A text that has no room, or that tokenising would change, is kept as it is beside the memory. */
function layReserve({ reserve }: WorkArea, old: Old['reserve']): void {
  if (old.some(({ keys, caption }) => caption || keys.some(Boolean))) reserve.replace();
  old.forEach(({ keys, caption }, bank) => {
    if (caption) reserve.setCaption(bank, caption);
    keys.forEach((text, key) => {
      if (!text) return;
      const { body } = tokenise(text);
      const isSame = listedText(body).replace(/ (?=@|$)/g, '') === text.replace(/ (?=@|$)/g, '');
      if (isSame && reserve.hasRoomFor(keyCode(bank, key), body)) reserve.setKey(keyCode(bank, key), body);
      else reserve.outsized.set(keyCode(bank, key), text);
    });
  });
}

export function fromVersion1(saved: unknown): unknown {
  const { workspace: old, ...work } = v.parse(oldWork, saved);
  if (!old) return work;
  const workArea = spareWorkArea();
  layBytes(workArea, old.memory);
  workArea.write(fittingImage(fromBase64(work.image)));
  layVariables(workArea, old.variables);
  layReserve(workArea, old.reserve);
  workArea.system.angle = old.angle;
  return { ...work, workspace: { ...saveMemory(workArea), ...(old.time && { time: old.time }) } };
}
