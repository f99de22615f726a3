/** The machine's character codes. BASIC's strings hold these codes, one to a character. */

const SPECIAL_CHARACTERS: Readonly<Record<number, string>> = { 0x5b: '√', 0x5c: '¥', 0x5d: 'π', 0x7f: '█' };
const SPECIAL_CODES = new Map(Object.entries(SPECIAL_CHARACTERS).map(([code, char]) => [char, Number(code)]));

export const QUOTE = 0x22;
/** For a character that the machine lacks. */
export const STAND_IN = '?'.charCodeAt(0);

/** The code of a character, or undefined if the machine has none for it. */
export function codeOf(char: string): number | undefined {
  return char >= ' ' && char <= '~' ? char.charCodeAt(0) : SPECIAL_CODES.get(char);
}

/** Spells the letters that the machine lacks as people did on it: ä as ae, ß as ss, é as e. */
export function withoutAccents(text: string): string {
  return text.replace(/[À-ž]/g, (letter) =>
    letter
      .normalize('NFD')
      .replace('ß', 'ss')
      .replace(/(?<=[aou])\u0308/, 'e')
      .replace(/(?<=[AOU])\u0308/, 'E')
      .replace(/\p{M}/u, ''),
  );
}

/** What a code looks like. Control codes are blank, and the top bit is ignored. */
export function characterOf(code: number): string {
  const low = code & 0x7f;
  return SPECIAL_CHARACTERS[low] ?? String.fromCharCode(Math.max(low, 0x20));
}

/** What a BASIC string looks like. */
export function shownText(codes: string): string {
  return codes.replace(/[^ -Z^-~]/g, (code) => characterOf(code.charCodeAt(0)));
}

/** A string ends at a zero, or with its bytes. */
export function textIn(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes).replace(/\0.*/s, '');
}
