/** The ids of worksheets, tasks and pupils, which are made without asking anyone. */

/** Hexadecimal. */
export const ID_DIGITS = 12;
export const ID = new RegExp(`^[\\da-f]{${ID_DIGITS}}$`);

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(ID_DIGITS)), (byte) =>
    (byte % 16).toString(16),
  ).join('');
}
