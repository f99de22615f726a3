import { expect, it } from 'vitest';
import { Device } from '../../src/machine/device.ts';
import { SHELF_LIMITS } from '../../src/machine/shelf.ts';

const entry = (name, byte = 0, kind = 'basic') => ({ name, kind, bytes: Uint8Array.of(byte) });

it('keeps the version before the latest, even when the same is saved again', () => {
  const { shelf } = new Device(1);
  for (const byte of [1, 2, 3, 3]) shelf.put(entry('A', byte));
  expect(shelf.list()).toMatchObject([entry('A.BAK', 2), entry('A', 3)]);
});

it('gives each kind its own names', () => {
  const { shelf } = new Device(1);
  shelf.put(entry('A', 1));
  shelf.put(entry('A', 2, 'data'));
  shelf.remove(shelf.get('A', 'basic'));
  expect(shelf.list()).toMatchObject([entry('A', 2, 'data')]);
});

it('renames a file, but not over another', () => {
  const { shelf } = new Device(1);
  for (const name of ['A', 'B']) shelf.put(entry(name));
  expect(() => shelf.rename(shelf.get('A', 'basic'), 'B')).toThrow('already has a file named B');
  shelf.rename(shelf.get('A', 'basic'), 'C');
  shelf.put(entry('A', 1));
  expect(shelf.list()).toMatchObject([entry('C'), entry('B'), entry('A', 1)]);
});

it('refuses what does not fit, and stays as it was', () => {
  const { shelf } = new Device(1);
  expect(() => shelf.put({ ...entry('A'), bytes: new Uint8Array(SHELF_LIMITS.bytes + 1) })).toThrow('full');
  expect(() => shelf.put(entry(''))).toThrow('1 to 40 characters');
  for (let n = 0; n < SHELF_LIMITS.entries; n++) shelf.put(entry(`P${n}`));
  const before = shelf.list();
  expect(() => shelf.put(entry('P0', 1))).toThrow('full');
  expect(shelf.list()).toEqual(before);
});

it('keeps the numbers of two stored namesakes when one of them is saved over', () => {
  const { shelf } = new Device(1);
  for (const order of [1, 2]) shelf.folder.takeIn(`key ${order}`, { ...entry('A', order), order });
  shelf.put(entry('A', 3));
  expect(shelf.list()).toMatchObject([entry('A 2', 2), entry('A.BAK', 1), entry('A', 3)]);
});
