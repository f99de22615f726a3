/** Machine code for tests, written in one line. */
import { assemble, dumpOf } from '../../../src/formats/assembly/assemble.ts';

const HEX_BYTES = /^([\dA-F]{2} ?)+$/;
const HEX_NUMBER = /(?<=[ ,(+-])[\dA-F]{2,4}\b/g;

/** Instructions, or bare bytes, parted by semicolons and with all numbers in hex. */
export function bytesOf(source) {
  const rows = source.split(/\s*;\s*/).map((row) => (HEX_BYTES.test(row) ? `.BYTE ${row.split(' ')}` : row));
  return [...dumpOf(assemble(rows.map((row) => ` ${row.replace(HEX_NUMBER, '$$$&')}`).join('\n'))).bytes];
}

/** Lines of BASIC, numbered from 1, that POKE the code to an address. */
export function pokesOf(source, address) {
  const bytes = bytesOf(source);
  const lineOf = (index) =>
    `${index + 1} POKE ${address + 12 * index},${bytes.slice(12 * index, 12 * index + 12)}\n`;
  return Array.from({ length: Math.ceil(bytes.length / 12) }, (_, index) => lineOf(index)).join('');
}
