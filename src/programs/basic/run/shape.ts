/**
 * The shape of a line is its text with the digits, the strings' characters and the remark blanked out. Versions of
 * a self-modifying line that have the same shape can share their compiled code, which reads those parts at run time.
 */
import { QUOTE } from '../text/characters.ts';
import { keywordAt } from '../text/keywords.ts';

const [AMPERSAND, ZERO, NINE, A, Z] = [0x26, 0x30, 0x39, 0x41, 0x5a];

export function shapeOf(body: Uint8Array): string {
  let shape = '';
  let [isQuoted, isInName] = [false, false];
  for (let at = 0; at < body.length; at++) {
    const code = body[at] as number;
    const keyword = isQuoted ? undefined : keywordAt(body, at);
    if (keyword?.name === 'REM') return `${shape}\u0100${body.length}`;
    const isDigit = code >= ZERO && code <= NINE;
    if (code === QUOTE) isQuoted = !isQuoted;
    // Digits in a name, a hexadecimal number or an exponent are part of the shape.
    isInName = (code >= A && code <= Z) || code === AMPERSAND || (isInName && isDigit);
    const isBlanked = isQuoted ? code !== QUOTE : isDigit && !isInName;
    shape += keyword
      ? String.fromCharCode(code, body[++at] as number)
      : String.fromCharCode(isBlanked ? ZERO : code);
  }
  return shape;
}
