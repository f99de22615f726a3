/** Bytes and words, which have their high byte first. */

export function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
}

export function bytesOfWords(words: readonly number[]): number[] {
  return words.flatMap((word) => [(word >> 8) & 0xff, word & 0xff]);
}

export function hexByte(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, '0');
}

export function hexWord(word: number): string {
  return bytesOfWords([word]).map(hexByte).join('');
}
