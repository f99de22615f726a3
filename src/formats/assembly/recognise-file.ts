/** Tells a file of assembly source from any other file. */
import { decodeText } from '../decode-text.ts';
import { hasAssemblyName, looksLikeAssembly, SAMPLED_CHARACTERS } from './recognise.ts';

export function isAssembly(bytes: Uint8Array, fileName = ''): boolean {
  return hasAssemblyName(fileName) || looksLikeAssembly(decodeText(bytes.subarray(0, SAMPLED_CHARACTERS)));
}
