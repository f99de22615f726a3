import { expect, test } from 'vitest';
import { assemble, dumpOf } from '../../src/formats/assembly/assemble.ts';
import { ASSEMBLY_SOURCE } from '../../src/formats/saved/assembly.ts';
import { readDocument } from '../../src/formats/saved/kind.ts';
import { SOLE_DOCUMENT } from '../../src/machine/folder.ts';
import stored from './saves/assembly-version-1.json?raw';

test('a source that release 0.2.0 stored opens as it was typed, and assembles', () => {
  const entry = JSON.parse(stored);
  const { data } = readDocument(ASSEMBLY_SOURCE, entry);
  expect([ASSEMBLY_SOURCE.name, SOLE_DOCUMENT]).toEqual([entry.section, entry.key]);
  expect(data).toEqual({
    name: 'count.asm',
    text: '; Zählt um eins weiter\n\t.ORG $7C01\nstart:  INC X\n        SEC\n        RTN\n',
  });
  expect(dumpOf(assemble(data.text))).toMatchObject({
    address: 0x7c01,
    bytes: Uint8Array.of(0x44, 0xfb, 0x9a),
  });
});
